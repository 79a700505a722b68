"""Install PyPI's part with uv, and check that the environment as a whole has what each package needs."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from ...core import console, storage, uv
from ...core.address import Address
from ...core.errors import InputError, ToolError
from ...core.prefix_layout import IS_WINDOWS, Layout
from ...core.uv import Uv
from .. import pins
from ..choice import clashes, request
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.target import Target
from ..pins import Pin
from . import unchanged
from .installed import Installed

UNMET = r"(?m)^The package `(\S+)` requires `([\w.-]+).*"  # uv also objects to a conda package with no WHEEL file


@dataclass(frozen=True)
class Conflict:
    package: str
    needed: str
    text: str


def identity(pin: Pin) -> str:
    """It differs if the package has to be installed again."""
    contents = unchanged.folder_digest(pin.folder, pin.is_editable) if pin.folder else ""
    return storage.digest(Address(pin.address).plain, pin.is_editable, contents)[:24]


def run_uv(chosen: Sequence[Pin], query: Query, *options: str) -> str | None:
    return _run(chosen, query.uv, *options)


def _run(chosen: Sequence[Pin], installer: Uv, *options: str) -> str | None:
    def with_login(place: Any) -> Any:
        if isinstance(place, list):
            return list(map(with_login, place))
        return (
            place | {"url": installer.with_login(place["url"])} if isinstance(place, dict) and "url" in place else place
        )

    with tempfile.TemporaryDirectory() as folder:
        lock = pins.write_pylock(
            ({key: with_login(value) for key, value in pin.entry.items()} for pin in chosen), Path(folder)
        )
        rebuilt = [f"--refresh-package={pin.name}" for pin in chosen if pin.folder and not installer.offline]
        return installer.pip("install", "--quiet", f"--requirements={lock}", *rebuilt, *options)


def download(chosen: Sequence[Pin], query: Query, choice: Choice) -> None:
    """Fill uv's cache before the environment's Python is there. The install reports any failure."""
    wheels = [pin for pin in chosen if pin.wheel]
    if wheels and not choice.python.is_free_threaded and not any(address.has_token for address in query.uv.addresses):
        target = Target(
            choice.python, str(choice.packages["python"].version), query.project.options.platform, choice.machine
        )
        with tempfile.TemporaryDirectory() as folder:
            run_uv(
                wheels,
                query,
                f"--python={sys.executable}",
                *target.uv_options,
                f"--target={folder}",
                f"--link-mode={'hardlink' if IS_WINDOWS else 'symlink'}",
            )


def install(chosen: Sequence[Pin], query: Query, stage: Path) -> None:
    if not chosen:
        return
    with console.step(f"Install {len(chosen)} packages from PyPI, with uv"):
        # A hash shows that a cached wheel is the right one. Online, uv would ask its server again.
        hashed = [pin for pin in chosen if pin.wheel and pin.wheel.get("hashes")]
        cached = hashed if hashed and not attempt(hashed, query.uv, stage, "--offline") else []
        names = {pin.name for pin in cached}
        rest = [pin for pin in chosen if pin.name not in names]
        problem = attempt(rest, query.uv, stage) if rest else None
    finish(problem, query.uv, stage)


def attempt(chosen: Sequence[Pin], installer: Uv, prefix: Path, *options: str) -> str | None:
    """What uv says, if it fails."""
    # Symbolic links would break when the cache is cleaned.
    mode = "copy" if os.environ.get("UV_LINK_MODE") in ("copy", "clone") else "hardlink"
    return _run(chosen, installer, f"--python={Layout(prefix).python}", f"--link-mode={mode}", *options)


def finish(problem: str | None, installer: Uv, stage: Path) -> None:
    if problem and "Hash mismatch" in problem:
        fix = "Nothing was changed. If the lock was edited, restore it. If not, do not trust that file."
        raise InputError(f"a file has another hash than the project gives:\n{uv.tidied(problem)}", fix)
    if problem:
        uv.raise_outside_cause(problem)
        raise ToolError(
            f"uv could not install them:\n{uv.tidied(problem)}", "Nothing was changed. Mend that, and run this again."
        )
    if any(address.has_secret for address in installer.addresses):
        _remove_secrets(Installed(stage))


def _remove_secrets(stage: Installed) -> None:
    for wheel in stage.wheels.values():
        path, record = wheel.info / "direct_url.json", wheel.info / "RECORD"
        if Address(wheel.url).has_secret:
            storage.write(path, json.dumps(storage.recall(path) | {"url": Address(wheel.url).plain}))
            storage.write(record, re.sub(r"(/direct_url\.json),.*", r"\1,,", record.read_text(encoding="utf-8")))


def conflicts(prefix: Path, query: Query) -> list[Conflict]:
    report = replace(query.uv, offline=True).pip("check", f"--python={Layout(prefix).python}") or ""
    return [
        Conflict(canonicalize_name(found[1]), canonicalize_name(found[2]), found[0])
        for found in re.finditer(UNMET, report)
    ]


def require_no_conflict(stage: Path, old: Installed, query: Query, choice: Choice, by_hand: Collection[str]) -> None:
    found, pinned = conflicts(stage, query), {pin.name for pin in choice.pins}
    local = {pin.name for pin in choice.pins if pin.folder}
    if any(
        conflict.package not in local and conflict.needed in {pin.name for pin in choice.spare} for conflict in found
    ):
        install(choice.spare, query, stage)  # more than JAX needs them after all
        found = conflicts(stage, query)
    before = (
        {(conflict.package, conflict.needed) for conflict in conflicts(old.prefix, query)}
        if found and by_hand
        else set()
    )
    real, others = list[Conflict](), list[Conflict]()
    for conflict in found:
        names = {conflict.package, conflict.needed}
        is_replaced = re.fullmatch(request.PLUGINS, conflict.needed) or (
            conflict.package in local and request.is_jax(conflict.needed)
        )
        if is_replaced or conflict.needed in choice.overridden:
            continue
        if names & set(by_hand) and (conflict.package, conflict.needed) not in before:
            raise clashes.clash_by_hand([conflict.text.replace("The package ", "")], query.project)
        is_as_locked = query.project.is_locked and conflict.package not in local
        (real if names & pinned and not is_as_locked and not names & set(by_hand) else others).append(conflict)
    if real:
        names = {name for conflict in real for name in (conflict.package, conflict.needed)}
        lines = [
            requirement.line
            for requirement in choice.conda_requirements
            if canonicalize_name(requirement.name) in names
        ]
        lines += [requirement.line for requirement in choice.pypi_requirements if requirement.name in names]
        raise InputError(
            "`pip check` finds a conflict:" + "".join(f"\n  {conflict.text}" for conflict in real[:8]),
            f"Nothing was changed. Change {' or '.join(map(str, dict.fromkeys(lines))) or 'what brings them'}.",
        )
    if others:
        texts = "".join(f"\n  {conflict.text}" for conflict in others[:8])
        console.note(f"`pip check` objects to what conda, the lock or your own install allows:{texts}")
