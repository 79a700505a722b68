"""Read a project's code and its libraries', as far as the project reaches, and list the names that they use."""

import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from ...core import storage
from ...core.names import Site, Source, reach
from ...core.places import cache
from .. import known_packages
from ..choice.choice import Choice
from ..choice.query import Query
from ..environment import wheels
from ..project.model import Line, Project, Role
from . import libraries, removals, sources
from .libraries import Libraries, Package
from .project_code import ProjectCode

JAX_NAME = re.compile(r"(import )?jax(lib)?\.|config ")
NEVER_SCANNED = {"jax", "jaxlib", "numpy", "scipy"}
HUGE = "torch|tensorflow$|tf-|cupy|triton"  # too large to install for a script that the user may never run
FLAVOUR = r"(-(python|headless|cpu|binary))+$"  # several packages have the same module, as with `cv2`
LONGEST_LIST = 40  # requirements. A longer one was written by a tool, and has more than the project itself uses.


class Need(IntEnum):
    """How sure it is that the project comes to a line."""

    IMPORTED = 0  # it cannot start without
    CALLED = 1  # its own code leads there
    EXPORTED = 2  # it has no code to tell, and a library offers this at its top
    OFFERED = 3  # or in another of its public modules


@dataclass(frozen=True)
class Use:
    site: Site
    need: Need
    provider: str = ""  # the library that lacks the name, or the package that is not there


@dataclass
class Scan:
    packages: dict[str, Package]
    direct: list[str] = field(default_factory=list)  # the libraries that the project imports or asks for
    jax: list[Use] = field(default_factory=list)
    removed: list[Use] = field(default_factory=list)  # names that NumPy, SciPy or Python have dropped
    absent: list[Use] = field(default_factory=list)  # names that a chosen library does not have
    forgotten: list[Use] = field(default_factory=list)  # imports of a known package that nothing asks for
    files: int = 0
    skipped: list[str] = field(default_factory=list)
    is_cut_short: bool = False

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Scan":
        uses: dict[str, Any] = {
            kind: [Use(Site(*use["site"]), Need(use["need"]), use["provider"]) for use in fields[kind]]
            for kind in ("jax", "removed", "absent", "forgotten")
        }
        uses["packages"] = {name: Package(**package) for name, package in fields["packages"].items()}
        return cls(**fields | uses)


def wanted_lines(project: Project) -> dict[str, Line]:
    """The line that asks for each package."""
    conda = [(line.name, line.line) for line in project.conda if line.role is Role.WANTED]
    pypi = [(line.name, line.line) for line in project.pypi if line.role is Role.WANTED]
    return {canonicalize_name(name): line for name, line in (*conda, *pypi)}


def asked_for(query: Query, choice: Choice) -> set[str]:
    """The packages that a person wrote into the file."""
    names = set(wanted_lines(query.project))
    names -= {addition.name for addition in query.findings.added}
    if query.project.uv_inputs or not all(names):  # a folder or an address names its package only when it is built
        names |= {pin.name for pin in choice.pins if pin.is_direct and not pin.folder}
    return set() if len(names) > LONGEST_LIST else names


def scan(query: Query, choice: Choice, code: ProjectCode, on_miss: Callable[[], None]) -> Scan:
    """`on_miss` is called if the answer is not in the cache, and so takes time."""
    wanted = asked_for(query, choice)
    key = storage.digest(
        sources.version(),
        sorted(wanted),
        sorted(wheels.identity(pin) for pin in choice.pins if not pin.folder),
        sorted(record.file_name for record in choice.others),
        [(shown, _stamp(path)) for shown, path in code.paths.items()],
    )
    kept = cache() / "scans" / f"{key[:32]}.json"
    if fields := storage.recall(kept):
        return Scan.from_json(fields)
    on_miss()
    kept.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent, prefix=".") as folder:
        found = libraries.unpack(query, choice, Path(folder))
        result = _Scanner(code, found, wanted).run()
    if found.is_whole:
        sources.keep(kept, asdict(result))
    return result


def _stamp(path: Path) -> object:
    status = path.stat()
    return str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns


