"""The proof's verdict on each kind of import. JAX is a toy here, so that it is quick."""

import sys
import venv
from types import SimpleNamespace

import pytest
from helpers.checkout import FEEDSTOCK
from helpers.projects import read, write

from jax_feedstock.core.errors import ToolError
from jax_feedstock.install.choice.findings import Findings
from jax_feedstock.install.environment import clues, proving

JAX = """
import array
__version__ = "1.0"
jit, grad, default_backend = lambda f: f, lambda f: lambda x: array.array("d", [0, 2, 4]), lambda: "cpu"
"""


@pytest.fixture
def prove(tmp_path, monkeypatch):
    monkeypatch.setattr(proving, "PATIENCE", 1)
    venv.create(tmp_path / "env", symlinks=True)
    site = tmp_path / "env/lib/python{}.{}/site-packages".format(*sys.version_info)
    write(site, "jax/__init__.py", JAX)
    write(site, "jax/numpy.py", "arange = float")

    def run(code, proves=True, **modules):
        for name, text in modules.items():
            write(site, f"{name}/__init__.py", text)
        write(tmp_path, "project/train.py", f"{code}\nopen({str(tmp_path / 'ran')!r}, 'w')")
        project = read(tmp_path / "project", "requirements.txt", "jax")
        query = SimpleNamespace(
            project=project, catalog=FEEDSTOCK.catalog, proves=proves, findings=Findings(), machine=[]
        )
        return proving.prove(tmp_path / "env", SimpleNamespace(release="1.0", accelerator="cpu", pins=[]), query)

    yield run
    assert not (tmp_path / "ran").exists()


def test_a_failed_import_names_the_line_and_what_is_missing(prove):
    with pytest.raises(proving.ImportFailure, match=r"`from lib import a` \(train.py:2\) fails") as raised:
        prove("import good\nfrom lib import a", good="", lib="\nfrom jax import linear_util")
    clue = raised.value.clue
    assert (clue.names, clue.files, clue.line) == (("jax.linear_util",), ("lib/__init__.py",), 2)
    assert prove("from lib import a", proves=False) == "cpu"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("import time\ntime.sleep(600)", r"hangs, and was stopped .* at lib/__init__.py:2"),
        ("import ctypes\nctypes.string_at(0)", r"crashes Python \(Segmentation fault.*lib/__init__.py:2"),
        ("import os\nos._exit(0)", "crashes Python"),
    ],
)
def test_a_hang_or_a_crash_is_named_and_leads_to_no_other_jax(prove, text, said):
    with pytest.raises(ToolError, match=said) as raised:
        prove("import lib", lib=text)
    assert not isinstance(raised.value, proving.ImportFailure)
    assert "JAX" not in raised.value.cause


@pytest.mark.parametrize(
    ("error", "lacking"),
    [
        ("libcuda.so.1: cannot open shared object file", "a GPU"),
        ("cannot load MPI library", "MPI"),
        ("no display name and no $DISPLAY environment variable", "a display"),
    ],
)
def test_what_needs_more_than_this_machine_has_is_noted_and_hides_no_other_failure(prove, capsys, error, lacking):
    assert prove("import lib", lib=f"raise OSError({error!r})") == "cpu"
    assert f"`import lib` (train.py:1) needs {lacking}" in capsys.readouterr().err
    with pytest.raises(proving.ImportFailure, match="import bad"):
        prove("import lib, bad", bad="1 / 0")


def test_libraries_that_only_clash_with_each_other_pass_and_a_thread_is_not_waited_for(prove):
    first = "import threading, time\nthreading.Thread(target=time.sleep, args=[600]).start()"
    assert prove("import first, second", first=first, second="import sys\nassert 'first' not in sys.modules") == "cpu"


def test_an_import_that_no_file_asks_for_is_told(prove, capsys):
    prove("import sklearn.svm, some_local_thing\nfrom google.colab import drive")
    assert "does not ask for: scikit-learn (train.py:1)." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("error", "name"),
    [
        ("ModuleNotFoundError: No module named 'pkg_resources'", "import pkg_resources"),
        ("E   AttributeError: module 'jax.random' has no attribute 'KeyArray'", "jax.random.KeyArray"),
        ("AttributeError: jax.tree_map was removed in JAX v0.6.0: use jax.tree.map", "jax.tree_map"),
        ("AttributeError: Unrecognized config option: jax_array", "config jax_array"),
        ("TypeError: clip() got an unexpected keyword argument 'a_min'", "jax.numpy.clip(a_min=)"),
        ("AttributeError: `np.Inf` was removed in the NumPy 2.0 release.", "numpy.Inf"),
    ],
)
def test_an_error_gives_the_name_that_is_missing(error, name):
    assert name in clues.of(f"Traceback (most recent call last):\n  ...\n{error}\n").names
