"""Tell where a project is, and what kind of file declares it. Each `run` imports this module, on a bare Python."""

import os
import re
import stat
from pathlib import Path

from .names import NAMES, PREFIX_NAMES

LONGEST_HEAD = 1 << 20  # bytes of a script in which its header is looked for
HEADER = re.compile(r"(?m)^# /// script[ \t]*$")


def nearest(start: Path) -> Path | None:
    """The project's folder, at or above `start`. Not beyond a repository's top, nor in a folder that holds anything."""
    marks = (*NAMES, "jax.lock", *(f"{name}/conda-meta/jax-feedstock" for name in PREFIX_NAMES))
    for folder in (start, *start.parents[:-1]):
        if folder != start and (folder == Path.home() or folder.stat().st_mode & stat.S_ISVTX):  # such as /tmp
            break
        if any(os.path.isfile(folder / name) for name in marks):  # noqa: PTH113  (it passes over a private folder)
            return folder
        if (folder / ".git").exists():
            break
    return None


def is_notebook(path: Path) -> bool:
    return path.suffix == ".ipynb"


def is_script(path: Path) -> bool:
    """By its name, or by a first line that has this tool run it."""
    if path.suffix or not path.is_file():
        return path.suffix == ".py" and path.name != "setup.py" and not path.is_dir()
    with path.open("rb") as stream:
        return bool(re.match(rb"#!.*jax.feedstock run\b", stream.readline(300)))


def header(script: Path) -> str:
    """A script's blocks of PEP 723, unchecked, on the lines that they have in it. The other lines are empty."""
    with script.open(encoding="utf-8-sig", errors="replace") as stream:
        text = stream.read(LONGEST_HEAD)
    lines, is_inside = [], False
    for line in text.split("\n") if HEADER.search(text) else ():
        is_inside = line.startswith("#") and (is_inside or bool(HEADER.match(line)))
        lines.append(line.rstrip() if is_inside else "")
    return "\n".join(lines).rstrip()


def declares(header: str) -> bool:
    """A header may name only a Python."""
    return bool(re.search(r"""(?m)^#\s*["']?dependencies\b""", header))
