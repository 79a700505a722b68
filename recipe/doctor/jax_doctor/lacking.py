"""The installed libraries that use a name which this JAX lacks."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from . import shell
from .fault import Fault
from .installation import Installation
from .names import installed
from .names.table import Table, order

TABLE = Path(__file__).with_name("names") / "releases"
SHOWN = 3  # names of one library; --json has them all


class Lack(NamedTuple):
    library: str  # with its version
    name: str
    file: str
    line: int
    breaks_import: bool
    releases: list[str]  # that have the name, oldest first


def find(folders: Sequence[str], version: str) -> list[Lack]:
    """Reading the libraries takes seconds, so the answer is kept until one of their files changes."""
    libraries, table = installed.libraries(folders), Table(TABLE)
    if not libraries or not table.releases:
        return []
    files = [Path(__file__), *(library.folder / file for library in libraries.values() for file in library.files)]
    key = _digest(version, table.releases, list(libraries), [_stamp(path) for path in (*files, *map(Path, folders))])
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111  (there may be no home)
    kept = Path(cache, "jax-doctor", f"{_digest(folders)}.json")
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        return [Lack(*fields) for fields in json.loads(kept.read_bytes())[key]]
    found = _look_up(installed.uses(libraries, installed.is_among(folders)), table, version)
    with contextlib.suppress(OSError):
        if kept.is_absolute():
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps({key: found}))
    return found


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _look_up(uses: installed.Uses, table: Table, version: str) -> list[Lack]:
    """A name that no release has is left out: it is for another build of JAX, or something adds it."""
    # A release that falls between two of the table's lacks a name for certain only if both do.
    following = next((release for release in table.releases if order(release) >= order(version)), version)
    found: dict[tuple[str, str], Lack] = {}
    for site in sorted(uses.sites, key=lambda site: (site not in uses.needed, site.file, site.line)):
        if site.is_annotation and sys.version_info >= (3, 14):
            continue
        name = table.lacks(site.name, version)
        if name and table.lacks(site.name, following) and (releases := table.having(site.name)):
            lack = Lack(site.package, name, site.file, site.line, site in uses.needed, releases)
            found.setdefault((site.package, name), lack)
    return list(found.values())


def _by_library(lacks: Sequence[Lack], breaks_import: bool) -> Iterator[list[Lack]]:
    for library in sorted({lack.library for lack in lacks}):
        own = [lack for lack in lacks if lack.library == library]
        if any(lack.breaks_import for lack in own) == breaks_import:
            yield own


def _in_words(name: str) -> str:
    kind, _, rest = name.rpartition(" ")
    return {"import": f"the module {rest}", "config": f"the option {rest}"}.get(kind, name)


def _described(own: list[Lack], version: str | None) -> str:
    shown = [f"{_in_words(lack.name)} ({lack.file}:{lack.line}; last in {lack.releases[-1]})" for lack in own[:SHOWN]]
    more = f", and {len(own) - SHOWN} more" if len(own) > SHOWN else ""
    return f"{own[0].library} uses what JAX {version} lacks: {', '.join(shown)}{more}."


def _bounds(own: list[Lack]) -> str:
    """Of the releases that have the most of the names, those needed at import first."""
    releases = own[0].releases
    for lack in own:
        releases = [release for release in releases if release in lack.releases] or releases
    return f"jax>={releases[0]},<={releases[-1]}"


def faults(lacks: Sequence[Lack], version: str | None, installation: Installation, pip: Path | None) -> Iterator[Fault]:
    """`pip` is the Python whose pip installed JAX, if it is not conda's."""
    for own in _by_library(lacks, breaks_import=True):
        if pip:
            fix = shell.join([str(pip), "-m", "pip", "install", _bounds(own).replace("jax", "jax[cpu]")])
        else:
            fix = installation.created_by or installation.install(_bounds(own))
        yield Fault("library-needs-other-jax", f"{_described(own, version)} So it fails to import.", fix)


def notes(lacks: Sequence[Lack], version: str | None) -> Iterator[str]:
    for own in _by_library(lacks, breaks_import=False):
        yield f"{_described(own, version)} Only code that runs those lines fails."
