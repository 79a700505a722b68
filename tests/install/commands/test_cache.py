"""`cache`, and what a run says when the cache cannot serve."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import servers
from helpers.checkout import ROOT, as_installed, run, with_tmpfs

from jax_feedstock.core import storage
from jax_feedstock.core.channel import installing
from jax_feedstock.core.packages.local import LocalPackage
from jax_feedstock.install.commands import cache as command

LARGE = b"x" * 1_000_000
OWN_WHEEL = f"wheels/{'0' * 64}/jaxlib-9.0.0-py3-none-any.whl"
NEVER_REMOVED = {".lock", OWN_WHEEL, "envs/mine/bin/python"}
USED = {
    "unpacked/used-1-0-aa/lib/large",
    "unpacked/metapackage-1-0-aa/info/index.json",
    "repodata/index.json",
    "envs/tools-22222222/.complete",
}
UNUSED = {
    "unpacked/unused-1-0-aa/lib/large",
    "unpacked/.killed-1-0-aa.part/lib/small",
    "envs/tools-11111111/.complete",
    "envs/user-33333333/half-made",
    "wheels/jax-9.0.0-py3-none-any.whl",
    "tmp/left/over",
    "packages/of-an-earlier-version/file",
}


@pytest.fixture(scope="module")
def installed(module_path):
    return as_installed(module_path)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A cache, and beside it an environment with a hard link into it."""
    folder = tmp_path / "a cache"
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(folder))
    for name in NEVER_REMOVED | USED | UNUSED:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(LARGE if name.endswith("large") else b"")
    os.utime(folder / "envs/tools-11111111", (0, 0))
    os.link(folder / "unpacked/used-1-0-aa/lib/large", tmp_path / "in an environment")
    return folder


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_dir_and_size_need_no_dependency_and_count_a_linked_file_once(folder):
    os.link(folder / "unpacked/used-1-0-aa/lib/large", folder / "tmp/again")
    bare = [sys.executable, "-S", "-m", "jax_feedstock", "cache"]
    assert run(*bare, "dir", cwd=ROOT).stdout == f"{folder}\n"
    assert run(*bare, "size", cwd=ROOT).stdout == "2.0 MB\n"


@pytest.mark.parametrize(("action", "left", "size"), [("prune", USED, "1.0"), ("clean", set(), "0.0")])
def test_what_goes_and_what_stays(installed, folder, action, left, size):
    assert run(*installed, "cache", action).stdout == f"The cache went from 2.0 MB to {size} MB.\n"
    assert files(folder) == NEVER_REMOVED | left
    assert (folder.parent / "in an environment").read_bytes() == LARGE


def test_uv_prunes_its_own_part(installed, folder):
    (folder / "uv/simple-v0").mkdir(parents=True)  # of a uv that is long gone
    run(*installed, "cache", "prune")
    assert (folder / "uv").exists()
    assert not (folder / "uv/simple-v0").exists()


