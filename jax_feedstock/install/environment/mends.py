"""The mends that one error suggests. Each is a set of findings with which to choose again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.utils import canonicalize_name

from ...core import names
from ...core.names import reach
from .. import known_packages
from ..choice.choice import Choice
from ..choice.findings import Addition, Findings
from ..choice.query import Query
from ..code import days, fit, libraries, removals, scanning, weighing
from ..code.project_code import ProjectCode
from .clues import Clue
from .proving import ImportFailure

PYTHON_YEAR = 2011  # Python 3.N came out in October of this year plus N
EARLIER = 60  # days, to get past a faulty version of a library


@dataclass(frozen=True)
class Fault:
    what: str  # that failed
    clue: Clue
    owners: Mapping[str, str]  # the package of each installed file
    failure: ImportFailure | None = None


@dataclass(frozen=True)
class Mends:
    query: Query
    choice: Choice
    fault: Fault

    @cached_property
    def _packages(self) -> dict[str, libraries.Package]:
        code = ProjectCode.of(self.query.project, (pin.folder for pin in self.choice.pins if pin.folder))
        return scanning.scan(self.query, self.choice, code, lambda: None).packages

    @cached_property
    def _free(self) -> set[str]:
        return self._packages.keys() - fit.pinned(self.query, self.choice)

    @cached_property
    def _involved(self) -> list[str]:
        """The libraries in the traceback, outermost first."""
        owners = (self.fault.owners.get(file, "") for file in self.fault.clue.files)
        return [name for name in owners if name in self._packages]

    def _written(self, name: str = "") -> str:
        """The day of a library, or else of the project."""
        return self._packages[name].day if name else days.last_commit(self.query.project)

    def oldest_day(self) -> str:
        return min(filter(None, map(self._written, self._involved or [""])), default="")

    def is_around_jax(self) -> bool:
        in_jax = any(file.startswith(("jax/", "jaxlib/")) for file in self.fault.clue.files)
        return in_jax or any(self._packages[name].uses_jax for name in self._involved)

    def lacking_releases(self) -> set[str]:
        """Those without the name of JAX's that the error tells of."""
        table = names.table()
        for name in self.fault.clue.names:
            if scanning.JAX_NAME.match(name) and table.lacks(name, self.choice.release) and table.having(name):
                return {release for release in fit.every_release(self.query) if table.lacks(name, release)}
        return set()

    def named(self) -> Iterator[Findings]:
        findings, clue = self.choice.findings, self.fault.clue
        asker = self._involved[-1] if self._involved else ""
        if lacking := self.lacking_releases():
            name = weighing.shown(next(name for name in clue.names if names.table().having(name)))
            reason = f"No release without `{name}` is taken, as {self._packages.get(asker, self.fault.what)} needs it."
            ruled_out = tuple(sorted({*findings.ruled_out, *lacking}))
            yield replace(findings, ruled_out=ruled_out, dates={}, reasons=(*findings.reasons, reason))
        if "mutable default" in clue.error:  # Python 3.11 refuses more of them in a dataclass
            yield self._adding("python", "3.11", "a dataclass's default")
        for name in clue.names:
            module = name.removeprefix("import ")
            removal, provider = removals.of(name), self._provider(module)
            project = canonicalize_name(known_packages.project_of(module) or "")
            if removal:
                bounded = self._adding(removal.package, removal.version, name)
                is_there = removal.package in (*self._packages, "python")
                yield bounded if is_there else self._adding(removal.package, "", name, bounded)
            elif provider in self._free and provider != asker:
                yield from self._moving(provider, asker, module)
            elif asker and project and not provider and project not in self._packages and name != module:
                yield self._adding(project, "", name)

    def by_age(self) -> Iterator[Findings]:
        """Where the error names nothing: a library worked with the packages of its day, or this version is faulty."""
        findings, day = self.choice.findings, self.oldest_day()
        if not day:
            return
        roots = [*self._involved, *days.JAXS_OWN]
        below = days.below(roots, self._packages, scanning.asked_for(self.query, self.choice)) & self._free
        moved = {name: days.after(day, 1) for name in below - {*days.NEVER_OLD} if self._packages[name].day > day}
        who = min(
            (self._packages[name] for name in self._involved), key=lambda package: package.day, default="the project"
        )
        reason = f"What {who} needs is as it was on {day}, so that {self.fault.what!r} works."
        older = replace(findings, moved={**findings.moved, **moved}, dates={}, reasons=(*findings.reasons, reason))
        newest = int(day[:4]) - PYTHON_YEAR - 1  # whose wheels all libraries had by that day
        if moved and newest < self.choice.python.minor:
            yield self._adding("python", f"3.{max(newest, 9) + 1}", self.fault.what, older)
        if moved:
            yield older
        last = self._involved[-1] if self._involved else ""
        if last in self._free and self._written(last):
            reason = f"{self._packages[last]} does not import, so an earlier version is taken."
            moved = {**findings.moved, last: days.after(self._written(last), -EARLIER)}
            yield replace(findings, moved=moved, reasons=(*findings.reasons, reason))

    def _provider(self, module: str) -> str:
        """The installed package in which a module, or the one above it, lies."""
        modules = {reach.module_name(file): name for file, name in self.fault.owners.items()}
        while module and module not in modules:
            module = module.rpartition(".")[0]
        return modules.get(module, "")

    def _moving(self, provider: str, asker: str, name: str) -> Iterator[Findings]:
        """One library lacks a name that another asks for, so it is taken as of that one's day."""
        findings, written, day = self.choice.findings, self._written(asker), self._written(provider)
        reason = f"{provider} is a version with `{name}`, which {self._packages.get(asker, 'the project')} uses."
        tried = [written] if written else ["", *(days.after(day, -365 * years) for years in (1, 2, 3) if day)]
        for other in tried:
            yield replace(findings, moved={**findings.moved, provider: other}, reasons=(*findings.reasons, reason))

    def _adding(self, name: str, below: str, use: str, findings: Findings | None = None) -> Findings:
        findings, clue = findings or self.choice.findings, self.fault.clue
        file, line = (clue.files[-1], clue.line) if clue.files else (self.query.project.path.name, 1)
        return replace(findings, added=(*findings.added, Addition(name, below, file, line, use)))
