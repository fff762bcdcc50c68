import pytest

from class24.maths.puzzles import Puzzle, puzzle_view, read_puzzle
from class24.text import Refusal


@pytest.mark.parametrize(
    ("kind", "typed", "tidied"),
    [
        ("operators", " ４，４、4,  4 = 24", "4 4 4 4"),
        ("brackets", "9 ＋ 60 ÷ 3 x 2 – 1 = 24", "9+60/3*2-1"),
        ("blanks", "□×3−？÷2", "_*3-_/2"),
        ("blanks", "2【___ + 5】+（ ）=", "2*(_+5)+_"),
    ],
)
def test_what_a_teacher_types_is_tidied(kind, typed, tidied):
    assert read_puzzle(kind, typed, 24) == Puzzle(kind, tidied, 24)


@pytest.mark.parametrize(
    ("kind", "typed", "options", "cause"),
    [
        ("sudoku", "1 2", {}, "Choose a kind"),
        ("operators", "4+4 4", {}, "only the numbers"),
        ("operators", "4444", {}, "2 to 10 numbers"),
        ("operators", "1 " * 11, {}, "2 to 10 numbers"),
        ("operators", "1 10000", {}, "10000 is too big"),
        ("operators", "1 2", {"max_operators": 0}, "at least one sign"),
        ("operators", "1 2", {"target": -1}, "target"),
        ("brackets", "1+2*3", {"join": True}, "Only an operators puzzle"),
        ("brackets", "(1+2)*3", {}, "without brackets"),
        ("brackets", "-1+2*3", {}, "minus"),
        ("brackets", "1+2*", {}, "after ×"),
        ("brackets", "1+2*3=9", {}, "only 24 after"),
        ("blanks", "1+2", {}, "Mark each blank"),
        ("blanks", "_+_+_+_+_+_", {}, "1 to 5"),
        ("blanks", "_3+1", {}, "between □ and 3"),
    ],
)
def test_a_bad_puzzle_is_refused_with_the_cause(kind, typed, options, cause):
    with pytest.raises(Refusal, match=cause):
        read_puzzle(kind, typed, **{"target": 24, **options})


def test_the_view_gives_a_tap_interface_its_tokens_and_rules():
    assert puzzle_view(Puzzle("blanks", "(_*10-_)/4", 13)) == {
        "kind": "blanks",
        "target": 13,
        "tokens": ["(", "_", "*", "10", "-", "_", ")", "/", "4"],
        "text": "(□ × 10 − □) ÷ 4",
        "join": False,
        "brackets": False,
        "max_operators": None,
        "cards": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    }
