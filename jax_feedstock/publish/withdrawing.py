"""Take packages out of the index, and put them back. Their files stay, so lock files still install."""

import copy
from collections.abc import Sequence

from ..channel import specs
from ..channel.published import Published
from ..channel.stores import Store
from ..model.catalog import Catalog
from ..support.errors import InputError
from . import transaction


def _select(record: Published, wish: str, among: Sequence[str]) -> list[str]:
    """By SUBDIR/NAME, by file name, or by a conda spec."""
    if found := [
        name for name in among if f"/{name}".endswith((f"/{wish}", f"/{wish}.conda")) or wish.endswith(f"/{name}")
    ]:
        return found
    spec = specs.as_typed(wish)
    if spec and " " not in spec and any(record.packages[name]["name"] == spec for name in among):
        raise InputError(f"{wish!r} would match every release.", f"Add a version, as in {spec}=0.12.1 or '{spec}=*'.")
    return [name for name in among if spec and specs.matches(spec, record.packages[name])]


def change(
    store: Store, catalog: Catalog, wishes: Sequence[str], reason: str | None, dry_run: bool = False
) -> tuple[Published, Published]:
    """With no reason, restore. Return the record before and after."""
    state = transaction.read(store, catalog)
    before = state.record
    if not state.is_published:
        raise InputError(f"{store} is not a published channel.", "Give the DEST of `publish`.")
    names = []
    for wish in wishes:
        if not (found := _select(before, wish, list(before.packages))):
            raise InputError(
                f"no published package matches {wish!r}.",
                "Give a file's name, or a spec such as jax=0.12.1 or 'jaxlib=0.12.1=cuda13*'.",
            )
        names += found

    def edit(record: Published) -> None:
        kept = {name: why for name, why in record.withdrawn.items() if name not in names}
        record.withdrawn = kept | (dict.fromkeys(names, reason) if reason else {})

    if dry_run:
        edit(after := copy.deepcopy(before))
        return before, after
    with store.writing():
        return before, transaction.commit(store, catalog, edit)
