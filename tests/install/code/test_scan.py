"""Which names the scan finds in some code, and which it passes over."""

import subprocess

import pytest
from helpers.projects import read, write

from jax_feedstock.core.names import reach, source
from jax_feedstock.install.code import libraries, own, removals, sources
from jax_feedstock.install.code.project_code import ProjectCode


def reached(files, start="run", module="main"):
    modules = {reach.module_name(file): reach.Module(file.rpartition("/")[0].partition("/")[0], file) for file in files}
    found = reach.Reach(modules, lambda known: source.read(files[known.file]))
    getattr(found, start)(module)
    return found


def names(text, **more):
    return {site.name for site in reached({"main.py": text, **more}).outside}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("import jax\njax.tree_map(f, x)", "jax.tree_map"),
        ("import jax.numpy as np\ndef f():\n  return np.DeviceArray", "jax.numpy.DeviceArray"),
        ("from jax import linear_util as lu", "jax.linear_util"),
        ("from jax.config import config", "import jax.config"),
        ("def f():\n  from jax import random\n  random.shuffle(k, x)", "jax.random.shuffle"),
        (
            "def f():\n  return xla.DeviceArray\nimport jax\nxla = jax.interpreters.xla",
            "jax.interpreters.xla.DeviceArray",
        ),
        ("import jax\nclass A:\n  if x:\n    def f(self): jax.host_id()", "jax.host_id"),
        ("from jax import config\nconfig.update('jax_array', True)", "config jax_array"),
        ("import jax.numpy as jnp\njnp.clip(x, a_min=0)", "jax.numpy.clip(a_min=)"),
        ("import jax\nfrom functools import partial\n@partial(jax.jit, inline=1)\ndef f(): pass", "jax.jit(inline=)"),
        ("import jax\nif __name__ == '__main__':\n  jax.tree_map", "jax.tree_map"),
        ("import jax\ntry:\n  jax.tree_map\nfinally:\n  pass", "jax.tree_map"),
        ("import jax\nif old(jax.__version__):\n  raise OSError\njax.tree_map", "jax.tree_map"),
    ],
)
def test_a_use_is_found(text, name):
    assert name in names(text)


@pytest.mark.parametrize(
    "text",
    [
        "try:\n  from jax import gone\nexcept ImportError:\n  from jax.extend import gone\ngone.f()",
        "if hasattr(jax, 'new'):\n  f = jax.new\nelse:\n  f = jax.gone",
        "f = jax.new if jax.__version_info__ > (0, 4) else jax.gone",
        "NEW = Version(jax.__version__) > V\ndef f():\n  if not NEW:\n    jax.gone()",
        "def f():\n  if hasattr(jax, 'new'):\n    return jax.new()\n  return jax.gone()",
        "def f():\n  try:\n    return jax.new()\n  except AttributeError:\n    pass\n  return jax.gone()",
        "import typing\nif typing.TYPE_CHECKING:\n  from jax import gone",
        "import contextlib\nwith contextlib.suppress(AttributeError):\n  jax.gone",
        "def f(x: 'jax.gone'):\n  y: jax.gone = 1",
        "def f(jax):\n  return jax.gone",
        "'jax.gone'  # jax.gone",
    ],
)
def test_a_use_that_cannot_fail_is_passed_over(text):
    assert not [name for name in names(f"import jax\n{text}") if "gone" in name]


def test_an_annotation_counts_only_where_python_evaluates_it():
    text = "import jax\ndef f(key: jax.random.KeyArray): pass"
    assert [site.name for site in reached({"main.py": text}).outside if site.is_annotation] == ["jax.random.KeyArray"]
    assert "jax.random.KeyArray" not in names(f"from __future__ import annotations\n{text}")


LIBRARY = {
    "lib/__init__.py": "from ._src.core import *\nfrom . import compat",
    "lib/compat.py": "import jax.numpy as jnp",
    "lib/_src/__init__.py": "",
    "lib/_src/core.py": "import jax\njax.at_import\ndef used(): _f()\ndef _f(): jax.inner\ndef idle(): jax.idle",
    "lib/extra.py": "import jax\njax.extra",
    "lib/plots.py": "import jax, absent\njax.plots",
    "lib/core_test.py": "import jax\njax.test",
}


def test_only_what_the_project_reaches_counts():
    found = names("import lib\nlib.used()\nlib.compat.jnp.through", **LIBRARY)
    assert {name for name in found if name.startswith("jax.")} == {"jax.at_import", "jax.inner", "jax.numpy.through"}


def test_a_library_offers_its_public_modules_that_can_be_imported():
    found = reached(LIBRARY, "offer", "lib")
    assert "jax.idle" in {site.name for site in found.outside}
    assert found.offered("lib", lambda module: module != "absent") == ["lib", "lib.compat", "lib.extra"]


