"""A login node's limits on threads and on address space, and what lets JAX start under them."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from . import probes
from .fault import Fault
from .probes import Answer

TIMEOUT = 30  # seconds; out of threads or memory, JAX often hangs
MANY_THREADS = 4096
# Each library starts a thread for each core, and glibc reserves 64 MB for each thread.
FRUGAL = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "PJRT_NPROC", "MALLOC_ARENA_MAX"), "1")
EXHAUSTED = r"(?i)thread|temporarily unavailable|memory|bad_alloc|map segment|no answer in"


@dataclass(frozen=True)
class Limit:
    flag: str
    what: str
    soft: int  # in ulimit's units
    hard: str

    def __str__(self) -> str:
        return f"`ulimit {self.flag} {self.soft}` limits {self.what}"

    @property
    def raising(self) -> str:
        return f"ulimit -S {self.flag} {self.hard}"


def tight() -> list[Limit]:
    if sys.platform != "linux":
        return []
    import resource

    found = []
    for flag, what, kind, unit in (
        ("-u", "your threads on this machine", resource.RLIMIT_NPROC, 1),
        ("-v", "a process's address space", resource.RLIMIT_AS, 1024),
        ("-d", "a process's data", resource.RLIMIT_DATA, 1024),
    ):
        soft, hard = resource.getrlimit(kind)
        if soft != resource.RLIM_INFINITY and (flag != "-u" or soft <= MANY_THREADS):
            found.append(Limit(flag, what, soft // unit, "unlimited" if hard < 0 else str(hard // unit)))
    return found


def _after(fix: str) -> list[str]:
    return ["bash", "-c", f'{fix} && exec "$@"', "bash"]


def driver_faults(driver: Answer, variables: dict[str, str]) -> Iterator[Fault]:
    """Under such a limit JAX may still compute, on the CPU."""
    limit = next((each for each in tight() if each.flag == "-v"), None)
    if not limit or driver.get("error") != "CUDA_ERROR_OUT_OF_MEMORY":
        return
    cause, fix = f"the driver does not start, as {limit}, of which CUDA reserves gigabytes.", limit.raising
    if not probes.ask("driver", env=variables, under=_after(fix), timeout=TIMEOUT).get("gpus"):
        cause += " This shell cannot raise it far enough, and Slurm hands it on to a job unless told not to."
        fix = "srun --propagate=NONE --gpus=1 --pty bash"
    yield Fault("resource-limit", cause, fix)


def faults(failure: Answer, variables: dict[str, str]) -> Iterator[Fault]:
    """`failure` is the probe that did not compute. Each mend is tried before it is given."""
    if not (limits := tight()):
        return
    frugal = "export " + " ".join(f"{name}={value}" for name, value in FRUGAL.items())
    raised = [each.raising for each in limits if each.hard != str(each.soft)]
    one_core = f"{frugal} && taskset -cp {min(os.sched_getaffinity(0))} $$" if shutil.which("taskset") else frugal
    cause = f"JAX does not start, as {' and '.join(map(str, limits))}."
    for fix in dict.fromkeys(filter(None, (" && ".join(raised), frugal, one_core))):
        answer = probes.ask("compute", env=variables, under=_after(fix), timeout=TIMEOUT)
        if answer.get("devices") and not any(device["error"] for device in answer["devices"]):
            yield Fault("resource-limit", f"{cause} After this command it does. Do real work on a compute node.", fix)
            return
    if re.search(EXHAUSTED, str(failure)):
        cause += " The command makes it take the least that it can: 7 threads and 600 MB. If that is still too much,"
        yield Fault("resource-limit", f"{cause} use a compute node, as with `srun --pty bash`.", one_core)
