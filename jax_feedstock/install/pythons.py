"""A Python for this machine, where uv needs another than the tool's own."""

import shutil
from collections.abc import Sequence

from ..core import storage
from ..core.channel import installing, machines
from ..core.channel.solving import FORGE, Solver
from ..core.errors import InputError
from ..core.model.catalog import Catalog
from ..core.places import cache
from ..core.prefix_layout import Layout


def environment(
    spec: str, catalog: Catalog, offline: bool, tools: Sequence[str] = (), channels: Sequence[str] = ()
) -> Layout:
    """conda-forge's, of that version and build, with those tools. Its files are links into the package cache."""
    solver = Solver(tuple(dict.fromkeys([*channels, FORGE])), machines.here(catalog.native(), catalog), offline)
    solution = solver([f"python {spec}", "pip", *tools])
    if not solution:
        raise InputError(f"uv needs a Python {spec} for this project: {solution.cause}.", "Check conda's mirror.")
    name = storage.digest(sorted(record.url for record in solution.chosen))[:24]
    prefix = cache() / "pythons" / (name if tools else solution["python"].file_name)
    with storage.locked(prefix.with_name(f"{prefix.name}.lock"), prefix.name):
        if not (prefix / ".complete").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            installing.fetch(solution.chosen, offline)
            installing.install(solution.chosen, prefix, link_scripts=False, fetched=True)
            (prefix / ".complete").touch()
    return Layout(prefix)
