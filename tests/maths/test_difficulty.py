from collections import Counter
from itertools import pairwise

import pytest

from class24 import difficulty, solve
from class24.maths.difficulty import LEVELS, level_of
from tests.maths.hands import SOLVABLE


def test_each_level_holds_about_a_third_of_the_solvable_hands():
    sizes = Counter(map(level_of, SOLVABLE))
    assert all(0.31 < sizes[level] / len(SOLVABLE) < 0.36 for level in LEVELS)


def test_a_hand_that_needs_a_fraction_is_hard():
    assert {level_of(hand) for hand in SOLVABLE if solve(hand)[0].needs_fraction} == {"hard"}


def test_well_known_hands_come_in_the_order_one_would_expect():
    hands = [(1, 1, 4, 6), (2, 3, 9, 10), (4, 4, 10, 10), (3, 3, 8, 8)]
    assert all(difficulty(easier) < difficulty(harder) for easier, harder in pairwise(hands))


@pytest.mark.parametrize("hand", [(3, 8), (11, 13), (2, 3, 4), (8, 8, 8)])
def test_plain_hands_of_two_or_three_cards_are_easy(hand):
    assert level_of(hand) == "easy"


def test_fewer_signs_leave_fewer_routes_and_so_a_harder_hand():
    assert difficulty([2, 3, 9, 10], signs="+") > difficulty([2, 3, 9, 10])


def test_a_hand_with_no_solution_has_no_difficulty():
    with pytest.raises(ValueError, match="1 1 1 1 cannot make 24"):
        difficulty([1, 1, 1, 1])
    assert isinstance(difficulty([1, 1, 1, 1], target=4), float)
