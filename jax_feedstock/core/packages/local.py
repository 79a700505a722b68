"""Get this channel's packages onto the machine: make them from their wheels, or fetch them from a published channel."""

import hashlib
import io
import json
import tarfile
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import rattler

from .. import console, processes, storage
from ..channel import Record, solving
from ..channel.stores import Folder
from ..compression import zstd
from ..errors import InputError, NetworkError
from ..model.catalog import Catalog
from ..model.release import STOPGAP
from ..places import cache
from . import placeholders, sources, unpacked


@dataclass(frozen=True)
class LocalPackage:
    record: Record  # with its hashes
    path: Path  # no file is there for one that was made from its wheels, which exists only unpacked

    @property
    def label(self) -> str:
        return f"{self.record['subdir']}/{self.path.name}"

    @property
    def has_file(self) -> bool:
        return "made_by" not in self.record

    @property
    def located(self) -> rattler.RepoDataRecord:
        fields = self.record
        record = rattler.PackageRecord(
            **{key: fields[key] for key in ("name", "version", "build", "build_number", "subdir")},
            noarch=fields.get("noarch"),
            depends=fields.get("depends"),
            constrains=fields.get("constrains"),
            sha256=bytes.fromhex(fields["sha256"]),
            size=fields["size"],
            license=fields.get("license"),
        )
        return rattler.RepoDataRecord(record, self.path.name, self.path.as_uri(), self.path.parents[1].as_uri())


def prepare(
    source: sources.PackageSource,
    wanted: sources.Wanted,
    records: Sequence[rattler.RepoDataRecord],
    offline: bool = False,
) -> list[LocalPackage]:
    """`records` are those of a solution that are ours: JAX's packages, stopgaps and placeholders."""
    found = [placeholder(record) for record in records if record.build == placeholders.FROM_PYPI]
    real = [record for record in records if record.build != placeholders.FROM_PYPI]
    if isinstance(source, sources.Recipe):
        return found + _make(source, wanted, real, offline)
    assert isinstance(source, sources.Channel)
    return found + [_fetch(source, record, offline) for record in real]


def write_channel(packages: Sequence[LocalPackage], folder: Path, catalog: Catalog) -> None:
    """The channel that an environment keeps, so that conda can extend it when the cache is gone.

    A client needs only the record of a package that is installed. It needs the file to install that package again.
    """
    hidden = ("url", "channel", "fn")
    records = [{key: value for key, value in package.record.items() if key not in hidden} for package in packages]
    solving.write_index(records, catalog, storage.fresh_folder(folder))  # an old index may be a hard link
    for package in packages:
        if package.has_file:
            storage.link_or_copy(package.path, folder / package.label)


def placeholder(chosen: rattler.RepoDataRecord) -> LocalPackage:
    record = json.loads(chosen.to_json())
    data = _empty_package(record)
    sha256 = hashlib.sha256(data).hexdigest()
    path = cache() / "placeholders" / sha256[:16] / record["fn"]
    if not path.exists() or path.read_bytes() != data:
        with storage.locked(path.with_name(".lock"), path.name), storage.replacing(path) as stream:
            stream.write(data)
    return LocalPackage(record | {"sha256": sha256, "size": len(data)}, path)


def _empty_package(record: Record) -> bytes:
    """A .conda file that installs nothing. No time goes into it, so its hash never changes."""
    stem = "{name}-{version}-{build}".format(**record)
    index = {key: record[key] for key in ("name", "version", "build", "build_number", "subdir", "depends")}
    info = {"info/index.json": index, "info/paths.json": {"paths": [], "paths_version": 1}}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo("metadata.json"), json.dumps({"conda_pkg_format_version": 2}))
        archive.writestr(zipfile.ZipInfo(f"pkg-{stem}.tar.zst"), _tar_zst({}))
        archive.writestr(zipfile.ZipInfo(f"info-{stem}.tar.zst"), _tar_zst(info))
    return stream.getvalue()


def _tar_zst(files: dict[str, Record]) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, content in files.items():
            member, data = tarfile.TarInfo(name), json.dumps(content).encode()
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return zstd.compress(stream.getvalue())


def _make(
    source: sources.Recipe, wanted: sources.Wanted, records: Sequence[rattler.RepoDataRecord], offline: bool
) -> list[LocalPackage]:
    by_file = {package.file: package for package in source.packages(wanted)}
    chosen = [by_file[record.file_name] for record in records]
    if missing := [package for package in chosen if not unpacked.check(package.folder)]:
        _repack_all(missing, source.feedstock.recipe, offline)
    return [
        LocalPackage(
            package.patched | {"sha256": package.sha256, "size": 0},
            cache() / "from-wheels" / package.record["subdir"] / package.file,
        )
        for package in chosen
    ]


def _repack_all(packages: Sequence[sources.RecipePackage], recipe: Path, offline: bool) -> None:
    """A wheel is downloaded only if the maintainer's wheelhouse lacks it, and is not kept."""
    from ..wheels.wheelhouse import Wheelhouse  # slow to import, and a warm cache needs neither
    from . import repacking

    unpacked.root().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wheels-", dir=unpacked.root()) as downloads:
        wheelhouse = Wheelhouse.at(Path(downloads), offline, also=cache() / "wheels")

        def repack(package: sources.RecipePackage) -> None:
            def unpack(folder: Path) -> unpacked.Hashes:
                repacking.repack(package, recipe, [wheelhouse.get(wheel) for wheel in package.wheels], folder)
                return unpacked.Hashes(package.sha256)

            if offline and wheelhouse.lacks(package.wheels):
                raise InputError(f"the cache lacks {package.file} and its wheel.", "Run this once without --offline.")
            unpacked.fill(package.folder, unpack)

        with console.step("Unpack JAX's wheels", minor=True):
            processes.in_parallel(len(packages), repack, packages)


def _fetch(source: sources.Channel, chosen: rattler.RepoDataRecord, offline: bool) -> LocalPackage:
    record = json.loads(chosen.to_json())
    name = f"{record['subdir']}/{record['fn']}"
    if (chosen.channel or "").rstrip("/").endswith(f"/{STOPGAP}"):
        name = f"{STOPGAP}/{name}"
    folder = source.store.root if isinstance(source.store, Folder) else cache() / "fetched" / record["sha256"]

    def is_sound() -> bool:
        return (folder / name).exists() and storage.sha256(folder / name) == record["sha256"]

    if is_sound():
        return LocalPackage(record, folder / name)
    if not isinstance(source.store, Folder):
        if offline:
            raise InputError(f"the cache lacks {name}.", "Run this once without --offline.")
        with storage.locked(folder / ".lock", name), console.step(f"Download {name}", minor=True):
            if not is_sound():
                (folder / name).unlink(missing_ok=True)
                source.store.fetch(name, folder)
            if is_sound():
                return LocalPackage(record, folder / name)
    raise NetworkError(
        f"{name} is missing {source}, or has another sha256 than its index gives.", "Run `verify` on that channel."
    )
