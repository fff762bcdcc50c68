"""What a class knows by each lesson, and more hands that keep to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from msgspec import to_builtins

from ..game.dealer import Cards, Dealer
from ..game.reading import read
from ..game.settings import Settings
from ..maths.cards import with_suits
from ..maths.methods import Method
from ..maths.strategies import Strategy
from .loader import Lesson, lesson, lessons


@dataclass(frozen=True)
class Taught:
    strategies: frozenset[Strategy]
    brackets: bool

    def covers(self, method: Method) -> bool:
        return (
            method.strategy in self.strategies
            and all(step.result >= 0 for step in method.steps)
            and (self.brackets or "(" not in method.text)
        )


@cache
def taught_by(number: int) -> Taught:
    so_far = [earlier.teaches for earlier in lessons()[:number]]
    strategies = frozenset(strategy for teaches in so_far for strategy in teaches.strategies)
    return Taught(strategies, any(teaches.brackets for teaches in so_far))


def in_teaching_order(methods: Sequence[Method], number: int) -> list[Method]:
    """Methods that the class can follow come first, and among them those with this lesson's strategy."""
    taught, new = taught_by(number), lessons()[number - 1].teaches.strategies
    return sorted(methods, key=lambda method: (not taught.covers(method), method.strategy not in new))


def lesson_settings(number: int) -> Settings:
    return read(lesson_request(number), Settings)


def lesson_request(number: int) -> dict[str, Any]:
    """The settings that a lesson names, as `POST /api/rooms` takes them."""
    settings = lesson(number).game.settings
    return dict(to_builtins(settings), lesson=number, hand_size=max(map(len, settings.hands)))


def more_hands(
    lesson: Lesson, count: int, random: Random, give_way: Callable[[], object] | None = None
) -> list[Cards]:
    """Up to `count` hands besides the lesson's own: with the same strategies, and no harder."""
    own, taught = [with_suits(ranks) for ranks in lesson.game.settings.hands], taught_by(lesson.number)
    dealer = Dealer(lesson_settings(lesson.number))

    def strategy(cards: Cards) -> Strategy | None:
        methods = in_teaching_order(dealer.methods(cards), lesson.number)
        return methods[0].strategy if methods and taught.covers(methods[0]) else None

    strategies, used = set(map(strategy, own)) - {None}, set(map(dealer.values, own))
    hardest = max(dealer.difficulty(cards) for cards in own if dealer.methods(cards))

    def alike(cards: Cards) -> bool:
        if give_way:
            give_way()
        fresh = dealer.values(cards) not in used
        return fresh and strategy(cards) in strategies and dealer.difficulty(cards) <= hardest

    return dealer.fresh_hands(count, random, alike)
