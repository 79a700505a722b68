"""Whether conda-forge has what a config depends on. Packaging does not need it, but installing does."""

import subprocess
import sys
from pathlib import Path

from . import processes, toolenv
from .release import Release
from .variants import Config

# Versions that no bound exceeds: the question is about conda-forge, not about this machine.
ANY_MACHINE = {"CONDA_OVERRIDE_CUDA": "99", "CONDA_OVERRIDE_GLIBC": "2.99", "CONDA_OVERRIDE_OSX": "99"}


def lacking(release: Release, config: Config) -> list[str]:
    """The dependencies, direct or not, that the solver finds no package for."""
    groups = ("jax", "jaxlib", config.accelerator)
    specs = sorted({spec for group in groups for spec in release.depends.get(group, ())})
    command = [str(Path(sys.prefix) / "bin" / "micromamba"), "create", "--name", "unused", "--dry-run", "--yes"]
    command += ["--platform", config.platform, "--override-channels", "-c", "conda-forge", *specs]
    done = subprocess.run(command, env={**toolenv.conda_variables(), **ANY_MACHINE}, capture_output=True, text=True)
    return processes.missing_packages(done.stdout + done.stderr) if done.returncode else []
