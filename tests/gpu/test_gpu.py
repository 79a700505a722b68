"""Each CUDA library at work, against the CPU's values."""

import shutil

import pytest
from helpers import clients
from helpers.checkout import PROGRAMS, run

OPERATIONS = ["matmul", "convolution", "fft", "solve", "sparse", "random"]


@pytest.fixture(scope="module", params=["cuda12", "cuda13"])
def gpu_env(request, tmp_path_factory):
    if not shutil.which("nvidia-smi") or "GPU" not in run("nvidia-smi", "--list-gpus", check=False).stdout:
        pytest.skip("no NVIDIA GPU")
    prefix, channel = tmp_path_factory.mktemp("gpu") / "env", request.getfixturevalue("channel")
    command = [clients.client("micromamba"), "create", "--yes", "--prefix", prefix, *clients.channel_flags([channel])]
    done = run(*command, "jax", f"jaxlib=*={request.param}*", check=False)
    if done.returncode and "__cuda" in done.stderr:
        pytest.skip(f"the driver does not serve {request.param}")
    assert done.returncode == 0, done.stderr
    return prefix


@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_gpu_agrees_with_the_cpu(gpu_env, operation):
    assert run(gpu_env / "bin/python", PROGRAMS / "compare_devices.py", operation, clean=True).stdout == "gpu\n"


def test_the_doctor_is_content(gpu_env):
    assert "cuda:0" in run(gpu_env / "bin/jax-doctor", "--require-gpu", clean=True).stdout


@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_same_programs_agree_with_numpy_on_the_cpu(cpu_env, operation):
    assert run(cpu_env / "bin/python", PROGRAMS / "compare_devices.py", operation, clean=True).stdout == "cpu\n"
