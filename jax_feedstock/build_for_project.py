"""`build --for`, which joins the two sides: the user's chooses, and the maintainer's builds."""

from argparse import Namespace
from functools import partial

from .core.channel import machines
from .core.errors import InputError
from .core.model.plan import Plan
from .core.packages import sources
from .core.recipe.layout import Feedstock
from .install.commands import projects
from .install.commands.locking import Locking
from .maintain.commands import build


def _choices(options: Namespace, feedstock: Feedstock, platform: str, accelerators: list[str]) -> list[Plan]:
    catalog, source, plans = feedstock.catalog, sources.Recipe(feedstock, platform), []
    machine, output = (
        machines.here(platform, catalog),
        (options.output or feedstock.workspace / "build_artifacts").resolve(),
    )
    locking = Locking(options.environment, options)
    project = projects.read(locking.place, locking.options, catalog, machine, output=output)
    for accelerator in projects.accelerators(options, catalog) or accelerators or [""]:
        choice = locking.as_it_is(projects.query(project, source, machine, options, accelerator))
        projects.announce(project, choice)
        if choice.candidate.is_early:
            raise InputError(
                f"there is nothing to build for JAX {choice.release}, which comes from conda-forge.",
                "`create` needs no channel. `bundle` and `convert` take that release beside any channel.",
            )
        plans.append(source.plan(choice.release, choice.python, [choice.accelerator]))
    return plans


def run(options: Namespace) -> int:
    return build.run(options, partial(_choices, options))
