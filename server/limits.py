"""How much one room, pupil or address may ask for."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

MESSAGE_BYTES = 16_000
UNREAD_BYTES = 64_000  # a message past this is not even read: its connection is closed
PUPILS_A_ROOM = 300
PUPILS_A_TABLET = 4
SOCKETS_A_TABLET = 6
TEACHER_SOCKETS_A_ROOM = 20
COMMANDS_A_SECOND, COMMAND_BURST = 10, 40
DIARY_CHARACTERS = 500
RECEIPTS_WITHOUT_EVENTS = 500  # for each sender in a room

REMEMBERED = 10_000


class Allowance:
    """A token bucket for each key, so a steady rate goes on after a burst. The oldest are forgotten."""

    def __init__(self, a_second: float, burst: int, monotonic: Callable[[], float]) -> None:
        self._a_second, self._burst, self._monotonic = a_second, burst, monotonic
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def left(self, key: Hashable) -> float:
        now = self._monotonic()
        tokens, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, tokens + (now - then) * self._a_second)

    def take(self, key: Hashable) -> bool:
        tokens = self.left(key)
        if tokens < 1:
            return False
        self._buckets[key] = tokens - 1, self._monotonic()
        self._buckets.move_to_end(key)
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        return True
