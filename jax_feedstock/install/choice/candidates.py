"""The releases, Pythons and accelerators that a project, its options and the machine leave to try."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from packaging.version import Version

from ...core.channel.machines import Machine
from ...core.channel.solving import FORGE, Solver
from ...core.errors import InputError
from ...core.model import release_set
from ...core.model.python import Python
from ...core.packages import early
from ...core.packages.sources import Candidate, Wanted
from ...core.recipe import variants
from ...core.recipe.layout import Feedstock
from ..project.model import Line, Note
from . import request, substitutes
from .query import Query
from .request import CPU, CUDA, Request
from .target import Target

ASSUMED_DRIVER = {"cuda13": "13.1"}  # where CUDA is asked for and there is none; for any other, the last of 12
FREE_THREADED = r"^python-freethreading\b|^python(_abi)?\b.*[\d*]t\*?$"  # the specs that ask for it
FAR_AHEAD = "999"  # a release that only a file with no upper bound allows
PATCHES = 40  # no Python has had as many patch releases


@cache
def _newest_python() -> int:
    return max(python.minor for config in variants.configs(Feedstock.find()) for python in config.pythons)


@dataclass(frozen=True)
class Ask:
    word: str  # an accelerator, or CUDA
    by: Line | str


@dataclass
class PythonCandidate:
    """One Python, and the releases that are left to try on it, newest first."""

    target: Target
    request: Request
    ask: Ask | None
    accelerators: list[str]
    releases: list[Candidate] = field(default_factory=list)

    @property
    def python(self) -> Python:
        return self.target.python

    @property
    def python_spec(self) -> str:
        return f"python {self.python.spec}" if self.python.minor >= 13 else f"python {self.python}.*"

    def wanted(self, release: Candidate) -> Wanted:
        built = [name for name in self.accelerators if self.python in release.builds.get(name, ())]
        return release, self.python, built


@dataclass(frozen=True)
class Candidates:
    query: Query
    instead: Sequence[Candidate] = ()  # to try in place of the source's own: the early releases, or one substitute

    @cached_property
    def releases(self) -> list[Candidate]:
        """Those that the options and the date leave."""
        return [*self._left(self.query.source.offers), *self.instead]

    def _left(self, offers: Sequence[Candidate]) -> list[Candidate]:
        named, as_of = self.query.constraints.releases, self.query.constraints.as_of
        if named is None:
            named = tuple(release_set.finals(offer.release for offer in offers))
        return [offer for offer in offers if offer.release in named and (not as_of or offer.time <= as_of.timestamp())]

    @cached_property
    def requests(self) -> list[Request]:
        """The project on each Python that it allows. Its markers may give each another JAX."""
        minors = range(_newest_python(), early.OLDEST_PYTHON - 1, -1)
        pythons = [python for python in (Python(f"3.{minor}") for minor in minors) if self._patch(python)]
        return [request.of(self.query.project, self.target(python)) for python in pythons]

    @cached_property
    def early_offers(self) -> list[Candidate]:
        """All that conda-forge has. It is asked only if the file's bounds allow such a release."""
        if not any(map(substitutes.pinned, self.requests)):
            return []
        return early.offers(Solver((FORGE,), self.query.machine, self.query.offline).offers(["jax", "jaxlib"]))

    @cached_property
    def early(self) -> list[Candidate]:
        """Those that the options and the date leave."""
        return self._left(self.early_offers)

    @cached_property
    def pinned(self) -> list[Candidate]:
        """Those that the file's bounds allow, and that have a build for a Python that it allows."""
        found = []
        for candidates in (Candidates(self.query), *([Candidates(self.query, self.early)] if self.early else [])):
            for python in candidates.pythons:
                allowed = candidates.allowed(request.of(self.query.project, self.target(python)))
                found += [offer for offer in allowed if python in offer.needs]
        return found

    def for_missing_pin(self) -> list[Candidate]:
        """For the early release that the file pins, the nearest first. The code never overrules a pin that is there."""
        own = replace(self, instead=self.query.source.offers)
        capped = [asked for asked in self.requests if not all(bound.allows(FAR_AHEAD) for bound in asked.bounds)]
        pairs = dict.fromkeys(filter(None, (substitutes.pinned(asked) for asked in capped if not own.allowed(asked))))
        if not pairs or any(offer.release in self.query.ruled_out for offer in self.pinned):
            return []
        return [offer for pair in pairs for offer in self.nearest(pair)]

    def nearest(self, pair: substitutes.Pair) -> list[Candidate]:
        """A date must allow the release that is asked for. What takes its place may be later."""
        named, as_of = self.query.constraints.releases, self.query.constraints.as_of
        if as_of and any(
            release.version == pair[0] and release.time > as_of.timestamp() for release in early.releases()
        ):
            return []
        offers = [*self.query.source.offers, *self.early_offers]
        named = named or tuple(release_set.finals(offer.release for offer in offers))
        series = substitutes.nearest(pair, [offer for offer in offers if offer.release in named])
        return [offer for offer in series if Candidates(self.query, [offer]).pythons]

    def possible(self) -> list[Candidate]:
        """Each release that the pins and the options allow, or else each that may take their place. Newest first."""
        offers = self.pinned or self.for_missing_pin()
        by_release = {offer.release: offer for offer in reversed(offers)}
        return sorted(by_release.values(), key=lambda offer: Version(offer.release), reverse=True)

    @cached_property
    def built_pythons(self) -> list[Python]:
        """Oldest first."""
        offers = self.instead or self.query.source.offers
        names = {name for offer in offers for names in offer.builds.values() for name in names}
        return sorted(map(Python, names), key=lambda python: python.order)

    @cached_property
    def pythons(self) -> list[Python]:
        """Newest first. One that is newer than the feedstock builds counts only if the file allows no other."""
        project, named = self.query.project, self.query.constraints.pythons
        is_free_threaded = any(re.search(FREE_THREADED, requirement.spec) for requirement in project.conda)
        allowed = [
            python
            for python in reversed(self.built_pythons)
            if (python in named if named else python.is_free_threaded == is_free_threaded) and self._patch(python)
        ]
        if allowed and project.machines:
            line, holds = project.machines
            allowed = [python for python in allowed if holds(self.target(python).markers)]
            if not allowed and not self.instead:
                raise InputError(f"{project.path} is only for {line}.", "Have its tool lock for this machine too.")
        # Much of what PyPI has kept, and most code, needs more than the oldest Python.
        if not named and self._patch(Python(f"3.{early.OLDEST_PYTHON + 1}")):
            allowed = [python for python in allowed if python.minor > early.OLDEST_PYTHON]
        return [python for python in allowed if python.minor <= _newest_python()] or allowed

    def _patch(self, python: Python) -> str | None:
        """The latest version that the file allows. Which of them conda has is known only after a solve."""
        bounds = [requirement.version for requirement in self.query.project.conda if requirement.name == "python"]
        versions = (f"{python.ordinary}.{patch}" for patch in reversed(range(PATCHES)))
        return next(
            (version for version in versions if all(request.conda_allows(bound, version) for bound in bounds)), None
        )

    def target(self, python: Python, machine: Machine | None = None) -> Target:
        version = self._patch(python) or f"{python.ordinary}.0"
        return Target(python, version, self.query.project.options.platform, machine or self.query.machine)

    def allowed(self, asked: Request) -> list[Candidate]:
        """Each `jax` has one jaxlib here. If the file pins a pair that upstream allows too, `jax` decides."""

        def within(bounds: Sequence[request.Bound]) -> list[Candidate]:
            return [release for release in self.releases if all(bound.admits(release) for bound in bounds)]

        found, on_jax = within(asked.bounds), [bound for bound in asked.bounds if not bound.on_jaxlib]
        if not found and any(bound.is_exact for bound in on_jax):
            found = within(on_jax)
            for bound in asked.bounds:
                if found and not bound.admits(found[0]):
                    what = f"jax {found[0].release} has jaxlib {found[0].jaxlib} here, so that is taken"
                    asked.notes.append(Note(bound.line, what))
        return found

    def ask(self, asked: Request, by_library: str | None = None) -> Ask | None:
        if self.query.constraints.accelerator:
            return Ask(self.query.constraints.accelerator, "An option")
        if by_file := asked.accelerator():
            return Ask(*by_file)
        return Ask(by_library, "A library") if by_library else None

    def on(self, python: Python, by_library: str | None, is_fallback: bool) -> PythonCandidate:
        """The fallback is the CPU, for where no CUDA build fits."""
        catalog, machine = self.query.catalog, self.query.machine
        asked = request.of(self.query.project, self.target(python))
        ask, has_driver = self.ask(asked, by_library), machine.has_driver(catalog)
        wants_cuda = ask.word.startswith(CUDA) if ask else has_driver
        if is_fallback:  # if only the file asks for CUDA and nothing here could run it, the CPU is no loss
            may_fall_back = not ask or (isinstance(ask.by, Line) and not has_driver)
            if ask and self.instead:  # few releases of that time have a CUDA build that is still to be had
                may_fall_back = not self.query.constraints.accelerator
            names = [CPU] if wants_cuda and may_fall_back else []
        elif not wants_cuda:
            names = [ask.word if ask else CPU]
        else:
            if ask and not has_driver:
                machine = machine.having({"__cuda": ASSUMED_DRIVER.get(ask.word, "12.9")})
            names = self._served(machine)
            if self.instead and self.instead[0].is_early:  # the solver knows which of conda-forge's the driver serves
                names = [CUDA] if has_driver or self.query.constraints.accelerator else []
            elif ask and ask.word in names:
                names = [ask.word]
            elif ask and ask.word != CUDA and isinstance(ask.by, Line):
                what = f"the driver serves CUDA {machine.version('__cuda')}, so that decides the build"
                asked.notes.append(Note(ask.by, what))
        candidate = PythonCandidate(self.target(python, machine), asked, ask, names)
        left = (release for release in self.allowed(asked) if release.release not in self.query.ruled_out)
        candidate.releases = [release for release in left if candidate.wanted(release)[2]]
        if self.instead:  # conda-forge may have several jaxlibs for one jax, and the first is the best
            best = {offer.release: offer for offer in reversed(candidate.releases) if offer in self.instead}
            candidate.releases = [substitutes.with_bounds(offer, asked) for offer in reversed(best.values())]
        return candidate

    def _served(self, machine: Machine) -> list[str]:
        """The CUDA builds that its driver can run."""
        plugins = {name: accelerator.plugin for name, accelerator in self.query.catalog.accelerators.items()}
        drivers = {name: plugin.driver.partition(" ") for name, plugin in plugins.items() if plugin}
        return [
            name
            for name, (virtual, _, bounds) in drivers.items()
            if request.conda_allows(bounds, machine.version(virtual))
        ]
