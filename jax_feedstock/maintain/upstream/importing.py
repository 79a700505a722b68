"""Install a release in a throwaway environment, and have list_names.py import it there."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from ...core import processes, storage
from ...core.channel import installing, machines
from ...core.channel.solving import FORGE, Solver
from ...core.errors import InputError, ToolError
from ...core.model.catalog import Catalog
from ...core.model.release import JAX_SLOT, Release, Slot
from ...core.places import cache
from ...core.uv import Uv, raise_outside_cause, tidied
from ...core.wheels.wheelhouse import Wheelhouse
from .. import isolation

SCRIPT = Path(__file__).with_name("list_names.py")
OPTIONAL = ("absl-py", "flatbuffers")  # Pallas and `jax.export` import them
# The releases whose jaxlib only conda-forge still has set no upper bounds.
OF_THEIR_TIME = ("numpy <1.23", "scipy <1.10")


def from_wheels(release: Release, wheelhouse: Wheelhouse, catalog: Catalog) -> dict[str, Any]:
    slots = {python: Slot("jaxlib", catalog.native(), python.tag) for python in release.pythons}
    python = next((python for python, slot in slots.items() if slot in release.wheels), None)
    if not python:
        raise InputError(f"JAX {release.version} has no jaxlib for {catalog.native()}.", "Run this on linux-64.")
    wheels = [wheelhouse.get(release.wheels[slot]) for slot in (JAX_SLOT, slots[python])]
    needs = [need for need in release.needs(python) if not need.startswith("python ")]
    with _scratch() as folder:
        program = _environment([f"python {python.spec}"], Path(folder), catalog, release.version)
        if problem := Uv().pip("install", "--no-cache", "--python", program, *wheels, *needs, *OPTIONAL):
            raise_outside_cause(problem)
            raise ToolError(f"JAX {release.version} does not install:\n{tidied(problem)}", "Mend its table's bounds.")
        return _listing(program, Path(folder), release.version)


def from_forge(version: str, catalog: Catalog) -> dict[str, Any]:
    specs = [f"jax =={version}", f"jaxlib <={version}", *OF_THEIR_TIME]
    with _scratch() as folder:
        return _listing(_environment(specs, Path(folder), catalog, version), Path(folder), version)


def _scratch() -> tempfile.TemporaryDirectory[str]:
    """In the cache, so that packages are linked and not copied."""
    return tempfile.TemporaryDirectory(dir=storage.fresh_folder(cache() / "listing"))


def _environment(specs: list[str], folder: Path, catalog: Catalog, version: str) -> Path:
    """Its Python."""
    solution = Solver((FORGE,), machines.usual(catalog.native(), catalog))(specs)
    if not solution:
        raise InputError(
            f"JAX {version} cannot be installed to list its names: {solution.cause}.",
            "Check the version, and the mirror that is set for conda.",
        )
    installing.install(solution.chosen, folder / "env", link_scripts=False)
    return folder / "env" / "bin" / "python"


def _listing(python: Path, folder: Path, version: str) -> dict[str, Any]:
    result = folder / "names.json"
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "JAX_PLATFORMS": "cpu", **isolation.NO_CLOUD}
    command: list[str | Path] = [*isolation.without_network(), python, "-I", "-B", SCRIPT, result]
    processes.run(command, cache() / "logs" / f"names-{version}.log", f"importing JAX {version}", variables, folder)
    return dict(json.loads(result.read_text()))
