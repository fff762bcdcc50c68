"""Most methods: a point for each different method that a team finds."""

from dataclasses import dataclass

from ...text import Refusal, Text
from .. import events
from ..dealer import Cards
from ..game import NO_HANDS
from ..hand import Hand
from ..moment import Decision, Json, Moment, Names
from ..views import who
from .race import Race

# Two or three cards seldom have more than one method.
_FEWEST_METHODS = {2: 1, 3: 2, 4: 6}
_HANDS = 5
_CHOICE = 4


@dataclass
class MostMethods(Race):
    title = Text("Most methods")
    defaults = {"seconds": 90, "wrong_pause_seconds": 0}  # noqa: RUF012
    pooled = False

    def check_settings(self, moment: Moment) -> None:
        super().check_settings(moment)
        if self.draw(moment) is None:
            raise Refusal("bad_settings", NO_HANDS)

    def obstacle(self) -> Text | None:
        return super().obstacle() or self.empty_team()

    def takes_calls(self) -> bool:
        return False

    def hands_left(self) -> int:
        if self.settings.hands:
            return super().hands_left()
        return (self.settings.max_hands or _HANDS) - self.played()

    def draw(self, moment: Moment) -> events.Dealt | None:
        if self.settings.hands:
            return super().draw(moment)
        seen = {self.dealer.values(hand.cards) for hand in self.hands.values()}

        def rich(cards: Cards) -> bool:
            enough = len(self.dealer.methods(cards)) >= _FEWEST_METHODS[len(cards)]
            return enough and self.dealer.values(cards) not in seen and self.dealer.allows(cards)

        def variety(cards: Cards) -> int:
            """Six methods can be one idea with × 1 moved about."""
            return len({method.strategy for method in self.dealer.methods(cards)})

        choice = self.dealer.fresh_hands(_CHOICE, moment.random, rich)
        return self.deal(max(choice, key=variety), moment.here(self.scores.seated())) if choice else None

    def accept(self, hand: Hand, answer: events.Answered, moment: Moment) -> Decision:
        earlier = self._finds(hand).get(_side(answer.player, answer.team), {}).get(answer.method)
        yield answer
        if earlier:
            same = {"player": earlier.player, "expression": earlier.expression}
            return {"new": False, "same_as": same, "message": _repeat(earlier, answer, moment)}
        yield events.Scored(hand.id, answer.player, answer.team, points=1, stars=1)
        return {"new": True, "message": Text("A new method! One point.")}

    def all_done(self, hand: Hand, moment: Moment) -> bool:
        finds, total = self._finds(hand), len(self.dealer.methods(hand.cards))
        sides = {_side(player, self.scores.team_of(player)) for player in self.scores.seated()}
        return bool(sides) and all(len(finds.get(side, ())) >= total for side in sides)

    def shared_view(self, channel: int | None, names: Names) -> Json:
        view, hand = super().shared_view(channel, names), self.hand_on(channel)
        if hand is None or self.finished:
            return view
        finds = self._finds(hand)
        view["methods_in_all"] = len(self.dealer.methods(hand.cards))
        view["methods_found"] = {str(team): len(finds.get(team, ())) for team in self.scores.teams}
        if hand.closed and not self.paused:
            finders: dict[str | None, list[Json]] = {}
            for found in finds.values():
                for method, answer in found.items():
                    finders.setdefault(method, []).append({**who(answer.player, names), "team": answer.team})
            view["finders"] = finders
        return view

    def private_view(self, player: int, names: Names) -> Json:
        view, hand = super().private_view(player, names), self.hand_on(None)
        if hand and self.running:
            ours = self._finds(hand).get(_side(player, self.scores.team_of(player)), {}).values()
            view["team_found"] = [{**who(a.player, names), "expression": a.expression} for a in ours]
        return view

    def _finds(self, hand: Hand) -> dict[int, dict[str | None, events.Answered]]:
        """For each side, the first answer that gave each method."""
        finds: dict[int, dict[str | None, events.Answered]] = {}
        for answer in hand.solutions:
            finds.setdefault(_side(answer.player, answer.team), {}).setdefault(answer.method, answer)
        return finds


def _side(player: int | None, team: int | None) -> int:
    """With no teams, each pupil is a side."""
    return team or -(player or 0)


def _repeat(earlier: events.Answered, answer: events.Answered, moment: Moment) -> Text:
    if earlier.player == answer.player:
        return Text("Right, but it is the same method as your {answer}.", answer=earlier.expression)
    name = moment.names.get(earlier.player or 0, "")
    return Text("Right, but {name} has that method: {answer}", name=name, answer=earlier.expression)