class _Scanner:
    def __init__(self, code: ProjectCode, found: Libraries, wanted: set[str]) -> None:
        self.code, self.libraries, self.wanted = code, found, wanted
        self.scan = Scan(found.packages, is_cut_short=code.is_cut_short)
        self.tops = {file.partition("/")[0].partition(".")[0] for files in found.files.values() for file in files}
        self.users = [name for name in found.files if found.packages[name].uses_jax]
        modules = {
            reach.module_name(file): reach.Module(name, file)
            for name in self.users
            for file in found.files[name]
            if file.partition("/")[0] not in NEVER_SCANNED
        }
        self.own = code.modules(taken={*NEVER_SCANNED, *(name.partition(".")[0] for name in modules)})
        self.reach = reach.Reach(modules | self.own, self._read)
        # The libraries' modules that are imported whatever happens, and those of the project that its top needs.
        self.certain: set[reach.Module] = set()
        self.seen: set[tuple[object, ...]] = set()

    def _read(self, module: reach.Module) -> Source | None:
        if module.file.endswith((".so", ".pyd")):
            return None
        paths = self.libraries.files[module.package] if module.package else self.code.paths
        found = sources.read(paths[module.file])
        self.scan.files += 1
        if not found:
            self.scan.skipped.append(module.file)
        return found

    def run(self) -> Scan:
        files = self.libraries.files
        likely = (pair for name in self.users if name in self.wanted for pair in files[name].items())
        ahead = [path for file, path in likely if file.endswith(".py") and not reach.TESTS.search(file)]
        with sources.reading_ahead([*reversed(self.code.paths.values()), *reversed(ahead)]):
            self._walk()
        return self.scan

    def _walk(self) -> None:
        packages = self.scan.packages
        imported = {self.reach.provider(f"{line.module}.{line.name}") for line in self.code.imports(self.tops)} - {""}
        for module in self.own:
            self.reach.load(module)
        has_code = bool(imported) or any(JAX_NAME.match(f"{site.name}.") for site in self.reach.outside)
        wanted = self.wanted or (set() if has_code else {name for name in self.users if packages[name].declares_jax})
        unused = [name for name in self.users if name in wanted - imported]
        unused = [name for name in unused if packages[name].declares_jax or not has_code]
        tops = {name: libraries.top_modules(name, self.libraries.files[name]) for name in unused}
        self.scan.direct = sorted({*imported, *unused})
        for name in unused:
            for module in tops[name]:
                self.reach.load(module)
        entries = [module for module, place in self.own.items() if place.file in self.code.entries]
        started = self.reach.needed_by([*self.own, *(module for name in unused for module in tops[name])])
        certain = (started - self.own.keys()) | self.reach.needed_by(entries)
        self.certain = {self.reach.modules[module] for module in certain}
        self._collect(Need.IMPORTED)
        with_jax = {use.site.package for use in self.scan.jax}
        for module in self.own:
            self.reach.run(module)
        self._collect(Need.CALLED)
        # With no code to go by, the project may use all that its libraries offer.
        guessed = [] if has_code else [name for name in unused if packages[name].declares_jax or name in with_jax]
        for name in guessed:
            for module in tops[name]:
                self.reach.offer(module)
        self._collect(Need.EXPORTED)
        for name in guessed:
            for module in self.reach.offered(name, self._is_installed):
                self.reach.offer(module)
        self._collect(Need.OFFERED)
        # A function deep in a library's private modules serves one rare feature, as a rule.
        near = {self.reach.modules[module].file for module in self.reach.near_surface()}
        first: dict[tuple[object, ...], Use] = {}
        for use in self.scan.jax:
            site = use.site
            if site.file in near or site.is_at_import or use.need is Need.CALLED or not site.package:
                first.setdefault((site.name, site.package or site.file, site.is_at_import, site.is_annotation), use)
        self.scan.jax = list(first.values())

    def _is_installed(self, module: str) -> bool:
        """Not every package was unpacked, so their names have to tell."""
        top = module.partition(".")[0]
        if top in self.tops or top in NEVER_SCANNED or top in sys.stdlib_module_names or removals.of(f"import {top}"):
            return True
        words = {top.lower().replace("_", "-"), (known_packages.project_of(module) or top).lower()}
        words |= {re.sub(FLAVOUR, "", word) for word in words}
        return any(word in name for word in words for name in self.scan.packages.keys() - self.libraries.files.keys())

    def _collect(self, need: Need) -> None:
        for site in self._new(self.reach.outside):
            if JAX_NAME.match(site.name):
                self.scan.jax.append(Use(site, need))
            elif removals.of(site.name):
                self.scan.removed.append(Use(site, need))
            elif need is Need.IMPORTED and (project := self._forgotten(site)):
                self.scan.forgotten.append(Use(site, need, project))
        for site in self._new(self.reach.absent):
            self.scan.absent.append(Use(site, need, self.reach.provider(site.name.removeprefix("import "))))

    def _forgotten(self, site: Site) -> str:
        """The known package that this line cannot do without, if nothing asks for it."""
        module = site.name.removeprefix("import ")
        if module == site.name or not site.is_at_import or site.is_conditional:
            return ""
        project = canonicalize_name(known_packages.project_of(module) or "")
        is_wanted = (site.package, site.file) in self.certain and (site.package or not re.match(HUGE, project))
        return project if project and is_wanted and not self._is_installed(module) else ""

    def _new(self, sites: list[Site]) -> Iterable[Site]:
        """The first use of each name in each file. The list is emptied."""
        for site in sorted(sites, key=lambda site: (site.file, site.line)):
            key = (site.name, site.file, site.is_at_import, site.is_annotation)
            if key not in self.seen and site.name not in self.reach.patched:
                self.seen.add(key)
                yield site
        sites.clear()
