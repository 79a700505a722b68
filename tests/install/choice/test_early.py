"""Projects from before 0.4.13, whose jaxlib PyPI has deleted."""

import json
import zipfile
from datetime import datetime, timezone

import pytest
from helpers.bundles import offline
from helpers.checkout import FEEDSTOCK, run, tool
from helpers.projects import read, write

from jax_feedstock.core.channel import access, machines, solving
from jax_feedstock.core.errors import InputError
from jax_feedstock.core.packages import early, sources
from jax_feedstock.install.choice import clashes
from jax_feedstock.install.choice.candidates import Candidates
from jax_feedstock.install.choice.query import Constraints, Preferences, Query
from jax_feedstock.install.environment.converting import Conversion

SOURCE = sources.Recipe(FEEDSTOCK, "linux-64")
OURS = frozenset(offer.release for offer in SOURCE.offers)
NO_DRIVER = {"CONDA_OVERRIDE_CUDA": ""}
ROW_32 = "jax==0.3.17\njaxlib==0.3.15\n"
STEP = "import jax, jax.scipy.linalg as la; print(jax.grad(lambda x: la.expm(x * jax.numpy.eye(2)).sum())(0.0))"


def record(name, version, build="0", *depends):
    fields = {"name": name, "version": version, "build": build, "build_number": 0, "subdir": "linux-64"}
    return fields | {"depends": list(depends), "timestamp": 1_600_000_000_000}


def jaxlib(version, build, python, *more):
    return record("jaxlib", version, build, f"python {python}.*", "numpy", "scipy", *more)


@pytest.fixture(scope="module")
def forge_folder(tmp_path_factory):
    """As loose as conda-forge's own records, and with the CUDA builds that a mirror may lack."""
    releases = ("0.2.27", "0.3.14", "0.3.17", "0.3.21", "0.3.25", "0.4.3")
    records = [
        *(record("python", f"{python}.1", "0_cpython") for python in ("3.7", "3.9", "3.10")),
        *(record("numpy", version) for version in ("1.22.4", "1.23.5", "1.24.4", "1.26.4")),
        *(record("scipy", version) for version in ("1.8.1", "1.11.4", "1.13.1")),
        *(record("jax", version, "pyh0", "jaxlib", "numpy", "python >=3.7") for version in releases),
        record("pip", "25.0"),
        jaxlib("0.1.75", "py39h0_0", "3.9"),
        jaxlib("0.3.10", "cpu_py310h0_0", "3.10"),
        jaxlib("0.3.15", "cpu_py310h0_0", "3.10"),
        jaxlib("0.3.15", "cuda112py310h0_200", "3.10", "__cuda >=11.2"),
        jaxlib("0.3.20", "cpu_py39h0_0", "3.9"),
        jaxlib("0.3.22", "cpu_py37h0_0", "3.7"),
        jaxlib("0.4.3", "cpu_py310h0_0", "3.10"),
        jaxlib("0.4.12", "cpu_py310h0_0", "3.10"),
    ]
    folder = tmp_path_factory.mktemp("forge")
    solving.write_index(records, FEEDSTOCK.catalog, folder)
    return folder


@pytest.fixture
def query(forge_folder, tmp_path, monkeypatch):
    real = access.addresses
    monkeypatch.setattr(
        access, "addresses", lambda name: real(forge_folder.as_uri() if name == solving.FORGE else name)
    )

    def make(text, driver="", **fields):
        machine = machines.usual("linux-64", FEEDSTOCK.catalog)
        name = "environment.yml" if text.startswith("dependencies") else "requirements.txt"
        return Query(
            read(tmp_path, name, text), SOURCE, machine.having({"__cuda": driver}) if driver else machine, **fields
        )

    return make


def versions(choice, names=("jax", "jaxlib", "python")):
    return " ".join(str(choice.packages[name].version) for name in names)


def test_each_jax_is_paired_only_with_a_jaxlib_that_it_accepts(query):
    assert [f"{offer.release} {offer.jaxlib}" for offer in Candidates(query("jax")).early] == [
        "0.4.3 0.4.3",
        "0.3.25 0.3.22",
        "0.3.21 0.3.20",
        "0.3.21 0.3.15",
        "0.3.17 0.3.15",
        "0.3.14 0.3.10",
        "0.2.27 0.1.75",
    ]


