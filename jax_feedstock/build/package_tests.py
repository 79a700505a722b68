"""Run the test that a package carries, in an environment that holds only what the package and its test ask for.

conda-build wrote the test into the package. `conda build --test` runs the same files, but takes far longer to start.
"""

import contextlib
import json
import os
import shutil
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..channel.package import Package
from ..model.catalog import Catalog
from ..support import processes, toolenv
from ..support.places import cache
from . import solver

# The scripts that conda-build makes of `imports` and `commands`, and what runs each.
SCRIPTS = {"run_test.py": ["python", "-s"], "run_test.sh": ["bash", "-e"]}


@dataclass(frozen=True)
class TestRunner:
    channel: Path
    version: str
    offline: bool
    catalog: Catalog
    _installing: threading.Lock = field(default_factory=threading.Lock)  # the package cache takes one writer
    _seen: set[str] = field(default_factory=set)  # the pins of earlier installs

    def _linked(self, folder: Path) -> str:
        """micromamba cannot read a channel whose path has a space."""
        with contextlib.suppress(FileExistsError):
            (folder / "channel").symlink_to(self.channel)
        return (folder / "channel").as_uri()

    def chosen_build(self, folder: Path) -> str | None:
        """The build string of the `jaxlib` that `install jax` gives on this machine, if that has a driver."""
        if not solver.has_driver(self.catalog):
            return None
        solve = solver.Solver(self.catalog, self.catalog.native(), (self._linked(folder), "conda-forge"), self.offline)
        solution = solve([f"jax=={self.version}"])
        return solution["jaxlib"].build if solution else None

    def test(self, path: Path, pins: Sequence[str], prefix: Path) -> list[Path]:
        """Return the channel's packages that were installed. A pin binds a package only if something asks for it."""
        package = Package.read(path)
        files = {name.removeprefix("test/"): data for name, data in package.info.items() if name.startswith("test/")}
        specs = ["{name}=={version}={build}".format(**package.index), *(["python"] if "run_test.py" in files else [])]
        specs += json.loads(files.get("test_time_dependencies.json", "[]"))
        log = cache() / "logs" / f"test-{path.stem}-{prefix.name}.log"
        variables = toolenv.conda_variables() | solver.overrides(self.catalog.drivers)
        variables["MAMBA_PINNED_PACKAGES"] = ",".join([f"jax=={self.version}", *pins])
        command = [toolenv.program("micromamba"), "create", "--yes", "--prefix", str(prefix), "--no-pyc"]
        command += ["--override-channels", "-c", self._linked(prefix.parent), "-c", "conda-forge"]
        command += ["--strict-channel-priority", *(["--offline"] if self.offline else []), *specs]
        with self._installing:
            if self._seen.issuperset(pins):  # checking each cached file again is a third of an install
                variables["MAMBA_SAFETY_CHECKS"] = "disabled"
            processes.run(command, log, f"Installing {package} for its test", variables)
            self._seen.update(pins)

        records = [json.loads(record.read_bytes()) for record in sorted(prefix.glob("conda-meta/*.json"))]
        installed = [self.channel / record["subdir"] / record["fn"] for record in records]
        work = prefix / "test"
        for name, data in files.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        for script, interpreter in SCRIPTS.items():
            if script in files:
                processes.run([*interpreter, script], log, f"The test of {package}", _variables(package, prefix), work)
        shutil.rmtree(prefix)
        return [path for path in installed if path.exists()]


def _variables(package: Package, prefix: Path) -> dict[str, str]:
    """Nothing of the tool environment or of pip's settings may stand in for what a package lacks."""
    inherited = toolenv.conda_variables().items()
    return {name: value for name, value in inherited if not name.startswith(("PIP_", "PYTHONDONTWRITEBYTECODE"))} | {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{toolenv.users_path()}",
        "PREFIX": str(prefix),
        "CONDA_PREFIX": str(prefix),
        "PKG_NAME": package.name,
        "PKG_VERSION": package.index["version"],
    }
