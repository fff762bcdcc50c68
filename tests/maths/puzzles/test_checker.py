import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.maths.puzzles import Puzzle, check_puzzle

FOURS = Puzzle("operators", "4 4 4 4", 8)
JOINED = Puzzle("operators", "4 4 4 4", 10, join=True)
STRICT = Puzzle("operators", "1 2 3 4", 10, join=True, brackets=False, max_operators=2)
BRACKETS = Puzzle("brackets", "9+60/3+2*4-1", 56)
BLANKS = Puzzle("blanks", "_*3-_/2", 24)


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        (FOURS, "4+4+4-4"),
        (FOURS, "4 x 4 − 4 − 4 = 8"),
        (FOURS, "8=4(4+4):4"),
        (JOINED, "【４４－４】÷４"),
        (Puzzle("operators", "1 2 3", 2), "1-2+3"),
        (BRACKETS, "9+60/(3+2)*4-1"),
        (BRACKETS, "(9+[60÷(3+2)]×4)−1=56"),
        (BLANKS, "9*3-6/2"),
        (BLANKS, "(9×3)−(6÷2)"),
        (Puzzle("blanks", "_*5-4/_", 24), "5*5-4/4"),
        (Puzzle("blanks", "(_+5)*2+_", 22), "(A+5)2+10"),
    ],
)
def test_any_answer_within_the_rules_is_correct(puzzle, answer):
    assert check_puzzle(puzzle, answer).verdict == "correct"


@pytest.mark.parametrize(
    ("puzzle", "answer", "why"),
    [
        (FOURS, "4+4", "Use all these numbers"),
        (FOURS, "44/4-4", "cannot be joined"),
        (FOURS, "-4+4+4+4", "only between"),
        (Puzzle("operators", "12 3", 6, join=True), "1+2+3", "Use all these numbers"),
        (STRICT, "4+3+2+1", "in this order"),
        (STRICT, "1+2+3+4", "The most you may use is 2"),
        (STRICT, "(12-3)+4", "without brackets"),
        (BRACKETS, "9+60/3+2*4+1", "Only add brackets"),
        (BRACKETS, "56", "Only add brackets"),
        (Puzzle("brackets", "2+3+4", 14), "2+3(+4)", "cannot stand for ×"),
        (Puzzle("brackets", "20+3-4", 8), "20+3(-4)", "cannot stand for ×"),
        (BLANKS, "(9*3-6)/2", "□ × 3 − □ ÷ 2"),
        (BLANKS, "7*4-8/2", "Only fill the blanks"),
        (BLANKS, "10*3-12/2", "12 is not a card"),
        (BLANKS, "8*3-0/2", "0 is not a card"),
        (Puzzle("blanks", "_+_", 10), "5+5", "you used 5 again"),
    ],
)
def test_a_broken_rule_is_named(puzzle, answer, why):
    result = check_puzzle(puzzle, answer)
    assert result.verdict == "wrong_cards"
    assert why in str(result.reason)


@pytest.mark.parametrize(
    ("puzzle", "answer", "verdict", "why", "tidied"),
    [
        (FOURS, "4+4+4/4", "wrong_value", "makes 9, not 8", "4 + 4 + 4 ÷ 4"),
        (BLANKS, "9*3-5/2", "wrong_value", "makes 49/2", "9 × 3 − 5 ÷ 2"),
        (FOURS, "4*4/(4-4)", "divide_by_zero", "(4 − 4) makes 0", "4 × 4 ÷ (4 − 4)"),
        (FOURS, "(4+4+4-4", "unreadable", "still open", ""),
        (BLANKS, "9*3-_/2", "unreadable", "every blank", ""),
    ],
)
def test_other_mistakes_are_explained(puzzle, answer, verdict, why, tidied):
    result = check_puzzle(puzzle, answer)
    assert (result.verdict, result.expression) == (verdict, tidied)
    assert why in str(result.reason)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from([FOURS, STRICT, BRACKETS, BLANKS]), st.text("0123469+-*/()= _") | st.text())
def test_any_text_gets_a_reason(puzzle, text):
    assert str(check_puzzle(puzzle, text).reason)
