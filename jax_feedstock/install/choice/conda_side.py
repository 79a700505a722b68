"""Solve a project's conda part beside one release's records."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

import rattler
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from rattler import ChannelPriority, RepoDataRecord

from ...core.channel import Record, access, solving
from ...core.channel.machines import Machine
from ...core.channel.solving import FORGE, Solution, Solver
from ...core.model.catalog import Catalog
from ...core.packages.placeholders import FROM_PYPI
from ..project.model import CondaRequirement, Note, Role
from .query import Query
from .request import is_ours

ROUNDS = 8  # of finding each Python package's version for a date
ONLY_IN_DEFAULTS = r"numpy-base|mkl[_-]\w+"  # parts of Anaconda's NumPy, which conda-forge's does without
# Flexible priority is slow to say no, and gives the same as strict wherever that solves.
PRIORITIES = {
    "strict": [ChannelPriority.Strict],
    "flexible": [ChannelPriority.Strict, ChannelPriority.Flexible],
    "disabled": [ChannelPriority.Disabled],
}


def is_for_python(record: RepoDataRecord) -> bool:
    return any(spec.split()[0] == "python" for spec in record.depends)


def python_packages(solution: Solution, catalog: Catalog) -> dict[str, RepoDataRecord]:
    """By the name that PyPI would have for each. Installing shows any other."""
    found: dict[str, RepoDataRecord] = {}
    for record in filter(is_for_python, solution.chosen):
        try:
            Version(str(record.version))
        except InvalidVersion:
            continue
        if record.name.normalized not in catalog.packages:
            found[canonicalize_name(record.name.normalized.replace("python-flatbuffers", "flatbuffers"))] = record
    return found


def _spec(requirement: CondaRequirement) -> str:
    if not requirement.channel:
        return requirement.spec
    return f"{access.address(requirement.channel)}::{requirement.spec}"


class CondaSide:
    """A lock or an export holds as it is, but for the system libraries that this JAX needs in other versions."""

    def __init__(self, query: Query, requirements: Sequence[CondaRequirement]) -> None:
        self._query = query
        self.forge = Solver(tuple(dict.fromkeys([*query.project.channels, FORGE])), query.machine, query.offline)
        self.wanted: list[CondaRequirement] = []
        self.absent: list[CondaRequirement] = []  # that no channel has
        self._bounds = [
            *query.by_hand.pinned,
            *(_spec(requirement) for requirement in requirements if requirement.role is Role.CONSTRAINT),
        ]
        self._held: dict[str, tuple[CondaRequirement, RepoDataRecord]] = {}  # a lock's or an export's
        self._notes: list[Note] = []
        self._free: Collection[str] = ()  # those of a lock's Python packages that may move

        offered = defaultdict(list)
        for record in self.forge.offers(
            {"python", *(requirement.name for requirement in requirements if not requirement.record)}
        ):
            offered[record.name.normalized].append(record)
        self._hold_locked([requirement for requirement in requirements if requirement.record])
        for requirement in requirements:
            if not requirement.record and requirement.role is not Role.CONSTRAINT:
                self._take(requirement, offered[requirement.name])

    def _hold_locked(self, locked: Sequence[CondaRequirement]) -> None:
        """A list of addresses does not say what each package needs, so its channel is asked."""
        bare = [requirement for requirement in locked if requirement.record and not requirement.record.depends]
        channels = tuple({requirement.channel: None for requirement in bare})
        offered = (
            replace(self.forge, channels=channels).offers(requirement.name for requirement in bare) if bare else []
        )
        listed = {record.url: record for record in offered}
        for requirement in locked:
            record = requirement.record
            assert record
            if not record.depends and record.url in listed:
                given, record = record, listed[record.url]
                pairs = ((given.sha256, record.sha256), (given.md5, record.md5))
                if any(ours and theirs and ours != theirs for ours, theirs in pairs):
                    cause = f"the hash of {record.file_name} is not the one that its channel lists"
                    raise requirement.line.fault(
                        cause, "If the lock was edited, restore it. If not, do not trust that channel."
                    )
                if not (record.sha256 or record.md5):
                    record = given
            self._held[requirement.name] = requirement, record
            if requirement.role is Role.WANTED:
                self.wanted.append(CondaRequirement(requirement.line, requirement.name))

    def _take(self, requirement: CondaRequirement, offered: Sequence[RepoDataRecord]) -> None:
        def matching(spec: CondaRequirement) -> list[RepoDataRecord]:
            return list(filter(rattler.MatchSpec(spec.spec).matches, offered))

        name, any_build = requirement.name, replace(requirement, build="")
        if name in self._held or name.startswith("__"):
            self.wanted.append(requirement)
        elif not self._query.project.is_export or not re.fullmatch(r"(==)?[\w.!+]+(\.\*)?", requirement.version):
            (self.wanted if matching(requirement) else self.absent).append(requirement)
        else:
            is_library = not (
                name == "python" or requirement.build.startswith("py") or any(map(is_for_python, offered))
            )
            records = matching(requirement) or matching(any_build) or (offered if is_library else [])
            if records:
                self._held[name] = requirement, max(records, key=lambda record: (record.version, record.build_number))
                self.wanted.append(replace(any_build, version="") if is_library else any_build)
            elif is_library or re.fullmatch(ONLY_IN_DEFAULTS, name):
                self._notes.append(Note(requirement.line, "set aside, as no channel has it for this platform"))
            else:
                self.absent.append(requirement)

    def loosen(self) -> bool:
        """Let NumPy and JAX's other needs leave their locked versions. False if that changes nothing."""
        needs = {provider.name for providers in self._query.catalog.dependencies.values() for provider in providers}
        before, self._free = self._free, needs & self._held.keys()
        self.wanted = [
            replace(requirement, version="") if requirement.name in self._free else requirement
            for requirement in self.wanted
        ]
        return bool(self._free) and not before

    def notes(self, solution: Solution) -> list[Note]:
        """With each departure from what a lock or an export lists."""
        notes = list(self._notes)
        for record in solution.chosen:
            listed, _ = self._held.get(record.name.normalized, (None, None))
            if not listed or record.build == FROM_PYPI:
                continue
            if not rattler.MatchSpec(replace(listed, build="").spec).matches(record):
                notes.append(Note(listed.line, "that version is not to be had beside this JAX, so another is taken"))
            elif not rattler.MatchSpec(listed.spec).matches(record):
                notes.append(Note(listed.line, "its build string is set aside, and another build is taken"))
        return notes

    def locked(self) -> list[CondaRequirement]:
        return [requirement for requirement, _ in self._held.values() if requirement.record]

    def solve(
        self,
        ours: Sequence[Record],
        specs: Sequence[str],
        machine: Machine,
        pins: Sequence[str] = (),
        wanted: Sequence[CondaRequirement] | None = None,
    ) -> Solution:
        """`ours` are JAX's records and the placeholders. `wanted` takes the place of the file's requirements."""
        query, replaced = self._query, {record["name"] for record in ours if record["build"] == FROM_PYPI}

        def usable(records: Iterable[RepoDataRecord]) -> list[RepoDataRecord]:
            """One of each name, and none that this channel provides."""
            by_name = {record.name.normalized: record for record in records if "whl_" not in record.build}
            return [
                record for name, record in by_name.items() if name not in replaced and not is_ours(name, query.catalog)
            ]

        by_hand, wanted = query.by_hand.conda, self.wanted if wanted is None else wanted
        specs = [
            *specs,
            *map(_spec, wanted),
            *(record.name.normalized for record in by_hand),
        ]
        # rattler loads only what a spec matches, so without the bare name a first channel could not hide a later one.
        specs += [requirement.name for requirement in wanted if requirement.spec != requirement.name]
        specs += [f"{name} * {FROM_PYPI}" for name in replaced]
        pins = [*pins, *self._bounds, *(f"{record.name.normalized} =={record.version}" for record in by_hand)]
        as_of = query.constraints.as_of
        earlier = [record for record in query.preferences.conda if not as_of or (record.timestamp or as_of) <= as_of]
        keep = usable([*earlier, *(record for _, record in self._held.values()), *by_hand])
        locked = {
            name: record for name, (listed, record) in self._held.items() if listed.record and name not in self._free
        }
        # conda-forge's system libraries give way only if the lock as a whole does not solve beside this JAX.
        certain = [
            record
            for name, record in locked.items()
            if name == "python" or is_for_python(record) or self._held[name][0].channel != FORGE
        ]
        firm_sets = [list(locked.values()), certain] if len(certain) < len(locked) else [certain]
        priorities = PRIORITIES.get(query.project.channel_priority, PRIORITIES["strict"])[: len(self.forge.channels)]
        with solving.as_channel(ours, query.catalog) as channel:
            channels = (channel, *self.forge.channels)
            for firm, priority in ((firm, priority) for firm in firm_sets for priority in priorities):
                solver = replace(self.forge, channels=channels, machine=machine, as_of=as_of, priority=priority)
                solution = solver(specs, pins, keep, usable(firm))
                if not solution and as_of:
                    solution = _by_versions(solver, as_of, specs, pins, keep, usable(firm))
                if solution and query.findings.days:
                    run = partial(solver, specs, keep=keep, firm=usable(firm))
                    solution = _as_on_days(solution, query.findings.days, solver, run, pins)
                if solution:
                    break
        return solution


