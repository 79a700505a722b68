"""What `create` leaves in an environment for `run`: its options, its driver, and the files that it followed.

`run` asks less than `create` does. It reads no setting and no package, so it is quick, and every node gets one answer.
"""

import contextlib
import ctypes
import json
import os
import platform
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...core import storage
from ...core.address import Address
from ..project import finding
from ..project.names import THE_CODE
from .prefix import MARKER, OWN, Prefix

RECORD = f"{OWN}/launch.json"
# The options that hold for later runs, with their flags.
FLAGS = {
    **{name: f"--{name}" for name in ("extra", "group", "cuda", "accelerator", "python", "release", "channel")},
    **{"pixi_environment": "--environment", "as_of": "--as-of", "no_prove": "--no-prove"},
}
BUILD_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt")


def driver() -> str:
    """The CUDA that this machine's driver serves, or nothing."""
    if "CONDA_OVERRIDE_CUDA" in os.environ:
        return os.environ["CONDA_OVERRIDE_CUDA"].strip()
    version = ctypes.c_int()
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL("libcuda.so.1").cuDriverGetVersion(ctypes.byref(version))
    return f"{version.value // 1000}.{version.value % 1000 // 10}" if version.value else ""


def system() -> str:
    return f"{sys.platform} {platform.machine()}"


def given(options: Namespace) -> dict[str, Any]:
    """Those of FLAGS that were given. A channel is without its password, and a folder has its whole path."""
    found = {name: vars(options)[name] for name in FLAGS if vars(options).get(name)}
    if "channel" in found:
        is_folder = "://" not in options.channel and Path(options.channel).exists()
        found["channel"] = str(Path(options.channel).resolve() if is_folder else Address(options.channel, True))
    return found


def read(prefix: Prefix) -> dict[str, Any]:
    record = storage.recall(prefix.path / RECORD)
    return record if record.get("format") == 1 else {}


def write(prefix: Prefix, record: dict[str, Any]) -> None:
    """Each writer has a partial file of its own, as nobody holds the prefix by now."""
    if record != read(prefix):
        partial = prefix.path / f"{RECORD}.{os.urandom(4).hex()}"
        storage.write(partial, json.dumps(record))
        partial.replace(prefix.path / RECORD)


def remember(options: Namespace, prefix: Prefix, start: float) -> None:
    """`start` is when `create` began. If a file was edited since, the next `run` looks again."""
    state, earlier = prefix.state, read(prefix)
    inputs, file = state.get("inputs") or {}, Path(state["report"]["file"])
    code = file.parent if file.name == THE_CODE else file if _is_code(file) else None
    nearby = (path for path in map(Path, inputs.get("files", ())) if path.is_relative_to(file.parent))
    described = (Path(folder, name) for folder in inputs.get("folders", ()) for name in BUILD_FILES)
    watched = {*nearby, *map(Path, inputs.get("read", ())), *described}
    watched = {path for path in watched if not _is_code(path) and not path.resolve().is_relative_to(prefix.path)}
    is_settled = bool(inputs) and not _was_edited(code, start)
    record = {
        "format": 1,
        "system": system(),
        "file": _portable(options.file, prefix),
        "folder": _portable(Path.cwd(), prefix),
        "options": given(options),
        "needs_password": bool(options.channel and Address(options.channel, True).has_secret),
        "driver": options.cuda or driver(),
        "path": str(prefix.path) if is_settled else None,
        "files": {str(path): _digest(path) for path in sorted({*watched, prefix.path / MARKER})},
        "code": [str(code), _needs(code, ())] if code else None,
    }
    if not earlier:
        with contextlib.suppress(OSError), (prefix.path / ".gitignore").open("x") as stream:
            stream.write("*\n")
    if prefix.is_writable:  # there may have been nothing to do
        write(prefix, record)


def is_current(record: dict[str, Any], prefix: Prefix, also: Iterable[Path] = ()) -> bool:
    """`also` are Python files that may be new to the project."""
    if record.get("path") != str(prefix.path):
        return False
    is_same = all(_digest(Path(name)) == digest for name, digest in record["files"].items())
    return is_same and has_same_imports(record, also)


def has_same_imports(record: dict[str, Any], also: Iterable[Path] = ()) -> bool:
    if not record.get("code"):
        return True
    place, digest = Path(record["code"][0]), record["code"][1]
    return place.exists() and _needs(place, [path for path in also if path.is_relative_to(place)]) == digest


def _is_code(path: Path) -> bool:
    return finding.is_script(path) or finding.is_notebook(path)


def _needs(place: Path, also: Iterable[Path]) -> str:
    from ..project import imports  # most projects have a file

    return imports.digest(place, also)


def _was_edited(code: Path | None, start: float) -> bool:
    if not code:
        return False
    from ..project import imports

    return any(start < path.stat().st_mtime <= time.time() for path in imports.files(code) if path.exists())


def _digest(path: Path) -> str | None:
    """By content, as an image or a copy does not keep a file's time. A large file is a wheel, which is not edited."""
    try:
        size = path.stat().st_size
        return storage.sha256(path) if size < 16 << 20 else str(size)
    except OSError:
        return None


def _portable(path: Path, prefix: Prefix) -> str:
    """From the prefix's folder, so that a copy of the project follows its own files."""
    home, path = prefix.path.parent, path.parent.resolve() / path.name
    return str(path.relative_to(home) if path.is_relative_to(home) else path)
