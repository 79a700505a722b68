"""A published channel never loses a package, and never shows a broken index."""

import json
import multiprocessing
import random
import sys
import time

import pytest
import zstandard
from helpers import clients, servers
from helpers.checkout import FEEDSTOCK, VERSION, refusal, run, tool
from helpers.tampering import altered, channel_of, edited_json

from jax_feedstock.channel import Channel
from jax_feedstock.channel.repodata_patches import Patches
from jax_feedstock.publish import front_page, publishing
from jax_feedstock.support import storage
from jax_feedstock.upstream.wheelhouse import Wheelhouse

KILLS = 50
CPU = ("noarch/jax-[0-9]*", "noarch/jax-doctor-*", "linux-64/jaxlib-[0-9]*-cpu*", "linux-64/jaxlib-core-*-py313*")


def publish(source, dest):
    publishing.publish(source, Channel(dest), Wheelhouse.at(None, offline=True), FEEDSTOCK, Patches(), None)


def rebuilt(package, folder, number):
    """A channel with a new build of a noarch package and of a linux-64 one."""
    for pattern in CPU[1:3]:
        with altered(package(pattern), folder) as root, edited_json(root / "info/index.json") as index:
            index["build"] += f"_{number}"
    return channel_of(folder)


def as_a_reader_sees(dest):
    """The listed packages. Fails if an index is broken, or lists a file that is not whole."""
    listed = set()
    for index in [*dest.glob("[!.]*/repodata.json"), *dest.glob("[!.]*/repodata.json.zst")]:
        data = index.read_bytes()
        text = zstandard.ZstdDecompressor().stream_reader(data).read() if index.suffix == ".zst" else data
        for name, record in json.loads(text)["packages.conda"].items():
            assert storage.sha256(index.with_name(name)) == record["sha256"]
            listed.add((index.name, name))
    return listed


def in_background(source, dest):
    process = multiprocessing.get_context("fork").Process(target=publish, args=(source, dest))
    process.start()
    return process


