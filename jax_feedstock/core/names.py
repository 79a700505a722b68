"""The table of JAX's names, and the scan for them. jax-doctor ships both, so this makes `jax_doctor` importable."""

import sys
from functools import cache

from .places import BUNDLED, PACKAGE

RECIPE = (BUNDLED if BUNDLED.is_dir() else PACKAGE.parent) / "recipe"
sys.path.insert(0, str(RECIPE / "doctor"))  # ahead of a jax-doctor that is installed beside the tool

from jax_doctor.names import installed, reach, source  # noqa: E402
from jax_doctor.names import table as table_format  # noqa: E402
from jax_doctor.names.reach import Site  # noqa: E402
from jax_doctor.names.source import Import, Source  # noqa: E402
from jax_doctor.names.table import Table  # noqa: E402

__all__ = ["Import", "Site", "Source", "Table", "installed", "reach", "source", "table", "table_format"]


@cache
def table() -> Table:
    return Table(RECIPE / "names")
