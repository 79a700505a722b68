"""Give another target the conda versions of a choice, or PyPI's wheels of them where conda has no build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from packaging.utils import canonicalize_name

from ...core.channel import Record
from ...core.channel.solving import FORGE, Solution, Solver
from ...core.packages import placeholders, sources
from ..choice import conda_side, request
from ..choice.choice import Choice
from ..choice.conda_side import CondaSide
from ..choice.query import Query
from ..project.model import Line, PypiRequirement, Role
from .comparing import visible_versions


@dataclass(frozen=True)
class _WithPlaceholders:
    """A source of JAX that also tells conda which of JAX's needs come from PyPI."""

    source: sources.PackageSource
    versions: Mapping[str, str]
    platform: str

    def __str__(self) -> str:
        return str(self.source)

    @property
    def offers(self) -> list[sources.Candidate]:
        return self.source.offers

    def caps(self, offer: sources.Candidate) -> list[str]:
        return self.source.caps(offer)

    def records(self, wanted: Sequence[sources.Wanted]) -> list[Record]:
        python = wanted[0][1]
        more = [placeholders.record(name, version, python, self.platform) for name, version in self.versions.items()]
        return [*self.source.records(wanted), *more]


def with_wheels(query: Query, like: Choice) -> list[Query]:
    """Where conda has no such version of NumPy or another of JAX's needs for this platform, PyPI's wheel serves."""
    project, wheels = query.project, {record.name.normalized for record in like.placeholders}
    needs = {provider.name: name for name, providers in query.catalog.dependencies.items() for provider in providers}
    named = {line.name for line in project.conda if line.role is not Role.CONSTRAINT}
    forge = Solver(tuple(dict.fromkeys([*project.channels, FORGE])), query.machine, query.offline)
    versions = {
        name: str(record.version)
        for name, record in like.packages.items()
        if name in needs.keys() - named
        and conda_side.is_for_python(record)
        and (name in wheels or not project.is_locked)
        and not forge.has(f"{name} =={record.version}", like.python)
    }
    if not versions:
        return []
    line = Line(project.path, 1, "what JAX needs")
    lines = [PypiRequirement(line, needs[name]) for name in versions]
    entries = {needs[name]: {"name": needs[name], "version": version} for name, version in versions.items()}
    others = [entry for entry in query.preferences.pypi if entry["name"] not in entries]
    preferences = replace(query.preferences, pypi=[*others, *entries.values()])
    project = project if project.is_locked else replace(project, pypi=[*project.pypi, *lines])
    source = _WithPlaceholders(query.source, versions, query.machine.platform)
    return [replace(query, project=project, source=source, preferences=preferences)]


def with_conda(query: Query, base: Choice, accelerator: str, versions: Mapping[str, str]) -> Choice | None:
    """Solve conda's part again, with as many of these versions as can be had. None if PyPI's part would change."""
    catalog, machine = query.catalog, query.machine
    if base.candidate.is_early:
        return None
    side = CondaSide(query, [line for line in query.project.conda if not request.is_ours(line.name, catalog)])
    ours = query.source.records([(base.candidate, base.python, [accelerator])])
    ours += [
        placeholders.record(record.name.normalized, str(record.version), base.python, machine.platform)
        for record in base.placeholders
    ]
    known = catalog.accelerators[accelerator]
    specs = [f"jax =={base.release} whl_*", f"jaxlib * {known.build}_whl_*", f"python {base.python.spec}", "pip"]
    specs += [f"{known.metapackage} =={base.release}"] if known.addon else []
    firm = [f"{name} =={base.packages[name].version}" for name in base.shared.values()]
    offered = {(record.name.normalized, str(record.version)) for record in side.forge.offers(versions)}
    pins = {name: f"{name} =={version}" for name, version in versions.items() if (name, version) in offered}

    def solve(names: Iterable[str]) -> Solution:
        return side.solve(ours, specs, machine, [*firm, *(pins[name] for name in names)])

    solution, held = solve(pins), list[str]()
    if not solution:
        solution = solve(held)
        in_python = visible_versions(base)
        for name in sorted(pins, key=lambda name: canonicalize_name(name) not in in_python) if solution else ():
            record = next((record for record in solution.chosen if record.name.normalized == name), None)
            if record and str(record.version) == versions[name]:
                held.append(name)
            elif record and (nearer := solve([*held, name])):
                solution, held = nearer, [*held, name]
    in_conda = conda_side.python_packages(solution, catalog)
    real = {name for name, record in in_conda.items() if record.build != placeholders.FROM_PYPI}
    if not solution or side.absent or not real >= base.shared.keys() or any(pin.name in real for pin in base.pins):
        return None
    own = {(record["name"], record["build"]) for record in ours}
    return replace(
        base,
        accelerator=accelerator,
        machine=machine,
        ours=[record for record in solution.chosen if (record.name.normalized, record.build) in own],
        others=[record for record in solution.chosen if (record.name.normalized, record.build) not in own],
    )
