"""What a lock holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from packaging.utils import canonicalize_name

from ..choice.findings import Findings

Entry = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Locked:
    """One target: the packages for one platform and one build of JAX."""

    platform: str
    accelerator: str
    release: str
    python: str
    system: str  # the version of glibc, macOS or Windows that it was chosen for
    requirements: Sequence[str] = ()  # what the project's file asked for
    jax: Sequence[Entry]  # this channel's packages, each with upstream's wheels
    conda: Sequence[Entry]  # as in a repodata.json
    pypi: Sequence[Entry]  # as in a pylock.toml, with no address for a file that an index lists
    placeholders: Mapping[str, str] = field(default_factory=dict)  # the version of each
    shared: Mapping[str, str] = field(default_factory=dict)  # these two are as in Choice
    overridden: Sequence[str] = ()

    @property
    def name(self) -> str:
        return f"{self.platform}/{self.accelerator}"

    @property
    def python_version(self) -> str:
        return str(next(entry["version"] for entry in self.conda if entry["name"] == "python"))

    @property
    def versions(self) -> dict[str, str]:
        """By PyPI's spelling of each name. A repository has its commit too."""
        found = {entry["name"]: entry["version"] for entry in self.conda} | dict(self.placeholders)
        found |= {entry["name"]: entry["version"] for entry in self.jax if not entry["name"].startswith("jax")}
        for entry in self.pypi:
            commit = f"({entry['vcs']['commit-id'][:9]})" if "vcs" in entry else ""
            found[entry["name"]] = f"{entry.get('version', '')} {commit}".strip()
        named = {str(canonicalize_name(name)): version for name, version in found.items() if version}
        return named | {"jax": self.release}


@dataclass(frozen=True, kw_only=True)
class Lock:
    file: str  # the name of the project's file
    platforms: Sequence[str]
    extras: Sequence[str] = ()
    groups: Sequence[str] = ()
    environment: str = ""
    as_of: datetime | None = None
    asked_by_library: str = ""  # an accelerator
    findings: Findings = field(default_factory=Findings)
    targets: Sequence[Locked] = ()

    def on(self, platform: str) -> dict[str, Locked]:
        """By accelerator."""
        return {target.accelerator: target for target in self.targets if target.platform == platform}
