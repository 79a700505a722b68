"""What was chosen for a project. All that writes an environment, a bundle or a file starts here, and solves nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

import rattler

from ...core.channel.machines import Machine
from ...core.model.python import Python
from ...core.model.release import STOPGAP
from ...core.packages.placeholders import FROM_PYPI
from ...core.packages.sources import Candidate
from ..pins import Pin
from ..project.model import CondaRequirement, Note, PypiRequirement
from .findings import CodeReport, Findings


@dataclass(frozen=True, kw_only=True)
class Choice:
    candidate: Candidate
    python: Python
    accelerator: str
    is_asked_for: bool  # the accelerator, by the file or an option
    machine: Machine
    as_of: datetime | None
    ours: list[rattler.RepoDataRecord]  # this channel's packages, and the placeholders. Their addresses lead nowhere.
    others: list[rattler.RepoDataRecord]
    pins: list[Pin]  # what uv installs
    spare: list[Pin]  # NVIDIA's wheels that a lock lists, and that seem to be there for JAX alone
    shared: Mapping[str, str]  # the conda name of each of PyPI's projects that conda provides
    overridden: frozenset[str]  # those whose version may break another package's bound, as the project means it to
    conda_requirements: list[CondaRequirement]  # the file's lines, but for JAX
    pypi_requirements: list[PypiRequirement]
    notes: list[Note]
    reasons: list[str] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    code: CodeReport = field(default_factory=CodeReport)
    renamed: Mapping[str, str] = field(default_factory=dict)  # as in the query

    @property
    def release(self) -> str:
        return self.candidate.release

    @property
    def packages(self) -> dict[str, rattler.RepoDataRecord]:
        return {record.name.normalized: record for record in (*self.ours, *self.others)}

    @property
    def placeholders(self) -> list[rattler.RepoDataRecord]:
        return [record for record in self.ours if record.build == FROM_PYPI]

    @property
    def stopgaps(self) -> list[rattler.RepoDataRecord]:
        return [record for record in self.ours if record.channel and record.channel.rstrip("/").endswith(f"/{STOPGAP}")]

    @property
    def reasons_for_build(self) -> list[str]:
        """The last reasons, which say where its build comes from and why it is for that accelerator."""
        return self.reasons[-2:] if self.candidate.is_early else self.reasons[-1:]

    def __str__(self) -> str:
        return f"JAX {self.release}: {self.machine.platform}, {self.accelerator}, Python {self.python}"
