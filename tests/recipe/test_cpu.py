"""The CPU packages, installed and run."""

import pytest
import rattler
from helpers import clients
from helpers.checkout import PYTHONS, RELEASE, ROOT, VERSION, run

COMPUTE = ROOT / "recipe/tests/compute.py"
GLIBC = {"__glibc": "2.28", "__linux": "5", "__unix": "0"}


@pytest.mark.parametrize(
    "python", [*(pytest.param(each, marks=pytest.mark.full) for each in PYTHONS[:-1]), PYTHONS[-1]]
)
def test_conda_create_jax_computes_with_no_activation(channel, prefix, python):
    clients.create(prefix, channel, "jax", f"python={python}", using="conda")
    done = run(prefix / "bin/python", COMPUTE, clean=True, cwd="/")
    assert (done.stdout, done.stderr) == (f"jax {VERSION} computes on cpu\n", "")


def test_pip_sees_jax_and_leaves_it_alone(channel, prefix):
    clients.create(prefix, channel, "jax", "pip", "python=3.13")
    pip = [prefix / "bin/python", "-m", "pip"]
    assert "Requirement already satisfied: jaxlib" in run(*pip, "install", "optax").stdout
    run(*pip, "check")
    run(prefix / "bin/jax-doctor", clean=True)  # hashes each of JAX's files


@pytest.mark.full
def test_the_lowest_versions_that_solve_also_run(channel, prefix):
    names = [spec.split()[0] for spec in RELEASE.depends["jax"]]
    lowest = clients.rattler_solve([channel], ["jax", *names], "linux-64", GLIBC, strategy="lowest-direct")
    pins = [f"{record.name.normalized}=={record.version}" for record in lowest if record.name.normalized in names]
    clients.create(prefix, channel, "jax", "pip", *pins)
    print(pins)
    run(prefix / "bin/python", COMPUTE, clean=True)
    run(prefix / "bin/python", "-m", "pip", "check")
    highest = clients.solve("micromamba", [channel], "jax")
    assert rattler.Version(clients.installed(prefix)["numpy"]["version"]) < rattler.Version(highest["numpy"][0])


@pytest.mark.full
def test_the_arm_packages_compute_under_emulation(channel, prefix):
    """A partial mirror has no ml_dtypes for ARM, so it comes from the stopgap."""
    qemu, variables = clients.arm_emulator()
    create = [clients.client("micromamba"), "create", "--yes", "--no-pyc", "--platform", "linux-aarch64"]
    channels = clients.channel_flags([channel, *channel.glob("stopgap")])
    settings = {"CONDA_OVERRIDE_GLIBC": "2.28", "CONDA_OVERRIDE_CUDA": ""}
    run(*create, "--prefix", prefix, *channels, "python=3.13", "jax", env=settings)
    assert clients.installed(prefix)["jaxlib-core"]["subdir"] == "linux-aarch64"

    program = f"import platform, runpy; print(platform.machine()); runpy.run_path({str(COMPUTE)!r})"
    done = run(qemu, prefix / "bin/python3.13", "-c", program, env=variables, clean=True)
    assert done.stdout == f"aarch64\njax {VERSION} computes on cpu\n"
