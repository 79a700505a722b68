"""Faults that lie around a sound environment. Each mend is run, and JAX must then compute."""

import json
import os
import shlex
import shutil
import sys

import pytest
from helpers import clients
from helpers.checkout import FEEDSTOCK, ROOT, VERSION, run, tool
from helpers.doctor import examine, obey
from helpers.projects import write
from jax_doctor import shadows
from jax_doctor.installation import Installation

from jax_feedstock.core.model.release import JAX_SLOT, Slot
from jax_feedstock.core.recipe import tables
from jax_feedstock.core.wheels.wheelhouse import Wheelhouse

full = pytest.mark.full
COMPUTE = ROOT / "recipe/tests/compute.py"
SHELL = {"PATH": "/usr/bin:/bin"}
OLD = tables.find(FEEDSTOCK, "0.10.2")


def pip(python, *arguments):
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-compile", *arguments)


def after(fault, python, env, before=(), first="true"):
    """What JAX prints, in the shell in which the mend was typed."""
    script = f"{first} && {fault['fix']} && exec {shlex.quote(str(python))} {COMPUTE}"
    done = run(*before, "bash", "-c", script, env=SHELL | env, clean=True)
    assert f"jax {VERSION} computes" in done.stdout
    return done.stderr


@pytest.mark.parametrize(
    ("wheel", "module", "place"),
    [
        ("ml_dtypes==0.4.0", "ml_dtypes", "user"),
        pytest.param("ml_dtypes==0.4.0", "ml_dtypes", "path", marks=full),
        pytest.param("numpy==1.26.4", "numpy", "user", marks=full),
        pytest.param("numpy==1.26.4", "numpy", "path", marks=full),
        pytest.param("jax-cuda12-plugin==0.6.2", "jax_cuda12_plugin", "user", marks=full),
        pytest.param("jax-cuda12-pjrt==0.6.2", "jax_plugins/xla_cuda12", "path", marks=full),
    ],
)
def test_an_old_module_elsewhere_is_named(cpu_env, tmp_path, wheel, module, place):
    folder = tmp_path / (".local/lib/python3.13/site-packages" if place == "user" else "old")
    # These have no wheel for this Python, like what an earlier one has left on a path.
    pip(cpu_env / "bin/python", "--target", folder, "--python-version=3.12", "--only-binary=:all:", wheel)
    variables = {"HOME": tmp_path} | ({"PYTHONPATH": f"{tmp_path / 'mine'}:{folder}"} if place == "path" else {})
    (fault,) = examine(cpu_env, env=variables).values()
    assert (
        f"is imported from {folder / module}{'' if module.endswith('_plugin') else '/__init__.py'}, as "
        in fault["cause"]
    )
    assert fault["fix"] == (
        "export PYTHONNOUSERSITE=1" if place == "user" else f"export PYTHONPATH={tmp_path / 'mine'}"
    )
    assert after(fault, cpu_env / "bin/python", variables) == ""


def report(*command, env=None):
    return json.loads(run(*command, "--json", env=env, clean=True, check=False).stdout)


def test_a_venv_on_top_is_sound_until_it_has_a_jax_of_its_own(cpu_env, tmp_path):
    run(cpu_env / "bin/python", "-m", "venv", "--system-site-packages", "--without-pip", venv := tmp_path / "venv")
    found = report(venv / "bin/python", "-m", "jax_doctor")
    assert (found["faults"], found["venv"], found["variant"]) == ([], str(venv), "cpu")
    pip(venv / "bin/python", Wheelhouse.at(None).get(OLD.wheels[JAX_SLOT]))
    found = report(cpu_env / "bin/jax-doctor", env={"VIRTUAL_ENV": venv})
    (fault,) = found["faults"]
    assert (found["jax"], f"{venv}/lib" in fault["cause"]) == (OLD.version, True)
    after(fault, venv / "bin/python", {})


@full
def test_a_venv_that_stands_apart_is_reported_on_by_itself(cpu_env, tmp_path):
    run(cpu_env / "bin/python", "-m", "venv", "--without-pip", venv := tmp_path / "venv")
    (fault,) = report(cpu_env / "bin/jax-doctor", env={"VIRTUAL_ENV": venv})["faults"]
    after(fault, venv / "bin/python", {})
    run(cpu_env / "bin/python", "-m", "venv", "--without-pip", "--clear", venv)
    wheels = (Wheelhouse.at(None).get(OLD.wheels[slot]) for slot in (JAX_SLOT, Slot("jaxlib", "linux-64", "cp313")))
    pip(venv / "bin/python", *wheels, "numpy", "scipy", "ml_dtypes", "opt_einsum")
    (tmp_path / "empty.c").write_text("")
    library = clients.compile_library(
        tmp_path / "empty.c", venv / "lib/libcudart.so.12"
    )  # the venv's own is no stranger
    found = report(cpu_env / "bin/jax-doctor", "--self-test", env={"VIRTUAL_ENV": venv, "LD_PRELOAD": library})
    assert (found["faults"], found["jax"], found["variant"]) == ([], OLD.version, "PyPI's")
    assert found["libraries"] == {"cudart": str(library)}


