"""The facts of each source file, kept in the cache by the file's hash. Run as a module, it fills that cache."""

import contextlib
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache as remembered
from pathlib import Path

from ...core import storage
from ...core.errors import InputError
from ...core.names import Source, source
from ...core.places import PACKAGE, cache

FILES_FOR_A_WORKER = 40  # fewer are read before it has started
MOST_WORKERS = 8


@remembered
def version() -> str:
    """Of the code that reads, and of the syntax that this Python knows."""
    paths = [*Path(source.__file__).parent.glob("*.py"), *Path(__file__).parent.glob("*.*")]
    return storage.digest(sys.version_info[:2], [path.read_bytes() for path in sorted(paths)])


def keep(path: Path, value: object) -> None:
    """It only saves time, so a cache that cannot be written is no failure."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=".", delete=False) as stream:
            stream.write(json.dumps(value))
        Path(stream.name).replace(path)


def read(path: Path) -> Source | None:
    """None if it does not parse."""
    try:
        if path.suffix == ".ipynb":
            from ..project import notebook

            text = notebook.code_of(path).encode(errors="replace")
        else:
            text = path.read_bytes()
    except (OSError, InputError):
        return None
    key = hashlib.sha256(_reader() + text).hexdigest()
    kept = cache() / "scans" / key[:2] / key[2:32]
    with contextlib.suppress(OSError, KeyError, TypeError, ValueError):
        fields = storage.recall(kept)["source"]
        return Source.from_json(fields) if fields else None
    found = source.read(text)
    keep(kept, {"source": found})
    return found


@remembered
def _reader() -> bytes:
    return storage.digest(sys.version_info[:2], Path(source.__file__).read_bytes()).encode()


@contextlib.contextmanager
def reading_ahead(paths: Sequence[Path], workers: int | None = None) -> Iterator[list["subprocess.Popen[bytes]"]]:
    """Other processes read these files into the cache, for as long as the block runs."""
    if workers is None:
        workers = min((os.cpu_count() or 1) - 1, MOST_WORKERS, len(paths) // FILES_FOR_A_WORKER)
    start = f"import sys; sys.path[0] = sys.argv[1]; import {__name__} as m; m.main()"
    with contextlib.ExitStack() as stack:
        started = []
        for number in range(workers):
            listed = stack.enter_context(tempfile.TemporaryFile())
            listed.write(json.dumps(list(map(str, paths[number::workers]))).encode())
            listed.seek(0)
            command = [sys.executable, "-c", start, str(PACKAGE.parent)]
            started.append(stack.enter_context(subprocess.Popen(command, stdin=listed, stderr=subprocess.DEVNULL)))
            stack.callback(started[-1].kill)
        yield started


def main() -> None:
    for name in json.load(sys.stdin):
        read(Path(name))
