"""File operations that a kill or a second process cannot leave half done."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from . import console
from .errors import InputError

CHUNK = 1 << 20


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(CHUNK):
            digest.update(chunk)
    return digest.hexdigest()


def digest(*parts: object) -> str:
    """One hash of plain values, to tell whether any has changed."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Give a stream whose bytes appear at `path` whole or not at all. Writers of one path must share a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    try:
        with partial.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode())


def recall(path: Path) -> dict[str, Any]:
    """A JSON object that only saves time. If it is lost or damaged, the work is done again."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def copy(source: Path, path: Path, sha256: str | None = None) -> None:
    """Given a hash, nothing appears unless the bytes that were copied have it."""
    with source.open("rb") as original, replacing(path) as stream:
        digest = hashlib.sha256()
        while chunk := original.read(CHUNK):
            stream.write(chunk)
            if sha256:
                digest.update(chunk)
        if sha256 not in (None, digest.hexdigest()):
            raise changed(source)


def link_or_copy(source: Path, path: Path) -> None:
    try:
        os.link(source, path)
    except OSError:  # another file system, or one with no hard links
        shutil.copy2(source, path)


def changed(path: Path) -> InputError:
    return InputError(f"{path} changed after it was checked.", "Let whatever writes it finish, and run this again.")


@contextmanager
def locked(path: Path, what: str) -> Iterator[None]:
    """Hold a lock that the kernel frees when the process dies."""
    import filelock  # slow to import

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        console.waiting(what)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def fresh_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True, exist_ok=True)
    return path
