"""`--self-test` across a job's processes. Process 0 calls the roll, all compute together, and it reports."""

from __future__ import annotations

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from typing import Any

from . import job_faults, probes, roll_call
from .fault import Fault
from .findings import Findings, for_probes
from .job import COORDINATOR, LOOPBACK, RANK, SIZE, Job
from .roll_call import Line, Message

POLL = 0.1  # seconds
SHOWN = ("process", "host", "prefix", "jax", "jaxlib", "variant", "driver", "gpus", "devices", "seconds")


@contextlib.contextmanager
def here(size: int, timeout: int) -> Iterator[tuple[Job, dict[int, subprocess.Popen[bytes]]]]:
    """A job on this machine, of which this is process 0."""
    while True:
        with socket.create_server((LOOPBACK, 0)) as first, contextlib.suppress(OSError, OverflowError):
            socket.create_server((LOOPBACK, (port := first.getsockname()[1]) + 1)).close()
            break
    variables = {**os.environ, COORDINATOR: f"{LOOPBACK}:{port}", SIZE: str(size)}
    command = [sys.executable, "-m", __package__, "--self-test", "--timeout", str(timeout)]
    job = Job.find(variables | {RANK: "0"}, None)
    assert job
    others = {
        rank: subprocess.Popen(command, env=variables | {RANK: str(rank)}, stdout=subprocess.DEVNULL)
        for rank in range(1, size)
    }
    try:
        yield job, others
    finally:
        for process in others.values():
            process.terminate()
            process.wait()


@contextlib.contextmanager
def _computing(job: Job, findings: Findings, devices: list[int], timeout: int) -> Iterator[Future[Message]]:
    arguments = (f"{job.host}:{job.port}", job.size, job.rank, ",".join(map(str, devices)), 2 * timeout)
    process = probes.start("together", *map(str, arguments), env=for_probes(findings.variables, findings.tpus))
    with ThreadPoolExecutor(1) as pool:
        try:
            yield pool.submit(probes.finish, process, 2 * timeout)
        finally:
            process.kill()


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def follow(job: Job, timeout: int) -> tuple[bool, Fault | None]:
    """Whether the job passed, and what only this process can tell."""
    signal.signal(signal.SIGTERM, _interrupt)
    deadline, findings = time.monotonic() + timeout, Findings.gather(compute=False)
    try:
        connection = roll_call.connect(job, deadline)
    except OSError as failure:
        return False, job_faults.unreachable(job, failure)
    (line := Line()).add(connection)
    roll_call.send(connection, job_faults.describe(job, findings))
    result, deadline = None, time.monotonic() + 3 * timeout
    with contextlib.ExitStack() as stack:
        while time.monotonic() < deadline:
            for _, message in line.read(POLL):
                if message is None:
                    return False, Fault(
                        "process-failed", f"process 0 on {job.host} has gone.", "jax-doctor --self-test"
                    )
                if "ok" in message:
                    return bool(message["ok"]), None
                result = stack.enter_context(_computing(job, findings, message["devices"], timeout))
            if result and result.done():
                roll_call.send(connection, {"result": result.result()})
                result = None
    return False, job_faults.unreachable(job, TimeoutError("it has stopped answering"))