def test_a_module_that_is_installed_as_a_link_is_the_environments_own(tmp_path):
    (tmp_path / "cache/jax").mkdir(parents=True)
    (site := tmp_path / "site").mkdir()
    (site / "jax").symlink_to(tmp_path / "cache/jax")
    assert shadows.is_inside(str(site / "jax/__init__.py"), site)
    assert not shadows.is_inside(str(tmp_path / "cache/jax/__init__.py"), site)


@full
def test_without_its_plugin_mkl_fails_the_self_test_and_the_mend_keeps_pytorch(channel, prefix):
    clients.create(prefix, channel, "python=3.12", "jax", "pytorch", "libblas=*=*mkl", "--no-pyc")
    assert "MKL" not in str(report(prefix / "bin/jax-doctor")["notes"])
    (prefix / "lib/python3.12/site-packages/jax_plugins/conda_mkl.py").unlink()
    (fault,) = examine(prefix, "--self-test").values()
    assert (fault["code"], "SIGSEGV: in gees" in fault["cause"]) == ("lapack-crashes", True)
    obey(fault)
    assert examine(prefix, "--self-test") == {}
    run(prefix / "bin/python", ROOT / "jax_feedstock/maintain/libraries/jobs.py", "torch,jax", clean=True)


@pytest.mark.parametrize("limit", ["-u 8", pytest.param("-S -u 8", marks=full), pytest.param("-v 1000000", marks=full)])
def test_a_login_nodes_limit_is_named(cpu_env, limit):
    if os.geteuid() or not shutil.which("setpriv"):
        pytest.skip("needs root, to become a user who runs nothing else")
    right = "+dac_read_search"  # for the folders of root
    user = ["setpriv", f"--reuid={50000 + os.getpid() % 9999}", f"--inh-caps={right}", f"--ambient-caps={right}"]
    done = run(
        *user,
        "bash",
        "-c",
        f"ulimit {limit} && exec {cpu_env}/bin/jax-doctor --json",
        env=SHELL,
        clean=True,
        check=False,
    )
    (fault,) = json.loads(done.stdout)["faults"]
    assert (done.stderr, f"`ulimit {limit.removeprefix('-S ')}`" in fault["cause"]) == ("", True)
    assert fault["fix"].startswith("ulimit") == limit.startswith("-S")
    after(fault, cpu_env / "bin/python", {}, user, f"ulimit {limit}")


@full
def test_a_channel_keeps_its_whole_path(source, tmp_path, prefix):
    channel = shutil.copytree(source, tmp_path / "t/tom/jax")
    clients.create(prefix, channel, "jax", "python=3.13", "--no-pyc")
    (prefix / "lib/python3.13/site-packages/jax/experimental/ode.py").unlink()
    obey(fault := examine(prefix)["damaged-files"])
    assert (channel.as_uri() in fault["fix"], examine(prefix)) == (True, {})


@pytest.mark.parametrize(
    ("url", "channel"),
    [
        ("https://ann:word@example.org/t/token/jax", "https://example.org/jax"),
        ("https://example.org/home/t/tom/jax", "https://example.org/home/t/tom/jax"),
        ("file:///no/such/folder", "CHANNEL"),
    ],
)
def test_a_mend_names_no_secret_and_no_folder_that_has_gone(tmp_path, url, channel):
    assert Installation(tmp_path, tmp_path, {"jaxlib": {"url": f"{url}/linux-64/jaxlib.conda"}}).channel == channel


@full
def test_what_create_made_is_mended_by_create(channel, tmp_path, prefix, driver):
    file = write(tmp_path, "requirements.txt", "jax")
    tool("create", file, "--prefix", prefix, "--channel", channel, "--python=3.13", env={"CONDA_OVERRIDE_CUDA": ""})
    fault = examine(prefix, env=driver())["cpu-build-on-gpu-machine"]
    assert "the solver saw no driver" in fault["cause"]
    script = f'jax-feedstock() {{ {sys.executable} -m jax_feedstock "$@"; }}; {fault["fix"]}'
    obey({"fix": script}, cuda="12.9")
    assert clients.installed(prefix)["jaxlib"]["build"].startswith("cuda12")
