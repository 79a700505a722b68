"""Fetching conda packages into the cache, and linking them into a prefix."""

import json
import tempfile

import pytest
import rattler
from conda_package_streaming.create import conda_builder
from helpers import servers, toy_packages

from jax_feedstock.core import storage
from jax_feedstock.core.channel import installing
from jax_feedstock.core.errors import InputError, ToolError
from jax_feedstock.core.packages import unpacked

INDEX = {"name": "toy", "version": "1", "build": "0", "build_number": 0, "subdir": "noarch"}
FILE = "toy-1-0.conda"


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Make the record of a package with one file, which a server on loopback has."""
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path / "cache"))
    (tmp_path / "channel/noarch").mkdir(parents=True)
    (tmp_path / "content").write_text("sound")
    entry = {"_path": "share/toy", "path_type": "hardlink", "sha256": storage.sha256(tmp_path / "content")}
    paths = {"paths": [entry | {"size_in_bytes": 5}], "paths_version": 1}
    with conda_builder("toy-1-0", tmp_path / "channel/noarch") as archive:
        archive.add(tmp_path / "content", "share/toy")
        for name, content in (("index.json", INDEX), ("paths.json", paths)):
            (tmp_path / name).write_text(json.dumps(content))
            archive.add(tmp_path / name, f"info/{name}")

    with servers.static(tmp_path / "channel") as url:

        def make(sha256=None):
            digest = bytes.fromhex(sha256 or storage.sha256(tmp_path / "channel/noarch" / FILE))
            return rattler.RepoDataRecord(
                rattler.PackageRecord(**INDEX, sha256=digest), FILE, f"{url}/noarch/{FILE}", url
            )

        yield make


def test_a_damaged_package_is_fetched_again_and_a_sound_one_is_not(record, tmp_path):
    toy = record()
    installing.fetch([toy])
    (cached,) = unpacked.root().glob("toy-*/share/toy")
    cached.write_text("cut")
    with pytest.raises(InputError, match=f"the cache lacks {FILE}"):
        installing.fetch([toy], offline=True)
    installing.install([toy], tmp_path / "first")
    (tmp_path / "channel/noarch" / FILE).unlink()
    installing.install([toy], tmp_path / "second")
    assert (tmp_path / "first/share/toy").read_text() == "sound"
    assert (tmp_path / "second/share/toy").read_text() == "sound"


def test_a_package_with_another_hash_is_refused_and_not_kept(record):
    with pytest.raises(InputError, match=f"but {'0' * 64} is expected"):
        installing.fetch([record("0" * 64)])
    assert not list(unpacked.root().glob("*/share"))


def test_a_failure_is_told_although_rattler_goes_on_with_the_other_packages(tmp_path, monkeypatch):
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path / "cache"))
    paths = {"paths": [{"_path": "toy", "path_type": "no-such-type"}], "paths_version": 1}
    faulty = toy_packages.package(tmp_path, "faulty", "1", "0", info={"paths": paths})
    packages = [faulty, *(toy_packages.package(tmp_path, f"toy{number}", "1", "0") for number in range(100))]
    records = [
        rattler.RepoDataRecord(
            rattler.PackageRecord(**INDEX | {"name": path.name.partition("-")[0]}),
            path.name,
            path.as_uri(),
            tmp_path.as_uri(),
        )
        for path in (package.path for package in packages)
    ]
    monkeypatch.setattr(tempfile, "tempdir", str(storage.fresh_folder(tmp_path / "tmp")))
    for number in range(20):  # which thread is first differs from run to run
        with pytest.raises(ToolError, match=r"the package faulty-1-0\.conda is faulty"):
            installing.install(records, tmp_path / f"env{number}")
    assert [info for info in tmp_path.glob("tmp/**/toy*/info") if not info.parent.is_symlink()] == []  # unpacked again
