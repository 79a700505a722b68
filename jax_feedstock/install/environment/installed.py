"""What an environment holds, and which of it the user put there."""

import csv
import json
import os
import posixpath
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from email.parser import HeaderParser
from functools import cached_property
from pathlib import Path
from typing import Any

import rattler
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from ...core import storage
from ...core.channel import Record
from ...core.model.catalog import Catalog
from ...core.model.python import Python
from ...core.packages.placeholders import FROM_PYPI
from ...core.prefix_layout import Layout
from ..choice.query import ByHand, Preferences
from ..choice.request import is_ours
from .prefix import MARKER

METADATA = r"/site-packages/([^/-]+)-([^/]+)\.dist-info/METADATA$"  # with a package's name and version


def record_file(record: Record) -> str:
    return "conda-meta/{name}-{version}-{build}.json".format(**record)


@dataclass(frozen=True)
class Distribution:
    """A Python package, by its `.dist-info` folder."""

    prefix: Path
    info: Path

    @property
    def name(self) -> str:
        return canonicalize_name(self.info.stem.rpartition("-")[0])

    @property
    def version(self) -> str:
        return self.info.stem.rpartition("-")[2]

    @property
    def url(self) -> str:
        """Empty if it came from an index."""
        return str(storage.recall(self.info / "direct_url.json").get("url", ""))

    @cached_property
    def files(self) -> list[str]:
        site, record = self.info.parent.relative_to(self.prefix).as_posix(), self.info / "RECORD"
        rows = csv.reader(record.read_text(encoding="utf-8").splitlines()) if record.exists() else ()
        names = (posixpath.normpath(f"{site}/{row[0]}".replace(os.sep, "/")) for row in rows if row)
        return [name for name in names if not name.startswith("..")]

    @cached_property
    def requirements(self) -> list[Requirement]:
        """Those that no extra brings."""
        path, found = self.info / "METADATA", []
        metadata = HeaderParser().parsestr(path.read_text("utf-8", "replace") if path.exists() else "")
        for text in metadata.get_all("Requires-Dist", []):
            try:
                found += [] if re.search(r";.*\bextra\b", text) else [Requirement(text)]
            except InvalidRequirement:  # pip passes over such a line too
                continue
        return found


class Installed:
    def __init__(self, prefix: Path) -> None:
        self.prefix, self.layout, self.state = prefix, Layout(prefix), storage.recall(prefix / MARKER)
        records = (storage.recall(path) for path in prefix.glob("conda-meta/*.json"))
        self.records: dict[str, Record] = {record["name"]: record for record in records if "files" in record}
        self.conda_files = {name for record in self.records.values() for name in record["files"]}
        every = [Distribution(prefix, info) for site in self.layout.sites for info in site.glob("*-*.dist-info")]
        self.versions = {wheel.name: wheel.version for wheel in every}
        # Those that pip or uv installed.
        condas = {
            name.split("/")[-2] for name in self.conda_files if name.endswith("/METADATA") and re.search(METADATA, name)
        }
        self.wheels = {wheel.name: wheel for wheel in every if wheel.info.name not in condas}

    @property
    def python(self) -> Python | None:
        if "python" not in self.records:
            return None
        series = ".".join(self.records["python"]["version"].split(".")[:2])
        return Python(f"{series}t" if self.records["python"]["build"].endswith("t") else series)

    @property
    def files(self) -> set[str]:
        """All that belongs to a package."""
        return {
            *self.conda_files,
            *map(record_file, self.records.values()),
            *(name for wheel in self.wheels.values() for name in wheel.files),
        }

    def contents(self, without: Collection[str] = ()) -> list[str]:
        """The marker lists these, so that a later run can tell what was added or changed by hand."""
        records = (Path(record_file(record)).name for name, record in self.records.items() if name not in without)
        return sorted([*records, *(wheel.info.name for name, wheel in self.wheels.items() if name not in without)])

    def is_whole(self, files: Iterable[str]) -> bool:
        return all(name.endswith(".pyc") or os.path.lexists(f"{self.prefix}/{name}") for name in files)

    def _repodata(self, record: Record) -> rattler.RepoDataRecord:
        return rattler.PrefixRecord.from_path(self.prefix / record_file(record))

    def preferences(self, channels: list[str], without: Collection[str]) -> Preferences:
        """conda's packages are chosen anew if the file now names other channels."""
        if "jax" not in self.records or not self.python:
            return Preferences()
        has_same_channels = self.state.get("channels") == channels
        records = [
            record
            for name, record in self.records.items()
            if has_same_channels and record["build"] != FROM_PYPI and name not in without
        ]
        commits = self.state.get("commits", {})
        entries: list[dict[str, Any]] = [
            {"name": name, "version": wheel.version} | ({"vcs": commits[name]} if name in commits else {})
            for name, wheel in self.wheels.items()
            if name not in without
        ]
        return Preferences(self.records["jax"]["version"], self.python, list(map(self._repodata, records)), entries)

    def by_hand(self, catalog: Catalog, pinned: list[str]) -> ByHand:
        ours, folders = set(self.state.get("contents", self.contents())), self.state.get("folders", ())
        wheels = {
            name: wheel
            for name, wheel in self.wheels.items()
            if wheel.info.name not in ours and wheel.url not in folders
        }
        # What a client changed only to suit another package may change again.
        history = self.prefix / "conda-meta/history"
        asked = " ".join(
            re.findall(
                r"(?m)^# (?:update|install) specs: (.*)",
                history.read_text("utf-8", "replace") if history.exists() else "",
            )
        )
        named = set(re.findall(r"""['"](?:[^'"]*::)?([\w.-]+)""", asked))
        needed = {spec.split()[0] for record in self.records.values() for spec in record.get("depends", ())}
        records = [
            self._repodata(record)
            for name, record in self.records.items()
            if Path(record_file(record)).name not in ours
            and (name in named or name not in needed)
            and not is_ours(name, catalog)
        ]
        bounds = [
            f"{need.name}{need.specifier}"
            for wheel in wheels.values()
            for need in wheel.requirements
            if need.specifier and need.specifier.contains(self.versions.get(canonicalize_name(need.name), ""), True)
        ]
        unlisted = frozenset(name for name, wheel in wheels.items() if wheel.url or "+" in wheel.version)
        return ByHand(records, pinned, {name: wheel.version for name, wheel in wheels.items()}, unlisted, bounds)

    def needed_by(self, names: Iterable[str]) -> set[str]:
        """Those wheels, and the wheels that they need."""
        waiting = list(names)
        for name in waiting:
            needs = {canonicalize_name(need.name) for need in self.wheels[name].requirements}
            waiting += (needs & self.wheels.keys()) - set(waiting)
        return set(waiting)


def write_record(prefix: Path, record: Record) -> None:
    storage.write(prefix / record_file(record), json.dumps(record, indent=2))
