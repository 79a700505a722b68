"""The releases, Pythons and accelerators that a project, its options and the machine leave to try."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...core.channel.machines import Machine
from ...core.errors import InputError
from ...core.model import release_set
from ...core.model.python import Python
from ...core.packages.sources import Candidate, Wanted
from ...core.recipe import variants
from ...core.recipe.layout import Feedstock
from ..project.model import Line, Note
from . import request
from .query import Query
from .request import CPU, CUDA, Request
from .target import Target

ASSUMED_DRIVER = {"cuda13": "13.1"}  # where CUDA is asked for and there is none; for any other, the last of 12
FREE_THREADED = r"^python-freethreading\b|^python(_abi)?\b.*[\d*]t\*?$"  # the specs that ask for it
PATCHES = 40  # no Python has had as many patch releases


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

    @cached_property
    def releases(self) -> list[Candidate]:
        """Those that the options and the date leave."""
        offers, named, as_of = self.query.source.offers, self.query.constraints.releases, self.query.constraints.as_of
        if named is None:
            named = tuple(release_set.finals(offer.release for offer in offers))
        return [offer for offer in offers if offer.release in named and (not as_of or offer.time <= as_of.timestamp())]

    @cached_property
    def built_pythons(self) -> list[Python]:
        """Oldest first."""
        names = {name for offer in self.query.source.offers for names in offer.builds.values() for name in names}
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
            if not allowed:
                raise InputError(f"{project.path} is only for {line}.", "Have its tool lock for this machine too.")
        newest = max(python.minor for config in variants.configs(Feedstock.find()) for python in config.pythons)
        return [python for python in allowed if python.minor <= newest] or allowed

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
            names = [CPU] if wants_cuda and may_fall_back else []
        elif not wants_cuda:
            names = [ask.word if ask else CPU]
        else:
            if ask and not has_driver:
                machine = machine.having({"__cuda": ASSUMED_DRIVER.get(ask.word, "12.9")})
            names = self._served(machine)
            if ask and ask.word in names:
                names = [ask.word]
            elif ask and ask.word != CUDA and isinstance(ask.by, Line):
                what = f"the driver serves CUDA {machine.version('__cuda')}, so that decides the build"
                asked.notes.append(Note(ask.by, what))
        candidate = PythonCandidate(self.target(python, machine), asked, ask, names)
        left = (release for release in self.allowed(asked) if release.release not in self.query.ruled_out)
        candidate.releases = [release for release in left if candidate.wanted(release)[2]]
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
