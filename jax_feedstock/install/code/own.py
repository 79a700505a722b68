"""Find a project's own Python files and notebooks."""

import os
import re
import subprocess
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

FILE_LIMIT, BYTE_LIMIT = 5000, 50 << 20  # of all the files, of which those nearest the top are read
ENTRY_LIMIT = 100_000  # names that are looked at on the way
LARGEST_SCRIPT, LARGEST_NOTEBOOK = 2 << 20, 128 << 20  # bytes
NOTEBOOK_SHARE = 20  # most of a notebook is output, so one byte in so many counts
DATA_FOLDER = 1000  # entries, none of which is code
NOT_CODE = r"\..*|__pycache__|site-packages|dist-packages|node_modules|build|dist|.*\.egg-info|wandb|mlruns"
DATA_NAMES = ("data", "datasets", "checkpoints", "logs", "outputs", "results", "runs")
ENVIRONMENT_MARKS = {"conda-meta", "pyvenv.cfg", "CACHEDIR.TAG"}


@dataclass
class OwnFiles:
    paths: list[Path] = field(default_factory=list)
    is_cut_short: bool = False  # a limit was reached


def git(folder: Path, *arguments: str) -> str:
    """Empty where there is no git, or no repository. A repository's own settings cannot make this run a program."""
    command = ["git", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        return ""
    return os.fsdecode(done.stdout)


def _ignored(folder: Path) -> set[Path]:
    """Where git ignores the folder itself, it is no part of that repository."""
    names = git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory").split("\0")
    return set() if "./" in names else {folder / name for name in names if name}


def files(folder: Path) -> OwnFiles:
    """Without data folders, other environments and what git ignores. Links to folders are not followed."""
    found, ignored, waiting = OwnFiles(), _ignored(folder), deque([folder])
    size = looked_at = 0
    while waiting:
        current = waiting.popleft()
        entries = _entries(current, is_top=current == folder)
        looked_at += len(entries) or DATA_FOLDER // 10
        for entry in entries:
            path, is_notebook = Path(entry.path), entry.name.endswith(".ipynb")
            if path in ignored or re.fullmatch(NOT_CODE, entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append(path)
            elif (is_notebook or entry.name.endswith(".py")) and entry.is_file() and os.access(path, os.R_OK):
                length = entry.stat().st_size
                if length <= (LARGEST_NOTEBOOK if is_notebook else LARGEST_SCRIPT):
                    size += length // NOTEBOOK_SHARE if is_notebook else length
                    found.paths.append(path)
            if len(found.paths) > FILE_LIMIT or size > BYTE_LIMIT:
                return OwnFiles(found.paths[:-1], is_cut_short=True)
        if looked_at > ENTRY_LIMIT and waiting:
            return OwnFiles(found.paths, is_cut_short=True)
    return found


def _entries(folder: Path, is_top: bool) -> list[os.DirEntry[str]]:
    """None of an environment or of a folder of data. A package may have the name of one."""
    entries, has_code = [], is_top
    try:
        with os.scandir(folder) as listing:
            for entry in listing:
                entries.append(entry)
                has_code |= entry.name.endswith((".py", ".ipynb"))
                if len(entries) > (ENTRY_LIMIT if has_code else DATA_FOLDER):
                    break
    except OSError:
        return []
    is_data = not has_code and (folder.name in DATA_NAMES or len(entries) > DATA_FOLDER)
    is_environment = not is_top and any(entry.name in ENVIRONMENT_MARKS for entry in entries)
    return [] if is_data or is_environment else sorted(entries, key=lambda entry: entry.name)
