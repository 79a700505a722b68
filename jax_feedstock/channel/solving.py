"""Ask a real solver what would install from a set of records, with conda-forge behind them."""

import json
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..model.catalog import Catalog
from ..support import processes, toolenv
from ..support.errors import NetworkError
from ..support.places import cache
from . import Record

SCRIPT = Path(__file__).with_name("solve_requests.py")
NEWEST = "99"
CAPPED = {"__glibc": "2.99"}  # conda-forge's packages refuse a glibc 3
FAMILIES = {"linux": ("__unix", "__linux"), "darwin": ("__unix",), "win32": ()}  # by sys.platform
Virtual = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Request:
    channels: tuple[str, ...]
    platform: str
    specs: tuple[str, ...]
    virtual: Virtual


@dataclass(frozen=True)
class Answer:
    records: list[Record] = field(default_factory=list)
    problem: str = ""  # the solver's account, if there is no solution

    @property
    def cause(self) -> str:
        """In a few words: the first dependency that is absent, or else the first from conda-forge that clashes."""
        if found := re.search(r"─ (.+), for which no candidates|No candidates were found for (.+)\.", self.problem):
            return f"nothing provides {(found[1] or found[2]).removesuffix(' *')}"
        for words in ("cannot be installed", "conflicts"):
            if found := re.search(rf"─ (?!jax)(.+), which {words}", self.problem):
                return f"conda-forge has no {found[1].removesuffix(' *')} that fits the other packages"
        return "its packages conflict with each other"


def machine(platform: str, catalog: Catalog, system: str) -> Virtual:
    """With no driver."""
    entry = catalog.platforms[platform]
    return (*((name, NEWEST) for name in FAMILIES[entry.markers["sys_platform"]]), (entry.system.name, system))


def anywhere(channels: tuple[str, ...], platform: str, specs: tuple[str, ...], catalog: Catalog) -> Request:
    """For a system and drivers that no floor exceeds."""
    system = machine(platform, catalog, CAPPED.get(catalog.platforms[platform].system.name, NEWEST))
    drivers = ((name, NEWEST) for driver in catalog.drivers for name in (driver, f"{driver}_arch"))
    return Request(channels, platform, specs, (*system, *drivers))


def write_index(records: Iterable[Record], catalog: Catalog, folder: Path) -> None:
    """For a solver alone: the records of packages that need not exist."""
    by_subdir: dict[str, dict[str, Record]] = {subdir: {} for subdir in catalog.subdirs}
    for record in records:
        by_subdir[record["subdir"]]["{name}-{version}-{build}.conda".format(**record)] = record
    for subdir, found in by_subdir.items():
        (folder / subdir).mkdir(exist_ok=True)
        (folder / subdir / "repodata.json").write_text(json.dumps({"packages": {}, "packages.conda": found}))


@contextmanager
def as_channel(records: Iterable[Record], catalog: Catalog) -> Iterator[str]:
    """The address of a channel that has these records and no files."""
    with tempfile.TemporaryDirectory() as folder:
        write_index(records, catalog, Path(folder))
        yield Path(folder).as_uri()


def solve(requests: Sequence[Request]) -> list[Answer]:
    """Under strict priority. Raises NetworkError if a channel cannot be read."""
    if not requests:
        return []
    distinct = list(dict.fromkeys(requests))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "requests.json").write_text(json.dumps(list(map(asdict, distinct))))
        command: list[str | Path] = [sys.executable, "-I", "-B", SCRIPT, folder, cache() / "repodata"]
        processes.run(command, cache() / "logs" / "solve.log", "Solving", toolenv.conda_variables())
        answers = json.loads((folder / "answers.json").read_bytes())
    if answers is None:
        names = {name.rpartition("@")[2].partition("/t/")[0] for each in distinct for name in each.channels[1:]}
        cause = f"the index of {' or '.join(sorted(names)) or 'conda-forge'} could not be read."
        raise NetworkError(cause, "Check those names, the network, and the mirrors set for conda.")
    by_request = {request: Answer(**answer) for request, answer in zip(distinct, answers, strict=True)}
    return [by_request[request] for request in requests]
