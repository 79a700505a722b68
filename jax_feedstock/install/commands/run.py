"""`run`: bring the environment up to date, and become the command.

This runs on a bare Python, and imports little. Where there is work to do, `create` does it in a process of its own.
"""

import contextlib
import os
import re
import sys
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from ...core import console, locks
from ...core.errors import InputError
from ...core.places import PACKAGE, cache
from ..environment import activation, launch
from ..environment.prefix import Prefix
from ..project import finding

FOR_RUN = "JAX_FEEDSTOCK_FOR_RUN"  # tells `create` to leave out its advice
RETRY_AFTER = 60  # seconds, so that the other ranks do not each repeat what one has failed at


def run(options: Namespace) -> int:
    words = options.words[1:] if options.words[:1] == ["--"] else options.words
    if not words or not words[0]:
        raise InputError("it is not said what to run.", "Give a command or a script: jax-feedstock run python train.py")
    first = Path(words[0]).absolute()
    if finding.is_notebook(first):
        raise InputError(f"{first.name} is a notebook.", "Give it to `jax-feedstock create --kernel`, and use Jupyter.")
    script = first if first.is_file() and (first.suffix == ".py" or finding.is_script(first)) else None
    place = options.file or _project(script)
    prefix = Prefix(options.prefix.resolve()) if options.prefix else Prefix.usual(place)
    if first.suffix == ".py" and not script and not any((folder / words[0]).exists() for folder in prefix.programs):
        raise InputError(f"there is no script {first}.", "Check its name, and the folder that you are in.")
    if prefix.path.is_relative_to(cache().resolve()):
        locks.share_cache()
    environment = _Environment(options, prefix, place, words)
    status = environment.update()
    if status:
        return status
    environment.warn_of_another_build()
    return activation.become(prefix, [str(prefix.python), *words] if script else words)


def _project(script: Path | None) -> Path:
    """A script with a header is a project of its own, and so is one that belongs to no other."""
    here = Path.cwd()
    if script and finding.is_script(script):
        if finding.header(script):
            return script
        return finding.nearest(here) or finding.nearest(script.parent.resolve()) or script
    return finding.nearest(here) or here


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


