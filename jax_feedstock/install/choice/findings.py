"""What reading a project's code, and importing its libraries, adds to what its file says."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Addition:
    """A package that a library forgot to declare, or a bound that it forgot to set."""

    name: str
    below: str  # the first version that will not do; empty for a package to install
    file: str
    line: int
    use: str  # what that line imports or calls


@dataclass(frozen=True)
class Findings:
    ruled_out: tuple[str, ...] = ()  # releases of JAX
    dates: Mapping[str, str] = field(default_factory=dict)  # the day as of which each package suits an old release
    moved: Mapping[str, str] = field(default_factory=dict)  # and where a fault asked for another; empty for today
    added: tuple[Addition, ...] = ()
    reasons: tuple[str, ...] = ()
    because: str = ""  # the use that decided the release, in a sentence that starts with that release
    uncapped: tuple[str, ...] = ()  # each is `LIBRARY VERSION RELEASE`: a cap for a part that the code never reaches

    @property
    def days(self) -> dict[str, str]:
        return {name: day for name, day in {**self.dates, **self.moved}.items() if day}

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Findings":
        return cls(
            tuple(fields.get("ruled_out", ())),
            dict(fields.get("dates", {})),
            dict(fields.get("moved", {})),
            tuple(Addition(**addition) for addition in fields.get("added", ())),
            tuple(fields.get("reasons", ())),
            fields.get("because", ""),
            tuple(fields.get("uncapped", ())),
        )


@dataclass(frozen=True)
class Hold:
    """A use of a name that the newest JAX lacks."""

    name: str
    package: str  # with its version; empty for the project's own code
    file: str
    line: int
    last_release: str  # that has it


@dataclass(frozen=True)
class CodeReport:
    holds: tuple[Hold, ...] = ()
    files: int = 0  # that were read
    skipped: tuple[str, ...] = ()  # those that do not parse
    is_cut_short: bool = False
