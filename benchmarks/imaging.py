"""An image beside the environment of the same bundle, and beside a venv from uv, for `jax flax optax`."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from jax_feedstock.core.errors import ToolError
from jax_feedstock.install.bundle import image

from .bench import FEEDSTOCK, Bench, in_turns, run, seconds, tool
from .creating import FILE, UV
from .installing import FIRST_RESULT
from .results import Row


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def _start(command: list[str | Path], processes: int) -> None:
    started = [subprocess.Popen([*command, "-c", FIRST_RESULT], stdout=subprocess.DEVNULL) for _ in range(processes)]
    if any([process.wait() for process in started]):
        raise ToolError(f"{command[0]} failed.", "Its message is above.")


def measure(bench: Bench) -> list[Row]:
    channel, bundle, sif, prefix, venv = (
        bench.folder / name for name in ("channel", "bundle", "lab.sif", "env", "venv")
    )
    tool("build", "--accelerator", "cpu", "--python", "3.13", "--test", "none", "--output", channel)
    tool("bundle", channel, bundle, "--for", FILE, "--image", sif)
    run("sh", bundle / "install.sh", prefix)
    run(UV, "venv", "--python", sys.executable, venv)
    run(UV, "pip", "install", "--python", venv, "--compile-bytecode", "--requirements", FILE)
    tools = image.tools(FEEDSTOCK.catalog)
    apptainer: list[str | Path] = ["env", f"PATH={tools}:/usr/bin:/bin", "apptainer", "--silent", "exec", "--userns"]
    commands: dict[str, list[str | Path]] = {
        "image": [*apptainer, sif, "python"],
        "env": [prefix / "bin/python"],
        "uv": [venv / "bin/python"],
    }
    peers = {"the environment": ("env", prefix), "uv": ("uv", venv)}
    rows = []
    for title, (_, folder) in peers.items():
        size = sum(path.stat().st_size for path in _files(folder)) / 1e6
        rows.append(Row("The image's size", "MB", [sif.stat().st_size / 1e6], title, [size], None))
    rows += [Row("Its files", "files", [1], title, [len(_files(folder))], None) for title, (_, folder) in peers.items()]
    for count in (1, 4):
        actions = {name: partial(seconds, partial(_start, each, count)) for name, each in commands.items()}
        times = {name: each[1:] for name, each in in_turns(2 * bench.repeats + 1, actions).items()}
        measure = f"First jit in it, {count} process{'es' * (count > 1)}"
        rows += [Row(measure, "s", times["image"], title, times[name], 2) for title, (name, _) in peers.items()]
    return rows
