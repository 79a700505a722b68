"""`jax-feedstock` as pip installs it, in a fresh virtual environment and an empty folder."""

import sys

import pytest
from helpers import clients
from helpers.checkout import ROOT, VERSION, run


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.parametrize(
    "source", ["wheel", pytest.param("git", marks=pytest.mark.full), pytest.param("folder", marks=pytest.mark.full)]
)
def test_it_builds_a_working_channel_and_leaves_its_installation_alone(checkout, tmp_path, prefix, source):
    venv, empty = tmp_path / "venv", tmp_path / "an empty folder"
    empty.mkdir()
    run(sys.executable, "-m", "venv", venv)
    target = checkout
    if source == "wheel":
        run(venv / "bin/pip", "wheel", "--wheel-dir", tmp_path / "dist", checkout)
        (target,) = (tmp_path / "dist").iterdir()
    if source == "git":
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for command in (["init"], ["add", "--all"], [*identity, "commit", "--message", "Copy"]):
            run("git", *command, cwd=checkout)
        target = f"git+{checkout.as_uri()}"
    run(venv / "bin/pip", "install", target)
    before = snapshot(venv)

    (empty / "environment.yml").write_text("dependencies: [python=3.13, jax-cpu]\n")
    output = run(venv / "bin/jax-feedstock", "build", "--for", "environment.yml", cwd=empty).stdout
    assert output.count("built, tested") == 6
    assert "works on a checkout" in run(venv / "bin/jax-feedstock", "rerender", cwd=empty, check=False).stderr
    assert snapshot(venv) == before
    clients.create(prefix, empty / "build_artifacts", "jax", using="conda")
    assert VERSION in run(prefix / "bin/python", ROOT / "recipe/tests/compute.py", clean=True).stdout
