"""The options that `create`, `convert`, `build --for` and `bundle --for` share."""

import difflib
import re
import subprocess
from argparse import Namespace
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timezone
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from ...core import console
from ...core.channel import machines
from ...core.channel.machines import Machine
from ...core.errors import InputError, unknown
from ...core.model import release_set
from ...core.model.catalog import Catalog
from ...core.model.python import Python
from ...core.packages import early, sources
from ...core.packages.sources import PackageSource
from ...core.recipe.layout import Feedstock
from ...core.selection import listed, tidy_accelerator, tidy_platform
from ..choice import request
from ..choice.choice import Choice
from ..choice.query import Constraints, Preferences, Query
from ..code import fitting, own
from ..project import model, reading
from ..project.model import Project, ReadOptions


def platform(options: Namespace, catalog: Catalog) -> str:
    name = tidy_platform(options.platform.strip()) if options.platform else catalog.native()
    if name not in catalog.platforms:
        raise unknown("platform", name, catalog.platforms)
    return name


def with_cuda(machine: Machine, options: Namespace) -> Machine:
    if not options.cuda:
        return machine
    return machine.having({"__cuda": machines.checked("__cuda", options.cuda.lower().removeprefix("cuda").strip())})


def read(place: Path, options: Namespace, catalog: Catalog, machine: Machine, **more: Any) -> Project:
    """`more` are further fields of ReadOptions."""
    asks_anew = any(vars(options).get(name) for name in ("upgrade", "as_of", "release", "check"))
    read_options = ReadOptions(
        catalog,
        catalog.platforms[machine.platform],
        extras=listed(options.extra, canonicalize_name),
        groups=listed(options.group, canonicalize_name),
        environment=options.pixi_environment,
        cuda=machine.version("__cuda"),
        chooses_anew=asks_anew and place.is_file() and not vars(options).get("has_lock"),
        offline=options.offline,
        **more,
    )
    return reading.read(place, read_options)


def source(options: Namespace, feedstock: Feedstock, platform: str) -> PackageSource:
    if not options.channel:
        return sources.Recipe(feedstock, platform)
    from ...core.channel import addresses  # slow to import

    return sources.Channel(addresses.for_reading(options.channel), feedstock.catalog, platform)


def _as_of(text: str, file: Path) -> datetime:
    if text.strip().lower() == "commit":
        command = [
            "git",
            "-C",
            str(file.parent),
            "log",
            "-1",
            "--format=%ct",
            "--",
            file.name if file.exists() else ".",
        ]
        try:
            return datetime.fromtimestamp(int(subprocess.run(command, capture_output=True).stdout), timezone.utc)
        except (ValueError, FileNotFoundError):
            raise InputError(f"git knows no commit of {file}.", "Give --as-of a date, such as 2024-03-31.") from None
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            raise ValueError
        return datetime.combine(date.fromisoformat(text.strip()), time(23, 59, 59), timezone.utc)
    except ValueError:
        raise InputError(f"{text!r} is not a date.", "Give --as-of a day as 2024-03-31, or `commit`.") from None


def accelerators(options: Namespace, catalog: Catalog) -> list[str]:
    names, known = listed(options.accelerator, tidy_accelerator), catalog.accelerators.values()
    words = dict.fromkeys(
        word for accelerator in known for word in (accelerator.name, accelerator.family.name, accelerator.family.device)
    )
    for name in names:
        if name not in words:
            raise unknown("accelerator", name, words)
    return [name if name in catalog.accelerators else request.CUDA for name in names]


def query(
    project: Project, source: PackageSource, machine: Machine, options: Namespace, accelerator: str = ""
) -> Query:
    named = [accelerator] if accelerator else accelerators(options, project.options.catalog)
    if len(named) > 1:
        raise InputError("an environment has one accelerator.", "Give --accelerator once.")
    releases, every = None, [offer.release for offer in reversed(source.offers)]
    if options.release and every:
        every = early.versions_before(every)
        releases = tuple(release_set.select(";".join(options.release), every, lambda: release_set.finals(every)))
    dates = [_as_of(options.as_of, project.path) if options.as_of else None, project.as_of]
    pythons = tuple(map(Python, listed(options.python, Python.as_typed)))
    constraints = Constraints(releases, pythons, next(iter(named), None), min(filter(None, dates), default=None))
    preferences, proves = Preferences.of_stale_lock(project), not vars(options).get("no_prove")
    return Query(project, source, machine, constraints, preferences, proves=proves)


def choose(query: Query, meanwhile: Callable[[Choice], object] | None = None) -> Choice:
    with console.step(f"Find the JAX that suits {query.project.path.name}", minor=not console.is_terminal()):
        return fitting.choose(query, meanwhile)


def moving(options: Namespace) -> set[str]:
    """The packages of --upgrade-package. JAX's own move as one."""
    names = listed(vars(options).get("upgrade_package"), canonicalize_name)
    return {"jax" if request.is_jax(name) else name for name in names}


def without(preferences: Preferences, moving: Collection[str]) -> Preferences:
    release, python = (
        "" if name in moving else version
        for name, version in (("jax", preferences.release), ("python", preferences.python))
    )
    return replace(preferences.without(moving), release=release, python=python)


def require_known(moving: Collection[str], names: Collection[str]) -> None:
    for name in sorted(moving):
        if name not in names:
            near = difflib.get_close_matches(name, names, n=1)
            fix = f"Did you mean {near[0]}?" if near else "To add a package, name it in the project's file."
            raise InputError(f"--upgrade-package names {name!r}, which the project does not have.", fix)


def versions(choice: Choice) -> dict[str, str]:
    found = {str(canonicalize_name(name)): str(record.version) for name, record in choice.packages.items()}
    return {**found, **{pin.name: pin.version for pin in choice.pins if pin.version}}


def differs(one: Choice, other: Choice) -> bool:
    return versions(one) != versions(other) or one.renamed != other.renamed


def say_what_moved(lines: Sequence[str]) -> None:
    console.say("What moved:" if lines else "Nothing moved.")
    for line in lines:
        console.say(f"  {line}")


def announce(project: Project, choice: Choice) -> None:
    for text in model.grouped(choice.notes):
        console.note(text)
    if choice.placeholders and not project.is_locked and not project.needs_hashes:
        wheels = ", ".join(f"{record.name.normalized} {record.version}" for record in choice.placeholders)
        console.note(f"PyPI's wheel is taken in place of conda's package, and pinned: {wheels}.")
    for record in choice.stopgaps:
        console.note(f"conda-forge has no fitting {record.name.normalized} yet, so it is packaged from its wheel.")
    if choice.code.is_cut_short:
        limits = f"{own.FILE_LIMIT:,} files or {own.BYTE_LIMIT >> 20} MB"
        console.note(f"{project.folder} has more code than {limits}, so only what is nearest its top was read.")
    if skipped := choice.code.skipped:
        console.note(
            f"{len(skipped)} of {choice.code.files} source files do not parse, and were skipped, such as {skipped[0]}."
        )
    console.say(f"{project.path.name} fits {choice}.")
    for reason in choice.reasons:
        console.say(f"  {reason}")