@dataclass
class Lead:
    job: Job
    timeout: int  # for all to join, and again for all to compute
    started: dict[int, subprocess.Popen[bytes]] = field(default_factory=dict)
    roll: dict[int, Message] = field(default_factory=dict)
    _ranks: dict[socket.socket, int] = field(default_factory=dict)

    def report(self, require_gpu: bool) -> dict[str, Any]:
        signal.signal(signal.SIGTERM, _interrupt)  # a launcher sends it when another process dies
        try:
            self._line = Line(self.job)
        except OSError as failure:
            cause = f"process 0 cannot listen at port {self.job.port + 1}: {failure.strerror}."
            faults = [Fault("process-failed", cause, f"jax-doctor --self-test --coordinator {self.job.host}:PORT")]
        else:
            faults = self._run()
        if require_gpu and (without := [rank for rank, each in self.roll.items() if each["platform"] != "gpu"]):
            cause = f"a GPU is required, and none serves {job_faults.named(self.roll, without)}."
            faults.append(
                Fault("no-gpu", cause, f"jax-doctor --require-gpu  # alone, on {self.roll[without[0]]['host']}")
            )
        return {
            "ok": not faults,
            "launcher": self.job.launcher,
            "coordinator": f"{self.job.host}:{self.job.port}",
            "size": self.job.size,
            "processes": [{key: self.roll[rank].get(key) for key in SHOWN} for rank in sorted(self.roll)],
            "notes": list(job_faults.notes(self.roll)) if self.roll else [],
            "faults": [asdict(fault) for fault in faults],
        }

    def dismiss(self, is_ok: bool) -> None:
        """After the report is printed: a launcher may end them all as soon as one has failed."""
        for connection in self._ranks:
            roll_call.send(connection, {"ok": is_ok})

    def _run(self) -> list[Fault]:
        start = time.monotonic()
        try:
            findings = Findings.gather(compute=False)
            self.roll[0] = job_faults.describe(self.job, findings)
            while len(self.roll) < self.job.size and time.monotonic() < start + self.timeout:
                if fault := self._listen():
                    return [fault]
            if len(self.roll) < self.job.size:
                return [job_faults.absent(self.job, self.roll, self.timeout), *job_faults.before(self.job, self.roll)]
            return list(job_faults.before(self.job, self.roll)) or self._compute(findings)
        except KeyboardInterrupt:
            if len(self.roll) < self.job.size:
                return [job_faults.absent(self.job, self.roll, time.monotonic() - start)]
            return [self._listen() or job_faults.failed(self.job, self.roll, 0, "it was told to stop")]

    def _listen(self) -> Fault | None:
        for connection, message in self._line.read(POLL):
            rank = self._ranks.get(connection)
            if rank is None and message and self._is_member(message):
                self._ranks[connection], self.roll[message["process"]] = message["process"], message
            elif rank is not None and (
                fault := self._take(rank, message["result"] if message else {"crash": "it was killed"})
            ):
                return fault
        for rank, process in self.started.items():
            if rank not in self.roll and process.poll() is not None:
                cause = f"process {rank} ended with status {process.returncode} before it joined."
                return Fault("process-missing", cause, "jax-doctor --self-test  # alone")
        return None

    def _is_member(self, message: Message) -> bool:
        is_expected = message.get("process") in range(self.job.size) and message["process"] not in self.roll
        return is_expected and message.get("job") == self.job.name and message.keys() >= self.roll[0].keys()

    def _take(self, rank: int, result: Message) -> Fault | None:
        self.roll[rank] |= result
        return job_faults.failed(self.job, self.roll, rank, result["crash"]) if "crash" in result else None

    def _compute(self, findings: Findings) -> list[Fault]:
        for connection, rank in self._ranks.items():
            roll_call.send(connection, {"devices": job_faults.devices(self.roll, rank)})
        deadline = time.monotonic() + self.timeout
        with _computing(self.job, findings, job_faults.devices(self.roll, 0), self.timeout) as own:
            while waiting := [rank for rank, each in self.roll.items() if "seconds" not in each]:
                if fault := self._listen() or (own.done() and self._take(0, own.result())):
                    return [fault]
                if time.monotonic() > deadline:
                    why = f"{job_faults.named(self.roll, waiting)} had no result in {self.timeout} s"
                    return [job_faults.failed(self.job, self.roll, None, why)]
        return []


def as_text(report: dict[str, Any]) -> list[str]:
    rows: list[tuple[str, ...]] = [("process", "node", "jax", "build", "driver", "devices", "join", "compute")]
    for each in report["processes"]:
        seconds = [f"{each['seconds'][key]:.1f} s" if each["seconds"] else "-" for key in ("join", "compute")]
        devices = ", ".join(each["devices"] or ["-"]) + "".join(f" ({name})" for name in dict.fromkeys(each["gpus"]))
        driver = f"CUDA {each['driver']}" if each["driver"] else "none"
        rows.append((*(str(each[key]) for key in ("process", "host", "jax", "variant")), driver, devices, *seconds))
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip() for row in rows]
    verdict = "The sum and the sharded matmul are right." if report["ok"] else ""
    return [f"{report['size']} processes, coordinated at {report['coordinator']}. {verdict}".rstrip(), *lines]
