"""Register an environment with the user's Jupyter."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from ...core import console, places, storage, uv
from ...core.errors import ToolError
from ..code import inline_plots
from . import activation
from .installed import Installed
from .prefix import CONSTRAINTS, Prefix

INSTALL = """
import json, sys
from ipykernel.kernelspec import write_kernel_spec
from jupyter_client.kernelspec import KernelSpecManager
folder, name, fields = sys.argv[1:]
KernelSpecManager().install_kernel_spec(write_kernel_spec(f"{folder}/kernel", json.loads(fields)), name, user=True)
"""


def register(prefix: Prefix, title: str, offline: bool) -> str:
    """Return the kernel's name. The kernel does not need this tool, and takes its GPU from whoever starts it."""

    with prefix.held():
        _add_ipykernel(prefix, offline)
    users = places.users_environment()
    name = f"jax-{re.sub('[^a-z0-9]+', '-', title.lower()).strip('-')[:40]}-{storage.digest(str(prefix.path))[:6]}"
    variables = {
        "CONDA_PREFIX": str(prefix.path),
        "VIRTUAL_ENV": "",
        "PYTHONHOME": "",
        "PIP_CONSTRAINT": f"{users.get('PIP_CONSTRAINT', '')} {(prefix.path / CONSTRAINTS).as_uri()}".strip(),
        "PATH": os.pathsep.join(map(str, prefix.programs)),  # so that `!pip` and `!python` are the environment's
    }
    variables = {name: value.replace("$", "$$") for name, value in variables.items()}  # Jupyter fills in `$NAME`
    variables["PATH"] += os.pathsep + "${PATH}"
    command = [str(prefix.python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    fields = {"argv": activation.with_hooks(prefix, command), "display_name": f"JAX ({title})", "env": variables}
    with tempfile.TemporaryDirectory() as folder:
        install = [str(prefix.python), "-I", "-c", INSTALL, folder, name, json.dumps(fields)]
        done = subprocess.run(install, env=users, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        fix = "The environment is ready. Set JUPYTER_DATA_DIR to a folder that you can write to, and run this again."
        raise ToolError(f"the kernel cannot be registered: {cause}", fix)
    return name


def _add_ipykernel(prefix: Prefix, offline: bool) -> None:
    """As if by hand: it is one user's wish, and stays out of the team's lock. No installed version moves."""
    versions = Installed(prefix.path).versions
    if "ipykernel" in versions:
        return
    constraints = "\n".join(f"{name}=={version}" for name, version in versions.items())
    if inline_plots.BOUND.name not in versions and inline_plots.needs_bound(versions):
        constraints += f"\n{inline_plots.BOUND.name}<{inline_plots.BOUND.below}"
    options = (f"--python={prefix.python}", "--link-mode=hardlink", "--constraints=-")
    with console.step("Install ipykernel"):
        problem = uv.Uv(folder=Path.cwd(), offline=offline).pip("install", "ipykernel", *options, text=constraints)
    if problem:
        uv.raise_outside_cause(problem)
        raise ToolError(f"ipykernel cannot be installed:\n{uv.tidied(problem)}", "Add it to the project's file.")
