"""Run the user's own check in an environment."""

import subprocess
import sys
from pathlib import Path

from ...core import console, places
from ...core.prefix_layout import IS_WINDOWS, Layout
from ..choice.query import Query
from . import variables

NOT_INHERITED = ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV")


def environment(prefix: Path) -> dict[str, str]:
    """The user's own, with the environment's programs first. libtpu would otherwise ask a metadata address."""
    inherited = {name: value for name, value in places.users_environment().items() if name not in NOT_INHERITED}
    path = Layout(prefix).search_path(inherited.get("PATH"))
    return inherited | {"PATH": path, "CONDA_PREFIX": str(prefix), "TPU_SKIP_MDS_QUERY": "1"}


def run_in(prefix: Path, command: str, query: Query) -> str | None:
    """The user's own command, through a shell, in their folder. What it says, if it fails."""
    wanted, settings = query.project.variables, environment(prefix)
    if IS_WINDOWS:
        settings = variables.constant(wanted, str(prefix)) | settings
    else:
        command = variables.shell_script(wanted) + command
    done = subprocess.run(
        command,
        shell=True,
        env=settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if console.verbose:
        print(done.stdout, file=sys.stderr)
    return (done.stdout.strip() or f"exit status {done.returncode}") if done.returncode else None
