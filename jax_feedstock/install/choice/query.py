"""All that a search is given."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import rattler
from packaging.utils import canonicalize_name

from ...core.channel.machines import Machine
from ...core.model.catalog import Catalog
from ...core.model.python import Python
from ...core.packages.sources import PackageSource
from ...core.uv import Uv
from ..project.model import CondaRequirement, Line, Project, PypiRequirement, Role
from .findings import Addition, Findings


@dataclass(frozen=True)
class Constraints:
    """What the command line adds to the file."""

    releases: tuple[str, ...] | None = None
    pythons: tuple[Python, ...] = ()
    accelerator: str | None = None
    as_of: datetime | None = None


@dataclass(frozen=True)
class Preferences:
    """An earlier choice, which stays wherever it still fits."""

    release: str = ""
    python: str = ""
    conda: Sequence[rattler.RepoDataRecord] = ()
    pypi: Sequence[Mapping[str, Any]] = ()  # as entries of a pylock.toml

    @property
    def names(self) -> set[str]:
        names = [*(record.name.normalized for record in self.conda), *(entry["name"] for entry in self.pypi)]
        return set(map(canonicalize_name, names))

    def without(self, names: Collection[str]) -> "Preferences":
        conda = [record for record in self.conda if canonicalize_name(record.name.normalized) not in names]
        return replace(self, conda=conda, pypi=[entry for entry in self.pypi if entry["name"] not in names])

    @classmethod
    def of_stale_lock(cls, project: Project) -> "Preferences":
        versions = {locked.name: locked.bounds.removeprefix("==") for locked in project.stale_pypi}
        versions |= {locked.name: locked.version.removeprefix("==") for locked in project.stale_conda}
        records = [locked.record for locked in project.stale_conda if locked.record]
        entries = [_entry(locked) for locked in project.stale_pypi if locked.bounds]
        return cls(versions.get("jax", ""), versions.get("python", "").rpartition(".")[0], records, entries)


def _entry(locked: PypiRequirement) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": locked.name, "version": locked.bounds.removeprefix("==")}
    git = re.fullmatch(r"git\+(.+)@(\w{40})(#.*)?", locked.url)
    if locked.pin and "vcs" in locked.pin.entry:
        entry["vcs"] = locked.pin.entry["vcs"]
    elif git:
        entry["vcs"] = {"type": "git", "url": git[1], "commit-id": git[2]}
        if locked.revision:
            entry["vcs"]["requested-revision"] = locked.revision
    return entry


@dataclass(frozen=True)
class ByHand:
    """What the user has added to an earlier environment, which must stay as it is."""

    conda: Sequence[rattler.RepoDataRecord] = ()
    pinned: Sequence[str] = ()  # their lines in conda-meta/pinned
    pypi: Mapping[str, str] = field(default_factory=dict)  # each one's version
    unlisted: frozenset[str] = frozenset()  # those of `pypi` that came from no index
    bounds: Sequence[str] = ()  # what those need of the other packages

    def __bool__(self) -> bool:
        return bool(self.conda or self.pypi or self.pinned)


def _line(addition: Addition) -> Line:
    return Line(Path(addition.file), addition.line, addition.use)


@dataclass(frozen=True)
class Query:
    project: Project
    source: PackageSource
    machine: Machine
    constraints: Constraints = field(default_factory=Constraints)
    preferences: Preferences = field(default_factory=Preferences)
    by_hand: ByHand = field(default_factory=ByHand)
    renamed: Mapping[str, str] = field(default_factory=dict)  # the version of what conda has under another name
    ruled_out: frozenset[str] = frozenset()  # the releases that the code, or a failed import, speaks against
    findings: Findings = field(default_factory=Findings)  # `knowing` sets them
    from_source: frozenset[str] = frozenset()  # the projects that an earlier search has found no wheel of
    proves: bool = True  # the project's libraries must import
    is_locked: bool = False  # the choice is that of jax.lock, and nothing may choose again

    def knowing(self, findings: Findings) -> "Query":
        """With these findings in place of its own. What they add counts as further lines of the file."""
        if findings == self.findings:
            return self
        project, earlier = self.project, set(map(_line, self.findings.added))
        conda = [requirement for requirement in project.conda if requirement.line not in earlier]
        pypi = [requirement for requirement in project.pypi if requirement.line not in earlier]
        for addition in findings.added:
            line, name, bound = _line(addition), addition.name, f"<{addition.below}"
            if not addition.below:
                below = [f"<{other.below}" for other in findings.added if other.name == name and other.below]
                pypi.append(
                    PypiRequirement(line, name, ",".join(below), role=Role.LOCKED if project.is_locked else Role.WANTED)
                )
                continue
            conda.append(CondaRequirement(line, name, bound, role=Role.CONSTRAINT))
            if name != "python" and project.pypi:
                pypi.append(PypiRequirement(line, name, bound, role=Role.CONSTRAINT))
        return replace(
            self,
            project=replace(project, conda=conda, pypi=pypi),
            preferences=self.preferences.without(findings.moved),
            ruled_out=frozenset(findings.ruled_out),
            findings=findings,
        )

    @property
    def catalog(self) -> Catalog:
        return self.project.options.catalog

    @property
    def offline(self) -> bool:
        return self.project.options.offline

    @cached_property
    def uv(self) -> Uv:
        return self.project.uv(self.constraints.as_of)
