"""`create` exits 0 only with an environment that is what the file says."""

import os
import signal
import subprocess
import sys

import pytest
from helpers import bundles
from helpers import toy_wheels as toys
from helpers.checkout import edit, run
from helpers.owners import UNDER_TEST, assert_names_line, message_of, variables_in
from helpers.projects import write

full = pytest.mark.full
PYPROJECT = """\
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"

[project]
name = "lab"
version = "1"
dependencies = ["jax"]
"""
BREAKS_AS_A_WHEEL = "import sys, setuptools\n\nassert 'editable_wheel' not in sys.argv\nsetuptools.setup()\n"


@pytest.fixture
def create(source, tmp_path):
    def in_project(*flags, prefix="env", check=True, **variables):
        command = [sys.executable, "-m", "jax_feedstock", "create", "--prefix", prefix, "--channel", source, *flags]
        variables |= {"PYTHONPATH": UNDER_TEST, "CONDA_OVERRIDE_CUDA": ""}
        return run(*command, env=variables, cwd=tmp_path, check=check)

    return in_project


def test_a_project_is_built_again_when_it_changes_and_its_failure_is_a_failure(create, tmp_path):
    """setuptools would take `jaxenv` for a second package, as the project lists none."""
    write(tmp_path, "pyproject.toml", PYPROJECT)
    write(tmp_path, "lab/__init__.py", "def main():\n    print('hello')\n")
    create(prefix="jaxenv")
    write(tmp_path, "pyproject.toml", PYPROJECT + '\n[project.scripts]\nlab-hello = "lab:main"\n')
    create(prefix="jaxenv")
    assert run(tmp_path / "jaxenv/bin/lab-hello").stdout == "hello\n"

    write(tmp_path, "setup.py", BREAKS_AS_A_WHEEL)
    for _ in range(2):
        assert "AssertionError" in message_of(create(prefix="jaxenv", check=False))
        assert run(tmp_path / "jaxenv/bin/lab-hello").stdout == "hello\n"


def test_a_post_link_script_sees_the_prefix_and_variables_hold_in_a_check(create, tmp_path, prefix):
    edit(bundles.project(tmp_path), ", {pip: [tqdm]}", "")
    assert "post-link script of probe failed" in message_of(create(check=False, PROBE_FAILS="1"))
    assert not prefix.exists()

    float64 = "python -c \"import jax.numpy; assert jax.numpy.ones(1).dtype == 'float64'\""
    done = create("--check", f'[ "$LAB" = "it\'s a lab" ] && {float64}')
    assert "a word from probe" in done.stderr
    assert (prefix / "post-link.txt").read_text() == f"{prefix} probe 1\n"
    assert variables_in(prefix, "JAX_ENABLE_X64") == {"JAX_ENABLE_X64": "1"}
    program = "import os; print(os.environ['LAB'])"
    assert run(prefix / "bin/python", "-c", program, env={"LAB": "the caller's"}).stdout == "the caller's\n"


@full
def test_a_failed_post_link_script_leaves_the_earlier_environment(create, tmp_path, prefix):
    file = bundles.project(tmp_path)
    edit(file, "probe, ", "")
    create()
    mine = write(prefix, "mine.txt", "")
    edit(file, "jax, ", "jax, probe, ")
    assert create(check=False, PROBE_FAILS="1").returncode == 4
    assert mine.exists()
    assert not list(prefix.glob("conda-meta/probe-*"))
    run(prefix / "bin/python", "-c", "import jax, tqdm")


@full
def test_a_run_that_is_killed_after_the_swap_is_finished_by_the_next(create, source, tmp_path, prefix):
    bundles.project(tmp_path)
    command = [sys.executable, "-m", "jax_feedstock", "create", "--prefix", prefix, "--channel", source, "-v"]
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(UNDER_TEST)}, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True, **options) as process:
        next(line for line in process.stdout if "Check that JAX computes" in line)
        os.killpg(process.pid, signal.SIGKILL)
    create()
    assert len((prefix / "post-link.txt").read_text().splitlines()) == 2


def test_a_conflict_that_only_pip_check_shows_is_refused_with_both_lines(create, tmp_path, prefix):
    """conda's record of an older python-dateutil has no bound on six, and its own metadata has one."""
    text = "dependencies:\n  - jax\n  - python-dateutil\n  - pip:\n      - ./six-1.4.1-py3-none-any.whl\n"
    toys.wheel(tmp_path, "six", "1.4.1", "py3-none-any")
    file = write(tmp_path, "environment.yml", text)
    done = create(check=False)
    if done.returncode == 0:  # the channel has one that accepts this six
        run(prefix / "bin/pip", "check")
    else:
        for word in ("python-dateutil", "six"):
            assert_names_line(message_of(done), file, word)
        assert not prefix.exists()
