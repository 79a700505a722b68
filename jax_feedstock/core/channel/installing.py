"""Fetch solved packages into the cache, and link them into a folder, with rattler."""

import asyncio
import atexit
import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import rattler
from rattler.exceptions import InstallerError
from rattler.package_streaming import download_and_extract

from .. import processes, storage
from ..address import Address, redact
from ..errors import InputError, NetworkError, ToolError, disk_fault
from ..packages import unpacked
from ..packages.unpacked import Hashes
from ..places import cache
from ..prefix_layout import IS_WINDOWS, Layout
from . import Record, access

DOWNLOADS = 16  # at a time
ATTEMPTS = 2  # the client repeats a failed request, but not a transfer that breaks off


def fetch(records: Sequence[rattler.RepoDataRecord], offline: bool = False) -> None:
    """Fill the cache with those that it lacks or has damaged. Each must have the hashes of its record."""
    missing = []
    for record in records:
        if hashes := unpacked.check(folder_of(record)):
            _require_hashes(record, hashes)
        else:
            missing.append(record)
    remote = [record for record in missing if not record.url.startswith("file:")]
    if offline and remote:
        raise InputError(f"the cache lacks {remote[0].file_name}.", "Run this once without --offline.")

    def download(record: rattler.RepoDataRecord) -> None:
        _require_hashes(record, unpacked.fill(folder_of(record), lambda folder: _download(record, folder)))

    if missing:
        processes.in_parallel(DOWNLOADS, download, sorted(missing, key=lambda record: -(record.size or 0)))


def install(
    records: Sequence[rattler.RepoDataRecord],
    prefix: Path,
    final: Path | None = None,
    *,
    link_scripts: bool = True,
    fetched: bool = False,
) -> None:
    """Change the prefix to hold exactly these packages. `final` is where it will be moved to.

    `fetched` says that `fetch` or `local.prepare` has just checked each of them, which need not be done twice.
    """
    installed = {path.stem: storage.recall(path) for path in prefix.glob("conda-meta/*.json")}
    changed = [record for record in records if not is_same(record, installed.get(_stem(record), {}))]
    names = {record.name.normalized for record in changed}
    needed = records if "python" in names else changed  # noarch packages move with Python's folder
    if not fetched:
        fetch(needed)
    _register(final or prefix)
    if (prefix / "conda-meta").exists():
        _clear_way(needed, prefix, {name for record in installed.values() for name in record.get("files", ())})
    with _cache_of_links(needed) as links:
        request = rattler.install(
            list(records),
            prefix,
            cache_dir=links,
            reinstall_packages=names,
            alternative_target_prefix=final,
            client=access.client(),
            execute_link_scripts=link_scripts,
            show_progress=False,
        )
        try:
            asyncio.run(request)
        except InstallerError as failure:
            cause = redact(str(failure)).rstrip(".")
            _raise_local_cause(cause, final or prefix)
            if "os error" not in cause and (faulty := re.search(r"failed to link (\S+)", cause)):
                fix = "Ask for another version of it in the project's file."
                raise ToolError(f"the package {faulty[1]} is faulty: {cause.splitlines()[-1]}.", fix) from None
            fix = "Check its free space and permissions."
            raise ToolError(f"installing into {final or prefix} failed: {cause}.", fix) from None


@contextlib.contextmanager
def _cache_of_links(records: Sequence[rattler.RepoDataRecord]) -> Iterator[Path]:
    """rattler's own cache knows a package by its name alone, and is locked whole. So each run gets one of links."""
    folder = Path(tempfile.mkdtemp(dir=unpacked.root() if IS_WINDOWS else None, prefix="."))
    links = folder / "links"
    try:
        links.mkdir()
        for record in records:
            _link_folder(folder_of(record), links / _stem(record))
        yield links
    except BaseException:
        # rattler's threads go on after a failure, and would unpack again whatever is deleted under them.
        # With a file in the folder's place, they can neither link nor unpack.
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            links.rename(folder / "stopped")
            links.touch()
        raise
    shutil.rmtree(folder, ignore_errors=True)


def _link_folder(folder: Path, link: Path) -> None:
    if IS_WINDOWS:  # where a symbolic link needs a privilege
        shutil.copytree(folder, link, copy_function=lambda old, new: storage.link_or_copy(Path(old), Path(new)))
    else:
        link.symlink_to(folder)


