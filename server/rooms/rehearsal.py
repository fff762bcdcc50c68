"""In a rehearsal at the board a simulated pupil puts a hand up, to give the teacher a sum to enter."""

from typing import TypedDict

from ..game.formats.board import RaceAtBoard
from ..game.game import Game
from ..game.moment import Names
from ..game.shapes import Member
from ..game.views import credit

_WRONG_EVERY = 3  # hands


class RaisedHand(TypedDict):
    """The expression is empty for a call of "no solution"."""

    pupil: Member | None
    expression: str


def raised_hand(game: Game, names: Names) -> RaisedHand | None:
    """Each try brings the next pupil, and some hands begin with a wrong sum."""
    hand, pupils = game.hand_on_show(None), game.scores.seated()
    if not (isinstance(game, RaceAtBoard) and hand and pupils and game.running) or hand.closed:
        return None
    tries = len(game.awards_for(hand)) + sum(heard.deal == hand.id for heard in game.heard)
    pupil = pupils[(game.played() - 1 + tries) % len(pupils)]
    expression = str(game.sought(hand) or "")
    if not tries and game.played() % _WRONG_EVERY == 2:
        values = game.dealer.values(hand.cards)
        expression = (" − " if sum(values) == game.settings.target else " + ").join(map(str, values[::-1]))
    return {"pupil": credit(game, pupil, game.scores.team_of(pupil), names), "expression": expression}
