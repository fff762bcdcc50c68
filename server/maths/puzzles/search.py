"""What every puzzle search shares: a limit on its work, and pauses for others to run."""

from collections.abc import Callable

from ...text import Refusal, Text

MAX_STEPS = 1_000_000
_STEPS_PER_BREATH = 500


class GaveUp(Refusal):
    """The search reached its limit. The puzzle may or may not have a solution."""

    def __init__(self, steps: int) -> None:
        reason = Text("The search gave up after {steps} steps. There may still be a solution.", steps=steps)
        super().__init__("gave_up", reason)


class Budget:
    """A step is one sum tried. Counting them, not seconds, gives the same outcome on every computer."""

    def __init__(self, limit: int, breathe: Callable[[], object] | None) -> None:
        self.limit = limit
        self.breathe = breathe
        self.spent = 0

    def step(self) -> None:
        self.spent += 1
        if self.spent > self.limit:
            raise GaveUp(self.limit)
        if self.breathe and not self.spent % _STEPS_PER_BREATH:
            self.breathe()
