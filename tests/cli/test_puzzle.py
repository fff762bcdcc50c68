import json
from functools import partial

import pytest
from click.testing import CliRunner

from class24.cli.main import main
from class24.maths.puzzles import solve_puzzle


def puzzle(*arguments):
    return CliRunner().invoke(main, ["puzzle", *arguments], env={"LC_ALL": "en"})


@pytest.mark.parametrize(
    ("arguments", "status", "solution"),
    [
        (["operators", "4 4 4 4", "10", "--join"], 0, "(44 − 4) ÷ 4"),
        (["operators", "4 4 4 4", "10"], 1, None),
        (["operators", "4 4 4 4", "10", "--join", "--no-brackets"], 1, None),
        (["operators", "4 4 4 4", "10", "--join", "--max-operators", "1"], 1, None),
        (["brackets", "9+60/3+2*4-1", "56"], 0, "9 + 60 ÷ (3 + 2) × 4 − 1"),
        (["blanks", "_*3-_/2", "24"], 0, "9 × 3 − 6 ÷ 2"),
    ],
)
def test_json_holds_the_solution_or_null(arguments, status, solution):
    result = puzzle(*arguments, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (status, {"solution": solution})


def test_people_get_the_whole_sum_or_are_told_there_is_none():
    assert puzzle("blanks", "_*5-1", "24").stdout == "5 × 5 − 1 = 24\n"
    assert "no solution" in puzzle("blanks", "_*5", "24").stdout


def test_a_bad_puzzle_exits_with_2_and_the_cause():
    result = puzzle("blanks", "3*8", "24")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Mark each blank" in result.stderr


def test_a_search_that_gave_up_exits_with_3_and_never_prints_null(monkeypatch):
    monkeypatch.setattr("class24.cli.puzzle.solve_puzzle", partial(solve_puzzle, max_steps=10))
    result = puzzle("operators", "1 2 3 4 5", "999", "--json")
    assert (result.exit_code, result.stdout) == (3, "")
    assert "gave up" in result.stderr
