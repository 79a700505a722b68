"""`cache`: show the cache, and free its space.

An environment has hard links or copies of the cache's files, so it works on when they are removed.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from ...core import console, locks, storage
from ...core.errors import InputError, ToolError
from ...core.places import cache, program, users_environment

# All that this version, or an earlier one, writes at the top of the cache, by what `prune` does with it.
KEPT = ("addresses", "bytecode", "caps", "placeholders", "pythons", "rendered", "repodata", "scripts", "uv")
LINKED = ("fetched", "pyc", "unpacked")  # each entry stays while an environment uses it
PARTLY_KEPT = ("environments", "envs", "wheels")
PRUNED = (
    *("builds", "built-wheels", "contents", "from-wheels", "logs", "prefixes", "pythons", "scans", "tmp", "trials"),
    *("no-environment", "*.lock"),
    *("debug", "listing", "mamba", "pkgs", "wheel-code", "work", "test-*", "benchmark-*"),  # the maintainer's
    *("built", "packages", "rattler", "stand-ins"),  # of earlier versions
)
SMALL = 100_000  # bytes. A metapackage has no file to link, and `create --offline` needs it all the same.
TRASH = ".trash"


def run(options: Namespace) -> int:
    if options.action == "dir":
        console.say(str(cache()))
    elif options.action == "size":
        console.say(_size())
    elif not cache().exists():
        console.say("The cache is empty.")
    else:
        with locks.whole_cache():
            _require_ours()
            before = _size()
            _remove([*_entries(*PRUNED), *_downloaded_wheels()])
            if options.action == "prune":
                _remove([*_unused(), *_outdated_tools(), *_gone_environments()])
                _prune_uv()
            else:
                _remove([*_entries(*KEPT, *LINKED), *_tool_environments(), *cache().glob("envs/*.lock")])
                _remove(_gone_environments())
            console.say(f"The cache went from {before} to {_size()}.")
    return 0


def _files(folder: Path) -> Iterator[os.stat_result]:
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(FileNotFoundError):  # a run in progress has removed it
                yield os.lstat(f"{parent}/{name}")


def _size() -> str:
    """A file with several names in the cache counts once."""
    sizes = {(file.st_dev, file.st_ino): file.st_size for file in _files(cache())}
    return f"{sum(sizes.values()) / 1e6:,.1f} MB"


def _entries(*patterns: str) -> list[Path]:
    visible = (path for path in sorted(cache().iterdir()) if not path.name.startswith("."))
    return [path for path in visible if any(fnmatchcase(path.name, pattern) for pattern in patterns)]


def _require_ours() -> None:
    """In a folder that has other uses, a `logs` or a `work` may be the user's own."""
    ours = _entries(*KEPT, *LINKED, *PARTLY_KEPT, *PRUNED)
    foreign = [path.name for path in _entries("*") if path not in ours]
    if foreign:
        raise InputError(
            f"{cache()} holds what this tool did not put there: {', '.join(foreign[:5])}. Nothing was removed.",
            "Move that out, or set JAX_FEEDSTOCK_CACHE to a folder that has no other use.",
        )


def _downloaded_wheels() -> list[Path]:
    """Not the folders there, which hold the user's own wheels. No index has those."""
    return [path for path in cache().glob("wheels/*") if path.name.endswith((".whl", ".tar.gz", ".lock", ".part"))]


def _is_unused(entry: Path) -> bool:
    if entry.name.startswith(".") or entry.suffix == ".lock":  # left by a run
        return True
    files = list(_files(entry)) if entry.is_dir() else [entry.lstat()]
    return all(file.st_nlink == 1 for file in files) and sum(file.st_size for file in files) > SMALL


def _records(note: Path) -> list[Path]:
    """Of the environment whose path is in that file."""
    return list(Path(os.fsdecode(note.read_bytes())).glob("conda-meta/*.json"))


def _gone_environments() -> list[Path]:
    return [note for note in cache().glob("environments/*") if not _records(note)]


def _listed_entries() -> set[str]:
    """By the environments' own records, as one may have only copies of a package's files."""
    names = set()
    for path in (path for note in cache().glob("environments/*") for path in _records(note)):
        sha256 = storage.recall(path).get("sha256")
        names |= {sha256, f"{path.stem}-{sha256[:24]}"} if sha256 else {path.stem}
    return names


def _unused() -> list[Path]:
    """Hard links still tell of an environment that was moved, or that an earlier version made."""
    listed = _listed_entries()
    entries = (entry for name in LINKED for entry in cache().glob(f"{name}/*"))
    unlisted = (entry for entry in entries if not {entry.name, entry.name.rpartition("-")[0]} & listed)
    return list(filter(_is_unused, unlisted))


def _tool_environments() -> list[Path]:
    """The oldest first. Each is NAME-HASH; another folder here is the user's."""
    found = [path for path in cache().glob("envs/*") if re.fullmatch(r".+-[0-9a-f]{8}", path.name)]
    return sorted(found, key=lambda path: path.lstat().st_mtime)


def _outdated_tools() -> list[Path]:
    newest = {path.name.rpartition("-")[0]: path for path in _tool_environments() if (path / ".complete").exists()}
    newest.pop("builder", None)  # only earlier versions use it
    return [path for path in _tool_environments() if path not in newest.values()]


def _prune_uv() -> None:
    if (cache() / "uv").exists():
        command = [program("uv"), "cache", "prune", "--no-config", "--cache-dir", str(cache() / "uv")]
        done = subprocess.run(command, env=users_environment(), capture_output=True, errors="replace")
        if done.returncode:
            raise ToolError(f"uv could not prune its part: {done.stderr.strip()}", "`cache clean` removes all of it.")


def _remove(paths: Iterable[Path]) -> None:
    """A folder is first moved aside, so that a kill leaves nothing that is half there and looks whole."""
    for leftover in [cache() / TRASH, *cache().glob(f"*/{TRASH}")]:
        shutil.rmtree(leftover, ignore_errors=True)
    for path in paths:
        if path.is_symlink() or path.resolve() == Path(sys.prefix).resolve():  # the user's link, or this very Python
            continue
        if path.is_dir():
            shutil.rmtree(path.rename(path.with_name(TRASH)))
        else:
            path.unlink(missing_ok=True)
