"""jax-doctor names the libraries that use what this JAX lacks."""

import json
import shlex
import sys

import install_doctor
import pytest
from helpers.checkout import ROOT, run
from jax_doctor import lacking
from jax_doctor.installation import Installation


@pytest.fixture(autouse=True)
def todays_table(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setattr(lacking, "TABLE", ROOT / "recipe/names")


def library(site, name, files, needs="jax"):
    info = f"{name}-1.0.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\nRequires-Dist: {needs}\n"
    files = {f"{name}/{path}": text for path, text in files.items()} | {f"{info}/METADATA": metadata}
    for path, text in (files | {f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}).items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text)
    (site / "jax").mkdir(exist_ok=True)


def report(site, version="0.12.1"):
    lacks = lacking.find([str(site)], version)
    faults = lacking.faults(lacks, version, Installation(site, site, {}), None)
    return list(faults), list(lacking.notes(lacks, version))


def test_a_library_that_cannot_be_imported_is_a_fault(tmp_path):
    files = {"__init__.py": "from . import _core", "_core.py": "import jax\nfrom jax import linear_util\njax.Array"}
    library(tmp_path, "old", files, needs='jax; extra == "jax"')
    library(tmp_path, "user", {"__init__.py": "import jax, old"}, needs="old>=1")
    (fault,), notes = report(tmp_path)
    assert fault.cause.startswith(
        "old 1.0 uses what JAX 0.12.1 lacks: jax.linear_util (old/_core.py:2; last in 0.4.23)"
    )
    assert (shlex.split(fault.fix)[-1], notes) == ("jax>=0.2.27,<=0.4.23", [])
    assert report(tmp_path, "0.4.23") == ([], [])


def test_a_use_that_only_a_call_reaches_is_a_note(tmp_path):
    library(tmp_path, "rl", {"__init__.py": "", "ppo.py": "import jax\ndef train():\n  jax.device_put_replicated()"})
    faults, (note,) = report(tmp_path)
    assert not faults
    assert "jax.device_put_replicated (rl/ppo.py:3; last in 0.9.2)" in note


def test_a_sound_library_gets_no_word(tmp_path):
    files = {
        "__init__.py": "import jax\njax.in_no_release\ntry:\n  jax.tree_map\nexcept AttributeError:\n  pass",
        "_unused.py": "import jax.linear_util",
        "plots.py": "import not_installed, jax.linear_util",
        "core_test.py": "import jax.linear_util",
        "template.py": "import jax {{ name }}",
    }
    library(tmp_path, "sound", files)
    (tmp_path / "half-1.0.dist-info").mkdir()
    assert report(tmp_path) == ([], [])


def test_a_release_between_two_of_the_tables_lacks_only_what_both_lack(tmp_path):
    library(tmp_path, "lib", {"__init__.py": "import jax.extend.linear_util"})
    assert report(tmp_path, "0.4.14")[0]
    assert report(tmp_path, "0.4.17") == ([], [])


def test_the_code_is_read_again_only_when_it_has_changed(tmp_path, monkeypatch):
    library(tmp_path, "lib", {"__init__.py": "import jax.linear_util"})
    first = report(tmp_path)
    with monkeypatch.context() as patch:
        patch.delattr(lacking.installed, "uses")
        assert first[0]
        assert report(tmp_path) == first
    (tmp_path / "lib/__init__.py").write_text("import jax")
    assert report(tmp_path) == ([], [])


def test_the_packaged_doctor_reports_it(tmp_path):
    for name, data in install_doctor.files("doctor", "accelerators.yaml", "dependencies.yaml", "gpus.yaml").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    library(tmp_path, "old", {"__init__.py": "import jax.config"})
    (tmp_path / "jax/__init__.py").touch()
    (tmp_path / "jax/version.py").write_text("__version__ = '0.12.1'")
    done = run(sys.executable, "-m", "jax_doctor", "--json", env={"PYTHONPATH": tmp_path}, cwd=tmp_path, check=False)
    found = json.loads(done.stdout)
    assert "library-needs-other-jax" in [fault["code"] for fault in found["faults"]]
    assert [(lack["name"], lack["file"], lack["line"], lack["releases"][-1]) for lack in found["lacking_names"]] == [
        ("import jax.config", "old/__init__.py", 1, "0.4.28")
    ]
