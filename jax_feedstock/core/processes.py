"""Run other programs with their output in a log, and explain their failures."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any, TypeVar

from .address import redact
from .errors import FeedstockError, NetworkError, ToolError

T = TypeVar("T")
TEXT: dict[str, Any] = {"encoding": "utf-8", "errors": "replace"}  # for `subprocess.run`, whatever the locale
TAIL_LINES, CAUSE_LINES = 25, 100
NO_NETWORK = re.compile(
    r"CondaHTTPError|Could not resolve|Could not connect|Couldn't connect|Failed to establish a new connection"
    r"|error sending request|ProxyError|OfflineError|in offline mode"
)
RETRY = re.compile(r"^.*\b[Rr]etrying\b.*$", re.MULTILINE)
PIP_GAVE_UP = re.compile(r"Retry\(total=0")  # pip then blames the package
UNSOLVABLE = re.compile(r"nothing provides ([^\n]+)|─ ([^\n]+?)(?:, which)? does not exist")
# conda-build's own frames would push the cause out of the tail.
TRACEBACK_FRAMES = re.compile(r"^Traceback \(most recent call last\):\n(  .*\n)+", re.MULTILINE)

_running: set[subprocess.Popen[bytes]] = set()
_stopping = threading.Event()


def run(
    command: Sequence[str | Path], log: Path, what: str, env: Mapping[str, str] | None = None, cwd: Path | None = None
) -> None:
    if _stopping.is_set():
        raise KeyboardInterrupt
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as stream:
        stream.write(os.fsencode(f"$ {redact(shlex.join(map(str, command)))}\n"))
        stream.flush()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stream, stderr=stream, env=env, cwd=cwd)
    _running.add(process)
    try:
        status = process.wait()
    except BaseException:
        process.terminate()
        raise
    finally:
        _running.discard(process)
    if status:
        raise explain(log, what)


def in_parallel(jobs: int, action: Callable[[T], object], items: Iterable[T]) -> None:
    """On a failure, let what is running finish and be kept, and start no more."""
    pool = ThreadPoolExecutor(jobs)
    try:
        for future in as_completed([pool.submit(action, item) for item in items]):
            future.result()
    except KeyboardInterrupt:
        stop_all()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def stop_all() -> None:
    """End the programs that other threads are waiting for, and start no more."""
    _stopping.set()
    for process in list(_running):
        with contextlib.suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGTERM)


def explain(log: Path, what: str) -> FeedstockError:
    whole = TRACEBACK_FRAMES.sub("", log.read_text(errors="replace"))
    text = "\n".join(RETRY.split(whole)[-1].splitlines()[-CAUSE_LINES:])  # what a program got past is not the cause
    where = f"The whole log is {log}."
    if "No space left on device" in text or "Disk quota exceeded" in text:
        return ToolError(f"{what} failed: the disk is full.", f"Free some space and run this again. {where}")
    if NO_NETWORK.search(text) or (PIP_GAVE_UP.search(whole) and "No matching distribution" in text):
        return NetworkError(
            f"{what} failed: a download did not succeed.",
            f"Check the network and the mirrors set for conda and pip, and run this again. {where}",
        )
    specs = (first or second for first, second in UNSOLVABLE.findall(text))
    missing = sorted({spec.removesuffix(" *").removesuffix(" =*") for spec in specs})
    if missing:
        return ToolError(
            f"{what} failed: conda-forge lacks {'; '.join(missing[:5])}.",
            f"Choose another --python, --accelerator or --release. {where}",
        )
    tail = "\n".join(f"  | {line}" for line in whole.splitlines()[-TAIL_LINES:])
    return ToolError(f"{what} failed. Its log ends:\n{tail}", where)
