"""Make the environment of a choice. What is the same as before is linked over, and only the rest is installed."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import rattler
from packaging.utils import canonicalize_name

from ...core import console, processes, storage
from ...core.address import Address
from ...core.channel import installing
from ...core.errors import FeedstockError, ToolError
from ...core.packages import local
from ...core.packages.local import LocalPackage
from ...core.places import cache
from ..bundle import post_link
from ..choice import clashes
from ..choice.choice import Choice
from ..choice.query import Query
from ..pins import Pin
from . import bytecode, carrying, compiling, gpu, installed, proving, relocate, settings, wheels
from .installed import Installed
from .prefix import MARKER, Prefix


@dataclass(frozen=True)
class Environment:
    choice: Choice
    device: str  # on which it computed
    has_changed: bool


@dataclass(frozen=True)
class Kept:
    """The packages of the earlier environment that stay as they are."""

    conda: set[str]
    wheels: set[str]
    by_hand: set[str]  # those of `wheels` that the file does not ask for


def create(query: Query, choice: Choice, prefix: Prefix, old: Installed, afresh: bool = False) -> Environment:
    """The caller holds the prefix. With `afresh`, no package of the earlier environment stays."""
    query = query.knowing(choice.findings)
    by_hand = [f"{name} {version}" for name, version in query.by_hand.pypi.items()]
    if query.by_hand.pypi.keys() & {"jax", "jaxlib"}:
        raise clashes.clash_by_hand([text for text in by_hand if text.startswith("jax")], query.project)
    if by_hand and old.python != choice.python:
        raise clashes.clash_by_hand([f"{', '.join(by_hand)} for Python {old.python}"], query.project)
    # Many files hold the path, so nothing of an environment that has been moved can stay.
    reuses = not afresh and old.state.get("path") == str(prefix.path) and old.python == choice.python
    with console.step("Fetch the packages"):
        ours, kept = _fetch(query, choice, old, reuses)
    is_same = kept.conda == choice.packages.keys() == old.records.keys() and kept.wheels == old.wheels.keys()
    is_same = is_same and all(pin.name in kept.wheels for pin in choice.pins)
    stage = _install_conda(choice, prefix, old, ours, kept)
    if renamed := _under_other_names(stage, choice):
        query = replace(query, renamed={**query.renamed, **renamed})
        again = replace(clashes.choose(query), code=choice.code)
        if again.release == choice.release:
            again = replace(again, reasons=choice.reasons)
        return create(query, again, prefix, old, afresh)
    _install_wheels([pin for pin in choice.pins if pin.name not in kept.wheels], query, choice, prefix)
    wheels.require_no_conflict(stage.prefix, old, query, choice, kept.by_hand)
    state = _state(query, choice, prefix, kept) | settings.write(old, stage, query, choice, ours)
    # A script must see the final path. Until all have run, the marker lists them, so that a killed run is finished.
    new = [name for name in stage.records if name not in kept.conda or name in old.state.get("unfinished", ())]
    scripts = [name for name in new if stage.layout.post_link_script(name).exists()]
    whole = Installed(stage.prefix)
    new_wheels = bytecode.linked_wheels(whole, whole.wheels.keys() - kept.wheels)
    bytecode.restore(whole, new_wheels)
    try:
        with bytecode.compiling_jax(stage):
            device = "" if scripts else _prove(stage.prefix, choice, query)
    except proving.NoResult:
        if not is_same:
            raise
        console.note(f"JAX no longer computes in {prefix.path}, so its packages are installed again.")
        return create(query, choice, prefix, old, afresh=True)
    bytecode.keep(stage, new)
    bytecode.keep(whole, new_wheels)
    storage.write(stage.prefix / MARKER, json.dumps(state | {"unfinished": scripts}))
    carrying.users_files(old, stage.prefix, settings.files(old))
    with prefix.swapped():
        if scripts:
            _run_scripts(prefix, stage, scripts, choice)
            device = _prove(prefix.path, choice, query)
            remember(prefix, unfinished=[])
    return Environment(choice, device, not is_same or state["variables"] != old.state.get("variables"))


def _prove(folder: Path, choice: Choice, query: Query) -> str:
    try:
        device = proving.prove(folder, choice, query)
    except proving.NoResult as failure:
        raise proving.NoResult(failure.cause + gpu.diagnosis(folder, choice, query), failure.fix) from None
    if query.proves:
        gpu.require_in_use(folder, device, choice, query)
    return device


@contextmanager
def fetching_ahead(query: Query) -> Iterator[Callable[[Choice], object]]:
    """Give a function that starts to fetch a choice. The install reports any failure."""

    def fetch(choice: Choice) -> None:
        with suppress(FeedstockError, OSError):
            _fetch(query, choice, Installed(cache() / "no-environment"), reuses=False)

    with ThreadPoolExecutor(1) as pool:
        yield lambda choice: pool.submit(fetch, choice)


def remember(prefix: Prefix, **more: object) -> None:
    storage.write(prefix.path / MARKER, json.dumps(prefix.state | more))


def _fetch(query: Query, choice: Choice, old: Installed, reuses: bool) -> tuple[list[LocalPackage], Kept]:
    """Get JAX, conda's part and PyPI's part into the cache, all at the same time."""

    def stays(record: rattler.RepoDataRecord) -> bool:
        before = old.records.get(record.name.normalized)
        return bool(before and reuses and installing.is_same(record, before) and old.is_whole(before["files"]))

    def is_current(pin: Pin) -> bool:
        before, identity = old.wheels.get(pin.name), old.state.get("wheels", {}).get(pin.name)
        is_ours = before and reuses and before.info.name in old.state["contents"]
        return bool(before and is_ours and identity == compiling.identity(pin, choice) and old.is_whole(before.files))

    keeps_python = stays(choice.packages["python"])  # rattler links all else again for a new one
    conda = {record.name.normalized for record in choice.others if keeps_python and stays(record)}
    current = {pin.name for pin in choice.pins if is_current(pin)}
    ours: list[LocalPackage] = []
    wanted = (choice.candidate, choice.python, [choice.accelerator])
    missing = [record for record in choice.others if record.name.normalized not in conda]
    jobs = [
        lambda: ours.extend(local.prepare(query.source, wanted, choice.ours, query.offline)),
        lambda: installing.fetch(missing, query.offline),
    ]
    if not all(map(installing.is_cached, missing)):  # otherwise uv would only be waited for twice
        jobs.append(lambda: wheels.download([pin for pin in choice.pins if pin.name not in current], query, choice))
    processes.in_parallel(len(jobs), lambda job: job(), jobs)
    installing.fetch(
        [package.located for package in ours if package.has_file and not (keeps_python and stays(package.located))]
    )
    conda |= {package.record["name"] for package in ours if keeps_python and stays(package.located)}
    provided = {pin.name for pin in choice.pins} | choice.shared.keys()
    by_hand = {*query.by_hand.pypi, *(old.needed_by(query.by_hand.pypi) - provided)}
    return ours, Kept(conda, current | by_hand, by_hand)


def _install_conda(
    choice: Choice, prefix: Prefix, old: Installed, ours: Sequence[LocalPackage], kept: Kept
) -> Installed:
    stage = prefix.fresh_stage()
    files = [
        name
        for package in kept.conda
        for name in (*old.records[package]["files"], installed.record_file(old.records[package]))
    ]
    carrying.link(old.prefix, stage, [*files, *carrying.bytecode_of(old.prefix, files)])
    new = choice.packages.keys() - kept.conda
    if new:
        with console.step(f"Install {len(new)} conda packages"):
            records = [*choice.others, *(package.located for package in ours)]
            installing.install(records, stage, prefix.path, link_scripts=False, fetched=True)
    files = [name for package in kept.wheels for name in old.wheels[package].files]
    carrying.link(old.prefix, stage, [*files, *carrying.bytecode_of(old.prefix, files)])
    found = Installed(stage)
    bytecode.restore(found, new)
    return found


def _install_wheels(chosen: Sequence[Pin], query: Query, choice: Choice, prefix: Prefix) -> None:
    if not prefix.is_windows:
        relocate.mend_python(prefix.stage, prefix.path)
    compiling.install(chosen, query, choice, prefix)
    if not prefix.is_windows:
        relocate.mend_commands(prefix.stage, prefix.path)


def _under_other_names(stage: Installed, choice: Choice) -> dict[str, str]:
    """Those that uv is about to install, although conda has just done so: `torch` is in conda's `pytorch`."""
    wanted = {pin.name for pin in choice.pins if not pin.is_direct}
    infos = (re.search(installed.METADATA, name) for name in stage.conda_files if name.endswith("METADATA"))
    return {canonicalize_name(info[1]): info[2] for info in infos if info and canonicalize_name(info[1]) in wanted}


