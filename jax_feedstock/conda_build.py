"""Run conda-build, or boa, on one output."""

import hashlib
import sys
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path

from . import processes, recipe_copy, toolenv, yamlfile
from .layout import Feedstock, cache
from .matrix import Task
from .release import SPEC, Release
from .variants import python_spec


class Backend(str, Enum):
    CONDA_BUILD = "conda-build"
    BOA = "boa"


ZSTD_LEVELS = {"fast": 10, "publish": 19}


@dataclass(frozen=True)
class CondaBuild:
    feedstock: Feedstock
    release: Release
    wheelhouse: Path
    backend: Backend
    zstd_level: int
    keep_symbols: bool
    offline: bool

    def _specs(self) -> list[str]:
        file = "environment-boa.yml" if self.backend is Backend.BOA else "environment.yml"
        return toolenv.read_specs(self.feedstock.root / file)

    def prefix(self) -> Path:
        return toolenv.ensure("boa", self._specs(), self.offline) if self.backend is Backend.BOA else Path(sys.prefix)

    def fingerprint(self, task: Task) -> str:
        """Changes when the package would."""
        inputs = recipe_copy.files(self.feedstock.recipe, self.release, task, licence=False)
        if task.output.has_own_version:
            del inputs[f"releases/{self.release.version}.yaml"]
        settings = (self._specs(), self.zstd_level, self.keep_symbols, task.output.accelerator and task.config.tiers)
        return hashlib.sha256(repr((sorted(inputs.items()), settings)).encode()).hexdigest()

    def build_tools(self, task: Task) -> Path | None:
        """The kept environment that stands in for the output's build environment. boa solves its own."""
        if self.backend is Backend.BOA or not task.slots:
            return None
        python = task.output.python or task.config.pythons[0]
        return toolenv.ensure(f"repack-py{python}", [f"python {python_spec(python)}", *self._tool_specs], self.offline)

    @cached_property
    def _tool_specs(self) -> list[str]:
        tools = yamlfile.read(self.feedstock.recipe / "build_tools.yaml", "Mend that line.").items()
        return [tool.text(SPEC, "a conda spec") for tool in tools]

    def _variables(self) -> dict[str, str]:
        return toolenv.variables(self.prefix()) | {
            "JAX_WHEELHOUSE": str(self.wheelhouse),
            "JAX_KEEP_SYMBOLS": "1" if self.keep_symbols else "",
            "PYTHONWARNINGS": "ignore",  # one for each script_env variable, many times over
            "PYTHONHASHSEED": "0",  # conda-build packs files in the order of a set
            "CONDA_OFFLINE": str(self.offline),
            "CONDA_NOTIFY_OUTDATED_CONDA": "false",
            "CONDA_NUMBER_CHANNEL_NOTICES": "0",
        }

    def _command(self, program: str, task: Task, folder: Path) -> list[str | Path]:
        """Write the task's copy of the recipe, and start the command that reads it."""
        recipe_copy.write(self.feedstock.recipe, self.release, task, folder / "recipe")
        return [self.prefix() / "bin" / program, folder / "recipe", "--override-channels", "-c", "conda-forge"]

    def build(self, task: Task, folder: Path) -> list[Path]:
        """Build in `folder`, and return the packages."""
        program = "conda-mambabuild" if self.backend is Backend.BOA else "conda-build"
        settings = folder / "condarc"
        settings.write_text(f"conda_build:\n  pkg_format: '2'\n  zstd_compression_level: {self.zstd_level}\n")
        command = self._command(program, task, folder)
        command += ["--croot", folder / "root", "--no-test", "--no-anaconda-upload", "--no-activate"]
        log = cache() / "logs" / f"{self.release.version} {task.output}.log".replace(" ", "_")
        variables = self._variables() | {"CONDARC": str(settings)}
        if tools := self.build_tools(task):
            variables["JAX_BUILD_TOOLS"] = str(tools)
        processes.run(command, log, f"Building {task.output}", variables, folder)
        return sorted((folder / "root" / task.output.subdir).glob("*.conda"))

    def debug(self, task: Task, folder: Path) -> str:
        """Set up the output's build environment, and return conda-build's instructions for entering it."""
        command = [*self._command("conda-debug", task, folder), "-p", folder / "root"]
        log = cache() / "logs" / "debug.log"
        if task.output.accelerator:
            command += ["--variants", "{solver_tier: [base]}"]
        processes.run(command, log, f"Setting up {task.output}", self._variables(), folder)
        return log.read_text().rpartition("#" * 80 + "\n")[0].rpartition("#" * 80 + "\n")[2]
