"""Carry out a plan: fetch, build, index, audit and test, skipping whatever is already done."""

import shutil
import tempfile
import threading
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from .. import audit
from ..channel import Channel, label
from ..channel.repodata_patches import Patches
from ..feedstock import build_tools, outputs
from ..feedstock.outputs import Task
from ..model.plan import Plan
from ..model.platform import NOARCH
from ..model.release import JAX_SLOT
from ..support import console, processes, storage
from ..support.errors import FeedstockError
from ..support.places import cache
from ..upstream import pinning
from ..upstream.wheelhouse import Wheelhouse
from . import package_tests, testing
from .conda_build import Backend, CondaBuild
from .ledger import Ledger
from .testing import Trial


@dataclass(frozen=True)
class Summary:
    built: list[Path]
    packages: list[Path]
    tested: set[Path]


def batches(tasks: Sequence[Task]) -> list[list[Task]]:
    """One conda-build makes the tasks that share a config and a Python, as each start costs seconds."""
    groups = defaultdict(list)
    for task in tasks:
        groups[task.config.name, task.python].append(task)
    if len(groups) > 1:  # the longest first: a plugin's kernels are small, and it has two wheels
        return sorted(groups.values(), key=lambda group: -sum(len(task.slots) == 1 for task in group))
    # Keep a second core busy.
    binary = [task for task in tasks if any(slot.platform != NOARCH for slot in task.slots)]
    return [group for group in (binary, [task for task in tasks if task not in binary]) if group]


def _audit_step(package: Path) -> str:
    return f"audit {label(package)}"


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
        self._catalog, release = self.builder.feedstock.catalog, self.plan.release
        tasks = outputs.tasks(self.builder.feedstock, self.plan)
        self._inputs = {task: self.builder.fingerprint(task) for task in tasks}
        stale = [task for task in tasks if not self._packages(task)]
        if stale:
            with console.step("Fetch and check the wheels"):
                self.wheelhouse.get_all(self.plan.all_wheels(self._catalog))
                pinning.require_pair(self.wheelhouse.get(release.wheels[JAX_SLOT]), release.jaxlib_version)
            self.builder.prefix()
            for task in stale:
                self.builder.build_tools(task)
            console.say(f"Logs are in {cache() / 'logs'}")
            # boa's conda-build takes a sibling's `whl_*` for a mismatched hash, if it makes both in one run. And it
            # installs the tools itself, into a package cache that takes one writer.
            is_boa = self.builder.backend == Backend.BOA
            jobs = [[task] for task in stale] if is_boa else batches(stale)
            processes.in_parallel(1 if is_boa else self.jobs, lambda batch: self._build(batch, jobs), jobs)
        self._index()
        packages = sorted(path for task in tasks for path in self._packages(task))
        tested = self._audit_and_test(packages, tasks)
        return Summary([path for task in stale for path in self._packages(task)], packages, tested)

    def _audit_and_test(self, packages: list[Path], tasks: Sequence[Task]) -> set[Path]:
        """Side by side, as neither fills two cores. If both fail, the audit's account is the more exact."""
        inputs = audit.fingerprint(self.builder.feedstock)
        unchecked = [path for path in packages if not self._ledger.files(_audit_step(path), inputs)]
        if self.tests == "none" or self.jobs == 1:
            self._audit(unchecked, inputs)
            return set() if self.tests == "none" else self._test(tasks)
        # The audit needs each package's Python. Install them now, as the package cache takes one writer.
        for task in tasks:
            is_unchecked = any(path in unchecked for path in self._packages(task))
            if task.output.python and is_unchecked and not self.builder.offline:
                build_tools.ensure(self.builder.feedstock.recipe, task.python)
        with ThreadPoolExecutor(1) as pool:
            audited = pool.submit(self._audit, unchecked, inputs)
            try:
                tested = self._test(tasks)
            except FeedstockError:
                audited.result()
                raise
            audited.result()
            return tested

    def _step_name(self, task: Task) -> str:
        """By the package's own version, as two releases may share one jaxlib or addon."""
        version, release = task.sections[0]["version"], self.plan.release
        return f"build {version if version in release.versions else 'any'} {task.output}"

    def _packages(self, task: Task) -> list[Path]:
        return self._ledger.files(self._step_name(task), self._inputs[task]) or []

    def _build(self, batch: list[Task], jobs: list[list[Task]]) -> None:
        position, first = jobs.index(batch) + 1, batch[0]
        names = ", ".join(task.output.name for task in batch)
        target = f"{first.config.platform} {first.config.accelerator}, Python {first.python}"
        with console.step(f"[{position}/{len(jobs)}] Build {names} ({target})"):
            folder = storage.fresh_folder(self._work / str(position))
            made = self.builder.build_together(batch, folder)
            with self._writing:
                for task, paths in made.items():
                    self._place(task, paths)
            shutil.rmtree(folder)

    def _place(self, task: Task, made: list[Path]) -> None:
        placed = [self.channel.root / label(path) for path in made]
        superseded = set(self._ledger.last_files(self._step_name(task))) - set(placed)
        replaces = bool(superseded) or any(path.exists() for path in placed)
        for path in superseded:
            path.unlink(missing_ok=True)
        for source, path in zip(made, placed, strict=True):
            storage.copy(source, path)
        if replaces:  # the index must not go on giving the old hash
            self._reindex()
        self._ledger.record(self._step_name(task), placed, self._inputs[task])

    def _reindex(self) -> None:
        self.channel.forget_patches()
        self.channel.reindex(self.patches)

    def _index(self) -> None:
        indexes = [self.channel.root / subdir / "repodata.json" for subdir in self.channel.served]
        files = [*self.channel.package_files(), *indexes]
        if set(self._ledger.files("index", repr(self.patches)) or ()) != set(files):
            with console.step("Index the channel"):
                self._reindex()
                self._ledger.record("index", files, repr(self.patches))

    def _audit(self, unchecked: list[Path], inputs: str) -> None:
        if unchecked:
            with console.step(f"Audit {len(unchecked)} packages"):
                audit.require_sound(self.channel, self.wheelhouse, self.builder.feedstock, unchecked, self.jobs)
                with self._writing:
                    for path in unchecked:
                        self._ledger.record(_audit_step(path), [path], inputs)

    def _test(self, tasks: Sequence[Task]) -> set[Path]:
        catalog = self._catalog
        runner = package_tests.TestRunner(self.channel.root, self.plan.release.version, self.builder.offline, catalog)
        only_build = None
        if self.tests == "auto":
            native = testing.native_configs(self.plan, catalog)
            has_plugin = any(catalog.accelerators[config.accelerator].plugin for config in native)
            only_build = (has_plugin and runner.chosen_build(self._work)) or ""
        trials = list(testing.trials(self.plan, tasks, catalog, only_build))
        # A patch can change what is installed.
        inputs = storage.digest(Path(package_tests.__file__).read_bytes(), self.patches)

        def run(trial: Trial) -> None:
            if not self._ledger.files(step := f"test {trial}", inputs):
                with console.step(f"Test {trial}"):
                    prefix = self._work / f"test{trials.index(trial)}"
                    installed = runner.test(self.channel.root / trial.package, trial.pins, prefix)
                    with self._writing:
                        self._ledger.record(step, installed, inputs)

        # One more than the cores, as installs take turns.
        processes.in_parallel(self.jobs + (self.jobs > 1), run, trials)
        return {self.channel.root / trial.package for trial in trials}
