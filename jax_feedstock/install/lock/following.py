"""Turn a lock into the choice for one machine. Nothing is solved, and no index is read for a file that is known."""

from dataclasses import replace
from pathlib import Path

from ...core.channel import solving
from ...core.errors import InputError
from ..choice import gpus, request
from ..choice.candidates import ASSUMED_DRIVER, Candidates, PythonCandidate
from ..choice.choice import Choice
from ..choice.query import Preferences, Query
from ..project.model import Role
from .build import Build, direct_pin, records
from .model import Lock, Locked
from .places import Places


def choice(lock: Lock, query: Query, path: Path, afresh: bool = False) -> Choice:
    """`afresh` asks PyPI's indexes where each file is now."""
    platform = query.machine.platform
    if not lock.on(platform):
        raise InputError(
            f"{path} is for {' and '.join(lock.platforms)}, and not for {platform}.",
            f"Add it with `jax-feedstock lock --platform {platform}`, and commit {path.name}.",
        )
    build, found = _best_build(lock, query, path)
    build.require_fit()
    pins, spare = build.pins(afresh), {entry["name"] for entry in build.target.pypi if entry.get("spare")}
    if not found.machine.capabilities and found.accelerator not in ASSUMED_DRIVER:
        # For its warning alone: a build that is asked for is not chosen again.
        found = replace(found, reasons=gpus.safest(query, replace(found, is_asked_for=True)).reasons)
    return replace(
        found, pins=[pin for pin in pins if pin.name not in spare], spare=[pin for pin in pins if pin.name in spare]
    )


def _without_pins(lock: Lock, build: Build, wanted: PythonCandidate) -> Choice:
    query, target, asked = build.query, build.target, wanted.request
    builds = {record.name.normalized: record.build for record in build.conda}
    return Choice(
        candidate=build.candidate,
        python=build.python,
        accelerator=target.accelerator,
        is_asked_for=bool(wanted.ask),
        machine=build.machine,
        as_of=lock.as_of,
        ours=build.ours,
        others=build.conda,
        pins=[],
        spare=[],
        shared=target.shared,
        overridden=frozenset(target.overridden),
        conda_requirements=[
            # An export's build may have been set aside.
            replace(line, build="") if query.project.is_export and builds.get(line.name) != line.build else line
            for line in asked.conda
            if line.role is not Role.CONSTRAINT
        ],
        pypi_requirements=[line for line in asked.pypi if line.role in (Role.WANTED, Role.LOCKED)],
        notes=[],  # `lock` has given them
        reasons=[f"It is as {build.path.name} has it.", _why_that_build(query, wanted, target.accelerator)],
        findings=lock.findings,
    )


def _why_that_build(query: Query, wanted: PythonCandidate, accelerator: str) -> str:
    ask, driver, is_cuda = wanted.ask, query.machine.version("__cuda"), accelerator.startswith(request.CUDA)
    if not ask and not driver:
        return "There is no NVIDIA driver. On a login node, give --cuda."
    why = f"{ask.by} asks for {ask.word}" if ask else f"The driver serves CUDA {driver}"
    if not is_cuda and (not ask or ask.word.startswith(request.CUDA)):
        return f"{why}, but the lock has no CUDA build for it."
    return f"{why}." if driver or not is_cuda else f"{why}. There is no NVIDIA driver here, so it will run on the CPU."


def _best_build(lock: Lock, query: Query, path: Path) -> tuple[Build, Choice]:
    """As with no lock: what is asked for, or else the `jaxlib` that ranks highest and whose libraries suit the GPU."""
    targets = lock.on(query.machine.platform)
    usual = Build(next(iter(targets.values())), query, query.machine, path)
    candidates = Candidates(query, [usual.candidate] if usual.candidate.is_early else ())
    for is_fallback in (False, True):
        wanted = candidates.on(usual.python, lock.asked_by_library or None, is_fallback)
        fitting, failures = [], []
        for name in filter(targets.get, wanted.accelerators):
            build = Build(targets[name], query, wanted.target.machine, path)
            try:
                found = _without_pins(lock, build, wanted)
                gpus.require_served(query, found)
                fitting.append((build, found))
            except InputError as failure:
                failures.append(failure)
        if fitting:
            return max(fitting, key=lambda pair: pair[0].rank)
        if failures:  # the lock has a build for this driver, so the CPU's is not taken in its place
            raise failures[0]
    ask = wanted.ask
    raise InputError(
        f"{path} has no {ask.word if ask else request.CPU} build for {query.machine.platform} that suits this machine. "
        f"It has: {', '.join(targets)}.",
        "Choose one with --accelerator and --cuda, or run `jax-feedstock lock --upgrade` to look for it again.",
    )


def preferences(target: Locked, query: Query, path: Path) -> Preferences:
    """What stays when it has to be chosen again, but for the packages of a channel that the file has dropped."""
    places = Places(query.project)
    named = [solving.FORGE, *query.project.channels, *(line.channel for line in query.project.conda if line.channel)]
    channels = set(map(places.name, named))
    conda = [entry for entry in target.conda if entry["channel"] in channels and "elsewhere" not in entry]
    pypi = [
        direct_pin(entry, places).entry if "vcs" in entry else {"name": entry["name"], "version": entry["version"]}
        for entry in target.pypi
        if "version" in entry
    ]
    if target.platform == query.machine.platform:
        return Preferences(target.release, target.python, records(conda, query, path), pypi)
    shared = [{"name": name, "version": target.versions[name]} for name in target.shared if name in target.versions]
    return Preferences(target.release, target.python, (), [*shared, *pypi])
