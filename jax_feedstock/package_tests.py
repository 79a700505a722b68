"""Run the tests that packages carry.

`conda build --test` makes an environment for each package. Here one environment for each Python and `jaxlib` build
serves every package in it.
"""

import json
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import rattler

from . import processes, toolenv
from .layout import cache
from .package import Package

NEWEST_DRIVER = "99"


@dataclass(frozen=True)
class TestRunner:
    channel: Path
    version: str
    offline: bool

    def _create(self, prefix: Path, *arguments: str, variables: dict[str, str]) -> Path:
        command = [str(Path(sys.prefix) / "bin" / "micromamba"), "create", "--yes", "--prefix", str(prefix)]
        link = prefix.with_name("channel")  # micromamba cannot read a channel whose path has a space
        if not link.exists():
            link.symlink_to(self.channel)
        command += ["--override-channels", "-c", link.as_uri(), "-c", "conda-forge", "--no-pyc"]
        log = cache() / "logs" / f"test-{prefix.name}.log"
        command += [*(["--offline"] if self.offline else []), f"jax=={self.version}", *arguments]
        processes.run(command, log, f"Installing {prefix.name}", variables)
        return log

    def chosen_build(self, folder: Path) -> str | None:
        """The build string of the CUDA `jaxlib` that `install jax` gives on this machine, if it gives one."""
        detected = rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides.from_env())
        if not any(package.into_generic().name.normalized == "__cuda" for package in detected):
            return None
        text = self._create(folder / "choice", "--dry-run", "--json", variables=toolenv.conda_variables()).read_text()
        answer, _ = json.JSONDecoder().raw_decode(text[text.index("\n{") + 1 :])
        return next(str(link["build_string"]) for link in answer["actions"]["LINK"] if link["name"] == "jaxlib")

    def run(self, jaxlib: Path, python: str, skip: set[Path], folder: Path) -> list[Path]:
        """Install one `jaxlib` build, test this channel's packages but those in `skip`, and return all of them."""
        _, version, build = jaxlib.name.removesuffix(".conda").split("-")
        device = "cpu" if build.startswith("cpu") else "gpu"
        prefix = folder / f"{self.version}-{build}-py{python}"
        variables = toolenv.conda_variables() | {"CONDA_OVERRIDE_CUDA": NEWEST_DRIVER}
        specs = [f"jaxlib=={version}={build}", f"python={python}", f"jax-{device}", f"jaxlib-{device}", "pip"]
        self._create(prefix, *specs, variables=variables)

        records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/jax*.json"))]
        installed = [self.channel / record["subdir"] / record["fn"] for record in records]
        variables = {name: value for name, value in toolenv.variables(prefix).items() if not name.startswith("PIP_")}
        variables |= {"PREFIX": str(prefix), "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        for path in installed:
            if path not in skip:
                _run_script(Package.read(path), prefix, variables)
        shutil.rmtree(prefix)
        return installed


def _run_script(package: Package, prefix: Path, variables: dict[str, str]) -> None:
    work = prefix / "tests" / package.name
    for name, data in package.info.items():
        if name.startswith("test/"):
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
    log = cache() / "logs" / f"test-{prefix.name}-{package.name}.log"
    bash = shutil.which("bash", path=os.environ.get("PATH")) or "bash"
    processes.run([bash, "-e", "run_test.sh"], log, f"The test of {package}", variables, work / "test")
