"""`bundle`: write a folder that installs an environment with no network."""

import contextlib
import shlex
import sys
from argparse import Namespace

from ...core import console
from ...core.channel import addresses, machines
from ...core.packages import sources
from ...core.recipe.layout import Feedstock
from ..bundle import image, planning, writing
from ..choice.request import CUDA
from . import projects
from .locking import Locking


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    catalog, platform = feedstock.catalog, projects.platform(options, feedstock.catalog)
    target = projects.with_cuda(machines.usual(platform, catalog), options)
    writing.require_free(options.dest)
    path = options.image
    if path:
        image.require_possible(path, platform, catalog)
    locking = Locking(options.environment, options)
    project = projects.read(locking.place, locking.options, catalog, target)
    source = sources.Channel(addresses.for_reading(options.channel), catalog, platform)
    query = projects.query(project, source, target, options)
    with contextlib.redirect_stdout(sys.stderr):
        choice = locking.as_it_is(query)
        projects.announce(project, choice)
        bundle = planning.plan(source, choice, query, bool(path))
    jaxlib = next(record for record in bundle.packages if record["name"] == "jaxlib")
    console.say(
        f"For {target.platform}, with jaxlib {jaxlib['version']} {jaxlib['build']}: "
        f"{len(bundle.packages) + len(bundle.wheels)} packages, {bundle.size / 1e6:,.0f} MB, into {options.dest}."
    )
    if bundle.terms:
        console.say(f"NVIDIA's terms apply to its libraries, and to passing them on: {', '.join(bundle.terms)}.")
    for addon in filter(None, (catalog.addon_of(record["name"]) for record in bundle.packages)):
        console.say(f"{addon.terms} apply to {addon.project}, and to passing it on.")
    writing.write(bundle, options.dest)
    if path:
        with console.step(f"Make the image {path}"):
            sha256 = image.write(bundle, options.dest, path)
        console.say(f"It has {path.stat().st_size / 1e6:,.0f} MB, and its file system has sha256 {sha256}.")
        flags = ["--nv"] if choice.accelerator.startswith(CUDA) else []
        program = "python" if choice.candidate.is_early else "jax-doctor"
        command = shlex.join(["apptainer", "exec", *flags, path.name, program])
        console.say(f"\nCopy the image to the machine, and run there:\n  {command}")
    lead = "Or copy" if path else "Copy"
    console.say(f"\n{lead} the folder to the machine, and run there:\n  {writing.command(bundle, options.dest)}")
    return 0
