import re

import pytest

from class24.course import puzzle_sets
from class24.maths.puzzles import puzzle_hints, read_puzzle, solve_puzzle


def hints(kind, given, target, **rules):
    puzzle = read_puzzle(kind, given, target, **rules)
    return list(map(str, puzzle_hints(puzzle, solve_puzzle(puzzle))))


def test_hints_give_a_way_in_then_a_step_then_the_solution():
    assert hints("operators", "7 3 5", 20) == [
        "Work backwards. The last step can be 4 × 5 = 20.",
        "Start with 7 − 3 = 4.",
        "Here is one way: (7 − 3) × 5 = 20",
    ]
    assert hints("brackets", "1+2*3+4", 21)[0].endswith("Pairs needed: 2")
    assert hints("blanks", "(_-3)*_", 35)[1] == "Put 8 in the first blank."


def test_the_shortest_puzzles_have_hints_too():
    assert hints("operators", "6 2", 3)[1] == "Try ÷"
    assert hints("operators", "6 2", 62, join=True)[1] == "Join the numbers like this: 62"


@pytest.mark.parametrize("card", range(1, 11))
@pytest.mark.parametrize("added", [20, 21])
def test_a_lone_blank_is_narrowed_to_four_cards_that_include_it(card, added):
    low, high = map(int, re.findall(r"\d+", hints("blanks", f"_+{added}", card + added)[1]))
    assert 1 <= low <= card <= high == low + 3 <= 10


def test_only_the_last_hint_gives_a_shipped_puzzle_away():
    for proved in (proved for each in puzzle_sets() for proved in each.puzzles):
        given = [proved.solution in str(hint) for hint in puzzle_hints(proved.puzzle, proved.solution)]
        assert given == [False, False, True], proved
