"""The work of `create`, where there is any: read, choose, make, and report."""

import contextlib
import time
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from ...core import condarc, console, uv_settings
from ...core.address import Address
from ...core.channel import access, machines
from ...core.errors import FeedstockError, NetworkError, ToolError
from ...core.packages import sources
from ...core.recipe.layout import Feedstock
from ...core.wheels import pip_settings
from .. import pins
from ..choice.choice import Choice
from ..choice.query import ByHand, Preferences, Query
from ..code import project_code
from ..environment import creating, mending, settings, unchanged
from ..environment.installed import Installed
from ..environment.prefix import Prefix
from ..environment.proving import ImportFailure
from ..lock import changes, finding
from ..project.names import NAMES
from . import projects
from .locking import Locking

Report = dict[str, Any]


def run(options: Namespace, prefix: Prefix | None) -> tuple[Report, bool]:
    """Return the report, and whether the environment has changed."""
    with prefix.held() if prefix and not options.dry_run else contextlib.nullcontext():
        try:
            return _create(options, prefix)
        except NetworkError as failure:
            if options.offline or _has_network():
                raise
            console.note("there is no network, so only the cache is used.")
            try:
                return _create(Namespace(**vars(options) | {"offline": True}), prefix, is_fallback=True)
            except FeedstockError:
                raise failure from None


def _has_network() -> bool:
    """If conda-forge answers, it is one of the project's own sources that fails, and nothing stands in for that."""
    from ...core.channel import web  # slow to import

    return web.answers(f"{access.address(access.FORGE)}/noarch/repodata.json")


def _query(locking: Locking, prefix: Prefix | None) -> Query:
    feedstock, options = Feedstock.find(), locking.options
    catalog, platform = feedstock.catalog, feedstock.catalog.native()
    machine = projects.with_cuda(machines.here(platform, catalog), options)
    project = projects.read(
        locking.place, options, catalog, machine, build_variables=prefix.build_variables if prefix else {}
    )
    return projects.query(project, projects.source(options, feedstock, platform), machine, options)


def _with_earlier(query: Query, old: Installed, options: Namespace) -> Query:
    """What is installed stays, unless an option or a lock says otherwise."""
    by_hand = old.by_hand(query.catalog, settings.users_pins(old))
    channels = [str(Address(name, is_channel=True)) for name in query.project.channels]
    removed = {*by_hand.pypi, *(record.name.normalized for record in by_hand.conda)} if options.exact else set()
    preferences = old.preferences(channels, without=removed)
    is_other_date = options.as_of and old.state.get("report", {}).get("as_of") != _date(query.constraints.as_of)
    if query.project.stale_conda or query.project.stale_pypi:
        preferences = replace(query.preferences, python=query.preferences.python or preferences.python)
    elif options.upgrade or options.check or is_other_date:  # what pip installed by hand holds Python back
        preferences = Preferences(python=preferences.python if by_hand.pypi and not options.exact else "")
    preferences = projects.without(preferences, projects.moving(options))
    return replace(query, preferences=preferences, by_hand=ByHand(pinned=by_hand.pinned) if options.exact else by_hand)


def _require_no_extra_index(query: Query) -> None:
    runner = query.uv
    searched = [*runner.effective.extra, *runner.effective.later, *runner.effective.links, *runner.settings.extra]
    if any(address.startswith("http") for address in (*searched, *runner.settings.links)):
        raise NetworkError("the cache does not know which index has each package.", "Run this with a network.")


