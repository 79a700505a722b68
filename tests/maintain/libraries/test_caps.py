"""The search for the release that breaks a library, and the rules that come of it."""

import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers.checkout import FEEDSTOCK, refusal, tool

from jax_feedstock.core.channel import machines, repodata_patches
from jax_feedstock.core.channel.solving import FORGE, Solver
from jax_feedstock.core.names import table
from jax_feedstock.core.packages.sources import Recipe
from jax_feedstock.maintain.libraries import rules, running, verdicts
from jax_feedstock.maintain.libraries.judging import Case, Losses
from jax_feedstock.maintain.libraries.pairing import Pairing
from jax_feedstock.maintain.libraries.running import Result
from jax_feedstock.maintain.libraries.subjects import Subject
from jax_feedstock.maintain.libraries.verdicts import Verdict

RELEASES = [f"1.{number}" for number in range(32)]
SUBJECT = Subject("lib", "1", "PyPI", time=3)


def test_a_loss_is_dated_by_the_first_release_that_lacks_the_name(tmp_path):
    (tmp_path / "lib.py").write_text("import jax, os\ndef step(): jax.tree_map.x, jax.never, jax.linear_util, os.sep")
    (tmp_path / "jax").mkdir()
    uses = running._uses("lib", [(tmp_path, Path("lib.py"))], [tmp_path])
    losses = Losses(["0.4.30", "0.5.3", "0.6.0", "0.6.2"], table())
    assert losses.of(uses, "0.5.3") == {}
    assert losses.of(uses, "0.6.2") == {"jax.tree_map": "0.6.0"}


def search(outcome, lost=None):
    """The verdict, and the releases that were run. `outcome` is told whether the other packages were kept."""
    candidates, ran = {release: SimpleNamespace(time=number + 1) for number, release in enumerate(RELEASES)}, []

    def newest(_, releases, more=(), like=None):
        fields = {"from_forge": [], "more": list(more), "is_kept": bool(like)}
        fields["python"] = max(12 if releases[-1:] in (["1.30"], ["1.31"]) else 11, like.python if like else 0)
        return SimpleNamespace(release=releases[-1], **fields) if releases else None

    def run(_, choice):
        ran.append(choice.release)
        return Result("import lib", outcome(RELEASES.index(choice.release), choice), [])

    def of(_, release):
        return {name: first for name, first in (lost or {}).items() if RELEASES.index(first) <= RELEASES.index(release)}

    pairing = SimpleNamespace(candidates=candidates, newest=newest, run=run)
    return Case(SUBJECT, pairing, SimpleNamespace(of=of)).verdict(), ran


@pytest.mark.parametrize("first", range(3, 32))
def test_it_finds_the_first_release_that_fails(first):
    verdict, ran = search(lambda number, _: "TypeError" if number >= first else "")
    assert verdict.passes == RELEASES[first - 1]
    assert verdict.breaks == RELEASES[first]
    assert verdict.line == "TypeError"
    assert len(ran) <= 9


def test_a_lost_name_narrows_it_and_a_run_still_decides():
    def outcome(number, _):
        return "no attribute 'Jaxpr'" if number >= 20 else ""

    assert search(outcome, {"jax.core.Jaxpr": "1.20"})[1] == ["1.31", "1.19", "1.20", "1.19"]
    assert search(outcome, {"jax.core.Jaxpr": "1.10"})[0].breaks == "1.20"


def test_what_is_not_jaxs_fault_gives_no_rule():
    verdict, _ = search(lambda number, choice: "numpy has no such" if number > 9 and not choice.is_kept else "")
    assert str(verdict).endswith("runs on 1.31; it fails with the newest of its other needs: numpy has no such")
    # The last two releases need Python 3.12.
    verdict, _ = search(lambda _, choice: "no distutils" if choice.python == 12 else "")
    assert str(verdict).endswith("runs on 1.29; it fails with the other packages that come with 1.30: no distutils")
    verdict, _ = search(lambda *_: "SyntaxError")
    assert re.search("undecided; it fails on each release tried, .*: SyntaxError$", str(verdict))
    verdict, _ = search(lambda _, choice: "" if "six" in choice.more else "No module named 'six'")
    assert str(verdict).endswith("runs on 1.31; its package forgets six")


def tried(version, passes, breaks="", oldest=""):
    return Verdict("lib", version, "conda-forge", "9", oldest, passes, breaks, "import lib", "Error: it's: bad")


def test_a_rule_shuts_out_no_version_that_runs(tmp_path):
    found = [tried("1", "2", "3"), tried("2", "9"), tried("3", "4", "5"), replace(tried("4", ""), note="undecided")]
    assert [rules.caps(found, release) for release in ("2", "3", "5")] == [[], ["lib >1"], ["lib >1,!=3"]]
    rules.write(tmp_path, found)
    assert [rule.match for rule in repodata_patches.load(tmp_path / "library_caps.yaml").rules] == [
        "jax >=3",
        "jax >=5",
    ]
    verdicts.save(tmp_path, found)
    assert list(verdicts.load(tmp_path).values()) == found


def test_a_library_that_is_left_with_no_jax_is_reported_with_the_release_to_add():
    found = [tried("1", "2", "3"), tried("2", "6", "7", oldest="5")]
    assert [rules.stranded(found, releases) for releases in (["4", "9"], ["5", "9"], ["1"])] == [{"lib": "6"}, {}, {}]
    assert rules.advice(found, ["9"]).endswith("build --release 6")


def test_the_rules_are_those_of_the_trials(tmp_path):
    rules.write(tmp_path, verdicts.load(FEEDSTOCK.recipe).values())
    assert (tmp_path / "library_caps.yaml").read_text() == (FEEDSTOCK.recipe / "library_caps.yaml").read_text()


@pytest.mark.full
def test_a_library_from_pypi_gets_the_newest_release_that_it_allows():
    catalog = FEEDSTOCK.catalog
    pairing = Pairing(Recipe(FEEDSTOCK, "linux-64"), Solver((FORGE,), machines.here("linux-64", catalog)), lambda _: [])
    subject = Subject("chex", "0.1.92", "PyPI")
    assert pairing.newest(subject, ["0.4.30"]) is None
    environment = pairing.newest(subject, ["0.4.30", "0.9.1", "0.9.2"])
    assert environment.release == "0.9.2"
    assert environment.pins["chex"] == "0.1.92"
    assert not {"jax", "jaxlib"} & environment.pins.keys()
    assert pairing.run(subject, environment).failure == ""


@pytest.mark.full
def test_a_real_search_gives_the_same_and_is_not_repeated(checkout):
    path, known = checkout / "recipe/library_trials.yaml", verdicts.load(checkout / "recipe")
    text = path.read_text()
    verdicts.save(checkout / "recipe", [old for old in known.values() if old.name != "jax-dataclasses"])
    assert "[1/1] jax-dataclasses" in tool("caps", "jax-dataclasses", root=checkout).stdout
    assert path.read_text() == text
    assert "[1/" not in tool("caps", "jax-dataclasses", root=checkout).stdout
    assert "flax" in refusal("caps", "flaks", root=checkout)
