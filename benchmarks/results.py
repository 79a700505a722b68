"""One measure of this channel beside one peer."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle


@dataclass(frozen=True)
class Row:
    measure: str
    unit: str
    ours: Sequence[float]  # one value for each round
    peer_name: str
    peer: Sequence[float]  # the same rounds, or one value that holds for all
    target: float | None  # the highest ratio of ours to the peer's that meets it

    @property
    def _ratios(self) -> list[float]:
        """Round by round, which cancels the drift in the machine's speed."""
        return sorted(ours / peer for ours, peer in zip(self.ours, cycle(self.peer)))

    @property
    def ratio(self) -> float:
        return statistics.median(self._ratios)

    @property
    def interval(self) -> tuple[float, float] | None:
        """The sign test's 95% confidence interval for `ratio`. Fewer than six rounds give none."""
        ratios, rounds = self._ratios, len(self.ours)
        tails = accumulate(math.comb(rounds, count) / 2**rounds for count in range(rounds))
        rank = sum(tail <= 0.025 for tail in tails)
        return (ratios[rank - 1], ratios[-rank]) if rank else None

    @property
    def is_met(self) -> bool:
        return self.target is None or self.ratio <= self.target
