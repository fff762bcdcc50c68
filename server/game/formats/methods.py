"""Most methods: a point for each different method that a team finds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import cast

from ...maths.cards import new_deck
from ...maths.routes import Values
from ...text import Refusal, Text
from .. import events
from ..dealer import Cards
from ..game import NO_HANDS
from ..hand import Hand
from ..moment import Decision, Moment, Names
from ..racing import RacerPart
from ..shapes import Member, Offer
from ..views import credit, offer, who
from .race import Race, RacePart

# Two or three cards seldom have more than one method.
_MANY_METHODS = {2: 1, 3: 2, 4: 6}
_HANDS = 5
_CHOICE = 4  # hands looked at for each one needed


class MethodsPart(RacePart, total=False):
    methods_in_all: int
    methods_found: dict[str, int]
    finders: dict[str, list[Member]]


class MethodsPupilPart(RacerPart, total=False):
    team_found: list[Offer]


@dataclass
class MostMethods(Race):
    title = Text("Most methods")
    defaults = {"seconds": 90, "wrong_pause_seconds": 0}  # noqa: RUF012
    pooled = False

    def check_settings(self, moment: Moment) -> None:
        super().check_settings(moment)
        if not (self.settings.hands or self.plan(moment.random)):
            raise Refusal("bad_settings", NO_HANDS)

    def obstacle(self) -> Text | None:
        return super().obstacle() or self.empty_team()

    def takes_calls(self) -> bool:
        return False

    def secret_awards(self, hand: Hand) -> Sequence[events.Scored]:
        """The teams watch each other's counts rise."""
        return ()

    def weight_of(self, hand: Hand, player: int) -> float:
        """Teammates see each other's answers."""
        return 0 if self.scores.teams else super().weight_of(hand, player)

    def hands_left(self) -> int:
        if self.settings.hands or self.planned is not None:
            return super().hands_left()
        return (self.settings.max_hands or _HANDS) - self.played()

    def plan(self, random: Random) -> list[Cards]:
        """Hands with many methods, and with fewer only when the limits leave no more: hard hands have few."""
        hands, wanted = list(self.planned or ()), (self.settings.max_hands or _HANDS) - self.played()
        most = _MANY_METHODS[self.settings.hand_size]
        for fewest in range(most, min(most, 2) - 1, -1):
            if (lacking := wanted - len(hands)) > 0:
                choice = list(islice(self._hands_with(fewest, hands, random), lacking * _CHOICE))
                best = sorted(choice, key=self._variety, reverse=True)[:lacking]
                hands += random.sample(best, len(best))
        return hands

    def _hands_with(self, fewest: int, planned: list[Cards], random: Random) -> Iterator[Cards]:
        dealer = self.dealer.without([*planned, *(hand.cards for hand in self.hands.values())])

        def rich(values: Values) -> bool:
            return dealer.outline(values).methods >= fewest and dealer.fits(values)

        return dealer.different_hands(new_deck(self.settings.deck), random, rich)

    def _variety(self, cards: Cards) -> int:
        """Six methods can be one idea with × 1 moved about."""
        return len({method.strategy for method in self.dealer.methods(cards)})

    def accept(self, hand: Hand, answer: events.Answered, moment: Moment) -> Decision:
        earlier = self._finds(hand).get(_side(answer.player, answer.team), {}).get(answer.method)
        if hand.has_room_for(answer):
            yield answer
        if earlier:
            name = who(self, earlier.player or 0, moment.names)["name"]
            same = {"player": earlier.player, "expression": earlier.expression}
            return {"new": False, "same_as": same, "message": _repeat(earlier, answer, name)}
        yield events.Scored(hand.id, answer.player, answer.team, points=1, stars=1)
        return {"new": True, "message": Text("A new method! One point.")}

    def all_done(self, hand: Hand, moment: Moment) -> bool:
        finds, total = self._finds(hand), len(self.dealer.methods(hand.cards))
        sides = {_side(player, self.scores.team_of(player)) for player in self.scores.seated()}
        return bool(sides) and all(len(finds.get(side, ())) >= total for side in sides)

    def shared_view(self, channel: int | None, names: Names) -> MethodsPart:
        view = cast(MethodsPart, super().shared_view(channel, names))
        hand = self.hand_on(channel)
        if hand is None or self.finished:
            return view
        finds = self._finds(hand)
        view["methods_in_all"] = len(self.dealer.methods(hand.cards))
        view["methods_found"] = {str(team): len(finds.get(team, ())) for team in self.scores.teams}
        if hand.closed and not self.paused:
            view["finders"] = self._finders(hand, names)
        return view

    def private_view(self, player: int, names: Names) -> MethodsPupilPart:
        view = cast(MethodsPupilPart, super().private_view(player, names))
        hand = self.hand_on(None)
        if hand and self.running:
            ours = self._finds(hand).get(_side(player, self.scores.team_of(player)), {}).values()
            view["team_found"] = [offer(self, a.player or 0, a.expression, names) for a in ours]
        return view

    def _finders(self, hand: Hand, names: Names) -> dict[str, list[Member]]:
        """A full screen names only the first of each list, so that place goes round the teams and pupils."""
        finders: dict[str, list[Member]] = {}
        for found in self._finds(hand).values():
            for method, answer in found.items():
                if finder := credit(self, answer.player, answer.team, names):
                    finders.setdefault(method or "", []).append(finder)
        teams, pupils = Counter[int | None](), Counter[int | None]()
        for people in sorted(finders.values(), key=len):
            people.sort(key=lambda finder: (teams[finder["team"]], pupils[finder["id"]]))
            teams[people[0]["team"]] += 1
            pupils[people[0]["id"]] += 1
        return finders

    def _finds(self, hand: Hand) -> dict[int, dict[str | None, events.Answered]]:
        """For each side, the first answer that gave each method."""
        finds: dict[int, dict[str | None, events.Answered]] = {}
        for answer in () if hand.voided else hand.solutions:
            finds.setdefault(_side(answer.player, answer.team), {}).setdefault(answer.method, answer)
        return finds


def _side(player: int | None, team: int | None) -> int:
    """With no teams, each pupil is a side."""
    return team or -(player or 0)


def _repeat(earlier: events.Answered, answer: events.Answered, name: str) -> Text:
    if earlier.player == answer.player:
        return Text("Right, but it is the same method as your {answer}.", answer=earlier.expression)
    if not name:
        return Text("Right, but your team has that method: {answer}", answer=earlier.expression)
    return Text("Right, but {name} has that method: {answer}", name=name, answer=earlier.expression)
