"""Locks that a bare Python can take. filelock has no shared lock, and takes longer to import than a quick run."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from . import console
from .places import cache

if sys.platform == "win32":
    import ctypes
    import msvcrt

    def _lock(descriptor: int, is_shared: bool, waits: bool) -> bool:
        flags = (0 if is_shared else 2) | (0 if waits else 1)  # LOCKFILE_EXCLUSIVE_LOCK, LOCKFILE_FAIL_IMMEDIATELY
        handle, from_start = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.create_string_buffer(32)
        return bool(ctypes.windll.kernel32.LockFileEx(handle, flags, 0, 1, 0, from_start))

else:
    import fcntl

    def _lock(descriptor: int, is_shared: bool, waits: bool) -> bool:
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_SH if is_shared else fcntl.LOCK_EX) | (0 if waits else fcntl.LOCK_NB))
        except BlockingIOError:
            return False
        return True


def _take(path: Path, what: str, is_shared: bool) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    if not _lock(descriptor, is_shared, waits=False):
        if what:
            console.waiting(what)
        _lock(descriptor, is_shared, waits=True)
    return descriptor


@contextlib.contextmanager
def exclusive(path: Path, what: str) -> Iterator[None]:
    descriptor = _take(path, what, is_shared=False)
    try:
        yield
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def passing(path: Path, what: str) -> Iterator[None]:
    """An exclusive lock that leaves no file behind. Whoever waited on a file that is gone by now starts again."""
    while True:
        descriptor = _take(path, what, is_shared=False)
        with contextlib.suppress(OSError):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                break
        os.close(descriptor)
        what = ""
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            path.unlink()
        os.close(descriptor)
        if sys.platform == "win32":  # which deletes a file only when nobody has it open
            with contextlib.suppress(OSError):
                path.unlink()


def share_cache() -> None:
    """Keep `cache prune` and `cache clean` waiting until this process ends, even if it restarts itself."""
    with contextlib.suppress(OSError):  # a run that has nothing to write can use a read-only cache
        os.set_inheritable(_take(cache() / ".lock", "the cache", is_shared=True), True)


def whole_cache() -> contextlib.AbstractContextManager[None]:
    """Wait for the runs in progress, and keep new ones waiting."""
    return exclusive(cache() / ".lock", "the cache")
