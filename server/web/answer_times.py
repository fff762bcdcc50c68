"""How long answers have taken. It counts by itself, so that prometheus-client is loaded only if asked for."""

from bisect import bisect_left
from itertools import accumulate

_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)  # seconds


class AnswerTimes:
    def __init__(self) -> None:
        self._counts, self.total = [0] * (len(_BOUNDS) + 1), 0.0

    def add(self, seconds: float) -> None:
        self._counts[bisect_left(_BOUNDS, seconds)] += 1
        self.total += seconds

    def buckets(self) -> list[tuple[str, int]]:
        """How many took no longer than each bound."""
        return list(zip((*map(str, _BOUNDS), "+Inf"), accumulate(self._counts), strict=True))
