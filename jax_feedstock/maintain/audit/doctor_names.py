"""A jax-doctor that differs from today's only in that it knows the names of fewer releases."""

import hashlib
from pathlib import Path, PurePosixPath

from ...core.names import Table
from ..upstream import name_files
from .archive import Contents
from .expected import Expected

FOLDER = "site-packages/jax_doctor/names/releases/"


def _known(found: Contents, table: Table) -> list[str]:
    return [release for release in table.releases if f"{FOLDER}{release}.txt" in found]


def versions(found: Contents, today: Expected, recipe: Path) -> tuple[str, str]:
    """Today's, and that of today's code with the releases that the package knows."""
    version = today.description.version
    return version, f"{version.rpartition('.')[0]}.{len(_known(found, Table(recipe / 'names')))}"


def narrowed(today: Contents, found: Contents, recipe: Path) -> Contents:
    """Today's files, as they were when the table had only the releases that the package knows."""
    table = Table(recipe / "names")
    known = _known(found, table)
    wanted = {
        name: value for name, value in today.items() if not name.startswith(FOLDER) or PurePosixPath(name).stem in known
    }
    for before, release in zip([None, *known], known, strict=False):
        if before != [None, *table.releases][table.releases.index(release)]:  # another has since been put between them
            text = name_files.changes(table.whole(before) if before else {}, table.whole(release))
            wanted[f"{FOLDER}{release}.txt"] = hashlib.sha256(text.encode()).hexdigest()
    return wanted
