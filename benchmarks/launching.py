"""What `run` adds to a command when it has nothing to do, beside the time that `import jax` takes."""

import sys
from functools import partial
from pathlib import Path

from jax_feedstock.core import places

from .bench import FEEDSTOCK, PROGRAMS, Bench, in_turns, run, seconds
from .results import Row

UV = places.program("uv")
TARGET = 0.2


def _installed(bench: Bench) -> list[str | Path]:
    """As a user installs it."""
    tool = bench.folder / "launcher"
    run(UV, "venv", "--python", sys.executable, tool)
    run(UV, "pip", "install", "--python", tool, "--compile-bytecode", FEEDSTOCK.root)
    return [tool / "bin/jax-feedstock"]


def _row(measure: str, tool: list[str | Path], project: Path, rounds: int) -> Row:
    """`true` takes no time, so all of `run true` is the tool's own."""
    commands: dict[str, list[str | Path]] = {
        "run": [*tool, "run", "--file", project, "true"],
        "import": [project / ".conda/bin/python", "-c", "import jax"],
    }
    for command in commands.values():  # the first makes the environment
        run(*command)
    times = in_turns(rounds, {name: partial(seconds, partial(run, *words)) for name, words in commands.items()})
    return Row(measure, "s", times["run"], "import jax", times["import"], TARGET)


def measure(bench: Bench) -> list[Row]:
    tool, declared, bare = _installed(bench), bench.folder / "declared", bench.folder / "bare"
    for folder, file in ((declared, FEEDSTOCK.root / "examples/requirements.txt"), (bare, PROGRAMS / "train.py")):
        folder.mkdir()
        (folder / file.name).write_bytes(file.read_bytes())
    rounds = 3 * bench.repeats
    return [
        _row("run, nothing to do", tool, declared, rounds),
        _row("The same, in a clone", [sys.executable, "-m", "jax_feedstock"], declared, rounds),
        _row("The same, for a folder with no file", tool, bare, rounds),
    ]
