"""Follow imports and calls from module to module, and list the names from outside that the reached code uses."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from .source import ANNOTATION, AS_SCRIPT, AT_IMPORT, OWN, RUN, Import, Source

TESTS = re.compile(r"(^|[./])(tests?|test_\w*|\w*_tests?|conftest)([./]|$)")
NOT_OFFERED = re.compile(
    r"(^|\.)(_\w*|examples?|docs?|benchmarks?|scripts?|tools|demos?|notebooks?|setup|testing|contrib|experimental"
    r"|deprecated|legacy|third_party|v\d+)(\.|$)"
)
PRIVATE = re.compile(r"\._")
LONGEST_CHAIN = 20  # of names that stand for other names


class Module(NamedTuple):
    package: str  # that it belongs to
    file: str  # as it is shown


class Site(NamedTuple):
    """One use of a name, in the forms that the table of names takes."""

    name: str
    package: str
    file: str
    line: int
    is_at_import: bool  # the module cannot be imported without it
    is_annotation: bool  # Python 3.14 no longer evaluates those
    is_conditional: bool


def module_name(file: str) -> str:
    """Of a path below site-packages."""
    return re.sub(r"(/__init__)?(\.[\w-]+)?\.(py|so|pyd|ipynb)$", "", file).replace("/", ".")


class Reach:
    """A class counts as one piece of code, with all its methods. What is reached by `getattr` is not seen."""

    def __init__(self, modules: Mapping[str, Module], source: Callable[[Module], Source | None]) -> None:
        self.modules, self._read = modules, source
        self.outside: list[Site] = []  # the names of packages that are not among the modules
        self.absent: list[Site] = []  # the names that one package asks of another, which has no such name
        self.patched: set[str] = set()
        self.imported: set[str] = set()
        self._folders = {name.rsplit(".", cut)[0] for name in modules for cut in range(name.count(".") + 1)}
        self._sources: dict[str, Source | None] = {}
        self._seen: set[tuple[str, str]] = set()
        self._waiting: list[tuple[str, str]] = []

    def source(self, module: str) -> Source | None:
        if module not in self._sources:
            self._sources[module] = self._read(self.modules[module]) if module in self.modules else None
        return self._sources[module]

    def load(self, module: str) -> None:
        """As `import MODULE` would."""
        self._load(module)
        self._drain()

    def run(self, module: str) -> None:
        """All of a script."""
        source = self.source(module)
        self._load(module)
        for part in (*source.uses, *(found.part for found in source.imports)) if source else ():
            self._enter(module, part)
        self._drain()

    def offer(self, module: str) -> None:
        """All that a user of the module may call."""
        self._load(module)
        for name in self._public(module, set()):
            self._follow(f"{module}.{name}", runs=True)
        self._drain()

    def offered(self, package: str, is_installed: Callable[[str], bool]) -> list[str]:
        """A library's public modules, without those that need a package which is not installed."""
        names = [name for name, module in self.modules.items() if module.package == package]
        public = [name for name in names if not NOT_OFFERED.search(name) and not TESTS.search(name)]
        needs: dict[str, bool] = {}
        return [name for name in sorted(public) if self._can_import(name, is_installed, needs)]

    def needed_by(self, modules: Iterable[str]) -> set[str]:
        """These, and the modules that they import whatever happens."""
        found, waiting = set(), list(modules)
        while waiting:
            module = waiting.pop()
            if module in self._folders and module not in found:
                found.add(module)
                waiting += self._certain_imports(module)
        return found & self.modules.keys()

    def _certain_imports(self, module: str) -> list[str]:
        needed, source = [module.rpartition(".")[0]], self.source(module)
        imports = source.imports if source else []
        tried = {found[:2] for found in imports if found.is_guarded}  # its handler may have put another in its place
        for found in imports:
            if found.part == AT_IMPORT and found[:2] not in tried and not found.is_conditional:
                name = self._absolute(found.module, module)
                needed += [name, f"{name}.{found.name}"] if f"{name}.{found.name}" in self.modules else [name]
        return list(filter(None, needed))

    def near_surface(self) -> set[str]:
        """Of the modules reached so far: the public ones, those that define what they offer, and what those import."""
        surface = {name for name in self.imported if name in self.modules and not PRIVATE.search(name)}
        surface |= {self._home(f"{module}.{name}") for module in surface for name in self._public(module, set())}
        near = set(surface)
        for module in surface:
            source = self.source(module)
            for found in source.imports if source else ():
                if found.part == AT_IMPORT:
                    near.add(self._home(f"{self._absolute(found.module, module)}.{found.name}"))
        return near & self.modules.keys()

    def _home(self, name: str, depth: int = 0) -> str:
        """The module that has this name, or that defines it."""
        module, _, last = name.rpartition(".")
        source = None if name in self.modules or depth > LONGEST_CHAIN else self.source(module)
        if not source:
            return name
        if source.bindings.get(last):
            return self._home(self._absolute(source.bindings[last], module), depth + 1)
        stars = (star for star in self._stars(module) if last in self._public(star, set()))
        return next((self._home(f"{star}.{last}", depth + 1) for star in stars), module)

    def _can_import(self, module: str, is_installed: Callable[[str], bool], known: dict[str, bool]) -> bool:
        if module.partition(".")[0] not in self._folders:
            return is_installed(module)
        if module not in known:
            known[module] = True  # for a circle of imports
            known[module] = all(self._can_import(name, is_installed, known) for name in self._certain_imports(module))
        return known[module]

    def _public(self, module: str, seen: set[str]) -> Iterable[str]:
        source = self.source(module)
        if source and module not in seen:
            seen.add(module)
            package = self.modules[module].package
            for name, target in source.bindings.items():
                top = self.modules.get(self._absolute(target, module).partition(".")[0])
                if not name.startswith("_") and name != "main" and (not top or top.package == package):
                    yield name
            for star in self._stars(module):
                yield from self._public(star, seen)

    def _stars(self, module: str) -> list[str]:
        source = self.source(module)
        return [self._absolute(found.module, module) for found in source.imports if found.name == "*"] if source else []

    def _absolute(self, name: str, module: str) -> str:
        if name.startswith(OWN):
            return f"{module}.{name[1:]}"
        rest = name.lstrip(".")
        if rest == name:
            # A script finds the files beside it.
            beside = module.rpartition(".")[0]
            top = name.partition(".")[0]
            is_script = not self.modules[module].package and top not in self._folders and top not in ("jax", "numpy")
            is_beside = is_script and f"{beside}.{top}" in self._folders and f"{beside}.{top}" != module
            return f"{beside}.{name}" if is_beside else name
        levels = len(name) - len(rest) - self.modules[module].file.endswith("__init__.py")
        parts = module.split(".")
        return ".".join(filter(None, [*parts[: len(parts) - levels], rest]))

    def _load(self, module: str) -> None:
        while module and module not in self.imported:
            self.imported.add(module)
            self._enter(module, AT_IMPORT)
            module = module.rpartition(".")[0]

    def _enter(self, module: str, part: str) -> None:
        if (module, part) not in self._seen:
            self._seen.add((module, part))
            self._waiting.append((module, part))

    def _drain(self) -> None:
        while self._waiting:
            module, part = self._waiting.pop()
            source = self.source(module)
            if not source:
                continue
            self.patched.update(source.patches)
            for found in source.imports:
                if found.part == part and not found.is_guarded:
                    self._import(found, module)
            for use in source.uses.get(part, ()):
                name = use.name if use.name.startswith("config ") else self._absolute(use.name, module)
                site = Site(name, *self.modules[module], use.line, part == AT_IMPORT, use.kind == ANNOTATION, False)
                self._note(site, runs=use.kind == RUN)

    def _import(self, found: Import, module: str) -> None:
        name, is_at_import = self._absolute(found.module, module), found.part in (AT_IMPORT, AS_SCRIPT)
        site = Site(f"import {name}", *self.modules[module], found.line, is_at_import, False, found.is_conditional)
        if name.partition(".")[0] not in self._folders:
            self.outside.append(site)
        elif name in self._folders:
            self._load(name)
        elif self._follow(name, runs=False) is None:
            self._note_absent(site, name)
            return
        if found.name not in ("", "*"):
            self._note(site._replace(name=f"{name}.{found.name}"), runs=False)

    def _note(self, site: Site, runs: bool) -> None:
        name = self._follow(site.name, runs)
        if name and not self._is_passed_on(site):
            self.outside.append(site._replace(name=name))
        elif name is None:
            self._note_absent(site, site.name)

    def _is_passed_on(self, site: Site) -> bool:
        """As chex does with `jax.Array`. That is chex's use, and another version of it may pass on another name."""
        is_anothers = self.provider(site.name) not in ("", site.package)
        return is_anothers and not self._follow(site.name.rpartition(".")[0], runs=False)

    def _note_absent(self, site: Site, name: str) -> None:
        provider = self.provider(name)
        if provider and provider != site.package:
            self.absent.append(site)

    def provider(self, name: str) -> str:
        """The package in which a dotted name is to be found."""
        while name and name not in self.modules:
            name = name.rpartition(".")[0]
        return self.modules[name].package if name else ""

    def _follow(self, name: str, runs: bool, depth: int = 0) -> str | None:
        """The name from outside that it stands for; empty if it is the modules' own, and None if it is not there."""
        module, *rest = name.split(".")
        if module not in self._folders:
            return name
        while rest and depth < LONGEST_CHAIN:
            source, below = self.source(module), f"{module}.{rest[0]}"
            target = source.bindings.get(rest[0]) if source else None
            target = self._absolute(target, module) if target else target
            if below in self._folders and (not target or target == below or len(rest) > 1):
                self._load(below)
                module, rest = below, rest[1:]
            elif target:
                return self._follow(".".join([target, *rest[1:]]), runs, depth + 1)
            elif target is not None:
                if runs:
                    self._enter(module, rest[0])
                return ""
            else:
                return self._through_stars(module, rest, runs, depth)
        return ""

    def _through_stars(self, module: str, rest: list[str], runs: bool, depth: int) -> str | None:
        source, stars = self.source(module), self._stars(module)
        for star in stars:
            if rest[0] in self._public(star, set()):
                return self._follow(".".join([star, *rest]), runs, depth + 1)
        is_known = source and not source.is_dynamic and not stars and not rest[0].startswith("__")
        return None if is_known else ""
