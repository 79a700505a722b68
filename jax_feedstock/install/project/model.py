"""What a project asks for, and on which line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Any

import rattler

from ...core.address import quoted
from ...core.errors import InputError
from ...core.model.catalog import Catalog
from ...core.model.platform import Platform
from ...core.uv import Indexes, Uv
from ..pins import Hash, Pin

FIX = "Mend that line. docs/project-files.md shows what each kind of file may hold."
LOCK_LIMIT = 16 << 20  # bytes; other files have textfile.SIZE_LIMIT
DEPTH_LIMIT = 20  # files that include each other
COUNT_LIMIT = 5000  # requirements

Condition = Callable[[Mapping[str, Any]], bool]  # whether a marker holds, given a machine's values


class Role(Enum):
    WANTED = auto()
    CONSTRAINT = auto()  # it bounds a package only if something else asks for it
    OVERRIDE = auto()  # it takes the place of every other bound on the package
    LOCKED = auto()


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    text: str = field(repr=False)

    def __str__(self) -> str:
        text = "".join(filter(str.isprintable, quoted(self.text)))
        return f"`{text[:200]}` ({self.place})"

    @property
    def place(self) -> str:
        return f"{self.path.name}:{self.number}"

    def fault(self, cause: str, fix: str = FIX) -> InputError:
        return InputError(quoted(f"{self.path}, line {self.number}: {cause}") + ".", fix)


@dataclass(frozen=True)
class CondaRequirement:
    line: Line
    name: str
    version: str = ""
    build: str = ""
    channel: str = field(default="", repr=False)
    extras: tuple[str, ...] = ()  # conda has none, but people write pip's
    keys: tuple[tuple[str, str], ...] = ()  # those in brackets, such as sha256
    role: Role = Role.WANTED
    record: rattler.RepoDataRecord | None = field(default=None, repr=False, compare=False)  # the one file that it names

    @property
    def spec(self) -> str:
        """Without the channel."""
        words = " ".join(filter(None, (self.name, self.version or (self.build and "*"), self.build)))
        keys = ",".join(f'{key}="{value}"' for key, value in self.keys)
        return f"{words}[{keys}]" if keys else words


@dataclass(frozen=True)
class PypiRequirement:
    line: Line
    name: str = ""  # empty for a folder or an address that names no project
    bounds: str = ""
    extras: tuple[str, ...] = ()
    url: str = field(default="", repr=False)
    is_editable: bool = False
    revision: str = ""  # the branch or tag from which a lock's commit was taken
    index: str = field(default="", repr=False)  # the only one that may serve it
    hashes: tuple[Hash, ...] = ()
    role: Role = Role.WANTED
    marker: str = ""
    condition: Condition | None = field(default=None, compare=False)
    allows: Callable[[str], bool] | None = field(default=None, compare=False)  # where `bounds` cannot say it all
    pin: Pin | None = field(default=None, compare=False)  # its files, if the lock has their addresses

    @property
    def text(self) -> str:
        """As uv reads it, without its marker."""
        extras = f"[{','.join(self.extras)}]" if self.extras and self.role is not Role.CONSTRAINT else ""
        if self.is_editable:
            return f"-e {self.url}{extras}"
        if self.url:
            return f"{self.name}{extras} @ {self.url}" if self.name else f"{self.url}{extras}"
        return f"{self.name}{extras}{self.bounds}"


@dataclass(frozen=True)
class ReadOptions:
    """Which part of a file is meant, and how its owner may be run."""

    catalog: Catalog
    platform: Platform
    extras: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    environment: str | None = None
    cuda: str = ""  # what the machine's driver serves
    chooses_anew: bool = False  # a file that is named is then read without the lock beside it
    offline: bool = False
    build_variables: Mapping[str, str] = field(default_factory=dict)
    output: Path | None = None  # the channel that `build --for` is about to write, which the file may name


@dataclass(frozen=True)
class Note:
    """What was done with a line, other than what it says."""

    line: Line
    what: str


@dataclass
class Project:
    path: Path
    options: ReadOptions
    conda: list[CondaRequirement] = field(default_factory=list)
    channels: list[str] = field(default_factory=list, repr=False)
    channel_priority: str = "flexible"
    pypi: list[PypiRequirement] = field(default_factory=list)
    indexes: Indexes = field(default_factory=Indexes)
    uv_inputs: list[str] = field(default_factory=list)  # the arguments with which uv reads the project itself
    own: Pin | None = None  # the project itself, if it is a package to install
    is_locked: bool = False  # its lock lists all that comes from PyPI
    is_export: bool = False  # it records one machine's packages, down to the system's libraries
    needs_hashes: bool = False  # pip's rule: where one package has a hash, each must
    prefers_wheels: bool = False  # an older wheel wins over a newer source archive
    stale_conda: list[CondaRequirement] = field(default_factory=list)  # of a lock that no longer fits its file
    stale_pypi: list[PypiRequirement] = field(default_factory=list)
    machines: tuple[Line, Condition] | None = None  # those that it is for
    platforms: list[str] = field(default_factory=list)  # those that it names, which `lock` locks for
    as_of: datetime | None = None
    driver: Line | None = None  # where it says that the machine has CUDA
    variables: dict[str, str] = field(default_factory=dict, repr=False)  # each is the text of a string.Template
    files: set[Path] = field(default_factory=set)  # those that were read
    notes: list[Note] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.path.parent.absolute()

    def note(self, line: Line, what: str) -> None:
        self.notes.append(Note(line, what))

    def uv(self, as_of: datetime | None = None) -> Uv:
        return Uv(self.indexes, self.folder, as_of, self.options.offline, self.options.build_variables)

    def mark_stale(self, lock: "Project") -> None:
        """uv and pixi then choose again, and keep what they can of the lock."""
        self.stale_conda = [requirement for requirement in lock.conda if requirement.record]
        self.stale_pypi = lock.pypi
        what = f"it no longer fits {self.path.name}, so its versions are kept only where they still do"
        self.note(Line(lock.path, 1, lock.path.name), what)


def grouped(notes: Iterable[Note]) -> list[str]:
    lines = defaultdict(list)
    for note in dict.fromkeys(notes):
        lines[note.what].append(str(note.line))
    return [f"{', '.join(texts)}: {what}." for what, texts in lines.items()]
