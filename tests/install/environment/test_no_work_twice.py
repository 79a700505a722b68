"""A second `create` changes only what differs, and with nothing to do it needs no network."""

import json
import shutil
import sys

import pytest
from helpers import toy_wheels as toys
from helpers.checkout import ROOT, run
from helpers.projects import write

full = pytest.mark.full
NO_NETWORK = ["unshare", "--map-root-user", "--net"]
SITE = "lib/python3.13/site-packages"


@pytest.fixture
def create(source, tmp_path, prefix):
    for name in ("first", "second"):
        toys.wheel(tmp_path / "wheels", f"lab-{name}", "1", "py3-none-any")

    def in_project(*flags, before=(), python=(), **variables):
        command = [*before, sys.executable, *python, "-m", "jax_feedstock", "create", "--channel", source, "--json"]
        return run(*command, "--prefix", prefix, *flags, env={"PYTHONPATH": ROOT, **variables}, cwd=tmp_path)

    return in_project


def requirements(folder, *lines):
    write(folder, "requirements.txt", "\n".join(["--no-index", "--find-links wheels", *lines]))


def chosen(done):
    return {package["name"]: package["version"] for package in json.loads(done.stdout)["pypi"]}


def has_searched(done):
    return " fits JAX " in done.stderr


def test_only_a_change_or_upgrade_starts_a_search(create, tmp_path, prefix):
    requirements(tmp_path, "lab-first")
    first = create()
    toys.wheel(tmp_path / "wheels", "lab-first", "2", "py3-none-any")
    again = create()
    assert not has_searched(again)
    assert "is up to date" in again.stderr
    assert again.stdout == first.stdout

    history = (prefix / f"{SITE}/lab_first-1.dist-info/RECORD").stat().st_ino
    requirements(tmp_path, "lab-first", "lab-second")
    changed = create("--verbose")
    assert chosen(changed) == {"lab-first": "1", "lab-second": "1"}
    assert "Install 1 packages from PyPI" in changed.stderr
    assert "conda packages" not in changed.stderr
    assert (prefix / f"{SITE}/lab_first-1.dist-info/RECORD").stat().st_ino == history

    assert chosen(create("--upgrade")) == {"lab-first": "2", "lab-second": "1"}


@full
@pytest.mark.parametrize("change", ["an included file", "a variable", "the driver", "an option", "a lost file"])
def test_each_kind_of_change_is_seen(create, tmp_path, prefix, driver, change):
    write(tmp_path, "more.txt", "lab-first\n")
    requirements(tmp_path, "-r more.txt", "lab-second${LAB_BOUND}")
    variables, flags = {"LAB_BOUND": "<9"}, ["--accelerator", "cpu"]
    create(*flags, **variables)
    assert not has_searched(create(*flags, **variables))
    lost = prefix / SITE / "jax/experimental/ode.py"
    if change == "an included file":
        write(tmp_path, "more.txt", "lab-first<9\n")
    elif change == "a variable":
        variables["LAB_BOUND"] = "<8"
    elif change == "the driver":
        variables |= driver()
    elif change == "an option":
        flags += ["--python", "3.13"]
    else:
        lost.unlink()
    assert has_searched(create(*flags, **variables))
    assert lost.exists()


@full
def test_with_no_network_a_warm_cache_is_enough(create, tmp_path, prefix):
    if run(*NO_NETWORK, "true", check=False).returncode:
        pytest.skip("needs a network namespace")
    write(tmp_path, "requirements.txt", "jax\ntqdm\n")
    create()
    assert not has_searched(create(before=NO_NETWORK))
    shutil.rmtree(prefix)
    assert "tqdm" in chosen(create(before=NO_NETWORK))


@full
def test_a_new_environment_gets_the_bytecode_of_an_earlier_one(create, tmp_path, prefix):
    requirements(tmp_path, "lab-first")
    create()
    compiled = prefix / SITE / "jax/_src/__pycache__/core.cpython-313.pyc"
    before = compiled.stat().st_mtime_ns
    shutil.rmtree(prefix)
    create()
    assert compiled.stat().st_mtime_ns <= before


@full
def test_an_environment_that_was_moved_is_mended(create, tmp_path, prefix):
    requirements(tmp_path, "lab-first")
    create()
    prefix.rename(tmp_path / "moved")
    command = [sys.executable, "-m", "jax_feedstock", "create", "--prefix", "moved", "--release", "0.12.1"]
    run(*command, env={"PYTHONPATH": ROOT}, cwd=tmp_path)
    run(tmp_path / "moved/bin/pip", "check")
