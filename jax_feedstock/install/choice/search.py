"""Find the newest release, and then the newest Python, on which both parts of a project can be had."""

import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property

from packaging.utils import canonicalize_name
from packaging.version import Version

from ...core.channel import access
from ...core.channel.solving import FORGE, Solution
from ...core.errors import InputError
from ...core.model.python import Python
from ...core.packages import early, placeholders, sources
from ...core.packages.sources import Candidate
from ...core.recipe.layout import Feedstock
from ..project.model import Line, Role
from . import conda_side, jax_hashes, request, result, substitutes
from .agreement import Agreement
from .candidates import Candidates, PythonCandidate
from .choice import Choice
from .conda_side import CondaSide
from .pypi_side import Resolution, Resolver, Task
from .query import Query

SUBSTITUTES = 6  # to try for one pin. Each takes a run of both solvers.
NEEDS_A_JAX = r"depends?\s+on\s+jax(lib)?(\[\S*\])?[<=>]"  # in uv's account of a failure


@dataclass(frozen=True)
class CondaFailure:
    candidate: PythonCandidate
    release: Candidate
    cause: str


@dataclass
class Failures:
    """What went wrong on the way, first things first."""

    conda: list[CondaFailure] = field(default_factory=list)
    pypi: list[tuple[Python, Resolution]] = field(default_factory=list)
    wrong_hash: InputError | None = None
    too_new: str = ""  # the first release that PyPI's part does not allow
    broken: tuple[str, str] | None = None  # the first library that is known to break, and the release

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Search:
    def __init__(self, query: Query) -> None:
        self.query, self.candidates = query, Candidates(query)
        self._own = self.candidates
        self.has_gone_back = False  # to the early releases
        self.failures = Failures()
        self.chosen: PythonCandidate | None = None
        self._by_library: str | None = None  # the accelerator that a library asks for
        self._resolver = Resolver(query)
        self._screens: dict[Python, Task] = {}
        listed = [
            requirement for requirement in query.project.conda if not request.is_ours(requirement.name, query.catalog)
        ]
        self._loading = ThreadPoolExecutor(1).submit(CondaSide, query, listed)  # beside uv's first resolve

    @cached_property
    def conda(self) -> CondaSide:
        return self._loading.result()

    def run(self) -> Choice | None:
        """conda-forge's early releases come after all of the source's own, unless one was chosen before."""
        before = self.query.preferences.release
        if before and all(offer.release != before for offer in self.query.source.offers):
            kept = [offer for offer in self._own.early if offer.release == before]
            if kept and (choice := self._among(kept)):
                return choice
        choice = self._among(())
        if choice or not self._may_go_back():
            return choice
        first, self.has_gone_back = self.failures, True
        for releases in self._further_back(first):
            if choice := self._among(releases):
                if first.pypi:
                    first.too_new = first.too_new or self._own.releases[0].release
                self.failures = first or self.failures
                return choice
            first = first or self.failures
        self.failures, self.candidates = first, self._own
        return None

    def _may_go_back(self) -> bool:
        """Not for a package that nobody has, nor because a channel lacks a later release that fits."""
        query, failures = self.query, self.failures.pypi
        is_on_no_index = bool(failures) and all(found.lacking and not found.needs_build for _, found in failures)
        if self.conda.absent or is_on_no_index or not any(map(substitutes.pinned, self._own.requests)):
            return False
        if isinstance(query.source, sources.Recipe) or query.ruled_out:
            return True
        recipe = sources.Recipe(Feedstock.find(), query.machine.platform)
        return not Search(replace(query, source=recipe))._among(())

    def _further_back(self, first: Failures) -> Iterator[Sequence[Candidate]]:
        """The early releases, and then one by one the nearest to what the file or a library pins."""
        if self._own.early:
            yield self._own.early
        nearest = self._own.for_missing_pin() or self._for_a_librarys_pin(first or self.failures)
        left = [offer for offer in nearest if offer.release not in self.query.ruled_out]
        yield from ([offer] for offer in left[:SUBSTITUTES])

    def _for_a_librarys_pin(self, first: Failures) -> list[Candidate]:
        """Given every early release that there ever was, uv tells which one the libraries ask for."""
        if not any(re.search(NEEDS_A_JAX, found.problem) for _, found in first.pypi):
            return []
        for python in Candidates(self.query, self._own.early_offers).pythons:
            target = self._own.target(python)
            asked = request.of(self.query.project, target)
            pairs = substitutes.every_early_pair(asked, python)
            found = self._resolver(Task(target, asked, pairs)) if pairs else Resolution()
            if "jax" in found.pins and "jaxlib" in found.pins:
                pair = found.pins["jax"].version, found.pins["jaxlib"].version
                is_there = any(offer.release == pair[0] for offer in self.query.source.offers)
                return [] if is_there else self._own.nearest(pair)
        return []

    def _among(self, instead: Sequence[Candidate]) -> Choice | None:
        """Those releases, or with none, the source's own."""
        self.candidates = Candidates(self.query, instead) if instead else self._own
        while True:
            self.failures = Failures()
            choice = self._best(is_fallback=False) or self._best(is_fallback=True)
            if choice or self.conda.absent or not self._relax():
                return choice

    def _relax(self) -> bool:
        """Give up one preference. False if none is left."""
        # A wheel on any Python is better than a build. The oldest Python has wheels of all that has any.
        by_age = sorted(self.failures.pypi, key=lambda failure: failure[0].order)
        lacking = next((found.lacking for _, found in by_age if found.needs_build), None)
        if lacking and lacking not in self._resolver.from_source:
            self._resolver.from_source.add(lacking)
            return True
        return bool(self.failures.conda) and self.conda.loosen()

    def _best(self, is_fallback: bool) -> Choice | None:
        """The earlier release and Python are tried first, then that Python alone, then all."""
        by_library, earlier = self._by_library, self.query.preferences
        every = [self.candidates.on(python, by_library, is_fallback) for python in self.candidates.pythons]
        same_python = [candidate for candidate in every if candidate.python == earlier.python]
        same_release = [
            replace(
                candidate, releases=[release for release in candidate.releases if release.release == earlier.release]
            )
            for candidate in same_python or every
        ]
        for group in (same_release, same_python, every):
            self._screens.clear()
            while (left := [candidate for candidate in group if candidate.releases]) and by_library == self._by_library:
                self.chosen = max(left, key=_newness)
                if choice := self._try(self.chosen):
                    return choice
        return self._best(is_fallback) if by_library != self._by_library else None

    def _try(self, candidate: PythonCandidate) -> Choice | None:
        """Its first release. What fails leaves the candidate."""
        release = candidate.releases[0]
        if wrong_hash := jax_hashes.mismatch(self.query, candidate):
            self.failures.wrong_hash = self.failures.wrong_hash or wrong_hash
            del candidate.releases[0]
            return None
        task = self._screen(candidate)
        if not task:
            return None
        if self.conda.absent:
            candidate.releases = []
            return None
        solution, found = self.solve(candidate, [release]), Resolution()
        records, specs = self.query.source.records([candidate.wanted(release)]), self._specs(candidate, [release])
        agreement = Agreement(self.query, self.conda, self._resolver, candidate, records, specs)
        solution = solution or agreement.with_wheels(task) or solution  # the first failure is the one to tell
        if solution:
            solution, found = agreement.reach(solution, task)
        if solution and found:
            if self._passes_caps(candidate, _versions(found)):
                return result.choice(self.query, candidate, self.conda, solution, found)
        elif solution:
            self._record(candidate, found)
            candidate.releases = [] if found.wrong_hash or found.lacking else candidate.releases[1:]
        else:
            is_first = all(failure.candidate is not candidate for failure in self.failures.conda)
            self.failures.conda.append(CondaFailure(candidate, release, solution.cause))
            candidate.releases = [] if is_first and not self._python_solves(candidate) else candidate.releases[1:]
        return None

    def _record(self, candidate: PythonCandidate, found: Resolution) -> None:
        if found.wrong_hash:
            self.failures.wrong_hash = self.failures.wrong_hash or found.wrong_hash
        else:
            self.failures.pypi.append((candidate.python, found))

    def _screen(self, candidate: PythonCandidate) -> Task | None:
        """Resolve among wheels alone, which builds nothing. None if PyPI's part rules the first release out."""
        release, task = candidate.releases[0], Task(candidate.target, candidate.request, candidate.releases)
        shown = self._as_libraries_see(release, candidate.request)
        if release.stands_for:
            task = replace(task, releases=[shown])
        # A library that is too old for this release on a newer Python is too old on this one.
        newer = [screen.screened for python, screen in self._screens.items() if python.order > candidate.python.order]
        floors = {spec.split()[0] for spec in self.query.source.caps(release) if " >" in spec} if newer else set()
        known = {name: version for versions in newer for name, version in versions.items() if name in floors}
        known |= {
            requirement.name: requirement.bounds[2:]
            for requirement in task.request.pypi
            if _is_pinned(requirement.bounds, requirement.role)
        }
        if not self._passes_caps(candidate, known):
            return None
        if not (task.request.pypi or self.query.project.uv_inputs):
            return task
        if candidate.python not in self._screens:
            task, found = self._resolve(candidate, task)
            if not found:
                self._record(candidate, found)
                candidate.releases = []
                return None
            self._screens[candidate.python] = replace(task, screened=_versions(found))
        task = self._screens[candidate.python]
        versions = task.screened
        if self._library_asks(candidate, versions):
            return None
        allowed = Version(versions.get("jax", shown.release))
        if allowed < Version(shown.release):
            self.failures.too_new = self.failures.too_new or release.release
            candidate.releases = [release for release in candidate.releases if Version(release.release) <= allowed]
            if not candidate.releases:
                problem = f"  The libraries need jax {allowed} or near it, which is not {self.query.source}."
                self._record(candidate, Resolution(problem=problem))
            return None
        return replace(task, releases=[shown]) if self._passes_caps(candidate, versions) else None

    def _as_libraries_see(self, release: Candidate, asked: request.Request) -> Candidate:
        """A substitute has the versions that it stands for, so that the libraries' pins hold.

        One that is older than the file's missing pin keeps its own, so that their lower bounds hold. It cannot where
        uv reads that pin too.
        """
        if not release.stands_for:
            return release
        jax, jaxlib = release.stands_for
        is_pinned_by_file = not self._own.pinned and not all(
            bound.admits(replace(release, stands_for=None)) for bound in asked.bounds
        )
        if is_pinned_by_file and Version(release.release) < Version(jax) and not self.query.project.uv_inputs:
            jax, jaxlib = release.release, release.jaxlib
        return replace(release, release=jax, jaxlib=jaxlib, time=placeholders.TIMELESS.timestamp())

    def _resolve(self, candidate: PythonCandidate, task: Task) -> tuple[Task, Resolution]:
        """What no index has as a wheel, conda may provide."""
        found = self._resolver(task)
        if not found.lacking or found.lacking in task.provided or self.query.project.is_locked or self.conda.absent:
            return task, found
        if any(
            requirement.name == found.lacking and (requirement.hashes or requirement.index)
            for requirement in task.request.pypi
        ):
            return task, found
        solution = self.solve(candidate, candidate.releases[:1]) or self.solve(candidate, candidate.releases)
        record = conda_side.python_packages(solution, self.query.catalog).get(found.lacking)
        if not record:
            return task, found
        return self._resolve(candidate, replace(task, provided={**task.provided, found.lacking: str(record.version)}))

    def _passes_caps(self, candidate: PythonCandidate, versions: Mapping[str, str]) -> bool:
        """A cap holds for PyPI's copy of a library too. The releases on which one breaks leave the candidate."""
        first = candidate.releases[0]
        if self.broken(versions, first) and self._pins_leave_no_other(candidate, versions):
            return True
        while candidate.releases and (library := self.broken(versions, candidate.releases[0])):
            self.failures.broken = self.failures.broken or (library, first.release)
            del candidate.releases[0]
        return candidate.releases[:1] == [first]

    def _pins_leave_no_other(self, candidate: PythonCandidate, versions: Mapping[str, str]) -> bool:
        """The user's pins always win, and the project may not use the part that breaks."""
        if not candidate.request.bounds and self.query.constraints.releases is None:
            return False
        if not all(self.broken(versions, release) for release in self.candidates.allowed(candidate.request)):
            return False
        return all(self.broken(versions, release) for release in self._own.possible())

    def broken(self, versions: Mapping[str, str], release: Candidate) -> str | None:
        uncapped = self.query.findings.uncapped
        for name, _, bounds in (spec.partition(" ") for spec in (self.query.source.caps(release) if versions else ())):
            version = versions.get(canonicalize_name(name))
            if (
                version
                and f"{canonicalize_name(name)} {version} {release.release}" not in uncapped
                and not request.conda_allows(bounds, version)
            ):
                return f"{name} {version}"
        return None

    def _library_asks(self, candidate: PythonCandidate, versions: Mapping[str, str]) -> bool:
        for name, accelerator in self.query.catalog.accelerators.items():
            is_asked = accelerator.plugin and accelerator.plugin.kernels in versions
            if is_asked and not candidate.ask and any(name in release.builds for release in candidate.releases):
                self._by_library = name
                return True
        return False

    def _specs(self, candidate: PythonCandidate, releases: Sequence[Candidate]) -> list[str]:
        if releases[0].is_early:
            return _early_specs(candidate, releases)
        accelerator = self.query.catalog.accelerators[candidate.accelerators[0]]
        version = "*" if releases[1:] else f"=={releases[0].release}"
        build = f"{request.CUDA}*" if candidate.accelerators[1:] else accelerator.build
        addon = [f"{accelerator.metapackage} {version}"] if accelerator.addon else []
        return [f"jax {version} whl_*", f"jaxlib * {build}_whl_*", *addon, candidate.python_spec, "pip"]

    def solve(
        self, candidate: PythonCandidate, releases: Sequence[Candidate], without: Sequence[Line] = ()
    ) -> Solution:
        """The conda part beside any of these releases, and without some lines."""
        records = self.query.source.records(list(map(candidate.wanted, releases)))
        wanted = [requirement for requirement in self.conda.wanted if requirement.line not in without]
        return self.conda.solve(records, self._specs(candidate, releases), candidate.target.machine, wanted=wanted)

    def _python_solves(self, candidate: PythonCandidate) -> bool:
        """With a JAX that needs nothing. If not, no older release would help."""
        machine = candidate.target.machine
        bare = [
            placeholders.record(name, version, candidate.python, machine.platform)
            for release in candidate.releases
            for name, version in (("jax", release.release), ("jaxlib", release.jaxlib))
        ]
        return bool(self.conda.solve(bare, [f"python {candidate.python.ordinary}.*"], machine))


def _newness(candidate: PythonCandidate) -> tuple[Version, Version]:
    return Version(candidate.releases[0].release), Version(candidate.releases[0].jaxlib)


def _early_specs(candidate: PythonCandidate, releases: Sequence[Candidate]) -> list[str]:
    forge, build = access.address(FORGE), early.BUILDS[candidate.accelerators[0]]
    jax = "|".join(f"=={release.release}" for release in releases)
    jaxlib = "|".join(f"=={release.jaxlib}" for release in releases)
    bounds = [] if releases[1:] else releases[0].bounds
    return [f"{forge}::jax {jax}", f'{forge}::jaxlib {jaxlib}[build="{build}"]', *bounds, candidate.python_spec, "pip"]


def _is_pinned(bounds: str, role: Role) -> bool:
    return role in (Role.WANTED, Role.LOCKED) and bounds.startswith("==") and bounds[2:].replace(".", "").isdigit()


def _versions(found: Resolution) -> dict[str, str]:
    return {name: pin.version for name, pin in found.pins.items()}
