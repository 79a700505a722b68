"""The copy of the recipe that conda-build is given for one output.

conda-build renders every output, and parses the release table, many times for each package that it builds. So the copy
keeps one output and its part of the table. That also makes the copy an exact record of what a package depends on, keeps
spaces out of conda-build's paths, and hands it only a table that has been checked.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import jinja2

from . import release as tables
from .errors import InputError
from .matrix import Task, licence_slots
from .platforms import CUDAS
from .release import Release
from .variants import python_spec

# Read by the tool alone, or added below where they are needed.
LEFT_OUT = ("releases", "doctor", "meta.yaml", "conda_build_config.yaml", "dependencies.yaml", "repodata_patches.yaml")


def files(recipe: Path, release: Release, task: Task, licence: bool = True) -> dict[str, bytes]:
    """The copy, by relative path. Without `licence`, it leaves out the one thing that varies with --python."""
    kept = {
        str(path.relative_to(recipe)): path.read_bytes()
        for path in sorted(recipe.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and _is_needed(path.relative_to(recipe).parts[0], task)
    }
    slots = (*task.slots, *(licence_slots(task) if licence else ()))
    table = replace(release, wheels={slot: release.wheels[slot] for slot in slots})
    return kept | {
        "meta.yaml": _only_output(recipe / "meta.yaml", task).encode(),
        f"releases/{release.version}.yaml": tables.dump(table).encode(),
    }


def _is_needed(top: str, task: Task) -> bool:
    return top not in LEFT_OUT or (top, task.output.name) == ("doctor", "jax-doctor")


def _only_output(meta: Path, task: Task) -> str:
    head, *blocks = re.split(r"^(?=  - name: |about:)", meta.read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
    names = {"accelerator": str(task.config.accelerator), "cuda": task.config.accelerator in CUDAS}
    for block in blocks[:-1]:
        if jinja2.Template(block.splitlines()[0]).render(names).split()[2] == task.output.name:
            return head + block + blocks[-1]
    raise InputError(f"{meta} has no output named {task.output.name}.", "Keep it in step with jax_feedstock/matrix.py.")


def variant(release: Release, task: Task) -> str:
    """The task's config, as a variant file."""
    values: dict[str, Sequence[str]] = {
        "accelerator": [task.config.accelerator],
        "jax_version": [release.version],
        "python": [python_spec(task.output.python or task.config.pythons[0])],
        "solver_tier": task.config.tiers,
        "target_platform": [task.config.platform],
    }
    # Block lists: conda-build takes a flow list for a selector.
    return "".join(
        f"{key}:\n" + "".join(f"  - {json.dumps(item)}\n" for item in items) for key, items in values.items()
    )


def write(recipe: Path, release: Release, task: Task, folder: Path) -> None:
    for name, data in files(recipe, release, task).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (folder / "conda_build_config.yaml").write_text(variant(release, task))
