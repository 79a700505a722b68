"""Keep what Python compiles of each package, so that the next environment need not compile it again."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...core import storage
from ...core.places import cache
from . import carrying
from .installed import Installed


def _folder(stage: Installed, name: str) -> Path:
    """Python itself checks each file against its source, so a wrong one only costs time."""
    if name in stage.wheels:
        metadata = (stage.wheels[name].info / "METADATA").stat()  # uv gives each file the time when it unpacked it
        key: object = (stage.wheels[name].version, metadata.st_mtime_ns)
    else:
        key = (stage.records[name].get("sha256"), stage.records[name]["version"])
    return cache() / "pyc" / f"{name}-{storage.digest(key, stage.python)[:24]}"


def linked_wheels(stage: Installed, names: Iterable[str]) -> list[str]:
    """Those that are links into uv's cache. A copy has another time in each environment."""
    metadata = ((name, stage.wheels[name].info / "METADATA") for name in names if name in stage.wheels)
    return [name for name, path in metadata if path.exists() and path.stat().st_nlink > 1]


def restore(stage: Installed, names: Iterable[str]) -> None:
    for folder in (_folder(stage, name) for name in names):
        start = len(str(folder)) + 1
        carrying.link(
            folder, stage.prefix, (f"{path[start:]}/{file}" for path, _, files in os.walk(folder) for file in files)
        )


@contextmanager
def compiling_jax(stage: Installed) -> Iterator[None]:
    """JAX's first import compiles its modules one by one. Another core can take the largest folders meanwhile."""
    core = stage.layout.sites[0] / "jax/_src"
    if (core / "__pycache__").exists():
        yield
        return
    folders = [core / name for name in ("numpy", "lax", "interpreters", ".")]
    command = [stage.layout.python, "-I", "-S", "-m", "compileall", "-qq", "-l", *folders]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        yield


def keep(stage: Installed, names: Iterable[str]) -> None:
    for name in names:
        folder = _folder(stage, name)
        files = set(stage.wheels[name].files if name in stage.wheels else stage.records[name]["files"])
        compiled = (
            [] if folder.exists() else [file for file in carrying.bytecode_of(stage.prefix, files) if file not in files]
        )
        if not compiled:
            continue
        with suppress(OSError):  # another run was first, or the cache is only read
            folder.parent.mkdir(parents=True, exist_ok=True)
            partial = Path(tempfile.mkdtemp(prefix=".", dir=folder.parent))
            try:
                carrying.link(stage.prefix, partial, compiled)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
