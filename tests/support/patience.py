"""A server for the browser tests, on which a slow machine never runs out of time for a hand.

Pages are shown the usual clocks. Those of under five seconds, which a test sets on purpose, do run out.
"""

from class24.cli.main import main
from class24.game.hand import Hand

_SHORT, _MORE = 5, 600  # seconds


def _ends(hand):
    clock = hand.clock
    if not clock or clock.ends is None:
        return None
    return clock.ends + (_MORE if not hand.closed and (clock.seconds or 0) >= _SHORT else 0)


if __name__ == "__main__":
    Hand.ends = property(_ends)
    main()
