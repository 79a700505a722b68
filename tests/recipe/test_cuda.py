"""Whole CUDA environments, at the lowest and the highest versions that solve. No GPU is needed."""

import json
import re
import shutil

import pytest
from helpers import clients, decoy
from helpers.checkout import PROGRAMS, RELEASE, ROOT, run

pytestmark = pytest.mark.full
TESTS = ROOT / "recipe/tests"
DRIVERS = {"cuda12": "12.9", "cuda13": "13.1"}
NO_NVJITLINK = "--xla_gpu_enable_libnvjitlink=false"
NEWER_GPUS = ["NVIDIA H100 80GB HBM3", "NVIDIA B200"]
GPUS = {"cuda12": ["Tesla V100-SXM2-16GB", *NEWER_GPUS], "cuda13": NEWER_GPUS}


@pytest.fixture(scope="module", params=[(name, end) for name in DRIVERS for end in ("highest", "lowest")], ids="-".join)
def cuda(request, channel, tmp_path_factory):
    variant, end = request.param
    pins = []
    if end == "lowest":
        names = ["cuda-version", *(spec.split()[0] for group in ("jax", variant) for spec in RELEASE.depends[group])]
        system = {"__glibc": "2.28", "__linux": "5", "__unix": "0", "__cuda": DRIVERS[variant]}
        specs = ["jax", f"jaxlib=*={variant}*", *names]
        lowest = clients.rattler_solve([channel], specs, "linux-64", system, strategy="lowest-direct")
        pins = [f"{record.name.normalized}=={record.version}" for record in lowest if record.name.normalized in names]
    prefix = clients.create(
        tmp_path_factory.mktemp(variant) / "env", channel, "jax", "pip", *pins, cuda=DRIVERS[variant]
    )
    assert clients.installed(prefix)["jaxlib"]["build"].startswith(variant)
    yield variant, prefix
    shutil.rmtree(prefix)
    clients.make_room()


def test_it_computes_on_the_cpu_with_one_line(cuda, no_driver):
    done = run(cuda[1] / "bin/python", TESTS / "compute.py", clean=True)
    assert ("on cpu" in done.stdout, len(done.stderr.splitlines())) == (True, 1)


def test_pip_check_passes_and_optax_leaves_jax_alone(cuda):
    pip = [cuda[1] / "bin/python", "-m", "pip"]
    assert "Requirement already satisfied: jaxlib" in run(*pip, "install", "optax").stdout
    run(*pip, "check")
    assert f"jax-{cuda[0]}-pjrt" in run(*pip, "list").stdout.replace("_", "-")
    run(cuda[1] / "bin/jax-doctor", clean=True)


def test_every_library_comes_from_the_environment_despite_a_decoy(cuda, tmp_path):
    variant, prefix = cuda
    variables = decoy.plant(tmp_path, prefix)
    loaded = run(prefix / "bin/python", TESTS / "cuda_libraries.py", variant, env=variables, clean=True).stdout
    assert "libcudnn_graph" in loaded
    assert not (tmp_path / "used").exists()
    # The decoy is a real threat: cuDNN alone falls for it.
    alone = f"import ctypes; ctypes.CDLL({str(prefix / 'lib/libcudnn_ops.so.9')!r})"
    assert "undefined symbol" in run(prefix / "bin/python", "-c", alone, env=variables, clean=True, check=False).stderr


def test_the_libraries_pass_the_version_check_that_jax_makes_on_a_gpu(cuda):
    program = f"""
import jax_{cuda[0]}_plugin._versions as versions
print(versions.cudnn_get_version() // 100 >= versions.cudnn_build_version() // 100)
print(versions.cuda_runtime_build_version() // 1000 == {cuda[0][4:]})"""
    assert run(cuda[1] / "bin/python", "-c", program, clean=True).stdout.split() == ["True", "True"]


@pytest.mark.parametrize(
    ("flags", "assembler"), [("", "lib/libnvJitLink"), (NO_NVJITLINK, "bin/ptxas")], ids=["", "ptxas"]
)
def test_xla_compiles_with_the_environments_libdevice_and_assembler(cuda, tmp_path, flags, assembler):
    variant, prefix = cuda
    variables = decoy.plant(tmp_path, prefix) | {
        "JAX_SKIP_CUDA_CONSTRAINTS_CHECK": "1",
        "XLA_FLAGS": flags,
        "TF_CPP_MIN_LOG_LEVEL": "0",
        "TF_CPP_VMODULE": "nvptx_libdevice_path=3,subprocess_compilation=3",
    }
    done = run(prefix / "bin/python", PROGRAMS / "compile_for_gpu.py", *GPUS[variant], env=variables, clean=True)
    assert done.stdout.count("compiled for") == len(GPUS[variant])
    assert all(line.startswith(str(prefix)) for line in done.stdout.splitlines() if line.startswith("/"))
    assert f"Found libdevice dir {prefix}/nvvm/libdevice" in done.stderr
    assert re.search(f"{re.escape(str(prefix))}/(.*/)?{assembler}", done.stdout + done.stderr)
    assert not (tmp_path / "used").exists()


def test_the_self_tests_kernels_compile_despite_a_decoy(cuda, tmp_path):
    variables = decoy.plant(tmp_path, cuda[1]) | {"JAX_SKIP_CUDA_CONSTRAINTS_CHECK": "1"}
    done = run(
        cuda[1] / "bin/python", PROGRAMS / "compile_for_gpu.py", "--checks", NEWER_GPUS[0], env=variables, clean=True
    )
    assert all(target in done.stdout for target in ("__cublas", "__cudnn", "cusolver", "mosaic_gpu"))
    assert not (tmp_path / "used").exists()


def test_the_doctor_names_a_preloaded_library(cuda, tmp_path):
    (copy := tmp_path / f"libcudart.so.{cuda[0][4:]}").write_bytes((cuda[1] / "lib" / copy.name).read_bytes())
    done = run(cuda[1] / "bin/jax-doctor", "--json", env={"LD_PRELOAD": copy}, clean=True, check=False)
    (fault,) = json.loads(done.stdout)["faults"]
    assert (fault["code"], fault["fix"]) == ("shadowed-library", "unset LD_PRELOAD")
    assert str(copy) in fault["cause"]
