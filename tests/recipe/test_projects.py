"""Environments of the kinds that public projects ask for, with this channel added."""

import pytest
from helpers import clients, stand_ins
from helpers.checkout import ROOT, run, tool

from jax_feedstock.support.places import cache

pytestmark = pytest.mark.full
PROJECTS = [
    "python=3.10 numpy<2 flax<0.10 jaxlib=*=*cuda*",
    "python=3.10 pytorch jax>=0.6",
    "python=3.11 jax",
    "python=3.11 jaxlib=*=cuda12*",
    "python=3.12 jax flax",
    "python=3.12 jax numpy<2",
    "python=3.12 jax diffrax",
    "python=3.13 cuda-version=12 jaxlib=*=cuda12*",
    "python=3.9 jax",
    "jax jaxlib=0.4.31",
    "jaxlib=*=*cuda* jax cuda-nvcc",
    "jax flax optax orbax-checkpoint",
]


@pytest.fixture(scope="module")
def supported():
    folder = cache() / "test-channels" / "supported"
    tool("build", "--release", "supported,0.4.31", "--test", "none", "--output", folder)
    return folder


@pytest.mark.parametrize("specs", PROJECTS)
@pytest.mark.parametrize(
    ("using", "priority"),
    [
        ("conda", "strict"),
        ("micromamba", "strict"),
        ("rattler", "strict"),
        ("conda", "flexible"),
        ("micromamba", "flexible"),
    ],
)
def test_with_a_driver_it_gets_this_channels_cuda_build(supported, tmp_path, specs, using, priority):
    channels = [supported]
    if priority == "flexible" and specs == "python=3.12 jax flax":
        # A partial mirror has the tensorstore that a working orbax-checkpoint needs for Python 3.11 alone.
        channels.append(stand_ins.for_another_python(tmp_path, "tensorstore", "3.12"))
    solution = clients.solve(using, channels, *specs.split(), cuda="12.9", priority=priority)
    assert solution["jaxlib"][1].startswith("cuda12_whl")


@pytest.mark.parametrize("specs", [specs for specs in PROJECTS if "cuda" not in specs])
def test_with_no_driver_it_installs_and_computes(supported, prefix, specs):
    clients.create(prefix, supported, *specs.split(), "--strict-channel-priority", "--no-pyc")
    assert clients.installed(prefix)["jaxlib"]["build"].startswith("cpu_whl")
    run(prefix / "bin/python", ROOT / "recipe/tests/compute.py", clean=True)
    for job in ("flax", "orbax", "export") if "orbax" in specs else ():
        run(prefix / "bin/python", ROOT / "benchmarks/programs/jobs.py", job, clean=True)
