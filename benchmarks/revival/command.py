"""Run the trials that have no result yet, and print all the results that there are."""

import json
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from queue import SimpleQueue

from jax_feedstock.core import console, storage
from jax_feedstock.core.errors import InputError
from jax_feedstock.core.places import cache

from . import cases, tables
from .cases import Case
from .trial import Result, Trial


@dataclass(frozen=True)
class Output:
    """One file for each result, so that a run can be stopped, and a later one can add to it."""

    folder: Path

    def file(self, case: Case, tool: str, suffix: str = "json") -> Path:
        return self.folder / "results" / tool / f"{case.requirement.replace('==', '-')}.{suffix}"

    def read(self, case: Case, tool: str) -> Result | None:
        fields = storage.recall(self.file(case, tool))
        return Result(**fields) if fields else None

    def write(self, case: Case, tool: str, result: Result) -> None:
        storage.write(self.file(case, tool), json.dumps(asdict(result), indent=1))


def chosen(patterns: Sequence[str]) -> list[Case]:
    known = cases.load()
    found: set[Case] = set()
    for pattern in patterns:
        matches = {case for case in known if pattern == case.group or fnmatchcase(case.requirement, pattern)}
        if not matches:
            raise InputError(f"no case matches {pattern}.", "Give a year, `current`, or a pattern such as 'flax*'.")
        found |= matches
    return [case for case in known if case in found]


def _measure(case: Case, tool: str, output: Output, slot: int, options: Namespace) -> None:
    earlier = output.read(case, tool)
    if earlier and not (options.again == "all" or (options.again == "failed" and not earlier.has_passed)):
        return
    if not case.uploaded and tool not in tables.FOR_CURRENT:
        return
    plain = output.read(case, tool.removesuffix("+jax")) if tool.endswith("+jax") else None
    if plain and (plain.failed_stage == "install" or (plain.jax and plain.jaxlib)):
        output.write(case, tool, plain)  # asking for JAX too changes nothing
        return
    folder, log = output.folder / "work" / f"{tool}-{slot}", output.file(case, tool, "log")
    result = Trial(case, tool, folder, output.folder / "caches", log, options.limit).run()
    output.write(case, tool, result)
    verdict = "passes" if result.has_passed else f"the {result.failed_stage} fails: {result.error[:150]}"
    seconds = result.install_seconds + result.job_seconds
    console.note(f"{case.requirement}, {tool}, JAX {result.jax or 'none'}, {seconds:.0f} s: {verdict}")


def run(options: Namespace) -> int:
    output = Output((options.output or cache() / "benchmark-revival").absolute())
    for tool in options.tool or ():
        if tool not in tables.TOOLS:
            raise InputError(f"{tool} is not a tool of this benchmark.", f"Give one of {', '.join(tables.TOOLS)}.")
    if min(options.jobs, options.limit) < 1:
        raise InputError("--jobs and --limit must be 1 or more.", "Give a larger number.")
    tools = [tool for tool in tables.TOOLS if tool in (options.tool or tables.TOOLS)]
    slots: SimpleQueue[int] = SimpleQueue()
    for number in range(options.jobs):
        slots.put(number)

    def measure(case: Case) -> None:
        slot = slots.get()
        try:
            for tool in tools:
                _measure(case, tool, output, slot, options)
        finally:
            slots.put(slot)

    if not options.report:
        with ThreadPoolExecutor(options.jobs) as pool:
            list(pool.map(measure, chosen(options.case or ["*"])))
    found = {(case, tool): output.read(case, tool) for case in cases.load() for tool in tables.TOOLS}
    console.say(tables.markdown({key: result for key, result in found.items() if result}))
    return 0
