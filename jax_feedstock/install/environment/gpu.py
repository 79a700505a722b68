"""Where there is a GPU and a CUDA build was chosen, an environment is ready only if JAX computes on the GPU."""

import json
import subprocess
from pathlib import Path

from ...core import places
from ...core.channel import machines
from ...core.errors import ToolError
from ...core.prefix_layout import Layout
from ..choice import gpus
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.request import CPU, CUDA


def _is_expected(choice: Choice, query: Query) -> bool:
    """Not on a login node, nor where the user has hidden the GPUs or asked for another platform."""
    variables = {**query.project.variables, **places.users_environment()}
    asked = variables.get("JAX_PLATFORMS") or variables.get("JAX_PLATFORM_NAME") or CUDA
    is_wanted = asked.split(",")[0].strip() in (CUDA, "gpu") and not machines.hides_gpus(variables)
    return choice.accelerator.startswith(CUDA) and query.machine.has_gpu and is_wanted


def diagnosis(prefix: Path, choice: Choice, query: Query) -> str:
    """Lines for the end of an error: what the environment's jax-doctor finds, if JAX should have used the GPU."""
    if not _is_expected(choice, query):
        return ""
    command = [str(Layout(prefix).python), "-I", "-m", "jax_doctor", "--json", "--require-gpu"]
    variables = {name: value for name, value in places.users_environment().items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    try:
        faults = json.loads(done.stdout)["faults"]
    except ValueError:  # conda-forge's early releases come with no doctor
        return ""
    lines = []
    for fault in faults:
        lines.append(f"\n  jax-doctor finds {fault['code']}: {fault['cause']}")
        if str(prefix) not in fault["fix"]:  # that folder is about to go
            lines.append(f"\n    {fault['fix']}")
    return "".join(lines)


def require_in_use(prefix: Path, device: str, choice: Choice, query: Query) -> None:
    """`device` is the one on which JAX has computed in that prefix."""
    gpus.require_served(query, choice)  # a lock was chosen on another machine
    if device == CPU and _is_expected(choice, query):
        raise ToolError(
            f"this machine has a GPU, but {choice} computes on the CPU.{diagnosis(prefix, choice, query)}",
            "Nothing was changed. To make it for other machines, give --cuda. To use the CPU, give --accelerator cpu.",
        )
