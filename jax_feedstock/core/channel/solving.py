"""The tool's one solver: rattler, with conda-forge behind a set of records whose packages need not exist."""

import asyncio
import json
import re
import tempfile
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache as remembered
from itertools import product
from pathlib import Path
from typing import Any, Final, TypeVar

import rattler
from rattler.exceptions import GatewayError, SolverError

from ..address import Address
from ..errors import InputError, NetworkError
from ..model.catalog import Catalog
from ..model.python import Python
from ..model.release import STOPGAP
from ..places import cache
from . import Record, access
from .machines import Machine

FORGE = access.FORGE
T = TypeVar("T")


@dataclass(frozen=True)
class Solution:
    chosen: list[rattler.RepoDataRecord] = field(default_factory=list)
    problem: str = ""  # the solver's account, if there is no solution

    def __bool__(self) -> bool:
        return not self.problem

    def __getitem__(self, name: str) -> rattler.RepoDataRecord:
        return next(record for record in self.chosen if record.name.normalized == name)

    @property
    def records(self) -> list[Record]:
        """Each after what it needs."""
        ordered = rattler.PackageRecord.sort_topologically([*self.chosen])
        return [json.loads(self[record.name.normalized].to_json()) for record in ordered]

    @property
    def cause(self) -> str:
        """In a few words: the first dependency that is absent, or else the first from conda-forge that clashes."""
        account = self.problem
        # What one build of a package lacks is not the cause, if its other builds clash.
        for name in set(re.findall(r"─ (?!jax)(\S+) \S+, which conflicts", account)):
            account = re.sub(rf"─ {re.escape(name)} .+ would require\n.+, for which no candidates", "", account)
        if found := re.search(r"─ (.+), for which no candidates|No candidates were found for (.+)\.", account):
            return f"nothing provides {(found[1] or found[2]).removesuffix(' *')}"
        for words in ("cannot be installed", "conflicts"):
            if found := re.search(rf"─ (?!jax)(.+), which {words}", self.problem):
                return f"conda-forge has no {found[1].removesuffix(' *')} that fits the other packages"
        return "its packages conflict with each other"


_gateways: list[rattler.Gateway] = []


@remembered
def _gateway(folder: Path, offline: bool, client: rattler.Client) -> rattler.Gateway:
    """Only conda-forge is asked for a sharded index: a bucket may answer the question with an error."""
    action: Final = "force-cache-only" if offline else "cache-or-fetch"
    whole, sharded = (rattler.SourceConfig(sharded_enabled=shards, cache_action=action) for shards in (False, True))
    _gateways.append(gateway := rattler.Gateway(folder, whole, {access.address(FORGE): sharded}, client=client))
    return gateway