@pytest.mark.parametrize(
    ("text", "expected", "departs"),
    [
        (ROW_32, "0.3.17 0.3.15 3.10.1", False),
        ("jax<0.3", "0.2.27 0.1.75 3.9.1", False),
        ("jax<0.4", "0.3.21 0.3.20 3.9.1", False),
        ("dependencies: [python=3.7, jax]", "0.3.25 0.3.22 3.7.1", False),
        ("jax==0.2.12", "0.2.27 0.1.75 3.9.1", True),
        ("jaxlib==0.1.65+cuda110", "0.2.27 0.1.75 3.9.1", True),
        ("jax[cuda11_cudnn82]==0.3.13", "0.3.14 0.3.10 3.10.1", True),
        ("jax==0.3.19", "0.3.21 0.3.15 3.10.1", True),
        ("jax==0.4.5", "0.4.3 0.4.3 3.10.1", True),
        ("dependencies: [python=3.9, jax=0.3.17]", "0.3.21 0.3.20 3.9.1", True),
    ],
)
def test_a_pin_gets_its_release_or_the_nearest_of_its_series(query, text, expected, departs):
    choice = clashes.choose(query(text))
    assert versions(choice) == expected
    assert any("the nearest is taken" in note.what for note in choice.notes) == departs
    assert ("jax" in choice.overridden) == departs
    assert any("conda-forge's builds" in reason for reason in choice.reasons)
    assert not choice.ours


def test_a_gap_in_our_own_releases_gets_the_nearest_of_them(query):
    nearest = Candidates(query("jax==0.4.16\njaxlib==0.4.16")).for_missing_pin()
    assert [offer.release for offer in nearest[:2]] == ["0.4.18", "0.4.14"]
    assert Candidates(query("dependencies: [python=3.12, jax=0.4.13]")).for_missing_pin() == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("jax==0.2.27", "1.22.4 1.8.1"),
        ("dependencies: [jax=0.3.17, numpy>=1.16]", "1.23.5 1.11.4"),
        ("dependencies: [jax=0.3.17, numpy=1.24.4]", "1.24.4 1.11.4"),
    ],
)
def test_numpy_and_scipy_are_of_its_time_unless_the_file_pins_them(query, text, expected):
    assert versions(clashes.choose(query(text)), ("numpy", "scipy")) == expected


@pytest.mark.parametrize(
    ("text", "driver", "build"),
    [
        (ROW_32, "12.9", "cuda112"),
        (ROW_32, "11.0", "cpu"),
        ("jax[cuda]==0.3.17", "", "cpu"),
        ("jax[cuda]==0.4.3", "12.9", "cpu"),
    ],
)
def test_a_cuda_build_is_taken_only_if_it_solves_for_the_driver(query, text, driver, build):
    choice = clashes.choose(query(text, driver))
    assert choice.packages["jaxlib"].build.startswith(build)
    assert build.startswith(choice.accelerator)
    assert ("no CUDA build fits" in choice.reasons[-1]) == (build == "cpu")


def test_what_is_ruled_out_leads_to_the_next_nearest_but_never_past_a_pin_that_is_there(query):
    assert clashes.choose(query("jax", ruled_out=OURS)).release == "0.4.3"
    assert clashes.choose(query("jax==0.3.13", ruled_out=frozenset({"0.3.14"}))).release == "0.3.17"
    assert clashes.attempt(query("jax==0.3.17", ruled_out=frozenset({"0.3.17"}))) is None


def test_what_is_possible_ignores_what_is_ruled_out(query):
    def possible(text):
        return [offer.release for offer in Candidates(query(text, ruled_out=OURS)).possible()]

    assert possible("jax<0.4.18") == ["0.4.14", "0.4.13", "0.4.3", "0.3.21", "0.3.17", "0.3.14", "0.2.27"]
    assert possible(ROW_32) == ["0.3.17"]
    assert possible("jax==0.3.13") == ["0.3.21", "0.3.17", "0.3.14"]