def _as_on_days(
    solution: Solution, days: Mapping[str, str], solver: Solver, run: Callable[..., Solution], pins: Sequence[str]
) -> Solution:
    """Each package that has a day takes a version of that time, if conda has one that fits."""
    names = {record.name.normalized: days.get(canonicalize_name(record.name.normalized)) for record in solution.chosen}
    latest = {}
    for record in sorted(solver.offers(name for name in names if names[name]), key=lambda record: record.version):
        if not record.timestamp or f"{record.timestamp:%Y-%m-%d}" <= str(names[record.name.normalized]):
            latest[record.name.normalized] = record.version
    ceilings = [f"{name} <={version}" for name, version in latest.items() if is_for_python(solution[name])]
    if whole := run([*pins, *ceilings]):
        return whole
    for ceiling in ceilings:
        if older := run([*pins, ceiling]):
            solution, pins = older, [*pins, ceiling]
    return solution


def _by_versions(
    dated: Solver,
    as_of: datetime,
    specs: Sequence[str],
    pins: Sequence[str],
    keep: Sequence[RepoDataRecord],
    firm: Sequence[RepoDataRecord],
) -> Solution:
    """This JAX needs newer system libraries than an early date has. Python's packages keep to the date."""
    solver, ceilings = replace(dated, as_of=None), list[str]()
    seen = {"jax", "jaxlib", *(record.name.normalized for record in firm)}  # conda-forge built some of those late
    for _ in range(ROUNDS):
        solution = solver(specs, [*pins, *ceilings], keep, firm)
        new = {record.name.normalized for record in solution.chosen if is_for_python(record)} - seen
        if not new:
            break
        seen |= new
        earlier = [record for record in solver.offers(new) if (record.timestamp or as_of) <= as_of]
        # One that conda-forge did not have yet stays free, as JAX itself may need it.
        latest = {
            record.name.normalized: record.version for record in sorted(earlier, key=lambda record: record.version)
        }
        ceilings += [f"{name} <={version}" for name, version in latest.items()]
    return solution
