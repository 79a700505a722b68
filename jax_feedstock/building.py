"""Carry out a plan: fetch, build, index, audit and test, skipping whatever is already done."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from . import audit, console, processes, storage
from .channel import Channel, label
from .conda_build import CondaBuild
from .errors import ToolError
from .layout import cache
from .ledger import Ledger
from .matrix import Output, Plan, Task
from .package_tests import TestRunner
from .platforms import Accelerator, Platform
from .repodata_patches import Patches
from .wheelhouse import Wheelhouse

T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    built: list[Path]
    packages: list[Path]
    tested: set[Path]


def in_parallel(jobs: int, action: Callable[[T], None], items: Iterable[T]) -> None:
    """On a failure, let what is running finish and be kept, and start no more."""
    pool = ThreadPoolExecutor(jobs)
    try:
        for future in as_completed([pool.submit(action, item) for item in items]):
            future.result()
    except KeyboardInterrupt:
        processes.stop_all()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass
class Build:
    plan: Plan
    builder: CondaBuild
    wheelhouse: Wheelhouse
    channel: Channel
    patches: Patches
    jobs: int
    tests: str  # auto, all or none
    _writing: threading.Lock = field(default_factory=threading.Lock)

    def run(self) -> Summary:
        # Two builds into different folders would still share conda's package cache, which is not safe.
        with self.channel.locked(), storage.locked(cache() / "build.lock", "the cache"):
            self._ledger = Ledger(self.channel.root)
            # A fresh name: the conda-build of a killed run may still be writing under its old one.
            self._work = Path(tempfile.mkdtemp(dir=storage.fresh_folder(cache() / "work")))
            try:
                return self._steps()
            finally:
                shutil.rmtree(self._work, ignore_errors=True)

    def _steps(self) -> Summary:
        self._inputs = {task: self.builder.fingerprint(task) for task in self.plan.tasks}
        stale = [task for task in self.plan.tasks if not self._packages(task)]
        if stale:
            with console.step("Fetch and check the wheels"):
                self.wheelhouse.get_all(self.plan.wheels(stale))
            self.builder.prefix()
            for task in stale:
                self.builder.build_tools(task)
            console.say(f"Logs are in {cache() / 'logs'}")
            in_parallel(self.jobs, lambda task: self._build(task, stale), stale)
        self._index()
        packages = {task.output: self._packages(task) for task in self.plan.tasks}
        self._audit([path for paths in packages.values() for path in paths])
        return Summary(
            built=[path for task in stale for path in packages[task.output]],
            packages=sorted(path for paths in packages.values() for path in paths),
            tested=self._test(packages) if self.tests != "none" else set(),
        )

    def _step_name(self, task: Task) -> str:
        release = "any" if task.output.has_own_version else self.plan.release.version
        return f"build {release} {task.output}"

    def _packages(self, task: Task) -> list[Path]:
        return self._ledger.files(self._step_name(task), self._inputs[task]) or []

    def _build(self, task: Task, stale: Sequence[Task]) -> None:
        position = stale.index(task) + 1
        with console.step(f"[{position}/{len(stale)}] Build {task.output}"):
            folder = storage.fresh_folder(self._work / str(position))
            made = self.builder.build(task, folder)
            if not made:
                raise ToolError(f"conda-build skipped {task.output}.", "Check the output's `skip` in meta.yaml.")
            with self._writing:
                placed = [self.channel.root / task.output.subdir / path.name for path in made]
                superseded = set(self._ledger.last_files(self._step_name(task))) - set(placed)
                replaces = bool(superseded) or any(path.exists() for path in placed)
                for path in superseded:
                    path.unlink(missing_ok=True)
                for source, path in zip(made, placed, strict=True):
                    storage.copy(source, path)
                if replaces:  # the index must not go on giving the old hash
                    self._reindex()
                self._ledger.record(self._step_name(task), placed, self._inputs[task])
            shutil.rmtree(folder)

    def _reindex(self) -> None:
        self.channel.forget_patches()
        self.channel.reindex(self.patches)

    def _index(self) -> None:
        files = [*self.channel.package_files(), *(self.channel.root / subdir / "repodata.json" for subdir in Platform)]
        if set(self._ledger.files("index", repr(self.patches)) or ()) != set(files):
            with console.step("Index the channel"):
                self._reindex()
                self._ledger.record("index", files, repr(self.patches))

    def _audit(self, packages: list[Path]) -> None:
        steps = {path: f"audit {label(path)}" for path in packages}
        unchecked = [path for path in packages if not self._ledger.files(steps[path])]
        if unchecked:
            with console.step(f"Audit {len(unchecked)} packages"):
                audit.require_sound(self.channel, self.wheelhouse, self.builder.feedstock, unchecked, self.jobs)
                for path in unchecked:
                    self._ledger.record(steps[path], [path])

    def _test(self, packages: dict[Output, list[Path]]) -> set[Path]:
        runner = TestRunner(self.channel.root, self.plan.release.version, self.builder.offline)
        configs = [config for config in self.plan.configs if config.platform is Platform.native()]
        has_cuda = any(config.accelerator is not Accelerator.CPU for config in configs)
        chosen = runner.chosen_build(self._work) if has_cuda and self.tests == "auto" else None
        everywhere = set(packages[Output("jax", Platform.NOARCH)])  # its test computes, so each environment runs it
        tested: set[Path] = set()
        for config in configs:
            for jaxlib in packages[Output("jaxlib", config.platform, accelerator=config.accelerator)]:
                build = jaxlib.stem.rpartition("-")[2]
                if self.tests == "auto" and config.accelerator is not Accelerator.CPU and build != chosen:
                    continue
                for python in config.pythons:
                    subject = f"{self.plan.release.version} {build} on Python {python}"
                    if not (installed := self._ledger.files(step := f"test {subject}")):
                        with console.step(f"Test {subject}"):
                            installed = runner.run(jaxlib, python, tested - everywhere, self._work)
                            self._ledger.record(step, installed)
                    tested.update(installed)
        return tested
