"""`jax-feedstock` as pip installs it, and as a clone has it, on a machine with an empty cache and no conda client."""

import re
import shutil
import sys
import zipfile

import pytest
from helpers import clients, servers
from helpers.checkout import FEEDSTOCK, ROOT, VERSION, build_wheel, run, with_tmpfs

from jax_feedstock.core.recipe import tables

BARE_PATH = "/usr/bin:/bin"
WORKSHOP = ("conda-build", "conda_build", "conda-index", "conda_index", "llvm-tools", "libllvm", "tools-", "repack-")
IMPORT_ALL = "from jax_feedstock.install.commands import bundle, convert; import jax_feedstock.core.channel.s3"


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def git_url(checkout):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "--all"], [*identity, "commit", "--message", "Copy"]):
        run("git", *command, cwd=checkout)
    return f"git+{checkout.as_uri()}"


def oldest_python():
    return clients.program("python3.10", "python 3.10.*")


def assert_computes(prefix):
    computed = run(prefix / "bin/python", ROOT / "recipe/tests/compute.py", clean=True).stdout
    assert f"jax {tables.versions(FEEDSTOCK)[-1]} computes" in computed


def of_the_workshop(*folders):
    return [
        path for folder in folders for path in folder.rglob("*") if path.is_dir() and path.name.startswith(WORKSHOP)
    ]


@pytest.fixture
def project(tmp_path):
    """A project's folder, on a bare machine."""
    assert not any(shutil.which(name, path=BARE_PATH) for name in ("conda", "mamba", "micromamba"))
    folder = tmp_path / "a project"
    folder.mkdir()
    (folder / "requirements.txt").write_text("jax[cpu]\noptax\n")
    return folder


def test_the_wheel_has_each_file_and_runs_outside_the_checkout(checkout, tmp_path, project):
    with zipfile.ZipFile(build_wheel(checkout, tmp_path / "dist")) as wheel:
        wheel.extractall(tmp_path / "site")
    for source, target in (("jax_feedstock", "jax_feedstock"), ("recipe", "jax_feedstock/bundled/recipe")):
        names = [path.relative_to(checkout / source) for path in (checkout / source).rglob("*")]
        assert [name for name in names if not (tmp_path / "site" / target / name).exists()] == []
    tool = [sys.executable, tmp_path / "site/jax_feedstock/__main__.py"]
    assert VERSION in run(*tool, "build", "--list", cwd=project).stdout
    assert "works on a checkout" in run(*tool, "rerender", cwd=project, check=False).stderr


@pytest.mark.full
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_it_makes_a_working_environment_with_no_tool_environment(checkout, tmp_path, project, prefix, source):
    venv, cache = tmp_path / "venv", tmp_path / "cache"
    run(oldest_python() if source == "wheel" else sys.executable, "-m", "venv", venv)
    target = build_wheel(checkout, tmp_path / "dist") if source == "wheel" else git_url(checkout)
    run(venv / "bin/pip", "install", target)
    shutil.rmtree(checkout)
    before = snapshot(venv)

    def tool(*arguments, check=True, **variables):
        variables = {"PATH": BARE_PATH, "JAX_FEEDSTOCK_CACHE": cache} | variables
        return run(venv / "bin/jax-feedstock", *arguments, cwd=project, env=variables, check=check)

    run(venv / "bin/python", "-c", IMPORT_ALL, cwd=project)
    tool("create", "--prefix", prefix)
    assert not (cache / "envs").exists()
    assert of_the_workshop(venv, cache, prefix) == []
    assert snapshot(venv) == before
    in_cache = [info.name for info in cache.glob("uv/archive-*/*/*.dist-info")]
    downloads = [name for name in in_cache if not name.startswith("jax")]  # those are each resolve's placeholders
    assert len(downloads) == len(set(downloads)) > 0

    tool("cache", "prune")
    tool("create", "--prefix", tmp_path / "second", "--offline")
    tool("cache", "clean")
    assert tool("cache", "size").stdout == "0.0 MB\n"
    assert_computes(prefix)

    (project / "requirements.txt").write_text("jax[cpu]\noptax\ntabulate\n")
    with servers.unreachable() as proxy:
        proxies = dict.fromkeys(("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"), proxy)
        failed = tool("create", "--prefix", prefix, check=False, no_proxy="", NO_PROXY="", **proxies)
    assert failed.returncode == 3
    assert "network" in failed.stderr
    for mount, cause in (("ro", "Read-only file system"), ("size=1m", "the disk is full|No space left")):
        command = [*with_tmpfs(cache, mount), venv / "bin/jax-feedstock", "create", "--prefix", prefix]
        assert re.search(cause, run(*command, cwd=project, env={"JAX_FEEDSTOCK_CACHE": cache}, check=False).stderr)
    assert_computes(prefix)


@pytest.mark.full
def test_an_editable_install_works_on_its_checkout(checkout, tmp_path, project):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--editable", checkout)
    asked = "from jax_feedstock.core import places; print(places.feedstock_root())"
    assert run(tmp_path / "venv/bin/python", "-c", asked, cwd=project, clean=True).stdout == f"{checkout}\n"


@pytest.mark.full
def test_in_a_clone_a_bare_python_installs_only_the_users_tools(checkout, tmp_path, project, prefix):
    variables = {"PATH": BARE_PATH, "JAX_FEEDSTOCK_CACHE": tmp_path / "cache"}
    run(oldest_python(), "-m", "jax_feedstock", "create", project, "--prefix", prefix, cwd=checkout, env=variables)
    assert [path.parent.name.partition("-")[0] for path in tmp_path.glob("cache/envs/*/bin")] == ["user"]
    assert of_the_workshop(tmp_path / "cache", prefix) == []
    assert_computes(prefix)