def test_a_link_to_a_folder_elsewhere_is_not_followed(installed, folder, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/mine.txt").touch()
    (folder / "wheels").rename(tmp_path / "wheels")
    for name in ("wheels", "logs"):
        (folder / name).symlink_to(tmp_path / "elsewhere")
    run(*installed, "cache", "clean")
    assert files(tmp_path / "elsewhere") == {"mine.txt"}


@pytest.mark.parametrize("action", ["prune", "clean"])
def test_a_folder_with_other_uses_is_left_whole(installed, folder, action):
    (folder / "thesis.tex").touch()
    before = files(folder)
    done = run(*installed, "cache", action, check=False)
    assert done.returncode == 2
    assert "thesis.tex" in done.stderr
    assert files(folder) == before


def test_each_folder_that_the_tool_writes_is_known():
    """Add a new one to a list in install/commands/cache.py, or `clean` will take it for the user's."""
    sources = [path.read_text() for top in ("jax_feedstock", "benchmarks") for path in (ROOT / top).rglob("*.py")]
    written = {name for text in sources for name in re.findall(r'cache\(\) / f?"([^"./][^"/]*)', text)}
    known = "|".join([*command.KEPT, *command.LINKED, *command.PARTLY_KEPT, *command.PRUNED]).replace("*", ".*")
    assert "unpacked" in written
    assert [name for name in written if not re.fullmatch(known, name)] == []


def test_clean_waits_for_a_run_in_progress_and_another_run_does_not(installed, folder):
    hold = "from jax_feedstock import cli; cli._run_module = lambda *_: print(flush=True) or input() or 0; cli.main()"
    create = [sys.executable, "-c", hold, "create"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(create, cwd=installed[-1].parents[1], **pipes) as first:
        first.stdout.readline()
        second = subprocess.run(create, cwd=installed[-1].parents[1], input="\n", capture_output=True, text=True)
        assert second.stderr == ""
        clean = subprocess.Popen([*installed, "cache", "clean"], **pipes)
        assert "waiting for another run" in clean.stderr.readline()
        assert files(folder) >= USED | UNUSED
        first.communicate("\n")
    clean.communicate()
    assert files(folder) == NEVER_REMOVED


READ_ONLY, FULL = "the cache cannot be written: Read-only file system", "the disk is full"
SOLVE = """
import sys
from jax_feedstock import cli
from jax_feedstock.core.channel import machines, solving
cli._run_module = lambda *_: solving.Solver((sys.argv[1],), machines.Machine("linux-64", {})).offers(["toy"])
cli.run_and_exit(["create"])
"""


@pytest.mark.parametrize(("mount", "cause"), [("ro", READ_ONLY), ("nr_inodes=2", FULL)])
def test_a_cache_that_takes_no_file_is_named(tmp_path, mount, cause):
    command = [*with_tmpfs(tmp_path / "cache", mount), sys.executable, "-m", "jax_feedstock"]
    variables = {"JAX_FEEDSTOCK_CACHE": tmp_path / "cache"}
    done = run(*command, "create", "--prefix", tmp_path / "env", env=variables, cwd=ROOT, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"error: {cause}")


@pytest.mark.parametrize(("mount", "cause"), [("ro", READ_ONLY), ("size=16k", FULL)])
def test_the_solver_does_not_blame_the_network_for_such_a_cache(installed, tmp_path, mount, cause):
    (tmp_path / "noarch").mkdir()
    (tmp_path / "noarch/repodata.json").write_text("{" + " " * 20_000 + "}")
    with servers.static(tmp_path) as url:
        command = [*with_tmpfs(tmp_path / "cache", mount), sys.executable, "-c", SOLVE, url]
        done = run(*command, env={"JAX_FEEDSTOCK_CACHE": tmp_path / "cache"}, cwd=installed[-1].parents[1], check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"error: {cause}")


def test_prune_keeps_what_an_environment_has_only_copies_of(installed, tmp_path, monkeypatch):
    """A file that holds the prefix is copied, and so is every file on another file system."""
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path / "cache"))
    for name in ("stays", "goes"):
        (tmp_path / "package/info").mkdir(parents=True, exist_ok=True)
        index = {"name": name, "version": "1", "build": "0", "build_number": 0, "subdir": "noarch"}
        path = {"_path": "large", "path_type": "hardlink", "file_mode": "text", "prefix_placeholder": "/placeholder"}
        (tmp_path / "package/info/index.json").write_text(json.dumps(index))
        (tmp_path / "package/info/paths.json").write_text(json.dumps({"paths": [path], "paths_version": 1}))
        (tmp_path / "package/large").write_bytes(LARGE)
        archive = Path(shutil.make_archive(tmp_path / f"{name}-1-0", "bztar", tmp_path / "package"))
        package = LocalPackage(index | {"sha256": storage.sha256(archive), "size": archive.stat().st_size}, archive)
        installing.install([package.located], tmp_path / "stage", tmp_path / name)
        (tmp_path / "stage").rename(tmp_path / name)
    assert (tmp_path / "stays/large").stat().st_nlink == 1
    shutil.rmtree(tmp_path / "goes")
    run(*installed, "cache", "prune")
    assert [path.name.partition("-")[0] for path in tmp_path.glob("cache/unpacked/*")] == ["stays"]
    assert len(list(tmp_path.glob("cache/environments/*"))) == 1
