"""The CUDA build on a machine whose driver is absent or unusable."""

import pytest
from helpers import clients
from helpers.checkout import ROOT, run


@pytest.fixture(scope="module")
def compute(channel, add_bare_plugin, tmp_path_factory):
    prefix = add_bare_plugin(clients.create(tmp_path_factory.mktemp("bare") / "env", channel, "jax", "python=3.13"))
    return lambda **options: run(prefix / "bin/python", ROOT / "recipe/tests/compute.py", clean=True, **options)


def test_no_driver_is_one_line(compute, no_driver):
    done = compute()
    assert "computes on cpu" in done.stdout
    assert done.stderr == "JAX runs on the CPU: no NVIDIA driver was found. jax-doctor says more.\n"


def test_asking_for_the_cpu_is_silent(compute, no_driver):
    assert compute(env={"JAX_PLATFORMS": "cpu"}).stderr == ""


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"status": 803}, "SYSTEM_DRIVER_MISMATCH"),
        ({"status": 100}, "NO_DEVICE"),
        ({"cuda": 11080}, "serves CUDA 11.8"),
    ],
)
def test_an_unusable_driver_shows_its_cause(compute, driver, no_driver, state, cause):
    (line,) = compute(env=driver(**state)).stderr.splitlines()
    assert cause in line


def test_a_driver_that_cannot_be_loaded_shows_why(compute, tmp_path):
    (tmp_path / "libcuda.so.1").write_text("")
    assert "file too short" in compute(env={"LD_LIBRARY_PATH": tmp_path}).stderr


@pytest.mark.parametrize("platform", ["cuda", "gpu"])
def test_asking_for_a_gpu_fails_loudly(compute, no_driver, platform):
    done = compute(env={"JAX_PLATFORMS": platform}, check=False)
    assert done.returncode == 1
    assert "RuntimeError: JAX_PLATFORMS asks for a GPU, but no NVIDIA driver" in done.stderr
