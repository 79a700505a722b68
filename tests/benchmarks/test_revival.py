"""The revival benchmark's set, and how its results are read and counted."""

import ast
from collections import Counter
from datetime import date

import pytest

from benchmarks.bench import FEEDSTOCK, VERSION
from benchmarks.revival import cases, command, tables, trial
from benchmarks.revival.cases import Case
from benchmarks.revival.trial import Finished, Result
from jax_feedstock.core import yamlfile
from jax_feedstock.core.errors import InputError

OLD = Case("flax==0.3.6", date(2021, 10, 27))
LATER = Case("optax==0.1.4", date(2022, 11, 21))


def test_the_set_has_ten_versions_a_year_and_twenty_current_libraries():
    known = cases.load()
    assert Counter(case.group for case in known) == {**{str(year): 10 for year in range(2021, 2027)}, "current": 20}
    assert len({case.requirement.partition("==")[0] for case in known if case.uploaded}) >= 30


def test_each_case_has_a_job_that_asserts_and_each_job_a_case():
    jobs = {case.job for case in cases.load()}
    assert jobs == set(cases.JOBS.glob("*.py"))
    for job in jobs:
        tree = ast.parse(job.read_text(), feature_version=(3, 8))
        assert any(isinstance(node, ast.Assert) for node in tree.body), job.name


def test_uv_gets_the_newest_python_that_the_feedstock_builds():
    config = yamlfile.read(FEEDSTOCK.recipe / "conda_build_config.yaml", "")
    assert list(trial.PYTHONS)[-1] == config.mapping()["python"].items()[-1].text()


def test_cases_are_chosen_by_year_or_pattern():
    assert [case.requirement for case in command.chosen(["flax==*"])] == ["flax==0.3.6", "flax==0.10.2"]
    assert len(command.chosen(["2021", "flax==*"])) == 11
    with pytest.raises(InputError, match="no case matches 2019"):
        command.chosen(["2019"])


@pytest.mark.parametrize(
    ("exit_code", "stderr", "error"),
    [
        (1, "Traceback\nKeyError: 1\n\nTraceback\n  File x\nImportError: no y\n", "ImportError: no y"),
        (2, "Using Python\nerror: No solution\n  cause: no jaxlib\n", "No solution cause: no jaxlib"),
        (-11, "", "exit code -11"),
        (None, "Building numpy", "stopped after 9 s"),
    ],
)
def test_a_failure_is_told_by_its_cause(exit_code, stderr, error):
    assert Finished(exit_code, "", stderr, 9).error == error


def test_the_tables_count_passes_and_name_failures_and_what_is_held_back():
    text = tables.markdown(
        {
            (OLD, "create"): Result(jax="0.2.27"),
            (LATER, "create"): Result(jax=VERSION),
            (OLD, "uv"): Result("job", "ImportError: a | b", jax=VERSION),
            (LATER, "uv"): Result(jax=VERSION),
            (Case("chex"), "create"): Result(jax="0.9.2"),
            (Case("optax"), "create"): Result(jax=tables.NEWEST),
        }
    )
    assert "| 2021 | 1 of 1 | 0 of 1 | not run |" in text
    assert "| all | 2 of 2 (100%) | 1 of 2 (50%) |" in text
    assert f"2 of 2 pass. Held back from JAX {tables.NEWEST}: chex (0.9.2)." in text
    assert f"| `flax==0.3.6` | {VERSION} | job | ImportError: a \\| b |" in text
