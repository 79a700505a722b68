"""`build`: build, audit, test and index the packages."""

import os
import shlex
from argparse import Namespace
from fnmatch import fnmatchcase

from .. import availability, console, matrix, repodata_patches, storage
from ..building import Build, Summary
from ..channel import Channel, label
from ..conda_build import ZSTD_LEVELS, Backend, CondaBuild
from ..errors import InputError, unknown
from ..layout import Feedstock, cache
from ..platforms import Platform
from ..publishing import MARKER
from ..wheelhouse import Wheelhouse

DEFAULT_JOBS = 2  # a job can need 1 GB


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    plan = matrix.plan(feedstock, matrix.Selection.from_options(options))
    if options.list:
        for config in plan.configs:
            console.say(f"{config.name:34} JAX {plan.release.version}, Python {', '.join(config.pythons)}")
        return 0
    wheelhouse = Wheelhouse.at(options.wheelhouse, options.offline)
    builder = CondaBuild(
        feedstock,
        plan.release,
        wheelhouse.folder,
        Backend(options.backend),
        ZSTD_LEVELS[options.compression],
        options.keep_symbols,
        options.offline,
    )
    if options.debug:
        return _debug(plan, builder, wheelhouse, options.output_id)
    if options.output_id:
        raise InputError("--output-id only chooses the output for --debug.", "Add --debug, or leave it out.")
    channel = Channel(options.output or feedstock.workspace / "build_artifacts")
    if (channel.root / MARKER).exists():
        raise InputError(f"{channel.root} is a published channel.", "Build into another folder, then `publish` it.")
    jobs = options.jobs or min(DEFAULT_JOBS, os.cpu_count() or 1)
    patches = repodata_patches.load(feedstock.recipe / "repodata_patches.yaml")
    summary = Build(plan, builder, wheelhouse, channel, patches, jobs, options.test).run()
    _report(summary, options.test)
    for config in plan.configs if summary.built and not options.offline else ():
        if lacking := availability.lacking(plan.release, config):
            console.note(f"{config.name} will not install from here: conda-forge lacks {'; '.join(lacking)}.")
    where = channel.root.as_uri() if " " in str(channel.root) else str(channel.root)
    spec = f"jax=={plan.release.version}" if options.release else "jax"
    console.say(f"\nInstall with:\n  {shlex.join(['conda', 'install', '-c', where, '-c', 'conda-forge', spec])}")
    return 0


def _report(summary: Summary, tests: str) -> None:
    width = max(len(label(path)) for path in summary.packages)
    console.say()
    for path in summary.packages:
        if path in summary.tested:
            result = "tested"
        elif tests == "none":
            result = "not tested (--test none)"
        elif path.parent.name in (Platform.native(), Platform.NOARCH):
            result = "not tested (this machine would not choose it; see --test)"
        else:
            result = "not tested (another platform)"
        state = "built" if path in summary.built else "up to date"
        console.say(f"{label(path):{width}} {path.stat().st_size / 1e6:6.1f} MB  {state}, {result}")


def _debug(plan: matrix.Plan, builder: CondaBuild, wheelhouse: Wheelhouse, output_id: str | None) -> int:
    """Output ids read like the start of a package's file name."""
    tasks = {}
    for task in plan.tasks:
        output = task.output
        build = output.accelerator or (f"py{output.python.replace('.', '')}" if output.python else "")
        tasks[f"{output.subdir}/{output.name}-{plan.release.version}-{build}".rstrip("-")] = task
    pattern = output_id or ""
    matches = [
        task
        for name, task in tasks.items()
        if any(fnmatchcase(text, pattern) for text in (name, name.split("/")[1], task.output.name))
    ]
    if len(matches) != 1:
        failure = unknown("output", pattern, tasks)
        raise InputError(f"--debug needs an --output-id that matches one output, not {len(matches)}.", failure.fix)
    wheelhouse.get_all(plan.wheels(matches))
    with console.step(f"Set up {matches[0].output}"):
        instructions = builder.debug(matches[0], storage.fresh_folder(cache() / "debug"))
    console.say(instructions)
    return 0
