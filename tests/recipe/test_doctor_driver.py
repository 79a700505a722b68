"""What stands between a sound CUDA build and the driver. The fake driver answers as an H200's does."""

import json

import pytest
from helpers import clients
from helpers.checkout import run
from helpers.doctor import examine
from jax_doctor import diagnoses, findings
from jax_doctor.installation import Installation

DEVICES = {"devices": [{"device": "cuda:0", "platform": "gpu", "error": None}]}


@pytest.fixture(scope="module")
def cuda_env(channel, add_bare_plugin, module_path):
    return add_bare_plugin(clients.create(module_path / "env", channel, "jax", "python=3.13"))


def faults_after(command, prefix, env):
    done = run("bash", "-c", f"{command} && exec {prefix}/bin/jax-doctor --json", env=env, clean=True, check=False)
    return {fault["code"]: fault for fault in json.loads(done.stdout)["faults"]}


def test_a_link_to_a_stub_leaves_the_library_path_and_the_drivers_folder_stays(cuda_env, driver, tmp_path):
    variables = driver(status=34)
    stubs = variables["LD_LIBRARY_PATH"]
    (tmp_path / "libcuda.so.1").symlink_to(stubs / "libcuda.so.1")
    fault = examine(cuda_env, env=variables | {"LD_LIBRARY_PATH": f"{tmp_path}:/driver:{stubs}"})["shadowed-library"]
    assert ("is a toolkit's stub" in fault["cause"], fault["fix"]) == (True, "export LD_LIBRARY_PATH=/driver")


def test_a_toolkit_leaves_the_library_path_and_the_drivers_folder_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(diagnoses.facts, "providers", list)
    (library := tmp_path / "libcusparse.so.12").touch()
    installation, loaded = Installation(tmp_path / "env", tmp_path, {}), {"paths": {"cusparse": str(library)}}
    for path, fix in ((f"{tmp_path}:/driver", "export LD_LIBRARY_PATH=/driver"), (tmp_path, "unset LD_LIBRARY_PATH")):
        found = findings.Findings(installation, {"LD_LIBRARY_PATH": str(path)}, {}, {}, loaded, DEVICES)
        assert [fault.fix for fault in diagnoses._libraries(found)] == [fix]


def test_a_limit_on_address_space_that_stops_only_the_driver(cuda_env, driver):
    soft, hard = "ulimit -S -v 8000000", "ulimit -v 8000000"
    (fault,) = faults_after(soft, cuda_env, driver()).values()
    assert (fault["code"], "`ulimit -v 8000000`" in fault["cause"]) == ("resource-limit", True)
    assert not {"resource-limit", "driver-unusable"} & set(
        faults_after(f"{soft} && {fault['fix']}", cuda_env, driver())
    )
    assert faults_after(hard, cuda_env, driver())["resource-limit"]["fix"].startswith("srun --propagate=NONE")


def test_a_gpu_whose_memory_is_taken_is_no_fault_of_the_packages(cuda_env, driver, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("""
import sys
if "compute" in sys.orig_argv:
    sys.exit("cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY: out of memory\\nno supported devices found")
""")
    (fault,) = examine(cuda_env, env=driver() | {"PYTHONPATH": tmp_path}).values()
    assert (fault["code"], fault["fix"].split()[0]) == ("gpu-busy", "nvidia-smi")
