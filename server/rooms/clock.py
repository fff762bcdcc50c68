"""Game time."""

import time
from collections.abc import Callable

# A room looks at its clock every second. A longer gap means that the laptop slept or froze.
LONGEST_TICK = 2.5


class GameClock:
    """Counts only while the game runs and the machine is awake, whatever the time of day does."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._last, self._time_of_day = monotonic(), time.time()
        self._now = 0.0
        self.running = False
        self.jumps = 0  # each one leaves the tablets' countdowns wrong until they are told the time

    def now(self) -> float:
        last, self._last = self._last, self._monotonic()
        time_of_day, self._time_of_day = self._time_of_day, time.time()
        # While a laptop sleeps, the monotonic clock runs on under Windows and stands still elsewhere.
        if max(self._last - last, self._time_of_day - time_of_day) > LONGEST_TICK:
            self.jumps += 1
        elif self.running:
            self._now += self._last - last
        return self._now

    def run(self, running: bool) -> None:
        self.now()
        self.running = running

    def set(self, now: float) -> None:
        self._last, self._now = self._monotonic(), now
