"""The table of JAX's names: how it is made, stored and read."""

import hashlib
import json
import sys
from types import SimpleNamespace

import pytest
from helpers.checkout import FEEDSTOCK, ROOT, refusal, run, tool

from jax_feedstock.core.names import Table, table
from jax_feedstock.core.recipe import tables
from jax_feedstock.maintain.audit import doctor_names
from jax_feedstock.maintain.upstream import importing, name_files

TOY = {
    "jax/__init__.py": """
import functools
from jax._src import core as kernel
from jax._src.core import Tracer

class Config:
    values, update = {"jax_x64": True}, print
    def __getattr__(self, name):
        return getattr(kernel, name)

config = Config()
_deprecations = {"warns": ("soon", len), "raises": ("gone", None)}

def __getattr__(name):
    if name in _deprecations and _deprecations[name][1]:
        return _deprecations[name][1]
    raise AttributeError(name)

def jit(fun, /, backend=None, *, inline=False): pass
def anything(**options): pass

@functools.wraps(jit)
def passed_on(*args, **kwargs): return jit(*args, **kwargs)

@functools.wraps(jit)
def renamed(*args, **kwargs): return jit(*args, backend=kwargs.pop("platform"), **kwargs)
""",
    "jax/_src/core.py": "class Tracer:\n    def __init__(self, trace): pass\n    def aval(self): pass",
    "jax/config.py": "legacy = 1",
    "jax/tombstone.py": "raise ImportError('It has moved.')",
    "jax/optional.py": "try:\n    import no_such_package\nexcept ImportError:\n    raise ImportError('Install it.')",
    "jaxlib/__init__.py": "",
}


def test_a_release_has_what_importing_it_gives(tmp_path):
    for name, text in TOY.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    run(sys.executable, importing.SCRIPT, tmp_path / "listing", env={"PYTHONPATH": tmp_path})
    name_files.write(tmp_path, "1.0.0", name_files.condensed(json.loads((tmp_path / "listing").read_text())))
    answers = {
        "jax.warns.x": None,
        "jax.raises.x": "jax.raises",
        "jax.kernel.Tracer": None,
        "jax.kernel.Jaxpr.eqns": "jax.kernel.Jaxpr",
        "import jax.kernel": "import jax.kernel",
        "import jax._src.core": None,
        "import jax.tombstone.x": "import jax.tombstone",
        "jax.optional.x": None,
        "jax.Tracer.aval": None,
        "jax.Tracer.__name__": None,
        "jax.Tracer.level": "jax.Tracer.level",
        "jax.Tracer(trace=)": None,
        "jax.Tracer(level=)": "jax.Tracer(level=)",
        "jax.config.update": None,
        "jax.config.legacy": None,
        "jax.config.Tracer": None,
        "jax.config.define": "jax.config.define",
        "config jax_x64": None,
        "config jax_x32": "config jax_x32",
        "jax.jit(inline=)": None,
        "jax.jit(fun=)": "jax.jit(fun=)",
        "jax.pjit(fun=)": "jax.pjit",
        "jax.anything(x=)": None,
        "jax.passed_on(backend=)": None,
        "jax.passed_on(platform=)": "jax.passed_on(platform=)",
        "jax.renamed(platform=)": None,
        "numpy.float": None,
    }
    assert {name: Table(tmp_path).lacks(name, "1.0.0") for name in answers} == answers


RELEASES = {
    "0.9.0": {"jax": {"old": "", "jit": "(a)"}, "jax.util": {"wrap": ""}},
    "0.10.0": {"jax": {"jit": "(a,b)", "brief": ""}},
    "0.10.0.1": {"jax": {"old": "", "jit": "(b)"}, "jax.util": {}},
}


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1), (2, 1, 0)])
def test_releases_may_be_added_in_any_order(tmp_path, order):
    for number in order:
        name_files.write(tmp_path, *list(RELEASES.items())[number])
    found = Table(tmp_path)
    assert [(release, found.whole(release)) for release in found.releases] == list(RELEASES.items())
    assert (tmp_path / "0.10.0.txt").read_text().splitlines()[2:] == ["jax +brief +jit(a,b) -old", "jax.util gone"]
    assert found.having("jax.old") == ["0.9.0", "0.10.0.1"]
    assert found.having("jax.util.wrap") == ["0.9.0"]
    assert found.having("jax.jit(b=)") == ["0.10.0", "0.10.0.1"]
    unlisted = ("0.1", "0.9.7", "0.10", "0.10.0+orin", "2.0.0rc1")
    assert [release for release in unlisted if not found.lacks("jax.brief", release)] == ["0.10", "0.10.0+orin"]


def test_another_format_is_not_misread(tmp_path):
    (tmp_path / "1.0.0.txt").write_text("format 2\njax +jit\n")
    with pytest.raises(ValueError, match="format 1"):
        Table(tmp_path).lacks("jax.jit", "1.0.0")


def test_every_release_has_its_names_and_the_doctors_version_counts_them():
    assert set(tables.versions(FEEDSTOCK)) <= set(table().releases)
    assert table().having("jax.numpy.sum(axis=)") == table().having("config jax_enable_x64") == table().releases
    assert (ROOT / "recipe/doctor/package.yaml").read_text().endswith(f".{len(table().releases)}\n")


@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("import jax.linear_util", "0.4.23"),
        ("jax.config.config", "0.4.24"),
        ("jax.config.define_bool_state", "0.4.24"),
        ("jax.random.KeyArray", "0.4.23"),
        ("jax.ops.index_update", "0.2.27"),
        ("jax.tree_map", "0.5.3"),
        ("jax.lib.xla_bridge.get_backend", "0.7.2"),
        ("jax.device_put_replicated", "0.9.2"),
        ("jax.experimental.hijax.HiPrimitive", "0.11.1"),
    ],
)
def test_the_table_knows_when_a_name_went(name, last):
    assert table().having(name)[-1] == last


def test_an_earlier_doctor_is_worked_out_from_todays_table(tmp_path):
    def doctor(recipe, releases):
        for release in releases:
            name_files.write(recipe / "names", release, RELEASES[release])
        files = {doctor_names.FOLDER + path.name: path.read_bytes() for path in recipe.glob("names/*")}
        return {"cli.py": "today's"} | {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}

    today, earlier = doctor(tmp_path, RELEASES), doctor(tmp_path / "earlier", ["0.9.0", "0.10.0.1"])
    altered = dict.fromkeys([*earlier, f"{doctor_names.FOLDER}7.0.0.txt"], "altered")
    assert doctor_names.narrowed(today, altered, tmp_path) == earlier
    assert doctor_names.narrowed(today, today, tmp_path) == today
    expected = SimpleNamespace(description=SimpleNamespace(version="1.4.3"))
    assert doctor_names.versions(altered, expected, tmp_path) == ("1.4.3", "1.4.2")


def test_names_need_a_final_release():
    assert "such as 0.3.17" in refusal("update", "--names", "../0.3")


@pytest.mark.full
def test_update_lists_a_release_as_the_table_has_it(checkout):
    newest, number = table().releases[-1], checkout / "recipe/doctor/package.yaml"
    (checkout / f"recipe/names/{newest}.txt").unlink()
    number.write_text(number.read_text().replace(f".{len(table().releases)}\n", ".0\n"))
    tool("update", "--names", newest, root=checkout)
    found, known = Table(checkout / "recipe/names").whole(newest), table().whole(newest)
    for subject in ("jax", "jax.numpy", "jax.lax", "jax:config", "config"):
        assert found[subject] == known[subject]
    assert number.read_text() == (ROOT / "recipe/doctor/package.yaml").read_text()
