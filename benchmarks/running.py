"""JAX at work, against pip's wheel on the same Python."""

import json
from functools import partial
from pathlib import Path

from .bench import PROGRAMS, Bench, Row, in_turns, run, seconds

START = "import jax; jax.numpy.ones(1).block_until_ready()"


def _workloads(prefix: Path) -> dict[str, float]:
    return dict(json.loads(run(prefix / "bin/python", PROGRAMS / "workloads.py")))


def _start(prefix: Path) -> float:
    return 1000 * seconds(lambda: run(prefix / "bin/python", "-c", START))


def measure(bench: Bench) -> list[Row]:
    ours, pip = bench.create("ours", bench.channel, "jax"), bench.pip_environment("pip")
    cuda = bench.create("cuda", bench.channel, "jax-gpu", cuda="12.9")
    for prefix in (ours, pip, cuda):
        _start(prefix)
    runs = in_turns(7 * bench.repeats, {"ours": partial(_workloads, ours), "pip": partial(_workloads, pip)})
    starts = in_turns(10 * bench.repeats, {"cuda": partial(_start, cuda), "cpu": partial(_start, ours)})
    return [
        *(
            Row(name, "ms", [each[name] for each in runs["ours"]], "pip", [each[name] for each in runs["pip"]], 1.03)
            for name in runs["ours"][0]
        ),
        Row("Start of the CUDA build, no GPU", "ms", starts["cuda"], "the CPU build", starts["cpu"], 1.05),
    ]
