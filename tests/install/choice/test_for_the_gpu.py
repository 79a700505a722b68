"""The CUDA libraries follow the GPU, which a fake driver names. Nothing is installed."""

import json

import pytest
from helpers.checkout import VERSION, tool
from helpers.projects import write

pytestmark = pytest.mark.full


def plan(folder, variables, *flags, lines="jax", check=True):
    file = write(folder, "environment.yml", f"dependencies: [python=3.13, {lines}]\n")
    done = tool("create", file, "--dry-run", "--json", "--release", VERSION, *flags, env=variables, check=check)
    if not check:
        return done
    report = json.loads(done.stdout)
    versions = {package["name"]: package["version"] for package in report["conda"]}
    return report | {"libcublas": tuple(map(int, versions.get("libcublas", "0").split(".")))}


@pytest.mark.parametrize(
    ("capability", "lines", "accelerator"),
    [
        (100, "jax, jaxlib=*=cuda12*", "cuda13"),
        (100, "jax", "cuda13"),
        (110, "jax", "cuda13"),
        (90, "jax, jaxlib=*=cuda12*", "cuda12"),
        (70, "jax", "cuda12"),
        (50, "jax", "cpu"),
    ],
)
def test_on_a_driver_for_cuda_13_0_the_gpu_decides(no_driver, driver, tmp_path, capability, lines, accelerator):
    report = plan(tmp_path, driver(13000, capability), lines=lines)
    assert report["accelerator"] == accelerator
    assert accelerator != "cuda13" or report["libcublas"] >= (13, 2)


def test_with_no_safe_cublas_only_an_option_takes_an_unsafe_one(no_driver, driver, tmp_path):
    done = plan(tmp_path, driver(12090, 100), check=False)
    assert done.returncode == 2
    assert "corrupt results in silence" in done.stderr
    report = plan(tmp_path, driver(12090, 100), "--accelerator", "cuda12")
    assert report["accelerator"] == "cuda12"
    assert "corrupt results in silence" in report["reasons"][-1]


def test_a_hidden_gpu_still_counts_and_a_login_nodes_own_does_not(no_driver, driver, tmp_path):
    assert plan(tmp_path, driver(13000, 100) | {"CUDA_VISIBLE_DEVICES": ""})["accelerator"] == "cuda13"
    report = plan(tmp_path, driver(13000, 100), "--cuda", "13.0")
    assert report["accelerator"] == "cuda12"
    assert "CONDA_OVERRIDE_CUDA_ARCH" in report["reasons"][-1]
    assert plan(tmp_path, {"CONDA_OVERRIDE_CUDA_ARCH": "10.0"}, "--cuda", "13.0")["accelerator"] == "cuda13"


def test_an_unknown_gpu_gets_the_safe_cublas_where_a_date_would_give_an_earlier_one(tmp_path):
    file = write(tmp_path, "environment.yml", "dependencies: [python=3.13, jax]\n")
    report = json.loads(tool("create", file, "--dry-run", "--json", "--cuda", "13.1", "--as-of", "2026-01-15").stdout)
    (version,) = (package["version"] for package in report["conda"] if package["name"] == "libcublas")
    assert tuple(map(int, version.split("."))) >= (13, 2)
