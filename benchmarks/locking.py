"""`create` from a lock beside `uv sync --locked`, and `lock` for three targets beside one."""

import json
import shutil
import sys
from functools import partial
from pathlib import Path

from .bench import FEEDSTOCK, PROGRAMS, VERSION, Bench, in_turns, run, seconds
from .creating import FILE, UV
from .results import Row

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"  # uv is given this one


def measure(bench: Bench) -> list[Row]:
    bench.versions["uv"] = run(UV, "--version").split()[1]
    tool, needs = bench.folder / "locking-tool", FILE.read_text().split()
    run(UV, "venv", "--python", sys.executable, tool)
    run(UV, "pip", "install", "--python", tool, "--compile-bytecode", FEEDSTOCK.root)
    cache = bench.folder / "locking-cache"
    settings = {"JAX_FEEDSTOCK_CACHE": str(cache), "UV_CACHE_DIR": str(cache / "uv"), "CONDA_OVERRIDE_CUDA": ""}

    def project(name: str, file: str, text: str) -> Path:
        (bench.folder / name).mkdir()
        (bench.folder / name / file).write_text(text)
        return bench.folder / name

    # `jax-cpu` is the one way to ask for a single target on Linux.
    three, one = (
        project(name, "environment.yml", f"dependencies: [python={PYTHON}, {jax}, {{pip: {json.dumps(needs)}}}]\n")
        for name, jax in (("three-targets", "jax"), ("one-target", f"jax-cpu, jax={VERSION}"))
    )
    head = f'[project]\nname = "locked"\nversion = "0"\nrequires-python = "=={PYTHON}.*"\n'
    uvs = project("uvs", "pyproject.toml", f"{head}dependencies = {json.dumps([*needs, f'jax=={VERSION}'])}\n")

    def lock(folder: Path, *options: str) -> float:
        (folder / "jax.lock").unlink(missing_ok=True)
        return seconds(partial(run, tool / "bin/jax-feedstock", "lock", folder, *options, env=settings))

    def trained(prefix: Path, *command: str | Path) -> float:
        shutil.rmtree(prefix, ignore_errors=True)
        installing = seconds(partial(run, *command, env=settings))
        return installing + seconds(partial(run, prefix / "bin/python", PROGRAMS / "train.py"))

    rows = []
    for title, options in (("lock, three targets", ()), ("The same with --no-prove", ("--no-prove",))):
        actions = {folder: partial(lock, folder, *options) for folder in (three, one)}
        times = in_turns(bench.repeats + 1, actions)  # the first round fills the caches
        rows.append(Row(title, "s", times[three][1:], "one target", times[one][1:], 2))

    run(UV, "lock", "--project", uvs, "--python", sys.executable, env=settings)
    prefix = bench.folder / "from-lock"
    installs = {
        "create": partial(trained, prefix, tool / "bin/jax-feedstock", "create", three, "--locked", "--prefix", prefix),
        "uv": partial(trained, uvs / ".venv", UV, "sync", "--locked", "--project", uvs, "--python", sys.executable),
    }
    warm = in_turns(bench.repeats + 1, installs)
    return [
        Row("create from a lock, warm caches", "s", warm["create"][1:], "uv sync --locked", warm["uv"][1:], 1),
        *rows,
    ]
