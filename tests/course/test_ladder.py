from random import Random

import pytest

from class24.course import ladder
from class24.course.ladder import Outcome, after
from class24.course.sources import Source, shipped_tasks
from class24.maths.difficulty import level_of


@pytest.mark.parametrize(
    ("outcome", "move"),
    [
        (Outcome(solved=True), 1),
        (Outcome(solved=True, wrong=1), 1),
        (Outcome(solved=True, wrong=2), 0),
        (Outcome(solved=True, hints=1), 0),
        (Outcome(solved=True, hints=2), -1),
        (Outcome(solved=True, hints=3), -2),
        (Outcome(solved=False), -2),
    ],
)
def test_the_standing_follows_how_much_help_a_hand_took(outcome, move):
    assert after(10, outcome) == 10 + move


def test_the_ladder_has_a_bottom_and_a_top():
    assert (after(1, Outcome()), after(ladder.TOP, Outcome(solved=True))) == (0, ladder.TOP)


@pytest.mark.parametrize("level", range(len(ladder.LEVELS)))
def test_each_level_deals_twenty_different_hands_that_keep_its_limits(level):
    rules, random, seen = ladder.LEVELS[level][1], Random(level), set()
    for _ in range(20):
        seed = ladder.fresh_seed(level, random, seen)
        task = ladder.deal(level, seed)
        assert task == ladder.deal(level, seed)
        assert len(task.cards) == rules.hand_size
        assert max(task.values) <= rules.deck // 4
        assert rules.fractions or not task.methods()[0].needs_fraction
        assert level_of(task.values, target=rules.target, signs=rules.signs) in rules.levels
        seen.add(task.values)
    assert len(seen) == 20


def test_a_ticket_or_a_sheet_s_number_from_the_release_deals_the_same_hands():
    """A tablet keeps its hand's ticket, and a printed sheet's key can be printed later."""
    assert [ladder.deal(level, 7).label for level in (0, 3, 5, 7)] == [
        "6 3 7",
        "4 A 2 7",
        "A 2 9 2",
        "9 7 A 10",
    ]
    for source, first in (
        ("level:hard", ["K 4 2 10", "7 8 2 3"]),
        ("like-lesson:8", ["9 3 A A", "10 A 8 6"]),
    ):
        assert [task.label for task in shipped_tasks(Source.named(source), 7, 12)[:2]] == first
