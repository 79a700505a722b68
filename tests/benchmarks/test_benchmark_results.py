"""The arithmetic behind the benchmarks' verdicts."""

import pytest

from benchmarks import report
from benchmarks.bench import Bench
from benchmarks.results import Row


def row(ours, peer, target=1.03):
    return Row("a measure", "ms", ours, "pip", peer, target)


def test_a_slowdown_shows_through_drift_in_the_machines_speed():
    peer = [10, 40, 20, 80, 15, 30]
    slower = row([1.05 * time for time in peer], peer)
    assert (slower.ratio, *slower.interval) == pytest.approx((1.05, 1.05, 1.05))
    assert not slower.is_met
    assert row(peer, peer).is_met


def test_one_limit_holds_for_every_round():
    assert row([2, 9, 3], [5], 1).ratio == pytest.approx(0.6)


@pytest.mark.parametrize(("rounds", "ranks"), [(5, None), (6, (1, 6)), (20, (6, 15)), (100, (40, 61))])
def test_the_interval_has_the_ranks_of_the_sign_test(rounds, ranks):
    assert row(range(rounds, 0, -1), [1]).interval == ranks


def test_the_chart_has_the_tables_comparisons_with_other_installers(tmp_path):
    rows = [row([3] * 6, [2]), row([101], [100]), row([1], [2], None), Row("a build", "s", [1], "limit", [2], 1)]
    found = report.bars(report.table(rows, Bench(tmp_path, 1)))
    assert found == [("a measure / pip", *bar) for bar in ((1.5, True), (1.01, False), (0.5, False))]
