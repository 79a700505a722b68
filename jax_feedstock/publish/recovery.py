"""What `publish` can mend of a damaged channel, and what stops it."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..audit.fault import RESTORE
from ..channel import SUFFIXES, indexing
from ..channel.package import Package
from ..channel.published import index_records
from ..channel.stores import Store
from ..model.catalog import Catalog
from ..support import console
from ..support.errors import InputError
from .transaction import State


def with_lost_indexes(store: Store, state: State, catalog: Catalog) -> State:
    """Where the record and a platform's whole index are gone, its packages are all that is left to go by."""
    if state.record.changed or not state.is_published:
        return state
    for subdir in catalog.subdirs:
        names = [name for name in state.sizes if name.startswith(f"{subdir}/") and name.endswith(SUFFIXES)]
        if names and all(index_records(state.files, f"{subdir}/{name}") is None for name in indexing.INDEX_FILES):
            console.note(f"the index of {subdir} is lost, and is made anew from its files. Run `verify`.")
            with tempfile.TemporaryDirectory() as folder:
                files = {name: path for name in names if (path := store.fetch(name, Path(folder)))}
                state.record.packages |= indexing.read_packages(files)
    return state


def restorable(state: State, offered: Mapping[str, Package]) -> list[str]:
    """The published files that have gone and that a source still has. Any other loss stops the run."""
    harmed = {name: each for name, each in state.record.packages.items() if state.sizes.get(name) != each["size"]}
    gone = harmed.keys() - state.sizes.keys()
    at_hand = indexing.read_packages({name: offered[name].path for name in gone & offered.keys()})
    same = [name for name, record in at_hand.items() if record["sha256"] == harmed[name]["sha256"]]
    if lost := sorted(harmed.keys() - set(same)):
        raise InputError("these published packages are missing or have changed:\n  " + "\n  ".join(lost), RESTORE)
    return same
