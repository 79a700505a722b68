"""All that a search is given."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

import rattler

from ...core.channel.machines import Machine
from ...core.model.catalog import Catalog
from ...core.model.python import Python
from ...core.packages.sources import PackageSource
from ...core.uv import Uv
from ..project.model import Project, PypiRequirement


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

    @property
    def catalog(self) -> Catalog:
        return self.project.options.catalog

    @property
    def offline(self) -> bool:
        return self.project.options.offline

    @cached_property
    def uv(self) -> Uv:
        return self.project.uv(self.constraints.as_of)
