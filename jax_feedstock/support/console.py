"""Progress lines. Colour is used only on a terminal, and never under NO_COLOR."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

BOLD, RED, GREEN, YELLOW = "1", "31", "32", "33"


def paint(text: str, style: str, stream: TextIO) -> str:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{style}m{text}\x1b[0m"


def say(text: str = "") -> None:
    print(text + "\n", end="", flush=True)  # one write, so that threads do not interleave


def note(text: str) -> None:
    print(f"{paint('note:', YELLOW, sys.stderr)} {text}", file=sys.stderr, flush=True)


def error(text: str) -> None:
    print(f"{paint('error:', RED, sys.stderr)} {text}", file=sys.stderr, flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    say(f"{paint('==>', BOLD, sys.stdout)} {title}")
    start = time.monotonic()
    yield
    say(f"{paint(' ok', GREEN, sys.stdout)} {title} ({time.monotonic() - start:.0f} s)")
