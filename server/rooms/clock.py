"""Game time."""

from collections.abc import Callable

# A room looks at its clock every second. A longer gap means that the laptop slept or froze.
LONGEST_TICK = 2.5


class GameClock:
    """Counts only while the game runs and the machine is awake, and never reads the time of day."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._last = monotonic()
        self._now = 0.0
        self.running = False
        self.jumps = 0  # each one leaves the tablets' countdowns wrong until they are told the time

    def now(self) -> float:
        last, self._last = self._last, self._monotonic()
        if self._last - last > LONGEST_TICK:
            self.jumps += 1
        elif self.running:
            self._now += self._last - last
        return self._now

    def run(self, running: bool) -> None:
        self.now()
        self.running = running

    def set(self, now: float) -> None:
        self._last, self._now = self._monotonic(), now
