"""Teach next on simulated classes: it seldom invents a weak strategy, and it finds a planted one."""

import pytest

from class24.reports.advice import advise
from tests.reports.simulated import PUPILS, even_class, races, timed_class

CLASSES = pytest.mark.parametrize("kind", [timed_class, even_class])


def names_a_strategy(advice):
    return bool(advice.topics or any(worry.topics for worry in advice.worries))


@CLASSES
@pytest.mark.parametrize("games", [1, 3, 10])
def test_a_class_with_no_weak_strategy_is_told_of_one_in_under_a_tenth_of_reports(kind, games):
    assert sum(names_a_strategy(advise(races(kind, games, seed), PUPILS)) for seed in range(100)) < 10


@CLASSES
@pytest.mark.parametrize("weak", ["3x8", "2x12", "add_up"])
def test_a_strategy_that_the_class_finds_twice_as_hard_comes_first_after_five_games(kind, weak):
    def slower(_, strategy):
        return 2 if strategy == weak else 1

    found = [advise(races(kind, 5, seed, slower), PUPILS).topics for seed in range(20)]
    assert sum(bool(topics) and topics[0].key == weak for topics in found) >= 18


def test_one_able_pupils_weak_strategy_is_theirs_and_not_the_classs():
    def slower(pupil, strategy):
        return 10 if (pupil, strategy) == (3, "3x8") else 1

    reports = [advise(races(timed_class, 10, seed, slower), PUPILS) for seed in range(20)]
    theirs = [[t.key for worry in a.worries if worry.person == 3 for t in worry.topics] for a in reports]
    assert theirs.count(["3x8"]) >= 18
    assert not any(topic.key == "3x8" for advice in reports for topic in advice.topics)
