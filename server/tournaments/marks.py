"""What each player did at each hand of a tournament's game.

Marks are derived from the game's events. They are stored with a finished game, so that standings need not
read a whole school's events, and know players by number alone.
"""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from ..game.game import Game
from ..maths.cards import with_suits

_MOST = 3  # that a hand of a heat is worth


class Total(NamedTuple):
    points: int
    hard: int  # hands solved
    wrong: int
    tenths: int  # of a second, spent on the hands solved


class Mark(msgspec.Struct, array_like=True, gc=False):
    """Each list has a place for each of the game's hands."""

    player: int
    points: list[int]
    wrong: list[int]
    tenths: list[int]
    corrected: int = 0  # in the room

    def total(self, voided: Collection[int] = ()) -> Total:
        """`voided` are hands' numbers, from 1."""
        points, hard = sum(self.points) + self.corrected, self.points.count(_MOST)
        wrong, tenths = sum(self.wrong), sum(self.tenths)
        for hand in voided:
            points, hard = points - self.points[hand - 1], hard - (self.points[hand - 1] == _MOST)
            wrong, tenths = wrong - self.wrong[hand - 1], tenths - self.tenths[hand - 1]
        return Total(points, hard, wrong, tenths)


_DECODER = msgspec.msgpack.Decoder(list[Mark])


def marks_of(game: Game) -> list[Mark]:
    """Of all who were dealt a hand, but not of one who was playing under another's name."""
    place_of = {with_suits(ranks): place for place, ranks in enumerate(game.settings.hands)}
    marks, size = [], len(game.settings.hands)
    for player, hands in sorted(game.dealt_to.items()):
        if game.scores.players[player].wrong_pupil:
            continue
        mark = Mark(player, [0] * size, [0] * size, [0] * size)
        for hand in hands:
            place = place_of[hand.cards]
            mark.wrong[place] = 0 if hand.voided else hand.wrong[player]
            if player in hand.efforts and not hand.voided:
                mark.points[place] = sum(award.points for award in hand.awards if award.player == player)
                mark.tenths[place] = round(10 * hand.efforts[player].seconds)
        mark.corrected = game.scores.players[player].score - sum(mark.points)
        marks.append(mark)
    return marks


def encode(marks: list[Mark]) -> bytes:
    return msgspec.msgpack.encode(marks)


def decode(data: bytes) -> list[Mark]:
    return _DECODER.decode(data)
