"""Progress lines, with no password in them. Colour is used only on a terminal, and never under NO_COLOR."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from .address import redact

if TYPE_CHECKING:
    from rich.progress import Progress

BOLD, RED, GREEN, YELLOW = "1", "31", "32", "33"

verbose = True  # `build` and `create` turn it off, unless they are given --verbose
is_silent = False  # --quiet leaves only warnings and errors
logs_steps = True  # the user's commands show their steps only on a terminal, or with --verbose
_is_quiet = False
_bars: "Progress | None" = None  # a terminal has one display, for the transfers of all threads
_bars_lock = threading.Lock()


def paint(text: str, style: str, stream: TextIO) -> str:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{style}m{text}\x1b[0m"


def is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def command(words: Sequence[str]) -> str:
    """As it is typed in this system's shell."""
    if sys.platform == "win32":
        import subprocess

        return subprocess.list2cmdline(words)
    import shlex

    return shlex.join(words)


def say(text: str = "") -> None:
    if not is_silent:
        print(redact(text) + "\n", end="", flush=True)  # one write, so that threads do not interleave


def detail(text: str = "") -> None:
    if verbose:
        say(text)


def table(rows: Sequence[Sequence[str]]) -> None:
    """A cell may come from a channel, so it cannot steer the terminal."""
    cells = [["".join(filter(str.isprintable, cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def note(text: str) -> None:
    if not is_silent:
        print(f"{paint('note:', YELLOW, sys.stderr)} {redact(text)}", file=sys.stderr, flush=True)


def warn(text: str) -> None:
    print(f"{paint('warning:', YELLOW, sys.stderr)} {redact(text)}", file=sys.stderr, flush=True)


def waiting(what: str) -> None:
    if not _is_quiet:
        note(f"waiting for another run that is using {what}")


def error(text: str) -> None:
    print(f"{paint('error:', RED, sys.stderr)} {redact(text)}", file=sys.stderr, flush=True)


@contextmanager
def step(title: str, minor: bool = False) -> Iterator[None]:
    if verbose or ((logs_steps or is_terminal()) and not (minor or _is_quiet)):
        say(f"{paint('==>', BOLD, sys.stdout)} {title}")
    start = time.monotonic()
    yield
    detail(f"{paint(' ok', GREEN, sys.stdout)} {title} ({time.monotonic() - start:.0f} s)")


@contextmanager
def quiet() -> Iterator[None]:
    """Each step within is a minor one."""
    global _is_quiet
    _is_quiet = True
    try:
        yield
    finally:
        _is_quiet = False


@contextmanager
def transfer(title: str, size: int | None) -> Iterator[Callable[[int], None]]:
    """A bar with the time left on a terminal, and one line in a log. Tell it how many bytes are done."""
    if is_silent or not is_terminal():
        detail(f"    {title}" + (f" ({size / 1e6:,.1f} MB)" if size else ""))
        yield lambda done: None
        return
    from rich import progress  # a bare Python has none, and moves no file

    global _bars
    with _bars_lock:
        if not _bars:
            name = progress.TextColumn("    {task.description}", markup=False)
            rest = (progress.BarColumn(), progress.DownloadColumn(), progress.TransferSpeedColumn())
            _bars = progress.Progress(name, *rest, progress.TimeRemainingColumn())
            _bars.start()
        bars = _bars
        task = bars.add_task(title, total=size)
    try:
        yield lambda done: bars.update(task, completed=done)
    finally:
        with _bars_lock:
            bars.stop_task(task)
            if all(shown.stop_time for shown in bars.tasks):
                bars.stop()
                _bars = None
