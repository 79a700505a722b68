"""Whether conda-forge has what a config depends on. Packaging does not need it, but installing does."""

import tempfile
from pathlib import Path

from ..model.catalog import Catalog
from ..model.plan import Config
from ..model.release import Release
from ..support import processes, toolenv
from ..support.errors import ToolError
from ..support.places import cache

NEWEST = "99"
CAPPED = {"__glibc": "2.99"}  # conda-forge's packages refuse a glibc 3


def overrides(virtual_packages: list[str]) -> dict[str, str]:
    """The variables that make a client see a version of each that no floor exceeds."""
    return {f"CONDA_OVERRIDE_{name.lstrip('_').upper()}": CAPPED.get(name, NEWEST) for name in virtual_packages}


def lacking(release: Release, config: Config, catalog: Catalog) -> list[str]:
    """The dependencies, direct or not, that the solver finds no package for. It raises any other failure."""
    groups = ("jax", "jaxlib", config.accelerator)
    specs = sorted({spec for group in groups for spec in release.depends.get(group, ())})
    log = cache() / "logs" / f"solve-{release.version}-{config.name}.log"
    variables = toolenv.conda_variables() | overrides(
        [*catalog.drivers, catalog.platforms[config.platform].system.name]
    )
    with tempfile.TemporaryDirectory() as folder:
        command = [toolenv.program("micromamba"), "create", "--prefix", str(Path(folder, "env")), "--dry-run", "--yes"]
        command += ["--platform", config.platform, "--override-channels", "-c", "conda-forge", *specs]
        try:
            processes.run(command, log, f"Solving for the dependencies of {config.name}", variables)
        except ToolError:
            text = log.read_text(errors="replace")
            missing = processes.missing_packages(text)
            # The account of a conflict also names packages that only an irrelevant branch lacks.
            if {spec.split()[0] for spec in missing} & {spec.split()[0] for spec in specs}:
                return missing
            if "Could not solve" not in text:
                raise
            raise ToolError(
                "Its dependencies do not solve on conda-forge.", f"The solver's account is {log}."
            ) from None
    return []
