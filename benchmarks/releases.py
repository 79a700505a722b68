"""Building for one project, and building many releases, each against the build of one."""

import shutil
from pathlib import Path

from jax_feedstock.feedstock import planning
from jax_feedstock.model.plan import Selection
from jax_feedstock.upstream import forecast
from jax_feedstock.upstream.wheelhouse import Wheelhouse

from .bench import FEEDSTOCK, PYTHON, VERSION, Bench, seconds, tool
from .results import Row

PROJECT = f"channels: [conda-forge]\ndependencies: [python={PYTHON}, jax, flax, optax]\n"
ONE = ("--accelerator", "cpu", "--python", PYTHON)


def _build(bench: Bench, *choice: str | Path) -> tuple[list[float], list[float]]:
    """Seconds and megabytes, with the wheels fetched."""
    output = bench.folder / "built"
    duration = seconds(lambda: tool("build", *choice, "--output", output))
    size = sum(path.stat().st_size for path in output.glob("*/*.conda")) / 1e6
    shutil.rmtree(output)
    return [duration], [size]


def measure(bench: Bench) -> list[Row]:
    (bench.folder / "environment.yml").write_text(PROJECT)
    ten = ",".join(
        line.split()[2].rstrip(",") for line in tool("build", "--list", "--release", "all", *ONE).splitlines()[:10]
    )
    tool("fetch", "--release", ten, *ONE)
    tool("fetch", "--release", "supported")
    one, _ = _build(bench, "--release", VERSION, *ONE)
    project, _ = _build(bench, "--for", bench.folder / "environment.yml")
    several, _ = _build(bench, "--release", ten, *ONE)
    supported, size = _build(bench, "--release", "supported")
    needed = forecast.wheels(planning.plans(FEEDSTOCK, Selection(release="supported")), FEEDSTOCK.catalog)
    return [
        Row("`build --for`, a CPU project with flax", "s", project, "a minute", [60], 1.25),
        Row("Ten releases, CPU, one Python", "s", several, "one", one, 10),
        Row("`build --release supported`, linux-64", "s", supported, "one release, CPU, one Python", one, None),
        Row("Its packages", "MB", size, "its wheels", [sum(Wheelhouse.at(None).sizes(needed)[0]) / 1e6], None),
    ]
