"""The compilers and the MPI that a project's file takes from conda, for PyPI's packages that compile."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..core import places
from ..core.errors import ToolError
from ..core.uv import Uv

TOOLS = (
    r"(gcc|gxx|gfortran|clang|clangxx|flang|rust)(_(linux|osx|win)-\w+)?|(c|cxx|fortran|cuda)-compiler|compilers"
    r"|(mpich|openmpi|mvapich)(-mpi\w+)?|impi-devel|mpi|cmake"
)
HOOKS = 'for hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook" >&2; done\n'
PRINT = 'exec "$0" -I -S -c "import json, os; print(json.dumps(dict(os.environ)))"'


def among(names: Iterable[str]) -> list[str]:
    return [name for name in names if re.fullmatch(TOOLS, name)]


def activated(uv: Uv, prefix: Path, key: str, script: str = "") -> Uv:
    """uv, as after `conda activate` and that shell script. `key` tells this toolchain from every other.

    It has a cache of its own, as uv would give a wheel that it built against one MPI to an environment with another.
    """
    users = places.users_environment()
    path = os.pathsep.join([str(prefix / "bin"), users.get("PATH", os.defpath)])
    done = subprocess.run(
        [shutil.which("bash") or "sh", "-c", HOOKS + script + PRINT, sys.executable],
        env=users | {"PATH": path, "CONDA_PREFIX": str(prefix)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode or not done.stdout:
        cause = f"an activation script of conda's packages failed:\n{done.stderr[-1000:].rstrip()}"
        raise ToolError(cause, "Nothing was changed. Ask for another version of that package in the project's file.")
    changed = {name: value for name, value in json.loads(done.stdout).items() if users.get(name) != value}
    own_cache = {"UV_CACHE_DIR": str(places.cache() / "builds" / key[:24])}
    return replace(uv, variables={**uv.variables, **changed, **own_cache})