def _register(prefix: Path) -> None:
    """For `cache prune`, which keeps the packages of each environment that is still there."""
    note = cache() / "environments" / storage.digest(prefix.absolute())[:24]
    with contextlib.suppress(OSError):  # a cache that is only read still serves
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(os.fsencode(prefix.absolute()))


def is_cached(record: rattler.RepoDataRecord) -> bool:
    return folder_of(record).exists()


def _stem(record: rattler.RepoDataRecord) -> str:
    stem = f"{record.name.normalized}-{record.version}-{record.build}"
    if Path(stem).name != stem:
        raise InputError(f"{stem!r} is not the name of a package.", "Mend the lock file or the channel's index.")
    return stem


def folder_of(record: rattler.RepoDataRecord) -> Path:
    """With no sha256, only its address tells a package from another channel's. A local file may be rebuilt, too."""
    if record.sha256:
        return unpacked.folder_of(_stem(record), record.sha256.hex())
    path = Address(record.url).path
    written = path.stat().st_mtime_ns if path and path.exists() else 0
    return unpacked.folder_of(_stem(record), storage.digest(record.url, record.md5, written))


def _require_hashes(record: rattler.RepoDataRecord, found: Hashes) -> None:
    for kind, wanted, actual in (("sha256", record.sha256, found.sha256), ("md5", record.md5, found.md5)):
        if wanted and wanted.hex() != actual:
            raise InputError(
                f"{Address(record.url, is_channel=True)} has the {kind} hash {actual}, but {wanted.hex()} is expected.",
                "If the lock file was edited, restore it. If not, do not trust that channel's file.",
            )


def _download(record: rattler.RepoDataRecord, folder: Path) -> Hashes:
    address, cause = Address(record.url, is_channel=True), ""
    for _ in range(ATTEMPTS):
        try:
            sha256, md5 = asyncio.run(download_and_extract(access.client(), record.url, storage.fresh_folder(folder)))
        except OSError as failure:
            cause = redact(str(failure)).rstrip(".")
            _raise_local_cause(cause, folder.parent)
        else:
            hashes = Hashes(sha256.hex(), md5.hex())
            _require_hashes(record, hashes)
            return hashes
    if re.search(r"\b(401 Unauthorized|403 Forbidden)", cause):
        raise NetworkError(f"{address} was refused by the server.", "Check the password or token for that channel.")
    fix = "Check the network and the mirrors set for conda, and run this again."
    raise NetworkError(f"{address} could not be fetched: {cause}.", fix)


def _raise_local_cause(message: str, path: Path) -> None:
    if number := disk_fault(message):
        raise OSError(number, os.strerror(number), str(path)) from None


def is_same(record: rattler.RepoDataRecord, installed: Record) -> bool:
    sha256, md5 = (digest.hex() if digest else None for digest in (record.sha256, record.md5))
    if sha256:
        return sha256 == installed.get("sha256") and md5 in (None, installed.get("md5"))
    return (record.url, md5) == (installed.get("url"), installed.get("md5"))


def _clear_way(records: Sequence[rattler.RepoDataRecord], prefix: Path, owned: set[str]) -> None:
    """Remove each file that rattler would write into, as it may be a hard link to a file that must not change.

    Those are entry points, and the files that no conda package owns, such as pip's copy of the same library.
    """
    layout = Layout(prefix)
    sites = [site.relative_to(prefix).as_posix() for site in layout.sites]
    for record in records:
        info = folder_of(record) / "info"
        names = {entry["_path"] for entry in storage.recall(info / "paths.json").get("paths", ())}
        if record.noarch.python:
            names = {re.sub("^site-packages/", f"{site}/", name) for name in names for site in sites}
            names = {re.sub("^python-scripts/", f"{layout.scripts}/", name) for name in names}
        entry_points = storage.recall(info / "link.json").get("noarch", {}).get("entry_points") or ()
        commands = {file for entry in entry_points for file in layout.entry_point(entry.partition("=")[0].strip())}
        for path in (prefix / name for name in (names - owned) | commands):
            if path.is_file() and path.parent.resolve().is_relative_to(prefix.resolve()):
                path.unlink()
