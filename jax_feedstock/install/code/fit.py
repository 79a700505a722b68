"""A choice and what its code uses, with the means to try another."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from packaging.utils import canonicalize_name

from ...core import console
from ...core.errors import InputError
from ...core.model.python import Python
from ...core.packages import early
from ...core.packages.sources import Candidate
from ..choice import clashes
from ..choice.candidates import Candidates
from ..choice.choice import Choice
from ..choice.findings import Findings
from ..choice.query import Query
from ..project.model import Role
from . import days, libraries, scanning
from .project_code import ProjectCode
from .scanning import Scan
from .weighing import Weighing


def attempt_plainly(query: Query) -> Choice | None:
    try:
        return clashes.attempt(query)
    except InputError:  # such as a package added to a file in which each must have a hash
        return None


def every_release(query: Query) -> set[str]:
    """Also those that may only stand in for another."""
    return {*(offer.release for offer in query.source.offers), *(release.version for release in early.releases())}


def pinned(query: Query, choice: Choice) -> set[str]:
    """The packages that have one possible version."""
    exact = {line.name for line in query.project.pypi if re.fullmatch(r"===?[^,*]+", line.bounds) or line.url}
    exact |= {line.name for line in query.project.pypi if line.role is Role.LOCKED}
    exact |= {
        line.name
        for line in query.project.conda
        if line.record or re.fullmatch(r"(==)?\d+(\.\w+){2,}(\.\*)?", line.version)
    }
    exact |= {pin.name for pin in choice.pins if pin.is_direct or query.project.is_locked}
    exact |= {*query.by_hand.pypi, *(record.name.normalized for record in query.by_hand.conda)}
    return {canonicalize_name(name) for name in exact}


class Fit:
    """What has been tried once is not tried again."""

    def __init__(self, query: Query, choice: Choice, meanwhile: Callable[[Choice], object] | None = None) -> None:
        self.query, self.choice, self._meanwhile = query, choice, meanwhile
        self.code = ProjectCode.of(query.project, (pin.folder for pin in choice.pins if pin.folder))
        self.known = list(query.source.offers)
        self.tried: set[tuple[str, ...]] = set()
        self.scan = self.read(choice)
        self.why = {choice.release: choice.reasons[: -len(choice.reasons_for_build)]}  # of each release

    def read(self, choice: Choice) -> Scan:
        def on_miss() -> None:
            meanwhile, self._meanwhile = self._meanwhile, None
            if meanwhile and not pinned(self.query, choice) and not days.is_old(choice.candidate, self.known):
                read = libraries.to_read(choice)  # two runs of uv would each download them
                meanwhile(replace(choice, pins=[pin for pin in choice.pins if pin not in read]))

        with console.step(f"Read the code for JAX {choice.release}", minor=True):
            return scanning.scan(self.query, choice, self.code, on_miss)

    @property
    def findings(self) -> Findings:
        return self.choice.findings

    @property
    def weighing(self) -> Weighing:
        return Weighing(self.scan, self.choice.python, self.known)

    @property
    def free(self) -> set[str]:
        return self.scan.packages.keys() - pinned(self.query, self.choice)

    @cached_property
    def possible(self) -> list[Candidate]:
        """Newest first."""
        possible = Candidates(self.query).possible()
        self.known = list({release.release: release for release in (*self.known, *possible)}.values())
        return possible

    @cached_property
    def commit(self) -> str:
        return days.last_commit(self.query.project)

    def is_first(self, *what: str) -> bool:
        is_first = what not in self.tried
        self.tried.add(what)
        return is_first

    def attempt(self, findings: Findings, release: str = "") -> Choice | None:
        """On one release, if that is given. A Python that has failed for a later one is then tried last."""
        plain = frozenset(pin.name for pin in self.choice.pins if not pin.wheel and not pin.is_direct)
        query = replace(self.query.knowing(findings), from_source=plain)
        if release:
            built = {Python(name) for offer in self.known if offer.release == release for name in offer.needs}
            older = [
                python for python in built if python.minor <= self.choice.python.minor and python == python.ordinary
            ]
            python = query.preferences.python or max(older, key=lambda python: python.minor, default="")
            preferences = replace(query.preferences, python=python)
            query = replace(query, ruled_out=frozenset(every_release(query) - {release}), preferences=preferences)
        choice = attempt_plainly(query)
        loses_gpu = choice and release == self.choice.release and choice.accelerator != self.choice.accelerator
        return None if loses_gpu else choice

    def days_for(self, release: Candidate) -> Iterator[dict[str, str]]:
        """What is installed beside this release stays, and the user's own date counts in place of ours."""
        day, earlier = days.last_as_newest(release, self.known), self.query.preferences
        if not day or self.query.constraints.as_of or self.query.uv.settings.has_date:
            return
        kept = earlier.names if earlier.release == release.release else set()
        wanted = scanning.asked_for(self.query, self.choice)
        free = {*self.free, *(set(days.JAXS_OWN) - pinned(self.query, self.choice))} - kept
        yield from days.choices(day, self.scan.packages, free, wanted, self.commit)