def _create(options: Namespace, prefix: Prefix | None, is_fallback: bool = False) -> tuple[Report, bool]:
    start, locking = time.time(), Locking(options.file, options)
    query, old = _query(locking, prefix), Installed(prefix.path) if prefix else None
    follows = locking.holds(query)
    if is_fallback and not (follows and not locking.changes(query)):
        _require_no_extra_index(query)
    if old:
        query = _with_earlier(query, old, options)
    attempts: list[mending.Attempt] = []
    if follows:
        choice = locking.up_to_date(query)
        query = locking.behind(query, choice)
    else:
        query = locking.preferring(query)
        with creating.fetching_ahead(query) as fetch:
            choice = projects.choose(query, None if options.dry_run or (old and old.records) else fetch)
        projects.require_known(locking.moving, {*projects.versions(choice), *(pin.name for pin in choice.pins)})
    if options.check:
        passed, found, attempts = mending.proven(query, choice, options.check)
        if not follows:
            query, choice = passed, found
        elif projects.differs(found, choice):
            choice = locking.keep(query, found)
            query = locking.behind(query, choice)
    projects.announce(query.project, choice)
    if not prefix or not old or options.dry_run:
        _say_what_holds_it_back(choice)
        report = _report(query, choice, prefix, attempts, asks_sizes=True)
        report |= _say_what_moved(locking, follows, old, report)
        if follows and locking.first:
            console.say(f"{locking.path} would be written again.")
        kinds = zip(report["download"].values(), ("JAX", "conda packages", "PyPI's wheels"), strict=True)
        parts = ", ".join(f"{size / 1e6:,.0f} MB of {kind}" for size, kind in kinds)
        console.say(f"With empty caches it downloads {parts}. Nothing was changed.")
        return report, False
    made, mends = _make_locked(locking, query, choice, prefix, old) if follows else _make(query, choice, prefix, old)
    attempts += mends
    if follows and locking.first:
        locking.save()
    report = _report(query, made.choice, prefix, attempts, asks_sizes=False) | {"device": made.device}
    report |= _say_what_moved(locking, follows, old, report)
    inputs = _inputs(options, prefix, query, made.choice, locking, start)
    findings = made.choice.findings.to_json()  # for the project's first lock
    creating.remember(prefix, report=report | {"tried": [], "moved": []}, inputs=inputs, findings=findings)
    return report, made.has_changed


def _make(
    query: Query, choice: Choice, prefix: Prefix, old: Installed
) -> tuple[creating.Environment, list[mending.Attempt]]:
    try:
        return creating.create(query, choice, prefix, old), []
    except ImportFailure as failure:
        if query.is_locked:
            raise ToolError(
                failure.cause, "Nothing was changed. Run `jax-feedstock lock`, and commit jax.lock."
            ) from None
        console.say(f"`{failure.line.statement}` fails, so other versions are tried.")
        query, choice, attempts = mending.proven(query, choice, failure=failure)
    projects.announce(query.project, replace(choice, notes=[]))
    return creating.create(query, choice, prefix, old), attempts


def _make_locked(
    locking: Locking, query: Query, choice: Choice, prefix: Prefix, old: Installed
) -> tuple[creating.Environment, list[mending.Attempt]]:
    """What the proof mends goes into the lock, and the environment is then the new lock's."""
    try:
        made, attempts = _make(query, choice, prefix, old)
    except NetworkError as failure:
        if query.offline:
            raise
        choice = locking.after_lost_file(query, choice, failure)
        made, attempts = _make(query, choice, prefix, old)
    if not projects.differs(made.choice, choice):
        return made, attempts
    choice = locking.keep(query, made.choice)
    made = creating.create(locking.behind(query, choice), choice, prefix, Installed(prefix.path))
    return replace(made, has_changed=True), attempts


def _say_what_moved(locking: Locking, follows: bool, old: Installed | None, report: Report) -> Report:
    """In the lock, or with none, in the environment. Return what the report has to say of both."""
    earlier, is_asked = old.state.get("report") if old else None, locking.upgrades or locking.moving
    if follows:
        return {"lock": str(locking.path), "moved": locking.say_what_moved()}
    if not earlier or not is_asked:
        return {"lock": None, "moved": []}
    before, after = (
        {package["name"]: package["version"] for package in (*side["conda"], *side["pypi"]) if package["version"]}
        for side in (earlier, report)
    )
    moved = changes.moved(before, after)
    projects.say_what_moved(moved)
    return {"lock": None, "moved": moved}