@dataclass(frozen=True)
class Solver:
    """Its methods raise NetworkError if a channel cannot be read."""

    channels: tuple[str, ...]
    machine: Machine
    offline: bool = False
    as_of: datetime | None = None
    priority: rattler.ChannelPriority = rattler.ChannelPriority.Strict

    def __post_init__(self) -> None:
        for channel in self.channels:  # a folder may have been built into since the last solve
            if channel.startswith("file:"):
                self._gateway.clear_repodata_cache(channel)

    def afresh(self) -> "Solver":
        """Forget the indexes of all but conda-forge, however long their hosts let them be kept."""
        for channel in self.channels:
            if channel != FORGE:
                self._gateway.clear_repodata_cache(channel, clear_disk=True)
        return self

    @property
    def _addresses(self) -> list[str]:
        return list(dict.fromkeys(address for channel in self.channels for address in access.addresses(channel)))

    @property
    def _gateway(self) -> rattler.Gateway:
        self._addresses  # noqa: B018  (the client must know their passwords)
        return _gateway(cache() / "repodata", self.offline, access.client())

    def _wait(self, request: Coroutine[Any, Any, T]) -> T:
        try:
            return asyncio.run(request)
        except GatewayError:  # its message may hold a password
            names = [str(Address(name, is_channel=True)) for name in self.channels if not name.startswith("file:")]
            cause = f"the index of {' or '.join(names) or FORGE} could not be read."
            if self.offline:
                raise InputError(cause, "Run this once without --offline.") from None
            from . import web  # slow to import

            for address in self._addresses:
                if address.startswith("http"):
                    web.explain(access.with_secrets(f"{address.rstrip('/')}/noarch/repodata.json"))
            raise NetworkError(cause, "Check those names, the network, and the mirrors set for conda.") from None

    def __call__(
        self,
        specs: Iterable[str],
        pins: Iterable[str] = (),
        keep: Sequence[rattler.RepoDataRecord] = (),
        firm: Sequence[rattler.RepoDataRecord] = (),
    ) -> Solution:
        """A pin or a `firm` record binds a package only if something asks for it. Those of `keep` stay where they can.

        If the first channel is a folder with stopgaps, they are taken only where nothing else solves.
        """
        specs, pins, first = list(specs), list(pins), self.channels[0]
        solution, folder = self._solve(specs, pins, keep, firm), Address(first).path
        if solution or not folder or not (folder / STOPGAP).is_dir():
            return solution
        with_stopgaps = replace(self, channels=(first, f"{first}/{STOPGAP}", *self.channels[1:]))
        return with_stopgaps._solve(specs, pins, keep, firm) or solution

    def has(self, spec: str, python: Python) -> bool:
        """Whether a channel has a package for that spec and Python, whatever else it needs."""
        return any(
            all(need.endswith(python.abi) for need in record.depends if need.startswith("python_abi "))
            for record in self.offers([spec])
        )

    def _solve(
        self,
        specs: list[str],
        pins: list[str],
        keep: Sequence[rattler.RepoDataRecord],
        firm: Sequence[rattler.RepoDataRecord],
    ) -> Solution:
        request = rattler.solve(
            self._addresses,
            specs,
            gateway=self._gateway,
            platforms=self._platforms,
            virtual_packages=self.machine.packages,
            constraints=pins,
            locked_packages=keep,
            pinned_packages=firm,
            exclude_newer=self.as_of,
            channel_priority=self.priority,
        )
        try:
            return Solution(self._wait(request))
        except SolverError as failure:
            return Solution(problem=str(failure))

    @property
    def _platforms(self) -> list[rattler.Platform]:
        return [rattler.Platform(self.machine.platform), rattler.Platform("noarch")]

    def names(self) -> list[str]:
        return [name.normalized for name in self._wait(self._gateway.names(self._addresses, self._platforms))]

    def offers(self, specs: Iterable[str]) -> list[rattler.RepoDataRecord]:
        """Every package of every channel that matches one of the specs."""
        wanted = [rattler.MatchSpec(spec) for spec in specs]
        found = self._wait(self._gateway.query(self._addresses, self._platforms, wanted, recursive=False))
        return [record for records in found for record in records]


def is_stopgap(name: str, build: str, catalog: Catalog) -> bool:
    return name in catalog.stopgaps and "_whl_" in build


def write_index(records: Iterable[Record], catalog: Catalog, folder: Path) -> None:
    """The least that a solver reads."""
    by_subdir: dict[str, dict[str, Record]] = {subdir: {} for subdir in catalog.subdirs}
    for record in records:
        by_subdir[record["subdir"]]["{name}-{version}-{build}.conda".format(**record)] = record
    for subdir, found in by_subdir.items():
        (folder / subdir).mkdir(parents=True, exist_ok=True)
        index = {"info": {"subdir": subdir}, "packages": {}, "packages.conda": found}
        (folder / subdir / "repodata.json").write_text(json.dumps(index))


@contextmanager
def as_channel(records: Iterable[Record], catalog: Catalog) -> Iterator[str]:
    """The address of a channel that has these records and no files."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        records = list(records)
        stopgaps = [record for record in records if is_stopgap(record["name"], record["build"], catalog)]
        write_index([record for record in records if record not in stopgaps], catalog, Path(folder))
        if stopgaps:
            write_index(stopgaps, catalog, Path(folder, STOPGAP))
        try:
            yield Path(folder).as_uri()
        finally:  # rattler keeps an index open, and Windows deletes no open file
            for gateway, channel in product(_gateways, (Path(folder), Path(folder, STOPGAP))):
                gateway.clear_repodata_cache(channel.as_uri())
