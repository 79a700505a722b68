"""Run a library's job, or import it, in an environment made for that alone."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import rattler
from packaging.utils import canonicalize_name

from ...core import storage
from ...core.channel import installing
from ...core.errors import NetworkError, ToolError
from ...core.names import installed
from ...core.places import cache
from ...core.uv import Uv
from ..isolation import NO_CLOUD, without_network
from .subjects import JOBS

SCRIPT = Path(__file__).with_name("jobs.py")
TIMEOUT = 300  # seconds
NOT_THE_LIBRARY = r"_.*|tests?|docs?|examples?|scripts|benchmarks?|build|setup|conftest"


class UninstallableError(Exception):
    """Its packages solve, and one of them does not install."""


@dataclass(frozen=True)
class Result:
    call: str
    failure: str  # its last line; empty if it passed
    uses: list[str]  # JAX's names


@dataclass
class Runner:
    """Results are kept in the cache, so a run that was stopped repeats nothing."""

    _folders: dict[int, int] = field(default_factory=dict)

    def __call__(
        self,
        name: str,
        records: Sequence[rattler.RepoDataRecord],
        pins: Sequence[str] = (),
        with_files: Callable[[], Sequence[rattler.RepoDataRecord]] | None = None,
    ) -> Result:
        """`pins` come from PyPI. `with_files` makes the packages that do not exist yet, and gives all records."""
        packages = sorted(record.file_name for record in records if not record.file_name.startswith("jax-doctor"))
        key = storage.digest(name, packages, sorted(pins), SCRIPT.read_bytes() if name in JOBS else None)
        kept = cache() / "caps" / "results" / f"{key}.json"
        if known := storage.recall(kept):
            return Result(**known)
        number = self._folders.setdefault(threading.get_ident(), len(self._folders))  # one for each thread
        folder = storage.fresh_folder(cache() / "caps" / str(number))
        jax = next(record.file_name for record in records if record.name.normalized == "jax")
        try:
            result = self._run(name, with_files() if with_files else records, pins, folder, jax)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        storage.write(kept, json.dumps(asdict(result)))
        return result

    def _run(
        self, name: str, records: Sequence[rattler.RepoDataRecord], pins: Sequence[str], folder: Path, jax: str
    ) -> Result:
        prefix, wheels = folder / "env", folder / "wheels"
        try:
            installing.install(records, prefix)
        except ToolError:
            raise UninstallableError from None
        target = ("--no-deps", "--quiet", "--python", prefix / "bin/python", "--target", wheels)
        if pins and (problem := Uv().pip("install", *target, *pins)):
            if "fetch" in problem:
                raise NetworkError(f"uv could not fetch {name}: {problem.splitlines()[-1]}", "Run this again.")
            raise UninstallableError
        files = list(_files(name, prefix, wheels))
        modules = sorted({path.parts[0].removesuffix(".py") for _, path in files})
        modules = [module for module in modules if module.isidentifier() and not re.fullmatch(NOT_THE_LIBRARY, module)]
        if name not in JOBS and not modules:
            return Result("", "", [])
        call = f"jobs.py {JOBS[name]}" if name in JOBS else f"import {', '.join(modules)}"
        command = [str(SCRIPT), JOBS[name]] if name in JOBS else ["-c", call]
        settings = {"PYTHONPATH": str(wheels), "PYTHONNOUSERSITE": "1", "PYTHONSAFEPATH": "1", "HOME": str(folder)}
        settings |= {"JAX_PLATFORMS": "cpu", "PYTHONDONTWRITEBYTECODE": "", **NO_CLOUD}
        settings |= {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}", "CONDA_PREFIX": str(prefix)}
        settings |= {"PYTHONHOME": "", "VIRTUAL_ENV": ""}
        settings["PYTHONPYCACHEPREFIX"] = str(cache() / "caps" / "bytecode" / jax)  # which outlives the environment
        try:
            done = subprocess.run(
                [*without_network(), prefix / "bin/python", *command],
                env=os.environ | settings,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=TIMEOUT,
            )
            if -done.returncode in (signal.SIGINT, signal.SIGTERM):
                raise KeyboardInterrupt
            failure = _last_line(done) if done.returncode else ""
        except subprocess.TimeoutExpired:
            failure = f"no result in {TIMEOUT} s"
        return Result(call, failure, _uses(name, files, [wheels, *prefix.glob("lib/python3*/site-packages")]))


def _uses(name: str, files: Sequence[tuple[Path, Path]], sites: Sequence[Path]) -> list[str]:
    if not files:
        return []
    library = installed.Library(files[0][0], [path.as_posix() for _, path in files])
    is_there = installed.is_among(map(str, sites))
    uses = installed.uses(
        {name: library}, lambda module: is_there(module) or module.partition(".")[0] in sys.stdlib_module_names
    )
    return sorted({site.name for site in uses.sites})


def _files(name: str, prefix: Path, wheels: Path) -> Iterable[tuple[Path, Path]]:
    """The library's own Python files: each one's site-packages, and its path there."""
    for listing in wheels.glob("*.dist-info/RECORD"):
        if canonicalize_name(listing.parent.name.partition("-")[0]) == canonicalize_name(name):
            yield from ((wheels, Path(path)) for path in re.findall(r"(?m)^(\w.*\.py),", listing.read_text()))
    for record in map(storage.recall, prefix.glob("conda-meta/*.json")):
        if record["name"] in (name, f"{name}-core", f"{name}-base"):
            for file in record["files"]:
                site, _, path = file.partition("/site-packages/")
                if path.endswith(".py"):
                    yield prefix / site / "site-packages", Path(path)


def _last_line(done: subprocess.CompletedProcess[str]) -> str:
    """With no path or address, which would tell of the machine."""
    if done.returncode < 0:
        return f"killed by {signal.Signals(-done.returncode).name}"
    lines = [line.strip() for line in done.stderr.splitlines() if line.strip()] or [f"exit status {done.returncode}"]
    line = ([line for line in lines if re.match(r"[\w.]*(Error|Exception)\b", line)] or lines)[-1]
    return re.sub(r" ?\(?(https?:)?(?<![\w.])/\S+", "", line)[:200].strip()
