"""Install PyPI's part. Where the environment has compilers or an MPI, what has no wheel is built with those."""

import shlex
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...core import console, storage
from .. import toolchain
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.request import CUDA
from ..pins import Pin
from . import variables, wheels
from .prefix import Prefix


def _is_compiled(pin: Pin, choice: Choice) -> bool:
    return not pin.wheel and bool(toolchain.among(choice.packages))


def _same_versions(choice: Choice) -> list[str]:
    """A build takes headers from these, so its own copies must be the environment's versions."""
    versions = {pin.name: pin.version for pin in choice.pins}
    versions |= {name: str(record.version) for name, record in choice.packages.items()}
    return [f"{name}=={versions[name].partition('+')[0]}" for name in ("jax", "jaxlib", "mpi4py") if versions.get(name)]


def _built_against(choice: Choice) -> str:
    binaries = sorted(record.file_name for record in choice.others if record.subdir != "noarch")
    return storage.digest(binaries, _same_versions(choice))


def identity(pin: Pin, choice: Choice) -> str:
    """It differs if the package has to be installed again, as it must when its MPI or its JAX has changed."""
    if not _is_compiled(pin, choice):
        return wheels.identity(pin)
    return storage.digest(wheels.identity(pin), _built_against(choice))[:24]


def _cuda_path(prefix: Path, choice: Choice, nowhere: Path) -> str:
    """A line for sh. A build that finds no CUDA_PATH takes the system's toolkit, and JAX loads another."""
    header = next(prefix.glob("targets/*/include/cuda_runtime.h"), None)
    if not header and choice.accelerator.startswith(CUDA):
        console.note("the environment has no CUDA headers, so nothing is compiled for the GPU. Add cuda-nvcc for that.")
    return f'[ -n "$CUDA_PATH" ] || export CUDA_PATH={shlex.quote(str(header.parents[1] if header else nowhere))}\n'


def install(chosen: Sequence[Pin], query: Query, choice: Choice, prefix: Prefix) -> None:
    """Into the prefix's stage."""
    compiled = [pin for pin in chosen if _is_compiled(pin, choice)]
    plain = [pin for pin in chosen if not _is_compiled(pin, choice)]
    if plain and prefix.is_windows:  # where a command is a program that holds the path of its Python
        with prefix.lent():
            wheels.install(plain, query, prefix.path)
    else:
        wheels.install(plain, query, prefix.stage)
    if not compiled:
        return
    step = console.step(f"Build {', '.join(pin.name for pin in compiled)} with the environment's own tools")
    with step, tempfile.TemporaryDirectory() as folder, prefix.lent():
        key = storage.digest(prefix.path, _built_against(choice))  # a built library holds the prefix's path
        uv = replace(query.uv, variables={**query.uv.variables, **prefix.build_variables})
        script = variables.shell_script(query.project.variables) + _cuda_path(prefix.path, choice, Path(folder))
        uv = toolchain.activated(uv, prefix, key, script)
        ours = Path(folder, "constraints.txt")
        ours.write_text("\n".join(_same_versions(choice)), encoding="utf-8")
        problem = wheels.attempt(compiled, uv, prefix.path, *uv.file_options("build-constraints", ours))
        if problem and "No solution found" in problem:  # it names the JAX to build against, often its oldest
            problem = wheels.attempt(compiled, uv, prefix.path)
    wheels.finish(problem, uv, prefix.stage)
