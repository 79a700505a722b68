"""From one choice to those of all the targets: the same versions wherever they can be had, each with its own build."""

import contextlib
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import rattler
from packaging.version import Version

from ...core import console
from ...core.channel import machines
from ...core.channel.machines import Machine
from ...core.channel.solving import Solution
from ...core.errors import InputError
from ...core.model import release_set
from ...core.packages import early, sources
from ..choice import clashes, conda_side, gpus, request
from ..choice.candidates import Candidates
from ..choice.choice import Choice
from ..choice.query import Preferences, Query
from ..choice.request import CPU, CUDA
from ..project import reading
from ..project.model import Project
from .comparing import Chosen, conda_versions, distance, forced_versions, pypi_entries, visible_versions
from .conda_part import with_conda, with_wheels

ROUNDS = 2  # of taking everywhere the version that one target needs
CUDAS_HOME = "linux-64"


@dataclass
class Targets:
    """The project on each platform and driver. Nothing of the machine that locks counts, so any gives the same lock."""

    query: Query  # for this machine
    systems: dict[str, str]  # each platform, the first to be chosen for first, and its version of glibc or macOS
    earlier: Callable[[Query, str], Preferences] = lambda query, accelerator: query.preferences
    kept: Mapping[str, str] = field(default_factory=dict)
    _projects: dict[tuple[str, str], Project] = field(default_factory=dict)
    _sources: dict[str, sources.PackageSource] = field(default_factory=dict)

    def _driver(self, accelerator: str, minor: int) -> str:
        """conda-forge's early builds run on any driver of today."""
        served = [name for name, known in self.query.catalog.accelerators.items() if known.plugin]
        name = served[0] if accelerator == CUDA else accelerator
        return f"{name.removeprefix(CUDA)}.{minor}" if name in served else ""

    def machine(self, platform: str, accelerator: str, minor: int = 0) -> Machine:
        """With the first driver of its CUDA, so that each later one can run what is chosen."""
        catalog = self.query.catalog
        name = catalog.platforms[platform].system.name
        system = {name: self.systems.get(platform, machines.USUAL[name])}
        drivers = {"__cuda": self._driver(accelerator, minor), "__cuda_arch": ""}
        return machines.usual(platform, catalog).having(system | drivers)

    def project(self, platform: str, accelerator: str) -> Project:
        """Only conda's kinds of file are read otherwise for another platform, and only their locks for a driver."""
        project = self.query.project
        has_records = any(line.record for line in (*project.conda, *project.stale_conda))
        cuda = self._driver(accelerator, 99) if has_records else project.options.cuda
        options = replace(project.options, platform=self.query.catalog.platforms[platform], cuda=cuda)
        if (platform, cuda) == (project.options.platform.name, project.options.cuda):
            return project
        if not (has_records or project.channels or project.path.suffix in (".yml", ".yaml")):
            return replace(project, options=options)
        if (platform, cuda) not in self._projects:
            with contextlib.redirect_stdout(io.StringIO()):
                self._projects[platform, cuda] = reading.read(project.path, options)
        return self._projects[platform, cuda]

    def source(self, platform: str) -> sources.PackageSource:
        source = self.query.source
        if platform != self.query.machine.platform and platform not in self._sources:
            assert isinstance(source, sources.Recipe | sources.Channel)
            self._sources[platform] = (
                sources.Recipe(source.feedstock, platform)
                if isinstance(source, sources.Recipe)
                else replace(source, platform=platform)
            )
        return self._sources.get(platform, source)

    def plain(self, platform: str, accelerator: str, minor: int = 0) -> Query:
        """The file alone."""
        project, machine = self.project(platform, accelerator), self.machine(platform, accelerator, minor)
        return Query(project, self.source(platform), machine, replace(self.query.constraints, accelerator=None))

    def _query(self, platform: str, accelerator: str, like: Choice | None = None, minor: int = 0) -> Query:
        """With what stays of an earlier lock, and before that, what another target has."""
        query = self.plain(platform, accelerator, minor)
        earlier = self.earlier(query, accelerator)
        if not like:
            return replace(query.knowing(self.query.findings), preferences=earlier)
        entries = {entry["name"]: entry for entry in (*earlier.pypi, *pypi_entries(like))}
        preferences = Preferences(like.release, like.python, earlier.conda, list(entries.values()))
        constraints = replace(query.constraints, accelerator=accelerator, as_of=like.as_of)
        query = query.knowing(like.findings)
        return replace(query, constraints=constraints, preferences=preferences, renamed=like.renamed)

    def for_proof(self, choice: Choice) -> Query:
        """With no driver, so that a machine need not have the GPU to prove a lock."""
        query = self._query(choice.machine.platform, choice.accelerator, choice)
        return replace(query, machine=self.machine(choice.machine.platform, CPU), proves=self.query.proves)

    def first(self, choose: Callable[[Query], Choice], may_cap: bool) -> Choice:
        """The first platform's choice. The search starts on this machine's, where the code can be read and proved."""
        platform, native = next(iter(self.systems)), self.query.catalog.native()
        if platform != native:
            with contextlib.suppress(InputError):  # the project may be for the other platform alone
                return self._on_platform(platform, self._searched(native, choose, may_cap))
        return self._searched(platform, choose, may_cap)

    def _searched(self, platform: str, choose: Callable[[Query], Choice], may_cap: bool) -> Choice:
        """With the conda versions of the earlier lock, if that had other platforms alone."""
        choice = self._chosen_as_by_create(platform, choose, may_cap)
        query = replace(self._query(platform, choice.accelerator, choice), machine=choice.machine)
        return (self.kept and with_conda(query, choice, choice.accelerator, self.kept)) or choice

    def _chosen_as_by_create(self, platform: str, choose: Callable[[Query], Choice], may_cap: bool) -> Choice:
        """With no driver. A file may need one, or a newer system, to be had at all."""
        query = self._query(platform, CPU)
        if may_cap and (capped := self._capped(query)):
            with contextlib.suppress(InputError):
                choice = choose(capped)
                if choice.release != (capped.constraints.releases or ("",))[0]:
                    return choice
                return replace(
                    choice, reasons=["It is the newest release that every target has.", *choice.reasons_for_build]
                )
        try:
            return choose(query)
        except InputError:
            for other in self._better_machines(query):
                if clashes.attempt(other):
                    self._raise_system(other)
                    return choose(other)
            raise

    def _raise_system(self, query: Query) -> None:
        if query.machine.platform in self.systems:
            self.systems[query.machine.platform] = query.machine.version(query.project.options.platform.system.name)

    def _better_machines(self, query: Query) -> Iterable[Query]:
        platform, name = query.machine.platform, query.project.options.platform.system.name
        newer = query.machine.having({name: machines.here(platform, query.catalog).version(name)})
        if rattler.Version(newer.version(name) or "0") > rattler.Version(query.machine.version(name)):
            yield replace(query, machine=newer)
        if any(line.name != "python" for line in query.project.conda) and self._has_cuda(platform):
            for driver in dict.fromkeys(self._driver(name, 99) for name in query.catalog.accelerators):
                if driver:
                    yield replace(query, machine=query.machine.having({"__cuda": driver}))

    def _has_cuda(self, platform: str) -> bool:
        return any(name.startswith(CUDA) for offer in self.source(platform).offers for name in offer.builds)

    def _capped(self, query: Query) -> Query | None:
        """Without the newest releases, if they lack one of the platforms, or CUDA.

        CUDA counts for a Mac's lock too, so that nothing moves when a colleague adds the cluster.
        """
        candidates, newest = Candidates(query), []
        on_cpu = any(asked.insists_on_cpu for asked in candidates.requests[:1])
        for platform in {*self.systems, CUDAS_HOME}:
            offers = self.source(platform).offers
            with_cuda = [
                offer for offer in offers if not on_cpu and any(name.startswith(CUDA) for name in offer.builds)
            ]
            newest += [max(Version(offer.release) for offer in with_cuda or offers)] if offers else []
        every = [offer.release for offer in reversed(query.source.offers)]
        named = query.constraints.releases or release_set.finals(early.versions_before(every))
        left = sorted((name for name in named if all(Version(name) <= last for last in newest)), key=Version)
        possible = {offer.release for offer in candidates.possible()} if len(left) < len(named) else set()
        if possible.isdisjoint(left) or possible.issubset(left):
            return None
        return replace(query, constraints=replace(query.constraints, releases=tuple(reversed(left))))

    def like(self, found: Choice) -> Choice:
        """The first target's, from one that was found for this very machine."""
        return self._on_platform(next(iter(self.systems)), found)

    def spread(self, first: Choice, may_go_back: bool = True) -> Chosen:
        """`may_go_back` lets an older release serve, where this one has no CUDA build that fits."""
        chosen: Chosen = {}
        for platform in self.systems:
            with console.step(f"Choose for {platform}", minor=True):
                base = first if platform == first.machine.platform else self._on_platform(platform, first)
                found = self._accelerators(base, chosen, may_go_back)
            chosen |= {(platform, choice.accelerator): choice for choice in found}
        return chosen

    def settled(self, first: Choice, choose: Callable[[Query], Choice], may_go_back: bool) -> tuple[Choice, Chosen]:
        """Where one target needs another version, the others take it too, if they can."""
        chosen = self.spread(first, may_go_back)
        for _ in range(ROUNDS):
            forced = forced_versions(first, chosen.values())
            try:
                other = self._yielding(first, chosen, forced, choose) if forced else first
                again = (
                    self.spread(other, may_go_back) if visible_versions(other) != visible_versions(first) else chosen
                )
            except InputError:
                break
            if distance(again) >= distance(chosen):
                break
            first, chosen = other, again
        return first, chosen

    def _yielding(
        self, first: Choice, chosen: Chosen, forced: Mapping[str, str], choose: Callable[[Query], Choice]
    ) -> Choice:
        """The first target's choice, with the versions that the others had to take."""
        release = forced.get("jax", first.release)
        python = min((choice.python for choice in chosen.values()), key=lambda python: python.order)
        query = self._query(first.machine.platform, first.accelerator, first)
        entries = [
            entry | {"version": forced[entry["name"]]} if entry["name"] in forced else entry
            for entry in map(dict, query.preferences.pypi)
        ]
        constraints = replace(query.constraints, releases=(release,), pythons=(python,))
        if not first.is_asked_for:
            constraints = replace(constraints, accelerator=None)
        preferences = replace(query.preferences, pypi=entries)
        other = choose(replace(query, machine=first.machine, constraints=constraints, preferences=preferences))
        if release != first.release:
            other = replace(
                other, reasons=["It is the newest release that every target can use.", *other.reasons_for_build]
            )
        else:
            other = replace(other, reasons=first.reasons)
        names = conda_side.python_packages(Solution(other.others), query.catalog) | {"python": other.packages["python"]}
        versions = {record.name.normalized: forced[name] for name, record in names.items() if name in forced}
        return with_conda(replace(query, machine=other.machine), other, other.accelerator, versions) or other

    def _on_platform(self, platform: str, like: Choice) -> Choice:
        """The same release before the same Python. With neither, the error is that of `create` on that platform."""
        served = self._served(like, platform)
        query = self._query(platform, CPU if CPU in served or not served else served[0], like)
        any_build = replace(query, constraints=replace(query.constraints, accelerator=None))
        queries = [*with_wheels(query, like), query, *self._better_machines(any_build)]
        for other in queries:
            if choice := clashes.attempt(
                replace(other, constraints=replace(other.constraints, releases=(like.release,)))
            ):
                break
        else:
            other = queries[0]
            choice = clashes.choose(other)
        self._raise_system(other)
        choice, versions = replace(choice, reasons=like.reasons), conda_versions(like)
        if all(versions.get(name, version) == version for name, version in conda_versions(choice).items()):
            return choice
        return with_conda(replace(query, machine=choice.machine), choice, choice.accelerator, versions) or choice

    def _served(self, base: Choice, platform: str) -> list[str]:
        """The builds to lock, the CPU's first. One that is built only on request is there if the file asks for it."""
        query = self.plain(platform, CPU)
        asked = request.of(query.project, Candidates(query).target(base.python))
        if asked.insists_on_cpu:
            return [CPU]
        if base.candidate.is_early:
            return [CPU, CUDA] if self._has_cuda(platform) else [CPU]
        built = {name for offer in query.source.offers for name in offer.builds}
        names = (name for name in query.catalog.accelerators if name in built)
        return [name for name in names if name not in query.catalog.addons or name in asked.asked]

    def lacking(self, chosen: Chosen) -> list[tuple[str, str]]:
        bases = {platform: choice for (platform, _), choice in chosen.items()}
        wanted = ((platform, name) for platform, base in bases.items() for name in self._served(base, platform))
        return [key for key in wanted if key not in chosen]

    def _accelerators(self, base: Choice, others: Chosen, may_go_back: bool) -> list[Choice]:
        platform, found = base.machine.platform, []
        served = self._served(base, platform)
        for name in served:
            if name == base.accelerator == CPU:
                found.append(base)
            elif base.python in base.candidate.builds.get(name, ()):
                twins = [choice for (_, accelerator), choice in others.items() if accelerator == name][:1]
                like = found[0] if found and found[0].accelerator == CPU else base
                found += filter(None, [self._built_for(name, like, twins)])
        cuda = next((name for name in served if name.startswith(CUDA)), None)
        if (
            cuda
            and may_go_back
            and not any(choice.accelerator.startswith(CUDA) for choice in (*found, *others.values()))
        ):
            query = self._query(platform, cuda, base)
            older = [offer for offer in Candidates(query).releases if Version(offer.release) <= Version(base.release)]
            constraints = replace(query.constraints, releases=tuple(offer.release for offer in older))
            has_build = any(cuda in offer.builds for offer in older)
            choice = clashes.attempt(replace(query, constraints=constraints)) if has_build else None
            found += [choice] if choice and choice.accelerator == cuda else []
        return found or [base]

    def _built_for(self, accelerator: str, base: Choice, twins: Sequence[Choice]) -> Choice | None:
        """PyPI's part stays as it is, so that most often this takes one solve of conda's."""
        platform = base.machine.platform
        versions = {name: version for choice in (*twins, base) for name, version in conda_versions(choice).items()}
        for minor in (0, 99) if accelerator.startswith(CUDA) else (0,):
            query = self._query(platform, accelerator, base, minor)
            is_same_file = self.project(platform, accelerator).pypi == self.project(platform, base.accelerator).pypi
            choice = with_conda(query, base, accelerator, versions) if is_same_file else None
            if choice:
                choice = gpus.safest(query, replace(choice, is_asked_for=True))
            else:
                constraints = replace(query.constraints, releases=(base.release,), pythons=(base.python,))
                choice = clashes.attempt(replace(query, constraints=constraints))
            if choice and choice.accelerator == accelerator:
                return choice
        return None
