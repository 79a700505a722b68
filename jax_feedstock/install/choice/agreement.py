"""Bring conda and PyPI to one version of each package that both have, such as NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from packaging.version import Version

from ...core.channel import Record
from ...core.channel.solving import Solution
from ...core.packages import placeholders
from ..project.model import Role
from . import conda_side, request
from .candidates import PythonCandidate
from .conda_side import CondaSide
from .pypi_side import Resolution, Resolver, Task
from .query import Query

ROUNDS = 6


@dataclass(frozen=True)
class Agreement:
    query: Query
    conda: CondaSide
    resolver: Resolver
    candidate: PythonCandidate
    records: list[Record]  # of the candidate's first release
    specs: list[str]

    def reach(self, solution: Solution, task: Task) -> tuple[Solution, Resolution]:
        """Either is false if there is none. `task` is the one that found the release."""
        project, target = self.query.project, replace(task.target, version=str(solution["python"].version))
        task = replace(task, target=target, request=request.of(project, target))
        found = None
        for _ in range(ROUNDS):
            shared = conda_side.python_packages(solution, self.query.catalog)
            in_conda = {name: str(record.version) for name, record in shared.items()}
            if found is None:
                found = self._resolve_near(task, in_conda)
            if not found:
                return solution, found
            versions = {name: pin.version or in_conda.get(name, "") for name, pin in found.pins.items()}
            versions = {
                name: version for name, version in (versions | dict(self.query.by_hand.pypi)).items() if name in shared
            }
            wheels = {name for name in versions if self._must_be_wheel(name, found, task)}
            differing = {name for name, version in versions.items() if Version(version) != Version(in_conda[name])}
            if not differing and all(shared[name].build == placeholders.FROM_PYPI for name in wheels):
                return solution, found
            conda_names = {name: record.name.normalized for name, record in shared.items()}
            agreed = self._solve(versions, wheels, differing, conda_names)
            if agreed:
                solution = agreed
                continue
            blocked = {
                name for name in differing if not self._solve({name: versions[name]}, wheels, {name}, conda_names)
            }
            if project.is_locked or not differing:
                return agreed, found
            task, found = (
                replace(task, fixed={**task.fixed, **{name: in_conda[name] for name in blocked or differing}}),
                None,
            )
        return Solution(problem="conda and PyPI agree on no versions"), Resolution()

    def with_wheels(self, task: Task) -> Solution | None:
        """Where conda has no build at all of one of JAX's needs for this Python, PyPI's wheel may serve."""
        needs = {
            name: provider.name
            for name, providers in self.query.catalog.dependencies.items()
            for provider in providers
            if task.screened.get(name) and all(record["name"] != provider.name for record in self.records)
        }
        if all(self.conda.forge.has(conda_name, self.candidate.python) for conda_name in needs.values()):
            return None
        return self._solve({name: task.screened[name] for name in needs}, set(), set(), needs)

    def _resolve_near(self, task: Task, in_conda: Mapping[str, str]) -> Resolution:
        """With conda's versions, unless they would hold another package back.

        Ceilings are tried first, as uv gives up a preferred version if an extra index has it for other machines only.
        """
        kept = {entry["name"] for entry in self.query.preferences.pypi}
        ceilings = {
            name: version
            for name, version in in_conda.items()
            if task.screened.get(name) and Version(version) <= Version(task.screened[name]) and name not in kept
        }
        if ceilings and not task.fixed and not self.query.project.is_locked:
            found = self._resolve(replace(task, ceilings=ceilings))
            versions = {name: pin.version for name, pin in found.pins.items() if not request.is_jax(name)}
            expected = {**task.screened, **ceilings}
            if found and all(
                not version or Version(version) == Version(expected.get(name) or version)
                for name, version in versions.items()
            ):
                return found
        return self._resolve(replace(task, preferred=in_conda))

    def _resolve(self, task: Task) -> Resolution:
        """As the file's owner would, unless that takes a build where an older version has a wheel."""
        project = self.query.project
        if not task.request.pypi and not project.uv_inputs:
            return Resolution()
        if not project.prefers_wheels:
            found = self.resolver(replace(task, wheels_only=False))
            if found or project.is_locked or not (found.needs_build or "Failed to build" in found.problem):
                return found
        return self.resolver(task)

    def _must_be_wheel(self, name: str, found: Resolution, task: Task) -> bool:
        """The file says where it comes from, or which bytes it has. conda's build would be another."""
        if name in self.query.by_hand.pypi:
            return True
        if name in task.provided:
            return False
        lines = [requirement for requirement in task.request.pypi if requirement.name == name]
        lines += [
            requirement
            for requirement in self.query.project.stale_pypi
            if (requirement.name, requirement.bounds) == (name, f"=={found.pins[name].version}")
        ]
        return found.pins[name].is_direct or any(
            requirement.hashes or requirement.index or requirement.role is Role.LOCKED for requirement in lines
        )

    def _solve(
        self, versions: Mapping[str, str], wheels: set[str], differing: set[str], conda_names: Mapping[str, str]
    ) -> Solution:
        """With PyPI's versions. Where conda has no such build, a placeholder says that the wheel is taken."""
        python, machine = self.candidate.python, self.candidate.target.machine
        pins = {name: f"{conda_names[name]} =={version}" for name, version in versions.items()}
        lacking = {name for name in versions if name in wheels or not self.conda.forge.has(pins[name], python)}
        for names in dict.fromkeys(map(frozenset, (lacking, lacking | differing, versions))):
            taken = [
                placeholders.record(conda_names[name], versions[name], python, machine.platform)
                for name in sorted(names)
            ]
            solution = self.conda.solve([*self.records, *taken], self.specs, machine, list(pins.values()))
            if solution:
                break
        return solution