class _Environment:
    def __init__(self, options: Namespace, prefix: Prefix, found: Path, words: list[str]) -> None:
        self.options, self.prefix, self.named, self.found = options, prefix, options.file, found
        self.sources = [Path(word).absolute() for word in words if word.endswith(".py") and os.path.isfile(word)]  # noqa: PTH113
        self.driver = launch.driver()
        self._load()

    def _load(self) -> None:
        self.record, self.report = launch.read(self.prefix), self.prefix.state.get("report", {})
        if self.record.get("system", launch.system()) != launch.system():
            cause = f"{self.prefix.path} is for {self.record['system']}, and this machine is {launch.system()}."
            raise InputError(cause, "Give --prefix another folder for this kind of machine.")

    @property
    def _earlier_file(self) -> Path | None:
        name = self.record.get("file") or self.report.get("file")
        return self.prefix.path.parent / name if name else None

    @property
    def _is_other_file(self) -> bool:
        return bool(self.named and self._earlier_file and self.named.resolve() != self._earlier_file.resolve())

    @property
    def _wanted(self) -> dict[str, Any]:
        """The options of `create` still hold. Those that pick a part of its file mean nothing for another file."""
        dropped = ("extra", "group", "pixi_environment") if self._is_other_file else ()
        earlier = {name: value for name, value in self.record.get("options", {}).items() if name not in dropped}
        return earlier | launch.given(self.options)

    def _follows_project(self) -> bool:
        if self._is_other_file or self._wanted != self.record.get("options"):
            return False
        if self.options.locked and not self.report.get("lock"):
            return False
        return launch.is_current(self.record, self.prefix, self.sources)

    def _leaves_gpu_idle(self) -> bool:
        """It has the CPU build, and that was not chosen in sight of such a driver as this."""
        is_cpu = self.report.get("accelerator") == "cpu" and "accelerator" not in self._wanted
        return is_cpu and _numbers(self.driver)[:1] > _numbers(self.record.get("driver", ""))[:1]

    def _should_try_gpu(self) -> bool:
        has_just_failed = abs(time.time() - self.record.get("tried", 0)) < RETRY_AFTER
        return self._leaves_gpu_idle() and "cuda" not in self._wanted and not has_just_failed

    def update(self) -> int:
        """One process at a time does the work, and those that waited for it find none left."""
        is_current = self._follows_project()
        if is_current and not self._should_try_gpu():
            return 0
        if not self.prefix.is_writable:
            if not is_current:
                self._take_as_it_is()
            return 0
        with locks.passing(self.prefix.turn, str(self.prefix.path)):
            self._load()
            is_current = self._follows_project()
            if is_current and not self._should_try_gpu():
                return 0
            status = self._create(is_optional=is_current)
            self._load()
            if is_current and self._leaves_gpu_idle():
                with contextlib.suppress(OSError):
                    launch.write(self.prefix, self.record | {"tried": time.time()})
        return 0 if is_current else status

    def _take_as_it_is(self) -> None:
        path = self.prefix.path
        if not self.report:
            fix = "Run `jax-feedstock create` where the folder can be written, or give --prefix another."
            raise InputError(f"there is no environment in {path}, and that folder is read-only here.", fix)
        if self.options.locked:
            fix = "Run `jax-feedstock create --locked` where the folder can be written."
            raise InputError(f"{path} may not be what the lock says, and it is read-only here.", fix)
        console.warn(f"{path} may be out of date. It is read-only here, so it is used as it is.")

    def _create(self, is_optional: bool) -> int:
        import subprocess

        wanted = self._wanted
        if self.options.channel and "://" in self.options.channel:
            wanted["channel"] = self.options.channel
        elif self.record.get("needs_password") and not self.options.channel:
            if is_optional:
                return 1
            cause = f"the project has changed, and the password of {wanted['channel']} was not stored."
            raise InputError(cause, "Give --channel again, with its password.")
        arguments = [str(self.named or self._earlier_file or self.found), f"--prefix={self.prefix.path}"]
        for name, value in wanted.items():
            values = value if isinstance(value, list) else [value]
            arguments += [launch.FLAGS[name] if item is True else f"{launch.FLAGS[name]}={item}" for item in values]
        arguments += [f"--{name}" for name in ("locked", "offline", "verbose") if vars(self.options)[name]]
        if console.is_silent:
            arguments.append("--quiet")
        folder = self.prefix.path.parent / self.record.get("folder", Path.cwd())  # a file's paths may start from it
        with subprocess.Popen(
            [sys.executable, str(PACKAGE / "__main__.py"), "create", *arguments],
            cwd=folder if folder.is_dir() else None,
            env=os.environ | {FOR_RUN: "1"} | self._best_driver(),
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
        ) as child:
            try:
                status = child.wait()
            except KeyboardInterrupt:
                child.terminate()
                child.wait()
                raise
        return status if status >= 0 else 128 - status

    def _best_driver(self) -> dict[str, str]:
        """A login node chooses as the node with the best driver did, so that a CUDA environment stays one."""
        earlier = self.record.get("driver", "")
        if not self.record and self.report.get("accelerator", "").startswith("cuda"):  # an earlier version made it
            earlier = f"{self.report['accelerator'].removeprefix('cuda')}.9"
        if _numbers(earlier) <= _numbers(self.driver):
            return {}
        return {"CONDA_OVERRIDE_CUDA": ".".join(map(str, _numbers(earlier)))}

    def warn_of_another_build(self) -> None:
        build, path = self.report.get("accelerator", ""), self.prefix.path
        fix = f"Run this once with `--cuda {self.driver}`, where there is a network and the project can be written."
        if self._leaves_gpu_idle():
            console.warn(f"this machine has a GPU, but {path} has JAX's CPU build, so the GPU is not used.\n{fix}")
        elif self.driver and build.startswith("cuda") and _numbers(build) > _numbers(self.driver)[:1]:
            console.warn(f"{path} has JAX for {build}, and this machine's driver serves CUDA {self.driver}.\n{fix}")
