"""The libraries that are tried, each with its job."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from jax_feedstock.core import yamlfile

FILE = Path(__file__).with_name("cases.yaml")
JOBS = Path(__file__).with_name("jobs")


@dataclass(frozen=True)
class Case:
    requirement: str  # the whole of its requirements.txt
    uploaded: date | None = None  # None for a current library, which is not pinned

    @property
    def group(self) -> str:
        return str(self.uploaded.year) if self.uploaded else "current"

    @property
    def job(self) -> Path:
        """A version has a job of its own where the library's API was another."""
        name, _, version = self.requirement.partition("==")
        own = JOBS / f"{name}-{version}.py"
        return own if own.exists() else JOBS / f"{name}-any.py"


def load() -> list[Case]:
    file = yamlfile.read(FILE, "Restore it from git.").mapping()
    versions = [Case(line, date.fromisoformat(day.text())) for line, day in file["versions"].mapping().items()]
    return [*versions, *(Case(name.text()) for name in file["current"].items())]
