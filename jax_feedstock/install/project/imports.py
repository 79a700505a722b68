"""What a folder, a script or a notebook needs, by its imports. `run` asks this too, on a bare Python.

The last answer is kept in the cache, with the size and time of each file, so that only an edited file is read again.
"""

import contextlib
import json
import os
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...core import storage
from ...core.errors import InputError
from ...core.places import cache
from ..known_packages import project_of
from . import finding

# Modules that have left the standard library, with the first Python that lacks each.
REMOVED = {
    **dict.fromkeys(("asynchat", "asyncore", "imp", "smtpd"), "3.12"),
    **dict.fromkeys(("aifc", "audioop", "cgi", "cgitb", "chunk", "crypt", "imghdr", "lib2to3", "pipes"), "3.13"),
    **dict.fromkeys(("sndhdr", "sunau", "telnetlib", "uu", "xdrlib"), "3.13"),
}

Place = tuple[Path, int]  # a file and a line, or a notebook and a cell


class Needs(NamedTuple):
    """Each with the first place that imports it."""

    packages: dict[str, Place]
    unknown: dict[str, Place]  # modules that the table lacks
    optional: set[str]  # packages that are imported only under a guard
    removed: dict[str, Place]  # the keys of REMOVED
    commands: list[tuple[Place, str]]  # those of notebooks that may install something
    skipped: list[Path]  # they do not parse
    files: list[Path]
    is_cut_short: bool


def digest(place: Path, also: Iterable[Path] = ()) -> str:
    """It changes with what the code needs, and with no other edit. `also` are files that may be new."""
    header = finding.header(place) if finding.is_script(place) else ""
    if finding.declares(header):
        return storage.digest(header.strip())
    memo = storage.recall(_memo_file(place))
    stamps = memo.get("stamps", {})
    is_same = stamps and all(_stamp(name) == stamp for name, stamp in stamps.items())
    if not is_same or any(str(path) not in stamps for path in also):
        memo = _Scan(place, memo.get("files", {})).run()[1]
    return storage.digest(header.strip(), memo["digest"])


def needs(place: Path) -> Needs:
    """A file that did not parse is tried again, as this may be a newer Python."""
    earlier = storage.recall(_memo_file(place)).get("files", {})
    return _Scan(place, {name: facts for name, facts in earlier.items() if not facts["unread"]}).run()[0]


def files(place: Path) -> list[Path]:
    """Those that were last read for it."""
    return [Path(name) for name in storage.recall(_memo_file(place)).get("files", {})]


def _memo_file(place: Path) -> Path:
    return cache() / "scripts" / f"imports-{storage.digest(str(place))[:16]}.json"


def _stamp(name: str) -> list[int] | None:
    try:
        status = os.stat(name)  # noqa: PTH116  (there may be thousands)
    except OSError:
        return None
    return [status.st_size, status.st_mtime_ns]


def _read(path: Path, is_named: bool) -> dict[str, Any]:
    """A notebook that is broken is an error only if the user named it."""
    from ...core import names  # noqa: F401, I001  (it makes jax_doctor importable)
    from jax_doctor.names import source

    from . import notebook

    facts: dict[str, Any] = {"stamp": _stamp(str(path)), "imports": [], "commands": [], "unread": ""}
    is_notebook, found = finding.is_notebook(path), None
    try:
        found = source.read(notebook.code_of(path) if is_notebook else path.read_bytes())
    except InputError:
        if is_named:
            raise
    if not found:
        return facts | {"unread": storage.sha256(path)}
    for item in sorted(found.imports, key=lambda item: item.line):
        name = f"{item.module.removesuffix('.')}.{item.name}" if item.name else item.module
        facts["imports"].append(
            [name, notebook.cell_at(path, item.line) if is_notebook else item.line, item.is_guarded]
        )
    for cell in notebook.cells(path) if is_notebook else ():
        facts["commands"] += [[cell.number, text] for text in cell.commands if re.search(r"\b(install|add)\b", text)]
    return facts


def _module_files(base: Path, parts: list[str]) -> list[Path]:
    """Those that Python runs for a dotted name, if `base` is on its path."""
    found = []
    for part in filter(None, parts):
        base /= part
        found += [path for path in (base / "__init__.py", base.with_name(f"{part}.py")) if path.is_file()][:1]
        if not base.is_dir():
            break
    return found


