"""A project's own modules, and what they import from its libraries."""

import re
import sys
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...core.names import Import, reach, source
from ..project import notebook
from ..project.model import Project
from . import own, sources

# A file in such a folder is for the code beside that folder.
BESIDE_THE_CODE = ("requirements", "envs", "env", "environments", "conda", "docker", "binder", "ci", ".binder")
NOT_RUN = ("setup.py", "noxfile.py", "conf.py")
TOP_PACKAGE = r"(src/)?[^/]+/__init__\.py"


@dataclass(frozen=True)
class ImportLine:
    module: str
    name: str  # of `from MODULE import NAME`
    where: str  # FILE:LINE

    @property
    def statement(self) -> str:
        return f"from {self.module} import {self.name}" if self.name else f"import {self.module}"


def root_of(project: Project) -> Path:
    folder = project.folder
    is_beside = folder.name in BESIDE_THE_CODE and not any(folder.glob("*.py"))
    return folder.parent if is_beside and (folder.parent / ".git").exists() else folder


def is_script(path: Path) -> bool:
    return path.suffix in (".py", ".ipynb") and path.name != "setup.py"


@dataclass
class ProjectCode:
    paths: dict[str, Path] = field(default_factory=dict)  # by the name under which each is shown
    stems: set[str] = field(default_factory=set)  # the names of its files and folders
    is_cut_short: bool = False

    @classmethod
    def of(cls, project: Project, folders: Iterable[Path] = ()) -> "ProjectCode":
        """Without its tests. `folders` are those that it installs."""
        root, code = root_of(project), cls()
        if is_script(project.path):
            code._add(root, _with_its_imports(project.path.absolute()))
            return code
        for folder in (root, *(folder for folder in folders if not folder.is_relative_to(root.resolve()))):
            found = own.files(folder)
            code._add(root if folder == root else folder.parent, found.paths)
            code.is_cut_short |= found.is_cut_short
        code.paths = {
            shown: path
            for shown, path in code.paths.items()
            if not reach.TESTS.search(shown) and path.name not in NOT_RUN and not shown.startswith(("docs/", "doc/"))
        }
        return code

    def where(self, shown: str, line: int) -> str:
        if not shown.endswith(".ipynb") or shown not in self.paths:
            return f"{shown}:{line}"
        return f"{shown}, cell {notebook.cell_at(self.paths[shown], line)}"

    def _add(self, root: Path, paths: Iterable[Path]) -> None:
        for path in paths:
            shown = path.relative_to(root)
            self.paths[shown.as_posix()] = path
            self.stems.update(shown.with_suffix("").parts)

    def modules(self, taken: Collection[str]) -> dict[str, reach.Module]:
        """Each by the name that imports it, unless a library has `taken` that."""
        found: dict[str, reach.Module] = {}
        for shown in self.paths:
            parts = shown.split("/")
            start = len(parts) - 1
            while start and "/".join([*parts[:start], "__init__.py"]) in self.paths:
                start -= 1
            if start == len(parts) - 1:  # it is in no package
                start = 1 if parts[0] == "src" else 0
            name = reach.module_name("/".join(parts[start:]))
            while name in found or name.partition(".")[0] in taken:
                name = f"_{name}"
            found[name] = reach.Module("", shown)
        return found

    @cached_property
    def entries(self) -> set[str]:
        """The files that a user is likely to start or import: those nearest the top, and its packages."""
        depth = min((shown.count("/") for shown in self.paths), default=0)
        return {shown for shown in self.paths if shown.count("/") == depth or re.fullmatch(TOP_PACKAGE, shown)}

    @cached_property
    def _imports(self) -> list[tuple[str, Import]]:
        with sources.reading_ahead(list(reversed(self.paths.values()))):
            read = {shown: sources.read(path) for shown, path in self.paths.items()}
        return [(shown, found) for shown, facts in read.items() if facts for found in facts.imports]

    def imports(self, libraries: Collection[str]) -> list[ImportLine]:
        """Those that a file cannot start without. A name of the project's own is one of `libraries`, or is left out."""
        lines: dict[tuple[str, str], ImportLine] = {}
        for shown, found in self._imports:
            top = found.module.partition(".")[0]
            is_certain = found.part in (source.AT_IMPORT, source.AS_SCRIPT) and not found.is_conditional
            is_beside = any(
                f"{shown[: shown.rfind('/') + 1]}{top}{end}" in self.paths for end in (".py", "/__init__.py")
            )
            is_own = not top or (top in self.stems and (top not in libraries or is_beside))
            if is_certain and not found.is_guarded and not is_own and top not in sys.stdlib_module_names:
                name = "" if found.name == "*" else found.name
                lines.setdefault((found.module, name), ImportLine(found.module, name, self.where(shown, found.line)))
        return list(lines.values())


def _with_its_imports(script: Path) -> list[Path]:
    """A script, and the files below its folder that it imports."""
    paths = [script]
    for path in paths:
        facts = sources.read(path)
        for found in facts.imports if facts else ():
            dots = len(found.module) - len(found.module.lstrip("."))
            base = path.parents[min(dots, len(path.parents)) - 1] if dots else script.parent
            for part in filter(None, [*found.module.split("."), found.name.strip("*")]):
                base /= part
                files = (base.with_name(f"{part}.py"), base / "__init__.py")
                paths += [
                    file
                    for file in files
                    if file not in paths and file.is_relative_to(script.parent) and file.is_file()
                ]
    return paths