def _run_scripts(prefix: Prefix, stage: Installed, names: Sequence[str], choice: Choice) -> None:
    messages = prefix.path / ".messages.txt"  # where a script leaves what the user should read
    for record in rattler.PackageRecord.sort_topologically([*choice.packages.values()]):
        if record.name.normalized in names:
            status = post_link.run(prefix.path, stage.records[record.name.normalized])
            if messages.exists():
                print(messages.read_text(errors="replace"), file=sys.stderr)
                messages.unlink()
            if status:
                cause = f"the post-link script of {record.name.normalized} failed, with status {status}."
                raise ToolError(cause, "Nothing was changed. Ask for another version of it in the project's file.")


def _state(query: Query, choice: Choice, prefix: Prefix, kept: Kept) -> dict[str, Any]:
    added = {*kept.by_hand, *(record.name.normalized for record in query.by_hand.conda)}
    repositories = {pin.name: pin.entry["vcs"] for pin in choice.pins if "url" in pin.entry.get("vcs", ())}
    return {
        "format": 1,
        "path": str(prefix.path),
        "contents": Installed(prefix.stage).contents(without=added),
        "has_additions": bool(added),
        "channels": [str(Address(name, is_channel=True)) for name in query.project.channels],
        "wheels": {pin.name: compiling.identity(pin, choice) for pin in choice.pins},
        "folders": [pin.folder.as_uri() for pin in choice.pins if pin.folder],
        "commits": {name: vcs | {"url": Address(vcs["url"]).plain} for name, vcs in repositories.items()},
    }
