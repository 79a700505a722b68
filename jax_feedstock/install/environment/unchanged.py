"""Tell at once that a run has nothing to do. This module imports nothing slow, and uses no network."""

import contextlib
import os
import platform
import re
from argparse import Namespace
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from ... import __version__
from ...core import places, storage
from ...core.prefix_layout import Layout
from ..code import own
from . import launch
from .prefix import MARKER, Prefix

# The options that a later run may change.
NO_SAY = ("json", "verbose", "offline", "exact", "upgrade", "upgrade_package", "locked", "prefix")
VARIABLES = r"(PIP|UV|POETRY)_.*|CONDA_(OVERRIDE_.*|CHANNEL_ALIAS)|CONDARC|MAMBARC|HOME|XDG_CONFIG_\w+"
BUILD_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "*requirements*.txt", "requirements/*")
NOT_SOURCE = r"\..*|build|dist|__pycache__|.*\.egg-info"
SMALL = 16 << 20  # bytes


def _stamps(folder: str, skipped: str) -> list[tuple[str, int, int]]:
    """The size and the time of each file below it."""
    found = []
    with contextlib.suppress(OSError):
        for entry in os.scandir(folder):
            if not entry.is_dir(follow_symlinks=False):
                status = entry.stat(follow_symlinks=False)
                found.append((entry.path, status.st_size, status.st_mtime_ns))
            elif not re.fullmatch(skipped, entry.name) and not os.path.exists(f"{entry.path}/conda-meta"):  # noqa: PTH110
                found += _stamps(entry.path, skipped)
    return sorted(found)


def _file_digest(path: Path) -> object:
    try:
        return storage.sha256(path) if path.is_file() and path.stat().st_size < SMALL else path.stat().st_mtime_ns
    except OSError:
        return None


def folder_digest(folder: Path, is_editable: bool) -> str:
    """An editable project is built again only when what describes it changes."""
    if not is_editable:
        return storage.digest(_stamps(str(folder), NOT_SOURCE))
    return storage.digest(
        [(path.name, _file_digest(path)) for name in BUILD_FILES for path in sorted(folder.glob(name))]
    )


def _code_stamps(folder: str) -> list[tuple[str, int, int]]:
    """Of the project's own code, which has a say in the choice."""
    statuses = ((path, path.stat()) for path in own.files(Path(folder)).paths) if folder else ()
    return [(str(path), status.st_size, status.st_mtime_ns) for path, status in statuses]


def _machine() -> list[object]:
    return [platform.machine(), platform.libc_ver(), launch.driver(), Path("/dev/nvidiactl").exists()]


def _digest(options: Namespace, prefix: Path, inputs: Mapping[str, Any]) -> str:
    recipe = places.feedstock_root() / "recipe"
    packages = [stamp for folder in Layout(prefix).package_folders for stamp in _stamps(str(folder), "__pycache__")]
    marker = str(prefix / MARKER)
    return storage.digest(
        [__version__, *map(_file_digest, sorted([*recipe.glob("*.yaml"), recipe / "releases"]))],
        sorted((name, str(value)) for name, value in vars(options).items() if name not in NO_SAY),
        [str(Path.cwd()), str(prefix), _machine()],
        sorted(
            pair for pair in os.environ.items() if re.fullmatch(VARIABLES, pair[0]) or pair[0] in inputs["variables"]
        ),
        [_file_digest(Path(name)) for name in inputs["files"]],
        [folder_digest(Path(name), is_editable) for name, is_editable in inputs["folders"].items()],
        _code_stamps(inputs.get("code", "")),
        [stamp for stamp in packages if stamp[0] != marker],
    )


def record(
    options: Namespace,
    prefix: Path,
    read: Collection[Path],
    others: Iterable[Path],
    folders: Mapping[str, bool],
    code: Path | None,
    start: float,
) -> dict[str, Any]:
    """For the marker. `read` are the project's files, `others` all else that counts, and `start` when the run began."""
    texts = [path for path in read if path.is_file()]
    if any(path.stat().st_mtime > start for path in texts):  # this run may have seen it as it was before
        return {}
    lists = [path for path in texts if path.stat().st_size < SMALL]  # a notebook may be huge
    used = {name for path in lists for name in re.findall(r"\$\{?(\w+)", path.read_text(errors="replace"))}
    files = sorted({str(path.absolute()) for path in (*read, *others)})
    inputs = {"files": files, "folders": dict(folders), "variables": sorted(used - {"PATH", "CONDA_PREFIX"})}
    inputs["code"] = str(code or "")
    inputs["read"] = sorted(str(path.absolute()) for path in read)
    return inputs | {"digest": _digest(options, prefix, inputs)}


def report(options: Namespace, prefix: Prefix) -> dict[str, Any] | None:
    """The earlier run's, if the files, the options, the machine and the environment are as they were."""
    state = prefix.state
    asks_anew = options.upgrade or options.check or options.dry_run or str(options.as_of).strip().lower() == "commit"
    asks_anew = asks_anew or options.upgrade_package or (options.locked and not state.get("report", {}).get("lock"))
    if asks_anew or prefix.has_leftovers or not state.get("inputs") or (options.exact and state.get("has_additions")):
        return None
    is_same = state["inputs"]["digest"] == _digest(options, prefix.path, state["inputs"])
    return dict(state["report"]) if is_same else None