def test_a_date_a_named_release_and_an_earlier_choice_reach_them(query):
    june = Constraints(as_of=datetime(2022, 6, 1, tzinfo=timezone.utc))
    assert clashes.choose(query("jax", constraints=june)).release == "0.2.27"
    assert clashes.choose(query("jax==0.3.13", constraints=june)).release == "0.3.14"
    assert clashes.attempt(query(ROW_32, constraints=june)) is None
    assert clashes.choose(query("jax", constraints=Constraints(releases=("0.3.17",)))).release == "0.3.17"
    assert clashes.choose(query("jax", preferences=Preferences("0.3.17", "3.10"))).release == "0.3.17"
    assert early.versions_before(["0.4.13"])[-2:] == ["0.4.12", "0.4.13"]


def test_a_series_that_conda_forge_lacks_is_refused(query):
    with pytest.raises(InputError, match=r"`jax==0\.1\.75` .* is older than"):
        clashes.choose(query("jax==0.1.75"))


def test_a_converted_file_takes_them_from_conda_forge_with_the_numpy_of_their_time(query):
    asked = query("jax[cuda]==0.3.17", "12.9")
    lines = Conversion(asked, clashes.choose(asked), "https://example.org/jax").environment_yml().split()
    assert {"conda-forge", "jax==0.3.17", "jaxlib=0.3.15=cuda112py310*", "numpy==1.23.5", "scipy==1.11.4"} <= set(lines)
    assert "https://example.org/jax" not in lines


def dry_run(folder, text, *flags):
    file = write(folder, "requirements.txt", text)
    return json.loads(tool("create", file, "--dry-run", "--json", *flags, env=NO_DRIVER).stdout)


def library(folder, name, version, *needs):
    """The line that lets a project find it."""
    info = f"{name.replace('-', '_')}-{version}"
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Requires-Dist: {need}" for need in needs]
    (folder / "links").mkdir()
    with zipfile.ZipFile(folder / f"links/{info}-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{info}.dist-info/METADATA", "\n".join(lines))
        archive.writestr(f"{info}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}.dist-info/RECORD", "")
    return f"-f {folder / 'links'}\n"


@pytest.mark.full
@pytest.mark.parametrize(
    ("needs", "series"),
    [(["jax<0.4"], "0.3."), (["jax==0.2.12", "jaxlib==0.1.65"], "0.2."), (["jax==0.4.16"], "0.4.1")],
)
def test_a_library_that_needs_an_early_jax_gets_one(tmp_path, needs, series):
    report = dry_run(tmp_path, library(tmp_path, "toy-of-its-time", "1", *needs) + "toy-of-its-time")
    assert report["release"].startswith(series)
    assert [pin["name"] for pin in report["pypi"]] == ["toy-of-its-time"]


@pytest.mark.full
def test_a_release_that_is_known_to_break_a_library_is_taken_only_if_the_pins_leave_no_other(tmp_path):
    text = library(tmp_path, "sella", "0.0.0.1", "jax>=0.5") + "sella==0.0.0.1\n"
    done = tool("create", write(tmp_path, "requirements.txt", text), "--dry-run", env=NO_DRIVER, check=False)
    assert done.returncode
    assert "sella 0.0.0.1 is known to break on JAX 0." in done.stderr
    assert dry_run(tmp_path, f"{text}jax==0.6.2")["release"] == "0.6.2"


@pytest.mark.full
def test_row_32_computes_and_a_second_create_keeps_it(tmp_path, prefix):
    for text in (ROW_32, "jax\ntqdm\n"):
        done = tool("create", write(tmp_path, "requirements.txt", text), "--prefix", prefix, "--json", env=NO_DRIVER)
        report = json.loads(done.stdout)
        assert "{release} {jaxlib} {python}".format(**report) == "0.3.17 0.3.15 3.10"
        assert "conda-forge's builds" in done.stderr
    assert float(run(prefix / "bin/python", "-c", STEP).stdout) == pytest.approx(2)
    assert "No broken requirements" in run(prefix / "bin/pip", "check").stdout


@pytest.mark.full
def test_a_bundle_of_2021_installs_and_computes(tmp_path, channel):
    text = library(tmp_path, "toy-of-its-time", "1", "jax==0.2.12") + "toy-of-its-time\njax==0.2.12\n"
    tool("bundle", channel, tmp_path / "bundle", "--for", write(tmp_path, "requirements.txt", text), env=NO_DRIVER)
    assert "jax-doctor" not in offline(tmp_path, "sh", "bundle/install.sh", "env").stdout
    assert float(offline(tmp_path, "env/bin/python", "-c", STEP).stdout) == pytest.approx(2)
