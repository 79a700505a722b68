"""Today's release from nothing, and the old ones from one published channel."""

import sys

import pytest
from helpers import clients, decoy, servers
from helpers.checkout import FEEDSTOCK, ROOT, VERSION, run, tool
from packaging.version import Version

from jax_feedstock.core.places import cache
from jax_feedstock.core.recipe import tables

pytestmark = pytest.mark.full
COMPUTE = ROOT / "recipe/tests/compute.py"
# A release after the default lacks a variant.
WHOLE = [name for name in tables.versions(FEEDSTOCK) if "+" not in name and Version(name) <= Version(VERSION)]
SERIES = list({Version(name).release[:2]: name for name in WHOLE}.values())


@pytest.fixture(scope="module")
def served(channel, module_path):
    folder = module_path / "channel"
    for version in SERIES:
        output = cache() / "test-channels" / version
        if version != VERSION:
            choice = ["--release", version, "--accelerator", "cpu,cuda12", "--python", "3.12"]
            tool("build", *choice, "--test", "none", "--compression", "draft", "--output", output)
        tool("publish", output, folder)
    with servers.static(folder) as url:
        yield url


@pytest.mark.parametrize("version", SERIES)
def test_each_series_installs_and_runs(served, prefix, version):
    clients.create(prefix, served, f"jax={version}", using="conda")
    assert f"jax {version} computes" in run(prefix / "bin/python", COMPUTE, clean=True).stdout


@pytest.mark.parametrize("version", SERIES)
def test_each_series_uses_its_own_cuda_and_falls_back_quietly(served, prefix, tmp_path, version, no_driver):
    clients.create(prefix, served, f"jax={version}", cuda="12.9")
    variables = decoy.plant(tmp_path / "decoy", prefix)
    run(prefix / "bin/python", ROOT / "recipe/tests/cuda_libraries.py", "cuda12", env=variables, clean=True)
    done = run(prefix / "bin/python", COMPUTE, env=variables, clean=True)
    assert (done.stdout, len(done.stderr.splitlines())) == (f"jax {version} computes on cpu\n", 1)
    assert not (tmp_path / "decoy/used").exists()
    run(prefix / "bin/jax-doctor", clean=True)


def test_update_then_build_needs_no_hand_edit(checkout, prefix):
    earlier = WHOLE[-2]
    (checkout / f"recipe/releases/{VERSION}.yaml").unlink()
    for path in [checkout / "recipe/conda_build_config.yaml", *checkout.glob(".ci_support/*.yaml")]:
        path.write_text(path.read_text().replace(VERSION, earlier))
    tool("update", VERSION, root=checkout)
    for path in [ROOT / "recipe/conda_build_config.yaml", *ROOT.glob(".ci_support/*")]:
        assert (checkout / path.relative_to(ROOT)).read_text() == path.read_text()
    run(sys.executable, "build-locally.py", "--accelerator", "cpu", "--python", "3.13", cwd=checkout)
    clients.create(prefix, checkout / "build_artifacts", "jax", using="conda")
    assert f"jax {VERSION} computes" in run(prefix / "bin/python", COMPUTE, clean=True).stdout


def test_the_tools_install_with_only_python_and_pip(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    variables = {"PATH": tmp_path / "venv/bin", "JAX_FEEDSTOCK_CACHE": tmp_path / "cache"}
    command = [tmp_path / "venv/bin/python", "build-locally.py", "--list"]
    assert "linux_64_acceleratorcpu" in run(*command, env=variables, cwd=ROOT).stdout
    assert not any(tmp_path.glob("cache/envs/tools-*"))
    (tmp_path / "empty").mkdir()
    assert (
        "linux_64_acceleratorcpu" in run(*command, "--missing-from", tmp_path / "empty", env=variables, cwd=ROOT).stdout
    )
    assert any(tmp_path.glob("cache/envs/tools-*"))


@pytest.mark.parametrize(("version", "accelerator"), [("0.4.13", "cpu"), ("0.4.23", "cuda12")])
def test_the_audit_knows_a_jax_with_no_wheel_and_a_plugin_with_no_init(tmp_path, version, accelerator):
    choice = ["--release", version, "--accelerator", accelerator, "--python", "3.9", "--compression", "draft"]
    assert " ok Audit" in tool("build", "--verbose", *choice, "--test", "none", "--output", tmp_path).stdout
