import re
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.maths.puzzles import GaveUp, check_puzzle, read_puzzle, solve_puzzle

seeded = settings(derandomize=True, max_examples=120, deadline=None)


def value_of(text):
    """By Python's own parser, which shares nothing with ours."""
    try:
        return eval(re.sub(r"\d+", r"Fraction(\g<0>)", text), {"Fraction": Fraction})
    except ZeroDivisionError:
        return None


def bracketings(tokens):
    if len(tokens) == 1:
        yield tokens[0]
    for at in range(1, len(tokens), 2):
        for left, right in product(bracketings(tokens[:at]), bracketings(tokens[at + 1 :])):
            yield f"({left}{tokens[at]}{right})"


def every_answer(digits, join, brackets, most):
    for gaps in product([*"+-*/", *[""] * join], repeat=len(digits) - 1):
        text = "".join(digit + gap for digit, gap in zip(digits, [*gaps, ""], strict=True))
        if len("".join(gaps)) <= most and not re.search(r"\b0\d", text):
            yield from bracketings(re.split(r"(\D)", text)) if brackets else [text]


def assert_solved_exactly_when_possible(puzzle, values):
    solution = solve_puzzle(puzzle)
    assert (solution is not None) == (puzzle.target in values), puzzle
    assert solution is None or check_puzzle(puzzle, solution).verdict == "correct"


@settings(seeded, max_examples=40)
@given(st.text("0123479", min_size=2, max_size=5), st.booleans(), st.booleans(), st.integers(2, 4))
def test_the_search_for_signs_agrees_with_trying_everything(digits, join, brackets, most):
    values = set(map(value_of, every_answer(digits, join, brackets, most)))
    for target in range(40):
        rules = {"join": join, "brackets": brackets, "max_operators": most}
        assert_solved_exactly_when_possible(
            read_puzzle("operators", " ".join(digits), target, **rules), values
        )


@settings(seeded, max_examples=40)
@given(st.from_regex(r"[0-9]([-+*/][0-9]){2,5}", fullmatch=True))
def test_the_search_for_brackets_agrees_with_trying_everything(text):
    values = set(map(value_of, bracketings(list(text))))
    for target in range(30):
        assert_solved_exactly_when_possible(read_puzzle("brackets", text, target), values)


@pytest.mark.parametrize(
    ("kind", "text", "target"),
    [
        ("operators", "4 4 4 4", 10),
        ("brackets", "4+5*6+8/4-2", 30),
        ("brackets", "4+5*6+8/4-2", 140),
        ("blanks", "_+_", 20),
        ("blanks", "_/(3-3)", 1),
    ],
)
def test_an_impossible_puzzle_has_no_solution(kind, text, target):
    assert solve_puzzle(read_puzzle(kind, text, target)) is None


@pytest.mark.parametrize(
    ("puzzle", "solution"),
    [
        (read_puzzle("operators", "4 4 4 4", 10, join=True), "(44 − 4) ÷ 4"),
        (read_puzzle("operators", "1 2 3", 6), "1 + 2 + 3"),
        (read_puzzle("operators", "1 2 3 4", 46, join=True), "12 + 34"),
        (read_puzzle("brackets", "9+60/3+2*4-1", 56), "9 + 60 ÷ (3 + 2) × 4 − 1"),
        (read_puzzle("blanks", "_/_*4", 8), "2 ÷ 1 × 4"),
        (read_puzzle("blanks", "_-5+_", 4), "5 − 5 + 4"),
    ],
)
def test_the_solution_given_is_one_that_a_child_could_follow(puzzle, solution):
    assert solve_puzzle(puzzle) == solution


def test_a_fraction_is_used_when_nothing_else_will_do():
    assert solve_puzzle(read_puzzle("operators", "8 3 8 3", 24)) == "8 ÷ (3 − 8 ÷ 3)"


@pytest.mark.parametrize(
    "puzzle",
    [
        read_puzzle("operators", "1 2 3 4 5 6 7 8 9", 10958, join=True),
        read_puzzle("brackets", "1+2*3+4*5+6*7+8*9+1", 5),
        read_puzzle("blanks", "_+_+_+_", 99),
    ],
)
def test_a_long_search_breathes_and_then_gives_up_rather_than_say_no(puzzle):
    breaths = []
    with pytest.raises(GaveUp, match="gave up after 5000 steps"):
        solve_puzzle(puzzle, breathe=lambda: breaths.append(None), max_steps=5000)
    assert len(breaths) == 10
