"""The compilers and the MPI that a project's file takes from conda, for PyPI's packages that compile."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..core import places
from ..core.prefix_layout import Layout
from ..core.uv import Uv
from .environment import activation

TOOLS = (
    r"(gcc|gxx|gfortran|clang|clangxx|flang|rust)(_(linux|osx|win)-\w+)?|(c|cxx|fortran|cuda)-compiler|compilers"
    r"|(mpich|openmpi|mvapich)(-mpi\w+)?|impi-devel|mpi|cmake"
)


def among(names: Iterable[str]) -> list[str]:
    return [name for name in names if re.fullmatch(TOOLS, name)]


def activated(uv: Uv, layout: Layout, key: str, script: str = "") -> Uv:
    """uv, as after `conda activate` and that script for sh. `key` tells this toolchain from every other.

    It has a cache of its own, as uv would give a wheel that it built against one MPI to an environment with another.
    """
    users = places.users_environment()
    before = users | {"PATH": layout.search_path(users.get("PATH")), "CONDA_PREFIX": str(layout.path)}
    after = activation.after_hooks(layout, before, script)
    changed = {name: value for name, value in after.items() if users.get(name) != value}
    own_cache = {"UV_CACHE_DIR": str(places.cache() / "builds" / key[:24])}
    return replace(uv, variables={**uv.variables, **changed, **own_cache})
