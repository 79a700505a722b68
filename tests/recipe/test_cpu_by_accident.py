"""The CPU build beside a GPU says so, unless somebody asked for it."""

import json
import shlex

import pytest
from helpers import clients
from helpers.checkout import run

FIRST_USE = "import jax; jax.numpy.ones(1)"
LINE = "JAX runs on the CPU: this machine has a GPU, but the CPU build is installed. jax-doctor says why.\n"


def first_use(prefix, variables):
    return run(prefix / "bin/python", "-c", FIRST_USE, env=variables, clean=True).stderr


def test_one_line_points_to_the_doctor(cpu_env, driver):
    assert first_use(cpu_env, driver()) == LINE


@pytest.mark.parametrize(
    ("state", "variables"),
    [
        ({}, {"JAX_PLATFORMS": "cpu"}),
        ({}, {"JAX_PLATFORM_NAME": "cpu"}),
        ({"status": 100}, {}),
        ({"cuda": 11080}, {}),
        ({"capability": 37}, {}),
    ],
    ids=str,
)
def test_it_is_silent_if_the_cpu_was_asked_for_or_no_cuda_build_would_run(cpu_env, driver, no_driver, state, variables):
    assert first_use(cpu_env, driver(**state) | variables) == ""


def test_jax_cpu_is_silent(channel, prefix, driver, no_driver):
    assert first_use(clients.create(prefix, channel, "jax-cpu", "--no-pyc"), driver()) == ""


@pytest.mark.full
@pytest.mark.parametrize("using", ["micromamba", "conda"])
def test_a_compiler_is_named_with_a_command_that_solves(channel, prefix, driver, using):
    clients.create(prefix, channel, "jax", "gxx", "python=3.13", cuda="12.9", using=using)
    assert first_use(prefix, driver()) == LINE
    (fault,) = json.loads(run(prefix / "bin/jax-doctor", "--json", env=driver(), clean=True, check=False).stdout)[
        "faults"
    ]
    assert "gxx brought GCC" in fault["cause"]
    plan = run(*shlex.split(fault["fix"]), "--dry-run", "--json", env={"CONDA_OVERRIDE_CUDA": "12.9"}).stdout
    assert "jax-cuda12-plugin" in {link["name"] for link in json.loads(plan)["actions"]["LINK"]}


@pytest.mark.parametrize("other", ["gxx", "gfortran", "rust", "r-base", "cupy"])
def test_jax_gpu_solves_beside_what_drives_jax_to_the_cpu(channel, other):
    assert clients.solve("micromamba", [channel], "jax-gpu", other, cuda="12.9")["jaxlib"][1].startswith("cuda12")
