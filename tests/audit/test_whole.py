"""`verify` reports any damage to a sound package or channel."""

import json
import shutil
import uuid

import pytest
from helpers.checkout import FEEDSTOCK, refusal, tool
from helpers.tampering import altered, channel_of, edited_json
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jax_feedstock import audit
from jax_feedstock.channel import Channel, indexing
from jax_feedstock.upstream.wheelhouse import Wheelhouse

PLUGIN = "linux-64/jax-cuda12-plugin-*-py313*"
SMALL = ("noarch/jax-doctor-*", "noarch/jax-gpu-*", "linux-64/jaxlib-*-cuda12_whl_2*")
WHEELHOUSE = Wheelhouse.at(None, offline=True)
numbers = st.integers(0, 10**6)


def faults(channel, whole=False):
    return "\n".join(map(str, audit.faults(channel, WHEELHOUSE, FEEDSTOCK, channel.package_files(), whole=whole)))


def pick(items, number):
    assume(items)
    return sorted(items)[number % len(items)]


def flip(path, number):
    data = bytearray(path.read_bytes() or b"\0")
    data[number % len(data)] ^= 1
    path.unlink()
    path.write_bytes(data)


def other(value, number):
    """A value of the same kind that differs."""
    if isinstance(value, list):
        spec = pick(value, number)
        rest = [each for each in value if each != spec]
        return [rest, [*value, "six"], [*rest, f"{spec.split()[0]} >=0.0.1"], [*value, "numpy >=2.2 <2.4"]][number % 4]
    return value + 1 if isinstance(value, int) else f"{value}1"


FILE_DAMAGE = {
    "edit": flip,
    "delete": lambda path, _: path.unlink(),
    "delete its folder": lambda path, _: shutil.rmtree(path.parent),
    "add": lambda path, _: shutil.copy(path, path.with_name("extra.py")),
    "rename": lambda path, _: path.rename(path.with_name(f"x{path.name}")),
    "link": lambda path, _: (path.unlink(), path.symlink_to("__init__.pyi")),
}


@pytest.mark.parametrize(("pattern", "examples"), [(SMALL[0], 20), ("noarch/jax-[0-9]*", 5), (PLUGIN, 8)])
def test_any_damage_to_the_files(package, tmp_path, pattern, examples):
    @settings(max_examples=examples)
    @given(kind=st.sampled_from(list(FILE_DAMAGE)), which=numbers, where=numbers, relist=st.booleans())
    def check(kind, which, where, relist):
        with altered(package(pattern), folder := tmp_path / uuid.uuid4().hex, relist) as root:
            files = [path for path in root.rglob("*") if path.is_file() and root / "info" not in path.parents]
            path = pick(files, which)
            assume(kind != "edit" or path.suffix != ".pyc")  # a line number there is not compared
            FILE_DAMAGE[kind](path, where)
        assert faults(channel_of(folder))

    check()


@settings(max_examples=30)
@given(
    pattern=st.sampled_from(SMALL),
    key=st.sampled_from(
        ["name", "version", "build", "build_number", "depends", "constrains", "noarch", "track_features"]
    ),
    number=numbers,
)
def test_any_damage_to_the_metadata(package, tmp_path, pattern, key, number):
    folder = tmp_path / uuid.uuid4().hex
    with altered(package(pattern), folder) as root, edited_json(root / "info/index.json") as index:
        index[key] = other(index.get(key, ["six"] if key == "constrains" else ""), number)
        assume(index[key])
    assert faults(channel_of(folder))


@pytest.fixture(scope="module")
def sound(package, tmp_path_factory):
    """A built channel and a published one."""
    built = channel_of(tmp_path_factory.mktemp("built"), package(SMALL[0])).root
    tool("publish", built, published := tmp_path_factory.mktemp("published"), "--offline")
    assert [faults(Channel(each), whole=True) for each in (built, published)] == ["", ""]
    return built, published


@settings(max_examples=60)
@given(which=st.integers(0, 1), kind=st.sampled_from(["delete", "cut", "field", "flip"]), a=numbers, b=numbers)
def test_any_damage_to_the_channel(sound, tmp_path, which, kind, a, b):
    root = shutil.copytree(sound[which], tmp_path / uuid.uuid4().hex)
    lasting = [*root.glob("noarch/*.conda"), *root.glob("published*")]
    if kind == "flip":
        flip(pick(lasting, a), b)
    elif kind == "field":
        with edited_json(root / "noarch" / indexing.INDEX_FILES[a % 2]) as index:
            (record,) = index["packages.conda"].values()
            key = pick(record, a // 2)
            record[key] = other(record[key], b)
    else:
        path = pick([*lasting, *root.glob("*/repodata*")], a)
        path.unlink() if kind == "delete" else path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert faults(Channel(root), whole=True)


def test_bytecode_of_another_source(package, tmp_path):
    with altered(package(PLUGIN), tmp_path) as root:
        path = next(root.rglob("conda_driver*.pyc"))
        path.write_bytes(path.read_bytes().replace(b"libcuda.so.1", b"libevil.so.1"))
    assert faults(channel_of(tmp_path)).endswith("conda_driver.cpython-313.pyc is not compiled from its source")


def test_one_pythons_files_under_anothers_name(package, tmp_path):
    with altered(package(PLUGIN), tmp_path) as root:
        (root / "lib/python3.13").rename(root / "lib/python3.12")
        index = json.loads((root / "info/index.json").read_text().replace("313", "312"))
        index["depends"] = [spec.replace("3.13", "3.12").replace("3.14", "3.13") for spec in index["depends"]]
        (root / "info/index.json").write_text(json.dumps(index))
    assert "should have been made from jax_cuda12_plugin" in faults(channel_of(tmp_path))


def test_a_version_with_no_table(package, tmp_path):
    with altered(package(SMALL[1]), tmp_path) as root, edited_json(root / "info/index.json") as index:
        index["version"] = "7.7.7"
    assert "no release table has 7.7.7" in faults(channel_of(tmp_path))


def test_a_channel_with_jaxlib_and_no_core(package, tmp_path):
    channel_of(tmp_path, package(SMALL[0]), package("linux-64/jaxlib-[0-9]*-cpu*"))
    assert "needs jaxlib-core" in refusal("verify", tmp_path)


def test_a_variant_that_does_not_solve(source, tmp_path):
    channel = channel_of(tmp_path, *Channel(source).package_files())
    channel.reindex(lambda _, record: {"constrains": ["numpy <1"]} if "constrains" not in record else {})
    assert "linux-64 cpu: cannot be installed" in refusal("verify", tmp_path)
