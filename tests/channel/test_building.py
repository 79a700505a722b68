"""How `build` behaves over time. Toy wheels keep these real conda-build runs short."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from support import clients, servers
from support import toy_wheels as toys
from support.checkout import refusal, tool

from jax_feedstock import storage
from jax_feedstock.channel import Channel
from jax_feedstock.package import Package

RELEASE = "9.0.0+toy"


@pytest.fixture
def project(checkout, tmp_path):
    """A checkout in a path with spaces, with the user's own wheels pinned."""

    def pin(jax_source=toys.CUDA_PATH):
        (tmp_path / "toy.c").write_text('#include <stdio.h>\nvoid hello(void) { puts("hello"); }\n')
        library = clients.compile_library(tmp_path / "toy.c", tmp_path / "toy.so", "-Wl,-rpath,/opt/elsewhere")
        files = {"jaxlib/__init__.py": "", "jaxlib/toy.so": library.read_bytes()}
        toys.wheel(tmp_path / "own", "jaxlib", "9.0.0", f"cp313-cp313-linux_{os.uname().machine}", files=files)
        toys.jax(tmp_path / "own", "9.0.0", source=jax_source)
        tool(
            "update", "--wheels", tmp_path / "own", "--label", "toy", "--wheelhouse", checkout / "wheels", root=checkout
        )
        return ["build", "--release", RELEASE, "--test", "none", "--wheelhouse", str(checkout / "wheels")]

    return pin


def start(checkout, arguments):
    command = [sys.executable, "build-locally.py", *arguments[1:]]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=checkout, text=True, start_new_session=True, **pipes)


def built(output):
    return sorted(line.split()[0].split("/")[1].rsplit("-", 2)[0] for line in output.splitlines() if " built, " in line)


def test_own_wheels_build_reproducibly_and_only_when_changed(project, checkout, tmp_path):
    command = project()
    first = tool(*command, root=checkout).stdout
    assert len(built(first)) == 6
    assert f"conda install -c {(checkout / 'build_artifacts').as_uri()} -c conda-forge jax=={RELEASE}" in first
    channel = Channel(checkout / "build_artifacts")
    packages = {package.name: package for package in map(Package.read, channel.package_files())}
    core = packages["jaxlib-core"]
    assert [wheel.sha256 for wheel in core.wheels] == [storage.sha256(next((tmp_path / "own").glob("jaxlib*")))]
    assert clients.solve("micromamba", [channel.root], "jax")["jaxlib"][0] == RELEASE
    with pytest.raises(clients.UnsolvableError):
        clients.solve("micromamba", [channel.root], "jax==9.0.0")

    assert "==>" not in tool(*command, root=checkout).stdout

    with (checkout / "recipe/doctor/jax_doctor/cli.py").open("a") as source:
        source.write("# a change\n")
    core.path.unlink()
    assert built(tool(*command, root=checkout).stdout) == ["jax-doctor", "jaxlib-core"]
    assert Package.read(core.path).content_digest == core.content_digest

    meta = checkout / "recipe/meta.yaml"
    meta.write_text(meta.read_text().replace("string: py_0", "string: py_1"))
    assert built(tool(*command, root=checkout).stdout) == ["jax-doctor"]
    assert [path.stem[-4:] for path in channel.records() if "doctor" in path.name] == ["py_1"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_after_an_interruption_two_builds_at_once_carry_on(project, checkout, how):
    command = project()
    process = start(checkout, command)
    next(line for line in process.stdout if line.startswith(" ok [") and "jax-doctor" in line)
    os.killpg(process.pid, how)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode in (130, -signal.SIGKILL)
    for path in Channel(checkout / "build_artifacts").package_files():
        Package.read(path)

    pair = [start(checkout, command) for _ in range(2)]
    made = [name for process in pair for name in built(process.communicate()[0])]
    assert [process.returncode for process in pair] == [0, 0]
    assert "jax-doctor" not in made
    assert len(made) == len(set(made)) > 0
    tool("verify", "build_artifacts", "--wheelhouse", "wheels", root=checkout)


def test_a_patch_that_no_longer_applies_fails_the_build(project, checkout):
    message = tool(*project(jax_source="cuda_path = None\n"), root=checkout, check=False).stderr
    assert "jax-cuda-path.patch no longer applies" in message
    assert "The whole log is" in message
    assert not list(checkout.glob("build_artifacts/noarch/jax-9*"))


@pytest.mark.full
def test_a_dependency_that_conda_forge_lacks_is_named(project, checkout):
    command = project()
    table = checkout / f"recipe/releases/{RELEASE}.yaml"
    table.write_text(table.read_text().replace("numpy >=2.1,<3", "numpy >=99"))
    assert "conda-forge lacks numpy >=99." in tool(*command, root=checkout).stderr


@pytest.mark.full
def test_cuda_packages_are_tested_where_the_machine_would_choose_them(channel, tmp_path):
    shutil.copytree(channel, tmp_path / "out")
    command = ["build", "--python", "3.13", "--output", tmp_path / "out"]
    lines = tool(*command, env={"CONDA_OVERRIDE_CUDA": "12.9"}).stdout.splitlines()
    tested = " ".join(line for line in lines if line.endswith(", tested"))
    assert all(name in tested for name in ("cuda12-pjrt", "cuda12-plugin", "cuda12_whl_2", "jax-gpu", "jaxlib-gpu"))
    assert "cuda13" not in tested
    assert "not tested" not in tool(*command, "--test", "all").stdout


def test_offline_needs_no_network(channel, tmp_path):
    requests = []

    class Recorder(servers.BaseHTTPRequestHandler):
        def parse_request(self):
            requests.append(self.raw_requestline)
            return False

    choice = ["--accelerator", "cpu", "--python", "3.13", "--output", tmp_path / "out", "--offline"]
    with servers.serving(Recorder) as url:
        proxies = {name: url for scheme in ("http", "https") for name in (f"{scheme}_proxy", f"{scheme.upper()}_PROXY")}
        output = tool("build", *choice, env=proxies | {"no_proxy": "", "NO_PROXY": ""}).stdout
    assert (output.count("built, tested"), requests) == (6, [])
    for path in Channel(tmp_path / "out").package_files():  # and two builds of the real wheels hold the same
        assert Package.read(path).content_digest == Package.read(channel / path.parent.name / path.name).content_digest


def test_offline_names_the_missing_wheel(tmp_path):
    assert "Run `fetch`" in refusal("build", "--offline", "--wheelhouse", tmp_path, "--output", tmp_path / "out")


@pytest.mark.full
def test_debug_sets_up_one_output(channel):
    assert "build_env_setup.sh" in tool("build", "--debug", "--output-id", "jax-doctor*").stdout
