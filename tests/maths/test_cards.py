import pytest

from class24.maths.cards import read_card, read_hands
from class24.text import Refusal


def test_a_card_is_a_letter_in_either_case_or_a_number_of_either_width():
    assert [read_card(text) for text in ("A", "j", "Ｑ", "ｋ", " 7 ", "１０", "13")] == [
        1,
        11,
        12,
        13,
        7,
        10,
        13,
    ]


@pytest.mark.parametrize("text", ["0", "14", "X", "", "-3", "2.0", "1²", "٣"])
def test_a_bad_card_is_named(text):
    with pytest.raises(Refusal, match=f"“{text}” is not a card") as raised:
        read_card(text)
    assert raised.value.code == "bad_card"


def test_hands_are_read_one_a_line_however_they_are_separated():
    text = "\ufeff5 5 5 A\r\n\r\n3,8\n ２，３、４ \nj\tq\u3000k, 1,\n,,,\n"
    assert read_hands(text) == [(5, 5, 5, 1), (3, 8), (2, 3, 4), (11, 12, 13, 1)]


@pytest.mark.parametrize(
    ("text", "why"),
    [("1 2 3 4\n\n1 2 Z 4", "Line 3: “Z” is not"), ("1 2\n7", "Line 2: .* not 1"), ("1 2 3 4 5", "not 5")],
)
def test_a_bad_line_is_named(text, why):
    with pytest.raises(Refusal, match=why):
        read_hands(text)