@pytest.fixture(scope="module")
def published(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("publish")
    source = channel_of(folder / "source", *map(package, CPU))
    tool("publish", source.root, folder / "a channel", "--url", "https://example.org/jax")
    return folder / "a channel"


def test_it_serves_conda_and_pip_over_http(published, prefix, tmp_path):
    with servers.static(published) as url:
        clients.create(prefix, url, "jax")
        pip = [sys.executable, "-m", "pip", "download", "--isolated", "--no-index", "--no-deps", "--dest", tmp_path]
        assert f"{url}/wheels/" in run(*pip, "--find-links", f"{url}/wheels/", "jaxlib").stdout
    assert VERSION in run(prefix / "bin/jax-doctor", clean=True, check=False).stdout


def test_its_wheels_rebuild_a_release_that_upstream_dropped(published, index, tmp_path):
    choice = ["--accelerator", "cpu", "--python", "3.13", "--platform", "linux-64"]
    assert "index does not have" in refusal("fetch", *choice, "--wheelhouse", tmp_path / "empty")
    assert "2 wheels" in tool("fetch", *choice, "--wheelhouse", published / "wheels").stdout


def test_a_rebuild_that_only_reorders_its_constraints_is_skipped(published, package, tmp_path):
    with altered(package(CPU[3]), tmp_path, relist=False) as root, edited_json(root / "info/index.json") as index:
        assert len(index["constrains"]) > 1
        index["constrains"].reverse()
    before = as_a_reader_sees(published)
    tool("publish", channel_of(tmp_path).root, published)
    assert as_a_reader_sees(published) == before


def test_the_front_page_has_the_install_line_and_the_table(published):
    page = (published / "index.html").read_text()
    assert "https://example.org/jax</span> -c conda-forge jax" in page
    assert f"<tr><td>{VERSION}<td>linux-64<td>3.13<td>cpu\n" in page


def test_the_front_page_escapes_what_it_shows(published):
    records = [record | {"subdir": "<script>"} for record in Channel(published).records().values()]
    page = front_page.render(records, "https://example.org/<script>", FEEDSTOCK.catalog)
    assert ("<script>" not in page, page.count("&lt;script&gt;")) == (True, 2)


def test_build_does_not_write_into_it(published):
    assert "is a published channel" in refusal("build", "--output", published)


def test_the_same_name_is_skipped_if_equal_and_refused_if_not(package, tmp_path):
    original = package(CPU[1])
    publish(channel_of(tmp_path / "first", original), tmp_path / "dest")
    with altered(original, tmp_path / "again") as root, edited_json(root / "info/index.json") as index:
        index["timestamp"] += 1
    assert "Added 0" in tool("publish", channel_of(tmp_path / "again").root, tmp_path / "dest").stdout
    with altered(original, tmp_path / "other") as root:
        (root / "site-packages/jax_doctor/cli.py").write_text("")
    other = channel_of(tmp_path / "other", package(CPU[2]))
    assert "already published with other content" in refusal("publish", other.root, tmp_path / "dest")
    assert [path.read_bytes() for path in Channel(tmp_path / "dest").package_files()] == [original.read_bytes()]


def test_a_package_that_fails_the_audit_is_not_published(package, tmp_path):
    with altered(package(CPU[1]), tmp_path / "source") as root:
        (root / "info/licenses/LICENSE.txt").unlink()
    assert "[licence]" in refusal("publish", channel_of(tmp_path / "source").root, tmp_path / "dest")
    assert not (tmp_path / "dest").exists()


def test_a_lost_file_stops_it_rather_than_leave_the_index(package, tmp_path):
    publish(rebuilt(package, tmp_path / "1", 1), tmp_path / "dest")
    Channel(tmp_path / "dest").package_files()[0].unlink()
    assert "missing or have changed" in refusal("publish", rebuilt(package, tmp_path / "2", 2).root, tmp_path / "dest")


def test_a_patch_mends_a_bound_for_good_and_leaves_the_file(package, tmp_path):
    source = channel_of(tmp_path / "source", *map(package, CPU))
    rule = "  - {match: jax *, reason: a test, depends: [numpy <2.4], constrains: [flax <1]}"
    (tmp_path / "patches.yaml").write_text(f"format: 1\npatches:\n{rule}\n")
    publish(source, tmp_path / "dest")
    assert clients.solve("micromamba", [tmp_path / "dest"], "jax")["numpy"][0] >= "2.4"
    tool("publish", source.root, tmp_path / "dest", "--patches", tmp_path / "patches.yaml")
    publish(rebuilt(package, tmp_path / "later", 1), tmp_path / "dest")  # without the rule
    assert clients.solve("micromamba", [tmp_path / "dest"], "jax")["numpy"][0] < "2.4"
    jax = tmp_path / "dest/noarch" / package(CPU[0]).name
    assert Channel(tmp_path / "dest").records()[jax]["constrains"] == ["flax <1"]
    assert jax.read_bytes() == package(CPU[0]).read_bytes()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_kills_at_random_moments_lose_nothing(package, tmp_path):
    """The publisher is forked, so that the moments fall in its work and not in Python's start."""
    dest, chance = tmp_path / "dest", random.Random(0)
    sources = (rebuilt(package, tmp_path / str(number), number) for number in range(10 * KILLS))
    source, start = next(sources), time.monotonic()
    in_background(source, dest).join()
    duration, seen, kills, offered = time.monotonic() - start, as_a_reader_sees(dest), 0, 2
    while kills < KILLS:
        source = next(sources)
        process, moment = in_background(source, dest), time.monotonic() + chance.uniform(0, duration * 1.2)
        time.sleep(max(0, moment - time.monotonic()))
        process.kill()
        process.join()
        kills += process.exitcode == -9
        assert seen <= (seen := as_a_reader_sees(dest))
        publish(source, dest)
        offered += 2
    assert len(as_a_reader_sees(dest)) == 2 * offered
    tool("verify", dest)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_two_at_once_both_land_while_a_reader_looks_on(package, tmp_path):
    sources = [rebuilt(package, tmp_path / str(number), number) for number in range(10)]
    seen = set()
    for pair in zip(sources[::2], sources[1::2], strict=True):
        processes = [in_background(source, tmp_path / "dest") for source in pair]
        while any(process.is_alive() for process in processes):
            assert seen <= (seen := as_a_reader_sees(tmp_path / "dest"))
        assert [process.exitcode for process in processes] == [0, 0]
    assert len(Channel(tmp_path / "dest").records()) == 20