def test_a_name_that_another_library_passes_on_is_that_librarys_use():
    files = {"main.py": "import types_\ntypes_.Array", "types_/__init__.py": "import jax\nArray = jax.Array"}
    assert [site.package for site in reached(files).outside if site.name == "jax.Array"] == ["types_"]


def test_a_module_under_an_if_is_not_certain_to_be_imported():
    files = {
        "main.py": "import a",
        "a/__init__.py": "from . import b\nif x:\n  from . import c",
        "a/b.py": "",
        "a/c.py": "",
    }
    assert reached(files).needed_by(["main"]) == {"main", "a", "a.b"}


def test_a_name_that_a_library_lacks_is_told_unless_it_makes_names_as_it_runs():
    files = {"main.py": "import lib\nfrom lib.optim import Adam\nlib.compat.jnp, lib.extra.gone"} | LIBRARY
    files["lib/__init__.py"] = "from . import compat"
    assert [site.name for site in reached(files).absent] == ["import lib.optim", "lib.extra.gone"]
    files["lib/__init__.py"] = files["lib/extra.py"] = "def __getattr__(name): pass"
    assert reached(files).absent == []


@pytest.mark.parametrize("text", ["print 'a'", "x = {{ value }\n", "%matplotlib inline", b"\xff\0", "(" * 500])
def test_source_that_does_not_parse_is_skipped(text):
    assert source.read(text) is None


def test_data_environments_and_what_git_ignores_are_not_read(tmp_path):
    kept = ["a.py", "pkg/data/loader.py", "pkg/n.ipynb"]
    left = ["venv/x.py", "env/x.py", ".hidden/x.py", "ignored/x.py", "data/raw/x.py", "build/lib/x.py"]
    for name in (*kept, *left, "venv/pyvenv.cfg", "env/conda-meta/history"):
        write(tmp_path, name, "")
    write(tmp_path, ".gitignore", "ignored/\n")
    (tmp_path / "loop").symlink_to(tmp_path)
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    assert sorted(own.files(tmp_path).paths) == [tmp_path / name for name in kept]


def test_past_the_limit_the_files_nearest_the_top_are_read(tmp_path, monkeypatch):
    for name in ("z.py", "a/b.py", "a/c/d.py"):
        write(tmp_path, name, "")
    monkeypatch.setattr(own, "FILE_LIMIT", 2)
    assert own.files(tmp_path) == own.OwnFiles([tmp_path / "z.py", tmp_path / "a/b.py"], is_cut_short=True)


def test_the_imports_to_prove_are_those_that_a_file_cannot_start_without(tmp_path):
    text = "import os, utils, flax.nnx\nfrom optax import adam\n"
    text += "try: import a\nexcept: pass\ndef f(): import b\nif x: import c"
    for name, content in {"exp/train.py": text, "exp/utils.py": "", "tests/test_a.py": "import d"}.items():
        write(tmp_path, name, content)
    lines = ProjectCode.of(read(tmp_path, "requirements.txt", "flax")).imports({"flax"})
    assert [(line.statement, line.where) for line in lines] == [
        ("import flax.nnx", "exp/train.py:1"),
        ("from optax import adam", "exp/train.py:2"),
    ]


def test_workers_fill_the_cache_by_the_hash_of_each_file(tmp_path, monkeypatch):
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path / "cache"))
    paths = [write(tmp_path, f"{name}.py", f"import {name}") for name in "ab"]
    with sources.reading_ahead(paths, workers=2) as workers:
        assert [worker.wait() for worker in workers] == [0, 0]
    monkeypatch.setattr(source, "read", lambda text: pytest.fail("it was read again"))
    assert sources.read(write(tmp_path, "copy.py", "import b")).imports[0].module == "b"


@pytest.mark.parametrize(
    ("name", "files", "expected"),
    [
        ("dm-haiku", "haiku/__init__.py haiku/_src/__init__.py examples/__init__.py docs/conf.py", ["haiku"]),
        ("orbax-checkpoint", "orbax/checkpoint/__init__.py orbax/checkpoint/a/__init__.py", ["orbax.checkpoint"]),
        ("six", "six.py", ["six"]),
        ("tool", "setup.py run_experiment.py", []),
    ],
)
def test_what_a_user_imports_of_a_package(name, files, expected):
    assert libraries.top_modules(name, files.split()) == expected


def test_a_name_that_came_back_bounds_only_the_versions_without_it():
    assert [removals.of("numpy.bool").affects(version) for version in ("1.23.5", "1.26.4", "2.1")] == [
        False,
        True,
        False,
    ]
    assert removals.of("import pkg_resources.extern").package == "setuptools"
    assert removals.of("numpy.float32") is None
