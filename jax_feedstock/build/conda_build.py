"""Run conda-build, or boa, on some outputs of one config."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path

from ..feedstock import build_tools, outputs, revisions, snapshot
from ..feedstock.layout import Feedstock
from ..feedstock.outputs import Task
from ..model import catalog
from ..model.plan import Plan
from ..model.release import Release
from ..support import processes, storage, toolenv
from ..support.errors import ToolError
from ..support.places import cache


class Backend(str, Enum):
    CONDA_BUILD = "conda-build"
    BOA = "boa"


ZSTD_LEVELS = {"draft": 1, "fast": 10, "publish": 19}
# These bear on an output through its rendering, and otherwise only if its script names them.
INDIRECT_INPUTS = (
    "meta.yaml",
    "conda_build_config.yaml",
    "repodata_patches.yaml",
    revisions.FILE,
    "doctor",
    *catalog.FILES,
)


@dataclass(frozen=True)
class CondaBuild:
    feedstock: Feedstock
    release: Release
    wheelhouse: Path
    backend: Backend
    zstd_level: int
    keep_symbols: bool
    offline: bool

    @cached_property
    def _recipe(self) -> dict[str, bytes]:
        return snapshot.files(self.feedstock.recipe)

    @cached_property
    def _specs(self) -> list[str]:
        file = "environment-boa.yml" if self.backend is Backend.BOA else "environment.yml"
        return toolenv.read_specs(self.feedstock.root / file)

    def prefix(self) -> Path:
        return toolenv.ensure("boa", self._specs, self.offline) if self.backend is Backend.BOA else Path(sys.prefix)

    def fingerprint(self, task: Task) -> str:
        """Changes when the packages would."""
        named = set(re.findall(r"[\w.-]+", str([section["build"].get("script") for section in task.sections])))
        left_out = set(INDIRECT_INPUTS) - named
        files = {name: data for name, data in self._recipe.items() if name.partition("/")[0] not in left_out}
        settings = (self._specs, self.zstd_level, self.keep_symbols, Path(__file__).read_bytes())
        platform = self.feedstock.catalog.platforms.get(task.output.subdir)
        site = platform.site_packages(task.python) if task.output.python and platform else None  # repack.py looks it up
        return storage.digest(task.packages, files, settings, site)

    def build_tools(self, task: Task) -> Path | None:
        """The kept environment that stands in for an output's build environment. boa solves its own."""
        if self.backend is Backend.BOA:
            return None
        return build_tools.ensure(self.feedstock.recipe, task.python, self.offline)

    def _variables(self) -> dict[str, str]:
        inherited = {
            name: value for name, value in toolenv.variables(self.prefix()).items() if name != "JAX_BUILD_TOOLS"
        }
        return inherited | {
            "JAX_WHEELHOUSE": str(self.wheelhouse),
            "JAX_KEEP_SYMBOLS": "1" if self.keep_symbols else "",
            "PYTHONWARNINGS": "ignore",  # one for each script_env variable, many times over
            "PYTHONHASHSEED": "0",  # conda-build packs files in the order of a set
            "CONDA_OFFLINE": str(self.offline),
            "CONDA_NOTIFY_OUTDATED_CONDA": "false",
            "CONDA_NUMBER_CHANNEL_NOTICES": "0",
        }

    def _command(self, program: str, tasks: Sequence[Task], folder: Path) -> list[str | Path]:
        """Write the recipe and the variant files, and start the command that reads them."""
        first = tasks[0]
        skipped = sorted(set(first.siblings) - {task.output.name for task in tasks})
        plan = Plan(self.release, (replace(first.config, pythons=(first.python,)),))
        snapshot.write(self._recipe | snapshot.table(plan.narrowed(self.feedstock.catalog)), folder / "recipe")
        storage.copy(self.feedstock.ci_support / f"{first.config.name}.yaml", folder / "config.yaml")
        storage.write(folder / "overrides.yaml", outputs.overrides(self.release, first.python, skipped))
        variant = ["-m", "config.yaml", "-m", "overrides.yaml"]
        return [
            self.prefix() / "bin" / program,
            folder / "recipe",
            *variant,
            "--override-channels",
            "-c",
            "conda-forge",
        ]

    def build_together(self, tasks: Sequence[Task], folder: Path) -> dict[Task, list[Path]]:
        """Build tasks that share a config and a Python, in `folder`, and return the packages of each."""
        program = "conda-mambabuild" if self.backend is Backend.BOA else "conda-build"
        settings = folder / "condarc"
        settings.write_text(f"conda_build:\n  pkg_format: '2'\n  zstd_compression_level: {self.zstd_level}\n")
        command = self._command(program, tasks, folder)
        # --quiet spares a second rendering, which is made only to be printed.
        command += ["--croot", folder / "root", "--no-test", "--no-anaconda-upload", "--no-activate", "--quiet"]
        log = cache() / "logs" / f"{self.release.version} {tasks[0].output}.log".replace(" ", "_")
        variables = self._variables() | {"CONDARC": str(settings)}
        if tools := self.build_tools(tasks[0]):
            variables["JAX_BUILD_TOOLS"] = str(tools)
        processes.run(command, log, f"Building {', '.join(str(task.output) for task in tasks)}", variables, folder)
        made = {task: [folder / "root" / task.output.subdir / file for file in task.packages] for task in tasks}
        if missing := [path.name for paths in made.values() for path in paths if not path.exists()]:
            raise ToolError(f"conda-build skipped {', '.join(missing)}.", "Check that output's `skip` in meta.yaml.")
        return made

    def debug(self, task: Task, folder: Path) -> str:
        """Set up the output's build environment, and return conda-build's instructions for entering it."""
        stem = next(iter(task.packages)).removesuffix(".conda")
        command = [*self._command("conda-debug", [task], folder), "-p", folder / "root", "--output-id", f"{stem}.*"]
        log = cache() / "logs" / "debug.log"
        processes.run(command, log, f"Setting up {task.output}", self._variables(), folder)
        return log.read_text().rpartition("#" * 80 + "\n")[0].rpartition("#" * 80 + "\n")[2]
