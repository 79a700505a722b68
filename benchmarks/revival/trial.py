"""One case with one tool: install it, run its job, and say how that went."""

import contextlib
import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

import psutil

from jax_feedstock.core import places, storage
from jax_feedstock.install import pythons

from ..bench import FEEDSTOCK
from .cases import Case

JOB_LIMIT = 300  # seconds
# The day of each Python's first release, up to the newest that the feedstock builds.
PYTHONS = {
    "3.9.*": date(2020, 10, 5),
    "3.10.*": date(2021, 10, 4),
    "3.11.*": date(2022, 10, 24),
    "3.12.*": date(2023, 10, 2),
    "3.13.* *_cp313": date(2024, 10, 7),
    "3.14.* *_cp314": date(2025, 10, 7),
}


@dataclass
class Result:
    failed_stage: str = ""  # "install" or "job"
    error: str = ""
    python: str = ""
    jax: str = ""
    jaxlib: str = ""
    install_seconds: float = 0
    job_seconds: float = 0
    exit_code: int | None = None  # the installer's; None if it ran out of time
    reasons: list[str] = field(default_factory=list)  # of `create --json`

    @property
    def has_passed(self) -> bool:
        return not self.failed_stage


@dataclass(frozen=True)
class Finished:
    exit_code: int | None
    stdout: str
    stderr: str
    seconds: float

    @property
    def error(self) -> str:
        """The last exception's line, or else the tool's own message."""
        if self.exit_code is None:
            return f"stopped after {self.seconds:.0f} s"
        exceptions = re.findall(r"(?m)^[\w.]*(?:Error|Exception)\b.*", self.stderr)
        message = re.search(r"(?ms)^\s*(?:error:|\u00d7) (.*)", self.stderr)
        text = message[1] if message else exceptions[-1] if exceptions else self.stderr[-300:]
        return " ".join(text.split())[:400] or f"exit code {self.exit_code}"


@cache
def interpreter(day: date) -> Path:
    """The newest Python that there was on that day."""
    spec = [spec for spec, released in PYTHONS.items() if released <= day][-1]
    return pythons.environment(spec, FEEDSTOCK.catalog, offline=False).python


@cache
def without_network() -> list[str]:
    """What to put before a command. Some systems forbid it, and there a job keeps the network."""
    command = ["unshare", "--map-root-user", "--net"]
    works = shutil.which("unshare") and subprocess.run([*command, "true"], capture_output=True).returncode == 0
    return command if works else []


@dataclass(frozen=True)
class Trial:
    case: Case
    tool: str
    folder: Path  # for the project and its environment; no other trial uses it meanwhile
    caches: Path
    log: Path
    limit: int  # seconds for the install

    @property
    def prefix(self) -> Path:
        return self.folder / "env"

    @property
    def project(self) -> Path:
        return self.folder / "project"

    def run(self) -> Result:
        storage.fresh_folder(self.folder)
        storage.write(self.project / "requirements.txt", f"{self.case.requirement}\n")
        storage.write(self.log, "")
        try:
            return self._run()
        finally:
            shutil.rmtree(self.folder)

    def _run(self) -> Result:
        install = self._create() if self.tool == "create" else self._uv()
        result = Result(install_seconds=install.seconds, exit_code=install.exit_code)
        if install.exit_code != 0:
            result.failed_stage, result.error = "install", install.error
            return result
        if self.tool == "create":
            result.reasons = json.loads(install.stdout)["reasons"]
        site = next(self.prefix.glob("lib/python3.*/site-packages")).resolve()
        installed = {package.name: package.version for package in distributions(path=[str(site)])}
        result.python = site.parent.name.removeprefix("python")
        result.jax, result.jaxlib = installed.get("jax", ""), installed.get("jaxlib", "")
        self._note(" ".join(sorted(f"{name}=={version}" for name, version in installed.items())))
        job = self._job()
        result.job_seconds = job.seconds
        if job.exit_code != 0:
            result.failed_stage, result.error = "job", job.error
        return result

    def _create(self) -> Finished:
        python = [sys.executable, "-X", f"pycache_prefix={places.cache() / 'bytecode'}"]
        command = [*python, str(places.PACKAGE / "__main__.py"), "create", "--prefix", str(self.prefix), "--json"]
        return self._command(command, {"CONDA_OVERRIDE_CUDA": ""}, self.limit)

    def _uv(self) -> Finished:
        uv, variables = places.program("uv"), {"UV_CACHE_DIR": str(self.caches / "uv")}
        day = self.case.uploaded if self.tool.startswith("uv-dated") else None
        made = self._command([uv, "venv", "--python", interpreter(day or date.max), self.prefix], variables, self.limit)
        if made.exit_code != 0:
            return made
        command: list[str | Path] = [uv, "pip", "install", "--python", self.prefix, "-r", "requirements.txt"]
        if day:
            command += ["--exclude-newer", f"{day}T23:59:59Z"]
        if self.tool.endswith("+jax"):
            command += ["jax", "jaxlib"]
        return self._command(command, variables, self.limit)

    def _job(self) -> Finished:
        home = str(storage.fresh_folder(self.folder / "home"))
        variables = {"HOME": home, "TMPDIR": home, "AWS_EC2_METADATA_DISABLED": "true"}
        if self.tool != "create":
            # uv compiles nothing. Bytecode is found by its source's path and time: the prefix is the same from case to
            # case, and uv's hard links keep the time, so a package that comes again is not compiled again.
            variables["PYTHONPYCACHEPREFIX"] = str(self.caches / "bytecode")
        return self._command([*without_network(), self.prefix / "bin/python", self.case.job], variables, JOB_LIMIT)

    def _command(self, command: Sequence[str | Path], variables: Mapping[str, str], limit: int) -> Finished:
        env = {**places.users_environment(), **variables}
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH"):
            env.pop(name, None)
        start = time.perf_counter()
        with subprocess.Popen(
            command,
            env=env,
            cwd=self.project,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        ) as process:
            try:
                stdout, stderr = process.communicate(timeout=limit)
                exit_code = process.returncode
            except subprocess.TimeoutExpired:
                _stop(psutil.Process(process.pid))
                stdout, stderr = process.communicate()
                exit_code = None
        self._note(f"$ {' '.join(map(str, command))}\n{stdout}{stderr}exit code: {exit_code}")
        return Finished(exit_code, stdout, stderr, round(time.perf_counter() - start, 1))

    def _note(self, text: str) -> None:
        with self.log.open("a") as log:
            log.write(f"{text}\n\n")


def _stop(process: psutil.Process) -> None:
    """With all that it started, such as a compiler."""
    for victim in [process, *process.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            victim.kill()
