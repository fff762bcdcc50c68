"""What every puzzle search shares: a limit on its work, and pauses for others to run."""

from collections.abc import Callable

from ...text import Refusal, Text

MAX_STEPS = 1_000_000
_GIVE_WAY_EVERY = 500


class GaveUp(Refusal):
    """The search reached its limit. The puzzle may or may not have a solution."""

    def __init__(self, steps: int) -> None:
        reason = Text("The search gave up after {steps} steps. There may still be a solution.", steps=steps)
        super().__init__("gave_up", reason)


class Budget:
    """A step is one sum tried. Counting them, not seconds, gives the same outcome on every computer."""

    def __init__(self, limit: int, give_way: Callable[[], object] | None) -> None:
        self.limit = limit
        self.give_way = give_way
        self.spent = 0

    def step(self) -> None:
        self.spent += 1
        if self.spent > self.limit:
            raise GaveUp(self.limit)
        if self.give_way and not self.spent % _GIVE_WAY_EVERY:
            self.give_way()
