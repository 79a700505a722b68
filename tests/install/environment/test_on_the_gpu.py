"""With a GPU and a CUDA build, JAX must compute on the GPU."""

import json
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest
from helpers.checkout import FEEDSTOCK, VERSION, run, tool
from helpers.projects import write

from jax_feedstock.core.channel.machines import Machine
from jax_feedstock.core.errors import InputError, ToolError
from jax_feedstock.install.choice.query import Constraints
from jax_feedstock.install.environment import gpu

HERE = Machine("linux-64", {"__cuda": ("12.9", "0")}, has_gpu=True)


@pytest.mark.parametrize(
    ("case", "fails"),
    [
        ({}, True),
        ({"shell": {"CUDA_VISIBLE_DEVICES": "1,2", "JAX_PLATFORMS": "cuda,cpu"}}, True),
        ({"device": "gpu"}, False),
        ({"accelerator": "cpu"}, False),
        ({"machine": HERE.having({"__cuda": "12.9"})}, False),  # as --cuda does
        ({"shell": {"CUDA_VISIBLE_DEVICES": ""}}, False),
        ({"shell": {"CUDA_VISIBLE_DEVICES": "-1"}}, False),
        ({"shell": {"JAX_PLATFORMS": "cpu"}}, False),
        ({"file": {"JAX_PLATFORM_NAME": "cpu"}}, False),
    ],
)
def test_the_cpu_is_a_failure_only_where_the_gpu_was_meant(tmp_path, monkeypatch, case, fails):
    faults = {"faults": [{"code": "driver-unusable", "cause": "it does not start.", "fix": "nvidia-smi"}]}
    write(tmp_path, "bin/python", f"#!/bin/sh\necho '{json.dumps(faults)}'\n").chmod(0o755)
    monkeypatch.setattr(gpu.places, "users_environment", lambda: case.get("shell", {}))
    machine = case.get("machine", HERE)
    choice = SimpleNamespace(accelerator=case.get("accelerator", "cuda12"), machine=machine)
    project = SimpleNamespace(variables=case.get("file", {}))
    query = SimpleNamespace(machine=machine, project=project, catalog=FEEDSTOCK.catalog)
    try:
        gpu.require_in_use(tmp_path, case.get("device", "cpu"), choice, query)
        said = ""
    except ToolError as failure:
        said = failure.cause
    assert said.endswith("driver-unusable: it does not start.\n    nvidia-smi") if fails else not said


@pytest.mark.full
def test_a_driver_that_does_not_start_fails_with_the_diagnosis_and_keeps_the_old(no_driver, driver, tmp_path, prefix):
    file = write(tmp_path, "environment.yml", f"dependencies: [python=3.13, jax={VERSION}]\n")
    create = ["create", file, "--prefix", prefix]
    tool(*create, "--accelerator", "cpu", env=driver())
    before = sorted(prefix.glob("conda-meta/*.json"))
    # With the first, JAX falls back on the CPU. The second lists a GPU, and cannot compute on it.
    for status, diagnosis in ((803, "driver-unusable: the driver does not start"), (0, "")):
        done = tool(*create, "--accelerator", "gpu", env=driver(status=status), check=False)
        assert done.returncode == ToolError.exit_code
        assert f"jax-doctor finds {diagnosis}" in done.stderr
        assert sorted(prefix.glob("conda-meta/*.json")) == before
    run(prefix / "bin/python", "-c", "import jax; jax.numpy.ones(1)")
    report = json.loads(tool(*create, "--accelerator", "gpu", "--json", env=driver(status=100)).stdout)  # no device
    assert (report["accelerator"], report["device"]) == ("cuda12", "cpu")


@pytest.mark.parametrize(
    ("capabilities", "cublas", "option", "is_refused"),
    [
        (("10.0",), "12.9.1.4", None, True),
        (("8.0", "11.0"), "13.1.0.3", "cuda", True),
        (("10.0",), "13.2.0.9", None, False),
        (("9.0", "12.0"), "12.9.1.4", None, False),
        (("10.0",), "12.9.1.4", "cuda12", False),
    ],
)
def test_a_lock_brings_no_cublas_that_is_unsafe_on_any_gpu_here(tmp_path, capabilities, cublas, option, is_refused):
    choice = SimpleNamespace(
        accelerator=f"cuda{cublas[:2]}",
        release=VERSION,
        candidate=SimpleNamespace(jaxlib=VERSION),
        machine=replace(HERE, gpus=capabilities),
        packages={"libcublas": SimpleNamespace(version=cublas)},
    )
    query = SimpleNamespace(catalog=FEEDSTOCK.catalog, constraints=Constraints(accelerator=option))
    with pytest.raises(InputError, match="corrupt results") if is_refused else nullcontext():
        gpu.require_in_use(tmp_path, "gpu", choice, query)
