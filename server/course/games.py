"""A lesson, or a set of the teacher's own hands, as the games that a room can open."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Literal

from msgspec import to_builtins

from ..game.reading import read
from ..game.settings import Ranks, Settings
from ..maths.cards import show_hand, with_suits
from ..maths.rules import HandRules
from ..text import Refusal, Text
from .loader import lesson
from .taught import lesson_request, more_hands

Request = dict[str, Any]  # the body of `POST /api/rooms`

MOST_HANDS = 100
_CONTEST_HANDS = 40  # as many as any contest needs: the deck would make up a lack with untaught ones


class HandSet(HandRules, frozen=True):
    """Stored as JSON. Its fields are settings of a game."""

    hands: tuple[Ranks, ...]
    unsolvable: Literal["skip", "call"] = "skip"

    def check(self) -> None:
        if not 1 <= len(self.hands) <= MOST_HANDS:
            raise Refusal("bad_hand_set", Text("A set has 1 to {limit} hands, one a line.", limit=MOST_HANDS))
        for ranks in self.hands if self.unsolvable == "skip" else ():
            if not self.methods_of(with_suits(ranks)):
                raise Refusal("bad_hand_set", Text("The hand {hand} has no solution.", hand=show_hand(ranks)))

    def settings(self) -> Settings:
        return read(to_builtins(self), Settings)

    def games(self) -> list[Request]:
        settings = to_builtins(self) | {"hand_size": max(map(len, self.hands))}
        formats = ["race", "tables", "contest"] + ["methods", "climb"] * (self.unsolvable == "skip")
        return [{"format": format, "settings": settings} for format in formats]


@cache
def lesson_games(number: int, breathe: Callable[[], object] | None = None) -> list[Request]:
    """Its own format first, and the Climb last. `breathe` is called often, for a caller that must yield."""
    this = lesson(number)
    hands = this.game.settings.hands
    settings = lesson_request(number)
    games = [{"format": format, "settings": settings} for format in (this.game.format, *this.other_formats)]
    for game in games:
        if game["format"] == "contest":
            more = more_hands(this, _CONTEST_HANDS, Random(number), breathe)
            padded = [*hands, *([card.rank for card in cards] for cards in more)]
            game["settings"] = settings | {"hands": padded, "minutes": 15}
    answering = {key: settings[key] for key in ("lesson", "entry", "fill_results")}
    return [*games, {"format": "climb", "settings": answering}]
