"""What `build` says when it has finished."""

import shlex
from pathlib import Path

from ..channel import label
from ..model.catalog import Catalog
from ..model.plan import Config, Plan
from ..model.platform import NOARCH
from ..support import console, processes
from ..support.errors import FeedstockError
from . import availability
from .building import Summary


def packages(summary: Summary, tests: str, catalog: Catalog) -> None:
    width = max(len(label(path)) for path in summary.packages)
    console.say()
    for path in summary.packages:
        if path in summary.tested:
            result = "tested"
        elif tests == "none":
            result = "not tested (--test none)"
        elif path.parent.name in (catalog.native(), NOARCH):
            result = "not tested (this machine would not choose it; see --test)"
        else:
            result = "not tested (another platform)"
        state = "built" if path in summary.built else "up to date"
        console.say(f"{label(path):{width}} {path.stat().st_size / 1e6:6.1f} MB  {state}, {result}")


def uninstallable(plan: Plan, catalog: Catalog, jobs: int) -> None:
    def check(config: Config) -> None:
        try:
            if lacking := availability.lacking(plan.release, config, catalog):
                console.note(f"{config.name} will not install from here: conda-forge lacks {'; '.join(lacking)}.")
        except FeedstockError as failure:
            console.note(f"{config.name} may not install from here. {failure}")

    processes.in_parallel(jobs, check, plan.configs)


def install_line(channel: Path, spec: str) -> None:
    where = channel.as_uri() if " " in str(channel) else str(channel)
    console.say(f"\nInstall with:\n  {shlex.join(['conda', 'install', '-c', where, '-c', 'conda-forge', spec])}")