def _say_what_holds_it_back(choice: Choice) -> None:
    if choice.code.holds:
        console.say("These uses keep it from the newest JAX:")
    for hold in choice.code.holds:
        owner = f" ({hold.package})" if hold.package else ""
        console.say(f"  {hold.file}:{hold.line}{owner}: `{hold.name}` is last in JAX {hold.last_release}.")


def _inputs(
    options: Namespace, prefix: Prefix, query: Query, choice: Choice, locking: Locking, start: float
) -> dict[str, Any]:
    folder = query.project.folder
    others = [
        *(folder / name for name in (*NAMES, ".python-version", "setup.cfg")),
        *(*uv_settings.config_files(folder), *pip_settings.config_files(), *condarc.settings_files()),
        *filter(None, (Address(pins.url_of(file)).path for pin in choice.pins for file in pin.files)),
        *(Path(name) for kind in ("constraints", "overrides", "excludes") for name in query.uv.users_files(kind)),
        prefix.path / settings.CONDARC,
        *(locking.path, folder / finding.NAME, folder / f"jax.{query.project.path.name}.lock"),
    ]
    folders = {str(pin.folder): pin.is_editable for pin in choice.pins if pin.folder}
    if not locking.first and locking.path.exists() and locking.path.stat().st_mtime > start:
        return {}  # this run may have seen the lock as it was before
    code = None if project_code.is_script(query.project.path) else project_code.root_of(query.project)
    return unchanged.record(options, prefix.path, query.project.files, others, folders, code, start)


def _date(as_of: datetime | None) -> str | None:
    return as_of.isoformat() if as_of else None


def _report(
    query: Query, choice: Choice, prefix: Prefix | None, attempts: Sequence[mending.Attempt], asks_sizes: bool
) -> Report:
    return {
        "file": str(query.project.path),
        "prefix": str(prefix.path) if prefix else None,
        "release": choice.release,
        "jaxlib": choice.candidate.jaxlib,
        "python": choice.python,
        "platform": choice.machine.platform,
        "accelerator": choice.accelerator,
        "as_of": _date(choice.as_of),
        "device": None,
        "reasons": choice.reasons,
        "holds": list(map(asdict, choice.code.holds)),
        "source_files": {"read": choice.code.files, "skipped": list(choice.code.skipped)},
        "notes": [
            {"file": str(note.line.path), "line": note.line.number, "what": note.what}
            for note in dict.fromkeys(choice.notes)
        ],
        "download": {
            "jax": _size_of_jax(query, choice, asks_sizes),
            "conda": sum(record.size or 0 for record in choice.others),
            "pypi": sum(pin.size for pin in choice.pins),
        },
        "conda": [
            {"name": name, "version": str(record.version), "build": record.build}
            for name, record in sorted(choice.packages.items())
        ],
        "pypi": [{"name": pin.name, "version": pin.version} for pin in choice.pins],
        "tried": [
            {"release": attempt.release, "as_of": _date(attempt.as_of), "failure": attempt.failure}
            for attempt in attempts
        ],
    }


def _size_of_jax(query: Query, choice: Choice, asks_sizes: bool) -> int | None:
    """In bytes. The recipe's packages come as wheels, whose sizes take a request each, so only a dry run asks."""
    if not isinstance(query.source, sources.Recipe):
        return sum(record.size or 0 for record in choice.ours)
    if not asks_sizes:
        return None
    from ...core.wheels.wheelhouse import Wheelhouse  # slow to import

    chosen = {record.file_name for record in choice.ours}
    packages = query.source.packages((choice.candidate, choice.python, [choice.accelerator]))
    wheels = list(dict.fromkeys(wheel for package in packages if package.file in chosen for wheel in package.wheels))
    return sum(size or 0 for sizes in Wheelhouse.at(None, query.offline).sizes(wheels) for size in sizes)
