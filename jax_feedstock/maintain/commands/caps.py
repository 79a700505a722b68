"""`caps`: find which release first breaks each library that needs JAX, and write the rules."""

import re
import threading
from argparse import Namespace
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from ...core import console, processes, storage
from ...core.channel import addresses, machines, offers, published
from ...core.channel.solving import FORGE, Solver
from ...core.errors import InputError
from ...core.names import table
from ...core.packages.sources import Recipe
from ...core.places import cache
from ...core.recipe.layout import Feedstock
from ..feedstock import coverage
from ..libraries import comparing, rules, subjects, verdicts
from ..libraries.judging import Case, Losses
from ..libraries.pairing import Pairing
from ..libraries.running import UninstallableError
from ..libraries.subjects import Subject
from ..libraries.verdicts import Verdict

JOBS = 2
PAGE, BLOCK = "docs/ecosystem.md", r"(?s)(?<=<!-- begin libraries -->\n).*(?=<!-- end libraries -->)"


def run(options: Namespace) -> int:
    console.verbose, feedstock = options.verbose, Feedstock.find()
    feedstock.require_checkout("caps")
    if options.compare and not options.channel:
        raise InputError("--compare needs a channel.", "Add --channel, with one that `build` or `publish` made.")
    catalog, found = feedstock.catalog, verdicts.load(feedstock.recipe)
    releases = set(coverage.supported(feedstock))
    if options.channel:
        record = published.read(addresses.for_reading(options.channel), catalog.subdirs)
        releases = set(offers.jaxlib_versions(record.listed().values()))
    forge = Solver((FORGE,), machines.here(catalog.native(), catalog).having(dict.fromkeys(catalog.drivers, "")))
    recipe = Recipe(feedstock, catalog.native())
    pairing = Pairing(recipe, forge, lambda release: rules.caps([*found.values()], release))
    with storage.locked(cache() / "caps.lock", "the cache"):
        rounds = subjects.find(forge, catalog, [name.strip().lower() for name in options.libraries])
        if options.compare:
            names = sorted({subject.name for subject in chain(*rounds) if subject.source == FORGE})
            return _compare(names, pairing, options)
        _judge(rounds, found, pairing, options.again)
    tried = [found[subject] for subject in chain(*rounds)]
    undecided = [f"{verdict.subject}: {verdict.note}" for verdict in verdicts.in_order(tried) if not verdict.passes]
    if undecided:
        console.say("\n  ".join(["\nUndecided, so with no rule:", *undecided]))
    capped = len([verdict for verdict in tried if verdict.breaks])
    console.say(
        f"\n{len(tried)} versions: {capped} break on a release, {len(undecided)} are undecided, and the rest run."
    )
    if advice := rules.advice(found.values(), releases):
        console.say(advice)
    return 0


def _judge(rounds: Sequence[Sequence[Subject]], found: dict[Subject, Verdict], pairing: Pairing, again: bool) -> None:
    """Both files are written after each verdict, so that a stopped run loses nothing."""
    feedstock, writing = pairing.source.feedstock, threading.Lock()
    releases = list(pairing.candidates)

    def is_open(subject: Subject) -> bool:
        return again or subject not in found or not (found[subject].breaks or found[subject].tried == releases[-1])

    def judge(subject: Subject) -> None:
        try:
            verdict = Case(subject, pairing, Losses(releases, table())).verdict()
        except UninstallableError:  # the next run tries it again
            verdict = Verdict(subject.name, subject.version, subject.source, "0", note="it does not install")
        with writing:
            found[subject] = verdict
            verdicts.save(feedstock.recipe, found.values())
            rules.write(feedstock.recipe, found.values())
            console.say(f"[{waiting.index(subject) + 1}/{len(waiting)}] {verdict}")

    waiting = [subject for subject in chain(*rounds) if is_open(subject)]
    with console.quiet():
        for own in rounds:
            processes.in_parallel(JOBS, judge, [subject for subject in own if subject in waiting])
    rules.write(feedstock.recipe, found.values())


def _compare(names: Sequence[str], pairing: Pairing, options: Namespace) -> int:
    channel = options.channel if "://" in options.channel else Path(options.channel).absolute().as_uri()
    with console.step(f"Try {len(names)} libraries, with the channel and without"):
        rows = comparing.rows(names, channel, pairing.forge, pairing.pythons, JOBS)
    console.say(text := comparing.table(rows))
    page = pairing.source.feedstock.root / PAGE
    if not options.libraries and page.exists():
        storage.write(page, re.sub(BLOCK, lambda _: f"{text}\n", page.read_text()))
    if worse := [row.name for row in rows if row.is_worse]:
        console.error(
            f"these run on conda-forge alone, and not with the channel: {', '.join(worse)}.\n"
            "Run `caps` on them. If one needs an older release, add that to `supported` in recipe/platforms.yaml."
        )
    return 1 if worse else 0
