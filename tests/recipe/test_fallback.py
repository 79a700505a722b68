"""The CUDA build on a machine whose driver is absent or unusable, or whose toolkit is another."""

import pytest
from helpers import clients, decoy
from helpers.checkout import ROOT, run


@pytest.fixture(scope="module")
def bare(channel, add_bare_plugin, module_path):
    prefix = module_path / "env"
    return add_bare_plugin(clients.create(prefix, channel, "jax", "python=3.13", "absl-py"))


@pytest.fixture(scope="module")
def compute(bare):
    return lambda *before, **options: run(
        *before, bare / "bin/python", ROOT / "recipe/tests/compute.py", clean=True, **options
    )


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


@pytest.mark.parametrize(
    ("variable", "value"), [("JAX_PLATFORMS", "cuda"), ("JAX_PLATFORMS", "gpu"), ("JAX_PLATFORM_NAME", "gpu")]
)
def test_asking_for_a_gpu_fails_loudly(compute, no_driver, variable, value):
    done = compute(env={variable: value}, check=False)
    assert (done.returncode, "runs on the CPU" in done.stderr) == (1, False)
    assert f"RuntimeError: {variable} asks for a GPU, but no NVIDIA driver" in done.stderr


@pytest.mark.parametrize("platforms", ["", "cuda,cpu", "gpu,cpu"])
def test_beside_the_drivers_device_file_there_is_one_true_line(compute, driver, tmp_path, platforms):
    if run("unshare", "--map-root-user", "--mount", "true", check=False).returncode:
        pytest.skip("needs a mount namespace")
    script = (
        'mount --rbind /dev "$0" && mount -t tmpfs none /dev && ln -s "$0"/* /dev && : >> /dev/nvidiactl && exec "$@"'
    )
    with_device = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    done = compute(*with_device, env=driver(status=803) | {"JAX_PLATFORMS": platforms})
    (line,) = done.stderr.splitlines()
    assert line.startswith("JAX runs on the CPU: the NVIDIA driver did not start")
    assert "computes on cpu" in done.stdout


def test_mosaic_runs_the_environments_ptxas(bare, tmp_path):
    variables = decoy.plant(tmp_path, bare)
    for name in ("ptxas", "nvlink"):
        (bare / "bin" / name).symlink_to(clients.program("ptxas", "cuda-nvcc-tools 12.9.*").with_name(name))
    program = "import jax.experimental.mosaic.gpu.core as m; print(m.mosaic_gpu_lib._mosaic_gpu_ext.%s())"
    for more in (variables, {}):  # with none, it would go on to /usr/local/cuda
        done = run(bare / "bin/python", "-c", program % "_get_ptxas_isa_version", env=more, clean=True)
        assert done.stdout == "88\n"
    assert not (tmp_path / "used").exists()


def test_cuda_home_changes_only_for_mosaic(bare):
    show = "subprocess.run('echo $CUDA_HOME', shell=True)"
    program = f"import os, subprocess, jax; {show}; import jax.experimental.mosaic.gpu; {show}"
    program += "; print(os.getenv('CUDA_HOME'))"
    done = run(bare / "bin/python", "-c", program, env={"CUDA_HOME": "/toolkit"}, clean=True)
    assert done.stdout.split() == ["/toolkit", str(bare), "/toolkit"]
