"""From the install command to the first `jit` result, with warm caches."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .bench import VERSION, Bench, in_turns, run, seconds
from .results import Row

FIRST_RESULT = "import jax; assert jax.jit(lambda x: x + 1)(1) == 2"


def measure(bench: Bench) -> list[Row]:
    base = bench.create("base", None, "pip", "uv") / "bin"  # pip and uv are given a Python; conda installs its own
    prefix, wheels = bench.folder / "fresh", bench.folder / "pip-wheels"
    run(base / "pip", "download", "--dest", wheels, f"jax=={VERSION}")
    local = ["--no-index", "--find-links", str(wheels), f"jax=={VERSION}"]
    for name in ("pip", "uv"):
        bench.versions[name] = run(base / name, "--version").split()[1]
    bench.versions["micromamba"] = run("micromamba", "--version").strip()

    def pip() -> None:
        run(base / "python", "-m", "venv", "--without-pip", prefix)
        run(base / "pip", "--python", prefix / "bin/python", "install", *local)

    def uv() -> None:
        run(base / "uv", "venv", "--python", base / "python", prefix)
        run(base / "uv", "pip", "install", "--cache-dir", bench.folder / "uv", "--python", prefix, *local)

    def conda(channel: Path | None) -> None:
        bench.create(prefix.name, channel, "jax", "--repodata-ttl", "3600")

    def timed(install: Callable[[], None]) -> float:
        shutil.rmtree(prefix, ignore_errors=True)
        return seconds(install) + seconds(lambda: run(prefix / "bin/python", "-c", FIRST_RESULT))

    installs: dict[str, Callable[[], None]] = {
        "ours": partial(conda, bench.channel),
        "conda-forge": partial(conda, None),
        "pip": pip,
        "uv": uv,
    }
    times = in_turns(2 * bench.repeats + 2, {name: partial(timed, install) for name, install in installs.items()})
    warm = {name: values[1:] for name, values in times.items()}
    targets = {"conda-forge": 1, "pip": 1, "uv": None}
    return [
        Row("Install to first jit", "s", warm["ours"], name, warm[name], target) for name, target in targets.items()
    ]
