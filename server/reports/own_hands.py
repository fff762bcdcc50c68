"""Hands picked for one pupil: for their practice, and for a sheet with their name on it."""

import re
from collections.abc import Mapping
from hashlib import sha256
from itertools import chain, islice
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from ..course.tasks import HandTask
from ..course.worksheet import HANDS_A_PAGE
from ..game.rating.hands import NO_LIMITS, RatedHand, choose_hands, hands_within
from ..game.rating.learner import Learner, Support
from ..game.rating.scale import A_LEVEL, level_at
from ..levels.profile import Profile
from ..maths.expression import show_signs
from ..maths.methods import Method
from ..maths.solver import solve
from ..maths.strategies import Strategy
from ..store.classes import Pupil
from ..text import Text
from .follow_up import HANDS, TOPICS, no_such_topic

OWN_LEVEL, TOPIC = "own-level", "topic"  # as sources of practice: `own-level`, `topic:3x8`
_TITLES = {
    OWN_LEVEL: Text("Hands picked for you"),
    f"{TOPIC}:missing_brackets": Text("Hands that need brackets"),
    f"{TOPIC}:card_left_out": Text("Hands with cards to spare"),
    **{f"{TOPIC}:{strategy.value}": strategy.title for strategy in Strategy},
}
_EASIER = A_LEVEL / 3  # for a topic, since it is what they find hard
_STEP = A_LEVEL / 2  # from one letter to the next, in a pinned level
_LETTERS = ascii_lowercase
PINNED = r"^(\d{1,15}[a-z]+)*\Z"


class Worked(NamedTuple):
    task: HandTask
    method: Method  # the easiest


class NamedSheet(NamedTuple):
    pupil: Pupil
    profile: Profile
    hands: list[Worked]

    @property
    def signs(self) -> str:
        return show_signs("".join(each.task.signs for each in self.hands))


def own_title(source: str) -> Text | None:
    """None for a source that is not picked for a pupil."""
    return _TITLES.get(source)


def own_practice(source: str, profile: Profile, random: Random) -> list[HandTask]:
    learner = profile.learner
    if source == OWN_LEVEL:
        hands = choose_hands(learner, HANDS, random, age=profile.age)
    else:
        hands = _for_topic(source.partition(":")[2], learner, profile.age, random)
    return [task_for(hand, learner.support, random) for hand in hands]


def _for_topic(topic: str, learner: Learner, age: int | None, random: Random) -> list[RatedHand]:
    """The nearest to their level that call for it, and above their highest level only if none is under."""
    if topic not in TOPICS:
        raise no_such_topic()
    aim, highest = learner.working_rating(age) - _EASIER, learner.support.highest_level

    def distance(hand: RatedHand) -> tuple[bool, float]:
        too_high = highest is not None and level_at(hand.rating).number > highest
        return too_high, abs(hand.rating - aim) + random.random() * _EASIER

    def suits(hand: RatedHand) -> bool:
        if topic == "missing_brackets":
            return TOPICS[topic](_methods(hand))
        return hand.strategy in ((Strategy.MAKE_0, Strategy.MAKE_1) if topic == "card_left_out" else (topic,))

    def allows(hand: RatedHand) -> bool:
        """24 × 1 is seldom the easiest way."""
        return not suits(hand) and any(method.strategy == topic for method in _methods(hand))

    nearest = sorted(hands_within(NO_LIMITS), key=distance)
    hands = sorted(islice(chain(filter(suits, nearest), filter(allows, nearest)), HANDS))
    return [hand for hand in hands if not distance(hand)[0]] or hands


def worked_hands(rating: float, support: Support, count: int, random: Random) -> list[Worked]:
    """Easiest first. They depend on nothing else in the pupil's record, so they can be dealt again."""
    learner = Learner(rating, support=support)
    tasks = [task_for(hand, support, random) for hand in choose_hands(learner, count, random)]
    return [Worked(task, task.methods()[0]) for task in tasks]


def named_sheet(pupil: Pupil, profile: Profile, deal: int, pinned: Mapping[int, float]) -> NamedSheet:
    rating = pinned.get(pupil.id, profile.learner.working_rating(profile.age))
    support, random = profile.learner.support, Random(f"{deal}:{pupil.id}")
    return NamedSheet(pupil, profile, worked_hands(rating, support, HANDS_A_PAGE, random))


def pin(profiles: Mapping[int, Profile], secret: str) -> str:
    """Today's levels for an address, so that a key printed after the next game still fits its sheets.

    A pupil's id, then a letter for them and for each pupil with the next id. Browsers print the address on
    every child's sheet, so each letter is shifted by an amount that takes the `secret` to know.
    """
    steps = {key: int(each.learner.working_rating(each.age) // _STEP) for key, each in profiles.items()}
    return "".join(
        ("" if pupil - 1 in steps else str(pupil)) + _LETTERS[(step + _shift(pupil, secret)) % len(_LETTERS)]
        for pupil, step in sorted(steps.items())
    )


def unpin(pinned: str, secret: str) -> dict[int, float]:
    return {
        pupil: ((_LETTERS.index(letter) - _shift(pupil, secret)) % len(_LETTERS) + 0.5) * _STEP
        for first, letters in re.findall(r"(\d+)([a-z]+)", pinned)
        for pupil, letter in enumerate(letters, int(first))
    }


def _shift(pupil: int, secret: str) -> int:
    return int.from_bytes(sha256(f"{secret}:{pupil}".encode()).digest())


def _methods(hand: RatedHand) -> list[Method]:
    return solve(hand.values, target=hand.target, signs=hand.signs)


def task_for(hand: RatedHand, support: Support, random: Random) -> HandTask:
    return HandTask(
        hand.cards(random), target=hand.target, signs=hand.signs, fill_results=support.fill_results
    )
