"""The documented Python names, called as the released manual says."""

import pytest

import class24
from class24.course import Wording, lesson, lessons, puzzle_sets
from class24.course.games import lesson_games
from class24.maths.puzzles import (
    GaveUp,
    Puzzle,
    check_puzzle,
    puzzle_hints,
    puzzle_view,
    read_puzzle,
    solve_puzzle,
)
from class24.rosters import Roster, WhichColumn, WhichSheet, read_roster
from class24.text import Refusal


def test_solving_checking_and_difficulty():
    (method,) = class24.solve(cards=[3, 3, 8, 8], target=24, signs="+-*/")
    assert (len(method.steps), bool(method.strategy), method.needs_fraction) == (3, True, True)
    result = class24.check(cards=[3, 3, 8, 8], text=str(method), faces="standard", target=24, signs="+-*/")
    assert (result.verdict, result.mistake, result.method) == ("correct", None, method)
    assert result.expression == str(method)
    wrong = class24.check([1, 2, 3, 4], "1+2+3+5")
    assert (wrong.verdict, wrong.extra, wrong.missing) == ("wrong_cards", (5,), (4,))
    assert "5" in wrong.message
    assert class24.difficulty(cards=[3, 3, 8, 8], target=24, signs="+-*/") > class24.difficulty([1, 1, 4, 6])
    with pytest.raises(ValueError, match=r"."):
        class24.difficulty([1, 1, 1, 1])


def test_puzzles():
    puzzle = read_puzzle(
        kind="operators", given="4 4 4 4", target=10, join=True, brackets=True, max_operators=3
    )
    assert isinstance(puzzle, Puzzle)
    solution = solve_puzzle(puzzle=puzzle, max_steps=1_000_000)
    result = check_puzzle(puzzle=puzzle, text=solution)
    assert (result.verdict, result.expression, bool(result.reason)) == ("correct", solution, True)
    assert len(puzzle_hints(puzzle=puzzle, solution=solution)) == 3
    assert puzzle_view(puzzle=puzzle)["tokens"]
    with pytest.raises(Refusal):
        read_puzzle("operators", "", 10)


def test_a_long_search_calls_back_and_gives_up():
    calls, puzzle = [], read_puzzle("operators", "1 2 3 4 5 6 7 8 9", 999_983, join=True)
    with pytest.raises(GaveUp):
        solve_puzzle(puzzle, breathe=lambda: calls.append(1), max_steps=20_000)
    assert calls


def test_the_course():
    first = lesson(number=1)
    assert lessons()[0] == first
    assert isinstance(first.title, Wording)
    assert len({first.title.in_language(tag) for tag in ("en", "zh-Hans")}) == 2
    assert first.title.in_language("zh-Hant")
    assert lesson_games(1, lambda: None)[0]["settings"]["lesson"] == 1
    assert lesson_games(number=1, breathe=lambda: None)[0]["format"] == first.game.format
    assert {"classics", "operators", "brackets", "blanks"} <= {each.id for each in puzzle_sets()}
    with pytest.raises(Refusal) as refused:
        lesson(0)
    assert refused.value.code == "no_such_lesson"


def test_class_lists():
    roster = read_roster(source=b"Name,Team\nAmara,Red\nBen,Blue\n", name_columns=(), sheet=None)
    assert isinstance(roster, Roster)
    assert [(pupil.name, pupil.team) for pupil in roster.pupils] == [("Amara", "Red"), ("Ben", "Blue")]
    assert (roster.names, roster.name_columns, roster.team_column) == (["Amara", "Ben"], (1,), 2)
    assert not roster.left_out
    column = roster.columns[0]
    assert (column.number, column.heading, column.samples) == (1, "Name", ("Amara", "Ben"))
    with pytest.raises(WhichColumn) as refused:
        read_roster("1,2\n3,4\n5,6", [1])
    assert len(refused.value.columns) == 2
    assert issubclass(WhichColumn, Refusal)
    assert issubclass(WhichSheet, Refusal)