class _Scan:
    def __init__(self, place: Path, earlier: dict[str, Any]) -> None:
        self.place, self.earlier, self.is_folder = place, earlier, place.is_dir()
        self.top = place if self.is_folder else place.parent
        self.own: dict[tuple[str, Path], list[Path]] = {}

    def run(self) -> tuple[Needs, dict[str, Any]]:
        from ..code import own  # slow to import

        stamps = {str(self.top): _stamp(str(self.top))}
        start = own.files(self.place) if self.is_folder else own.OwnFiles([self.place])
        found = Needs({}, {}, set(), {}, [], [], list(start.paths), start.is_cut_short)
        # Code that changes sys.path may import any file by its bare name.
        own_names = {part for path in found.files for part in path.with_suffix("").relative_to(self.top.parent).parts}
        files, seen = {}, set(found.files)
        for path in found.files:
            facts = self.earlier.get(str(path))
            if not facts or facts["stamp"] != _stamp(str(path)):
                facts = _read(path, is_named=path == self.place)
            files[str(path)], stamps[str(path)] = facts, facts["stamp"]
            stamps.setdefault(str(path.parent), _stamp(str(path.parent)))
            if facts["unread"]:
                found.skipped.append(path)
            found.commands.extend(((path, cell), text) for cell, text in facts["commands"])
            for name, line, is_guarded in facts["imports"]:
                modules = self._own_files(name, path)
                if not modules and not name.startswith("."):
                    _add(found, name, (path, line), is_guarded, own_names if self.is_folder else ())
                if not self.is_folder and len(seen) < own.FILE_LIMIT:
                    found.files.extend(module for module in modules if module not in seen)
                    seen.update(modules)
        # Beside modules, a notebook is a demonstration, which installs the project itself and tools for Colab.
        if self.is_folder and not all(map(finding.is_notebook, found.files)):
            found.commands.clear()
        unread = [facts["unread"] for facts in files.values() if facts["unread"]]
        parts = (sorted(found.packages), sorted(found.removed), [text for _, text in found.commands], unread)
        memo = {"stamps": stamps, "files": files, "digest": storage.digest(*parts)}
        with contextlib.suppress(OSError):  # the cache may be read-only, and other ranks write the same
            storage.write(_memo_file(self.place), json.dumps(memo))
        return found, memo

    def _own_files(self, name: str, importer: Path) -> list[Path]:
        key, parts = (name, importer.parent), name.lstrip(".").split(".")
        if key not in self.own:
            candidates = (_module_files(base, parts) for base in self._bases(name, importer))
            self.own[key] = next(filter(None, candidates), [])
        is_itself = self.own[key] == [importer] and importer.stem == parts[0]  # examples/flax.py imports flax
        return [] if is_itself else self.own[key]

    def _bases(self, name: str, importer: Path) -> Iterator[Path]:
        """The folders that may be on Python's path. Within a package, `import optax` does not mean its optax.py."""
        level = len(name) - len(name.lstrip("."))
        if level:
            yield from importer.parents[level - 1 : level]
            return
        yield from (self.top, self.top / "src")
        for folder in importer.parents:
            if folder.is_relative_to(self.top) and not (folder / "__init__.py").exists():
                yield folder
        if not self.is_folder and not project_of(name) and not _is_standard(name):  # as by sys.path.append("..")
            for folder in (importer.parent, *self.top.parents[:2]):
                yield from (folder, folder / "src")


def _is_standard(name: str) -> bool:
    return name.partition(".")[0] in (*sys.stdlib_module_names, "__main__")


def _add(found: Needs, name: str, place: Place, is_guarded: bool, own_names: Collection[str]) -> None:
    project, top = project_of(name), name.partition(".")[0]
    if is_guarded:
        found.optional.update(filter(None, [project]))
    elif project:
        found.packages.setdefault(project, place)
    elif top in REMOVED:
        found.removed.setdefault(top, place)
    elif not _is_standard(top) and top not in own_names:
        found.unknown.setdefault(".".join(name.split(".")[:2]) if top == "google" else top, place)
