"""A page for one child's family. It is made from that child's record alone, so it can compare with nobody."""

from random import Random
from typing import NamedTuple

from ..game.rating.hands import rate_hand
from ..game.rating.learner import Support
from ..game.rating.scale import LEVELS, Level, level_at, middle_of, top_of
from ..maths.strategies import Strategy
from ..text import Text
from .growth import Gain, Journey
from .own_hands import Worked, worked_hands

_FEWEST_HANDS = 10  # before the page says what a child can do
_SOLVED_FOR_FIRST_LEVEL = 20  # a slow child stays low in it, however many they solve
_MOST_SKILLS = 3
_HANDS = 6  # every third is an example, and the rest are to try

_TO_TEN = Text("Take the J, Q and K out of a deck of cards. An ace counts as 1.")
_SWAP = Text("Your child works out how you made it, and wins the cards. Then swap roles.")
_FOUR_CARDS = Text("Turn over four cards. Use each one once, with + − × ÷, to make 24.")
_NOT_ALL = Text(
    "Whoever explains a way wins the cards. Some hands cannot be done: if you are stuck, swap a card."
)
# By the highest level that each suits.
_AT_HOME = {
    1: (
        _TO_TEN,
        Text("Turn over two cards. Add them or take one away in your head, and say only the answer."),
        _SWAP,
    ),
    2: (
        _TO_TEN,
        Text("Turn over two cards. Add, take away or multiply in your head, and say only the answer."),
        _SWAP,
    ),
    3: (
        _TO_TEN,
        Text("Turn over three cards. Add and take away in your head, and say only the answer."),
        _SWAP,
    ),
    4: (
        _TO_TEN,
        Text("Turn over three cards. Use all three with + − × in your head, and say only the answer."),
        _SWAP,
    ),
    6: (_TO_TEN, _FOUR_CARDS, _NOT_ALL),
    len(LEVELS): (
        Text("Use a whole deck, with no jokers. An ace is 1, J is 11, Q is 12 and K is 13."),
        _FOUR_CARDS,
        _NOT_ALL,
    ),
}


class Letter(NamedTuple):
    journey: Journey
    solved: int
    can: list[Level]  # the hardest first; none for a child who has only just begun
    working_on: Level | None
    gain: Gain | None  # only if it is clear, and has led to another level
    badges: list[Strategy]
    examples: list[Worked]
    to_try: list[Worked]
    at_home: tuple[Text, ...]


def letter_for(journey: Journey) -> Letter:
    """A child *can* do a level from its middle on, where they solve its usual hand four times in five."""
    learner, level = journey.profile.learner, journey.profile.level
    solved = sum(point.solved for point in journey.points)
    known = solved > 0 and learner.hands >= _FEWEST_HANDS
    can = [each for each in LEVELS if known and middle_of(each.number) <= journey.rating]
    if not can and solved >= _SOLVED_FOR_FIRST_LEVEL:
        can = [LEVELS[0]]
    shown = can[-1] if can else level
    hands = _varied(_hands_of(shown, learner.support, Random(journey.pupil.id)))
    gain = journey.gain
    return Letter(
        journey,
        solved,
        can[::-1][:_MOST_SKILLS],
        next((each for each in LEVELS if each.number > shown.number), None) if can else level,
        gain if gain and gain.is_clear and level_at(gain.before).number < level.number else None,
        [strategy for strategy in Strategy if strategy in learner.badges()],
        hands[1::3],
        [hand for place, hand in enumerate(hands) if place % 3 != 1],
        next(steps for highest, steps in _AT_HOME.items() if shown.number <= highest),
    )


def _hands_of(level: Level, support: Support, random: Random) -> list[Worked]:
    """Of the level that the page describes, though a pupil is dealt easier ones too."""

    def belongs(hand: Worked) -> bool:
        values = tuple(sorted(hand.task.values))
        return level_at(rate_hand(values, hand.task.target, hand.task.signs)) == level

    hands = worked_hands(top_of(level.number), support, 2 * _HANDS + _HANDS // 2, random)
    within = list(filter(belongs, hands))
    return within if len(within) >= _HANDS else hands


def _varied(hands: list[Worked]) -> list[Worked]:
    """With as many different targets and strategies as there are, and still the easiest first."""
    unlike = {(task.target, method.strategy): place for place, (task, method) in enumerate(hands)}
    places = list(dict.fromkeys([*unlike.values(), *range(len(hands))]))[:_HANDS]
    return [hands[place] for place in sorted(places)]
