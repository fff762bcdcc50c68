import msgspec
import pytest

from class24.course import puzzle_sets
from class24.maths.puzzles import KINDS, check_puzzle, read_puzzle, solve_puzzle

SHIPPED = [proved for each in puzzle_sets() for proved in each.puzzles]


@pytest.mark.parametrize("proved", SHIPPED, ids=lambda each: f"{each.puzzle.given}={each.puzzle.target}")
def test_every_puzzle_is_proved_by_both_the_checker_and_the_solver(proved):
    puzzle = proved.puzzle
    assert read_puzzle(**msgspec.structs.asdict(puzzle)) == puzzle
    assert check_puzzle(puzzle, proved.solution).verdict == "correct"
    assert check_puzzle(puzzle, solve_puzzle(puzzle)).verdict == "correct"
    assert check_puzzle(puzzle, puzzle.given).verdict != "correct", "there is nothing to do"


def test_after_the_classics_comes_a_set_of_ten_or_more_of_each_kind():
    classics, *others = puzzle_sets()
    assert len(classics.puzzles) == 30
    assert [{proved.puzzle.kind for proved in each.puzzles} for each in others] == [{kind} for kind in KINDS]
    assert all(len(each.puzzles) >= 10 for each in others)


def test_no_puzzle_comes_twice():
    assert len({proved.puzzle for proved in SHIPPED}) == len(SHIPPED)
