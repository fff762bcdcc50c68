"""The source `at-level:10`: so many hands, each dealt at the level that the pupil has reached by then."""

from collections.abc import Container
from random import Random

from ..course.sources import Source
from ..course.tasks import HandTask
from ..game.rating.hands import choose_hand
from ..levels.profile import Profile
from ..maths.routes import Values
from ..text import Plural, Text
from .own_hands import task_for

AT_LEVEL = "at-level"
MOST_HANDS = 30


def hands_at_level(name: str) -> int:
    """0 for any other source."""
    source = Source.named(name)
    return source.number if source.kind == AT_LEVEL else 0


def title_at_level(count: int) -> Text:
    return Plural("{n} hand at your level", "{n} hands at your level", n=count)


def next_at_level(profile: Profile, random: Random, avoid: Container[Values]) -> HandTask:
    hand = choose_hand(profile.learner, random, age=profile.age, avoid=avoid)
    return task_for(hand, profile.learner.support, random)
