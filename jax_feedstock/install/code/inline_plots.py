"""Keep a notebook's plots working with an old matplotlib. Only a kernel loads its backend, so no proof sees this."""

from collections.abc import Mapping

from packaging.version import Version

from ..choice.findings import Addition

# From 0.2 on it calls this, and declares no bound.
BOUND = Addition("matplotlib-inline", "0.2", "matplotlib_inline/backend_inline.py", 0, "matplotlib.rcParams._get")
FIRST_MATPLOTLIB = Version("3.7")  # that has it


def needs_bound(versions: Mapping[str, str]) -> bool:
    version = versions.get("matplotlib") or versions.get("matplotlib-base")
    return version is not None and Version(version) < FIRST_MATPLOTLIB
