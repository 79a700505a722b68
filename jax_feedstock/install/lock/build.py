"""One target of a lock on one machine: its packages, their addresses here, and whether they fit."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cached_property
from pathlib import Path
from typing import Any

import rattler
from rattler import PackageRecord, RepoDataRecord
from rattler.exceptions import ValidatePackageRecordsError

from ...core.address import Address
from ...core.channel import access, offers, solving
from ...core.channel.machines import Machine
from ...core.errors import InputError
from ...core.model.python import Python
from ...core.model.release import DOCTOR, STOPGAP
from ...core.packages import early, placeholders, sources
from ...core.packages.sources import Candidate
from ..choice.query import Query
from ..choice.target import Target
from ..pins import Pin
from ..project.conda_lines import INVALID
from . import addresses, text
from .model import Entry, Locked
from .places import Places

NOWHERE = "file:///jax"  # the address of this channel's packages, which come from the source


class UnfitError(InputError):
    """Locking again would mend it."""


@dataclass(frozen=True)
class Build:
    """One target of a lock, on one machine."""

    target: Locked
    query: Query
    machine: Machine
    path: Path

    @property
    def python(self) -> Python:
        return Python(self.target.python)

    @cached_property
    def candidate(self) -> Candidate:
        target, source = self.target, self.query.source
        jaxlib = next((entry for entry in target.conda if entry["name"] == "jaxlib"), None)
        for release in early.releases() if jaxlib else ():
            if jaxlib and release.version == target.release:
                builds = {target.accelerator: [target.python]}
                return Candidate(release.version, jaxlib["version"], release.time, {}, builds, True, [*release.bounds])
        offer = next((offer for offer in source.offers if offer.release == target.release), None)
        if not offer:
            raise self._absent(f"JAX {target.release} for {target.platform}")
        return offer

    def _absent(self, what: str) -> InputError:
        source, move = self.query.source, "or run `jax-feedstock lock --upgrade-package jax`"
        if isinstance(source, sources.Channel):
            fix = f"Publish it to that channel, {move} with that --channel."
        else:
            fix = f"Upgrade jax-feedstock, give the --channel that has it, {move}."
        return InputError(f"{self.path} has {what}, which is not {source}. Nothing stands in for it.", fix)

    @property
    def rank(self) -> int:
        return next((record.build_number for record in self.ours if record.name.normalized == "jaxlib"), 0)

    @cached_property
    def conda(self) -> list[RepoDataRecord]:
        return records(self.target.conda, self.query, self.path)

    @cached_property
    def _virtual(self) -> dict[str, PackageRecord]:
        return {
            package.name.normalized: PackageRecord(
                package.name, str(package.version), package.build_string, 0, "noarch"
            )
            for package in self.machine.packages
        }

    @cached_property
    def ours(self) -> list[RepoDataRecord]:
        """Of each locked version, the build with the highest number that suits this machine and the other packages."""
        target, source, catalog = self.target, self.query.source, self.query.catalog
        found = [
            _record(placeholders.record(name, version, self.python, target.platform), NOWHERE)
            for name, version in target.placeholders.items()
        ]
        if self.candidate.is_early:
            return found
        if target.python not in self.candidate.builds.get(target.accelerator, ()):
            raise self._absent(f"JAX {target.release} for {target.name} and Python {target.python}")
        offered = source.records([(self.candidate, self.python, [target.accelerator])])
        offered.sort(key=lambda record: (rattler.Version(record["version"]), record["build_number"]), reverse=True)
        present = {record.name.normalized: record for record in (*self.conda, *found)} | self._virtual
        entries = {DOCTOR: {"name": DOCTOR}} | {entry["name"]: entry for entry in target.jax}
        for name, entry in entries.items():
            builds = [record for record in offered if self._is_locked(record, entry)]
            if not builds:
                raise self._absent(entry.get("fn") or f"{name} {entry.get('version', '')}".strip())
            lacks = [_unmet(record, present, lambda name: name not in entries) for record in builds]
            if all(lacks):
                raise self._unfit(f"{name} {builds[-1]['version']}", lacks[-1])
            record = builds[lacks.index("")]
            is_stopgap = solving.is_stopgap(name, record["build"], catalog)
            found.append(_record(record, f"{NOWHERE}/{STOPGAP}" if is_stopgap else NOWHERE))
        self._require_hashes(found, entries)
        return found

    def _is_locked(self, record: Entry, entry: Entry) -> bool:
        name, python = record["name"], Python.from_build_string(record["build"])
        if name != entry["name"] or (name != DOCTOR and python not in (None, self.python)):
            return False
        if "fn" in entry and isinstance(self.query.source, sources.Channel):
            return bool(_file_name(record) == entry["fn"])
        build = self.query.catalog.accelerators[self.target.accelerator].build
        is_same_build = name != "jaxlib" or offers.build_of(dict(record)) == build
        return name == DOCTOR or (record["version"] == entry["version"] and is_same_build)

    def _require_hashes(self, chosen: Sequence[RepoDataRecord], entries: Mapping[str, Entry]) -> None:
        source, by_file = self.query.source, {record.file_name: record.name.normalized for record in chosen}
        if not isinstance(source, sources.Recipe):
            for record in chosen:
                locked = entries.get(record.name.normalized, {}).get("sha256")
                if locked and record.sha256 and record.sha256.hex() != locked:
                    raise addresses.other_hash(f"{record.file_name} {source}", record.sha256.hex(), locked)
            return
        for package in source.packages((self.candidate, self.python, [self.target.accelerator])):
            files = entries.get(by_file.get(package.file, ""), {}).get("wheels", ())
            locked = {file["name"]: file["hashes"]["sha256"] for file in files}
            for wheel in package.wheels if package.file in by_file else ():
                if locked.get(wheel.file) != wheel.sha256:
                    raise addresses.other_hash(wheel.file, wheel.sha256, locked.get(wheel.file, "none"))

    def _unfit(self, package: str, need: str) -> UnfitError:
        name, fix = _name(need), f"Run `jax-feedstock lock`, and commit {self.path.name}."
        if not name.startswith("__"):
            return UnfitError(f"{self.path} lacks what {package} needs: {need}.", fix)
        has = f"{name} {self.machine.version(name)}" if name in self.machine.virtual else "none"
        if name == self.query.project.options.platform.system.name:
            variable = f"CONDA_OVERRIDE_{name.lstrip('_').upper()}={self.machine.version(name)}"
            fix = f"Add it with `{variable} jax-feedstock lock`, and commit {self.path.name}."
        else:
            fix = "Choose another build with --accelerator, or bound that package in the project's file."
        return UnfitError(f"{self.path} does not cover this machine: {package} needs {need}, and it has {has}.", fix)

    def require_fit(self) -> None:
        """The packages have all that they need, of each other and of the machine."""
        for entry in self.target.conda:
            if need := _unmet(entry, self._virtual, lambda name: name.startswith("__")):
                raise self._unfit(f"{entry['name']} {entry['version']}", need)
        wheels = Target(self.python, self.target.python_version, self.query.project.options.platform, self.machine)
        for entry in self.target.pypi:
            if "wheels" in entry and not wheels.fitting(Pin(entry)).wheel:
                system = self.query.project.options.platform.system.name
                raise self._unfit(entry["wheels"][0]["name"], f"{system} >{self.machine.version(system)}")
        try:
            PackageRecord.validate([*self.conda, *self.ours])
        except ValidatePackageRecordsError as failure:
            cause = f"the packages of {self.path} do not fit each other: {failure}."
            raise UnfitError(cause, f"Run `jax-feedstock lock`, and commit {self.path.name}.") from None

    def pins(self, afresh: bool) -> list[Pin]:
        query, places = self.query, Places(self.query.project)
        system = query.project.options.platform.system.name
        # uv lists only the wheels that suit a machine, so it is asked for the one that they were chosen for.
        machine = self.machine.having({system: self.target.system})
        target = Target(self.python, self.target.python_version, query.project.options.platform, machine)
        listed = [entry for entry in self.target.pypi if not Pin(entry).is_direct]
        direct = [direct_pin(entry, places) for entry in self.target.pypi if Pin(entry).is_direct]
        for pin in direct:
            if pin.folder and not pin.folder.is_dir():
                raise InputError(f"{self.path} takes {pin.name} from {pin.folder}, which is not there.", "Restore it.")
        return sorted([*addresses.located(listed, query, target, afresh), *direct], key=lambda pin: pin.name)


def _name(spec: str) -> str:
    return re.split(r"[\s<>=!~\[]", spec, maxsplit=1)[0]


def _unmet(record: Entry, present: Mapping[str, PackageRecord], counts: Callable[[str], bool]) -> str:
    """The first of its needs that is not met, among those whose name counts."""
    for key in ("depends", "constrains"):
        for spec in record.get(key, ()):
            name = _name(spec)
            if not counts(name):
                continue
            is_met = rattler.MatchSpec(spec).matches(present[name]) if name in present else key == "constrains"
            if not is_met:
                return str(spec)
    return ""


def _file_name(record: Entry) -> str:
    return str(record.get("fn") or "{name}-{version}-{build}.conda".format(**record))


def _record(fields: Entry, channel: str, url: str = "") -> RepoDataRecord:
    keys = ("name", "version", "build", "subdir", "noarch", "depends", "constrains", "size", "license")
    given: dict[str, Any] = {key: fields.get(key) for key in (*keys, "python_site_packages_path")}
    given |= {key: bytes.fromhex(fields[key]) for key in ("sha256", "md5") if fields.get(key)}
    record = PackageRecord(build_number=fields.get("build_number", 0), **given)
    if fields.get("timestamp"):
        record.timestamp = datetime.fromtimestamp(fields["timestamp"] / 1000, timezone.utc)
    if fields.get("track_features"):
        record.track_features = re.findall(r"[\w.-]+", str(fields["track_features"]))
    file = _file_name(fields)
    return RepoDataRecord(record, file, url or f"{channel}/{fields['subdir']}/{file}", f"{channel}/")


def records(entries: Sequence[Entry], query: Query, path: Path) -> list[RepoDataRecord]:
    """With this machine's address for each."""
    places, found = Places(query.project), []
    homes = {name: places.address(name) for name in {entry["channel"] for entry in entries}}
    owners = {line.record.file_name: line.record.url for line in query.project.conda if line.record}
    # In conda's settings, a name may stand for several channels.
    unknown = [
        entry
        for entry in entries
        if entry["fn"] not in owners and (entry.get("elsewhere") or access.addresses(homes[entry["channel"]])[1:])
    ]
    listed = addresses.listed(unknown, query)
    for entry in entries:
        home = homes[entry["channel"]]
        url = owners.get(entry["fn"]) or listed.get(entry["name"], "")
        try:
            found.append(_record(entry, access.address(home).rstrip("/"), url))
        except (*INVALID, TypeError, OverflowError) as failure:
            raise InputError(f"{path} is damaged, at {entry['name']}: {failure}.", text.restore(path)) from None
    return found


def direct_pin(entry: Entry, places: Places) -> Pin:
    kept = {key: entry[key] for key in ("name", "version") if key in entry}
    if "directory" in entry:
        return Pin(kept | {"directory": {**entry["directory"], "path": str(places.folder(entry["directory"]["path"]))}})
    kind = "vcs" if "vcs" in entry else "archive"
    address = Address(places.address(entry[kind]["url"]))
    return Pin(kept | {kind: {**entry[kind], "url": address.without_login if address.has_token else address.plain}})
