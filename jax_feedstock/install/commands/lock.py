"""`lock`: write one set of versions for the CPU and each CUDA, on each platform."""

import shlex
from argparse import Namespace
from dataclasses import replace

from ...core import console
from ...core.channel import machines
from ...core.errors import unknown
from ...core.recipe.layout import Feedstock
from ...core.selection import listed, tidy_platform
from ..lock import changes, finding
from . import projects
from .locking import Locking


def run(options: Namespace) -> int:
    console.verbose, feedstock = options.verbose, Feedstock.find()
    catalog, added = feedstock.catalog, listed(options.platform, tidy_platform)
    for name in added:
        if name not in catalog.platforms:
            raise unknown("platform", name, catalog.platforms)
    locking = Locking(options.file, options)
    named = [
        name for name in (*added, *(locking.saved.platforms if locking.saved else ())) if name in catalog.platforms
    ]
    # A list of one platform's packages can be read only for that platform.
    platform = catalog.native() if catalog.native() in named else next(iter(named), catalog.native())
    machine = machines.here(platform, catalog)
    project = projects.read(locking.place, locking.options, catalog, machine)
    query = projects.query(project, projects.source(options, feedstock, platform), machine, options)
    for name in project.platforms:
        if name not in catalog.platforms:
            console.note(f"{project.path.name} names {name}, for which there is no JAX, so that is set aside.")
    found = []
    if locking.saved:
        found = [*locking.changes(query, added), *(f"+ {flag}" for flag in locking.departures(query))]
        found = found or ([] if locking.upgrades or locking.moving else locking.faults(query))
    if found and options.locked:
        raise locking.out_of_date(query, found)
    if found or not locking.saved or locking.upgrades or locking.moving or options.check:
        locking.renew(query, added, query.proves, options.check)
    if options.locked:
        assert locking.saved and locking.lock
        if moved := changes.between(locking.saved, locking.lock):
            raise locking.out_of_date(query, moved)
        console.say(f"{locking.path} is up to date.")
        return 0
    if locking.first:
        projects.announce(project, replace(locking.first, reasons=locking.first.reasons[:-1]))
    if project.is_locked and (locking.upgrades or locking.moving):
        console.note(
            f"{project.path.name} has a lock of its own, which holds. Move its packages with that lock's tool."
        )
    locking.save()
    locking.say_what_moved()
    again = "" if locking.path.name == finding.NAME else f" {shlex.quote(project.path.name)}"
    console.say(f"\nCommit {locking.path.name}. On each machine, type:\n  jax-feedstock create{again}")
    return 0
