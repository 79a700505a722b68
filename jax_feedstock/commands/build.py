"""`build`: build, audit, test and index the packages."""

import json
import os
from argparse import Namespace

from ..build import debugging, report
from ..build.building import Build
from ..build.conda_build import ZSTD_LEVELS, Backend, CondaBuild
from ..channel import MARKER, Channel, repodata_patches
from ..feedstock import planning
from ..feedstock.layout import Feedstock
from ..model.catalog import Catalog
from ..model.plan import Plan
from ..support import console
from ..support.errors import InputError
from ..upstream.wheelhouse import Wheelhouse
from . import selection

DEFAULT_JOBS = 2  # a job can need 1 GB


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    plan = planning.plan(feedstock, selection.from_options(options))
    if options.list:
        console.say(_listing(plan, feedstock.catalog, options.json))
        return 0
    if options.json:
        raise InputError("--json only changes the form of --list.", "Add --list, or leave it out.")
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
        console.say(debugging.set_up(plan, builder, wheelhouse, options.output_id))
        return 0
    if options.output_id:
        raise InputError("--output-id only chooses the output for --debug.", "Add --debug, or leave it out.")
    channel = Channel(options.output or feedstock.workspace / "build_artifacts")
    if (channel.root / MARKER).exists():
        raise InputError(f"{channel.root} is a published channel.", "Build into another folder, then `publish` it.")
    jobs = options.jobs or min(DEFAULT_JOBS, os.cpu_count() or 1)
    patches = repodata_patches.load(feedstock.recipe / "repodata_patches.yaml")
    summary = Build(plan, builder, wheelhouse, channel, patches, jobs, options.test).run()
    report.packages(summary, options.test, feedstock.catalog)
    if summary.built and not options.offline:
        report.uninstallable(plan, feedstock.catalog, jobs)
    report.install_line(channel.root, f"jax=={plan.release.version}" if options.release else "jax")
    return 0


def _listing(plan: Plan, catalog: Catalog, as_json: bool) -> str:
    if as_json:
        return json.dumps(
            [{"config": each.name, "runner": catalog.platforms[each.platform].runner} for each in plan.configs]
        )
    return "\n".join(
        f"{each.name:34} JAX {plan.release.version}, Python {', '.join(each.pythons)}" for each in plan.configs
    )
