"""`class24`, with a time of day that a test can shift and with three bugs planted in the race."""

import time
from pathlib import Path

from class24.cli.main import main
from class24.game.formats.race import Race

BAD_ANSWER, BAD_VIEW_TARGET, BAD_CLOCK_TARGET = "boom", 10, 11
SHIFT = Path("clock-shift")  # seconds, in the folder that the server runs in


def plant():
    real_time, accept, view, settle = time.time, Race.decide, Race.shared_view, Race.settle

    def decide(game, command, player, moment):
        if getattr(command, "expression", None) == BAD_ANSWER:
            game.scores.players[player].score += 100  # Half-way through, as real bugs are.
            raise RuntimeError("a planted bug")
        return accept(game, command, player, moment)

    def shared_view(game, channel, names):
        if game.started and game.settings.target == BAD_VIEW_TARGET:
            raise RuntimeError("a planted bug")
        return view(game, channel, names)

    def settle_badly(game, moment):
        if game.settings.target == BAD_CLOCK_TARGET and game.hand_on(None).overdue(moment.now):
            raise RuntimeError("a planted bug")
        return settle(game, moment)

    time.time = lambda: real_time() + (int(SHIFT.read_text() or 0) if SHIFT.exists() else 0)
    Race.decide, Race.shared_view, Race.settle = decide, shared_view, settle_badly


if __name__ == "__main__":
    plant()
    main()
