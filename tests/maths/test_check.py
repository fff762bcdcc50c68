import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24 import check, solve
from tests.maths import brute_force
from tests.maths.hands import FIXTURES

ANSWERS = json.loads((FIXTURES / "answers.json").read_text("utf-8"))
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=600)


@pytest.mark.parametrize("case", ANSWERS["verdicts"], ids=lambda case: case["text"])
def test_answers_as_pupils_type_them_get_the_right_verdict(case):
    result = check(case["cards"], case["text"])
    assert result.verdict == case["verdict"]
    assert (result.method in solve(case["cards"])) == (result.verdict == "correct")


@pytest.mark.parametrize("case", ANSWERS["methods"], ids=lambda case: case["b"])
def test_two_answers_are_one_method_only_when_they_are_one_formula(case):
    methods = {check(case["cards"], case[answer]).method for answer in "ab"}
    assert None not in methods
    assert len(methods) == (1 if case["same"] else 2)


@pytest.mark.parametrize(
    ("text", "mistake", "message"),
    [
        ("1+2+3+4", "wrong_value", "That makes 10, not 24."),
        ("1-2*4/3", "wrong_value", "That makes −5/3, not 24."),
        ("1+2+3*4", "missing_brackets", "That makes 15, because × and ÷ come first. Try adding brackets."),
        ("4(1+2+3)", None, "Yes, that makes 24!"),
        ("4/(3-2-1)", "divide_by_zero", "(3 − 2 − 1) makes 0, and you cannot divide by 0."),
        ("2*3*4", "card_left_out", "Use every card. You left out: 1"),
        ("(3+3)*4*1", "card_used_twice", "You used 3 too many times. Use each card once."),
        ("6*4*1", "other_number", "There is no 6 in this hand."),
        ("23+1", "other_number", "Cards cannot be joined to make 23. Put a sign between them."),
        ("(1+2", None, "The bracket ( is still open."),
    ],
)
def test_a_mistake_is_recognised_and_explained(text, mistake, message):
    result = check([1, 2, 3, 4], text)
    assert (result.mistake, result.message) == (mistake, message)


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        ("2-8", 6, "Nearly! Start with the 8."),
        ("2/8", 4, "Nearly! Start with the 8."),
        ("2-8", 10, "Try another sign."),
        ("2/8", 6, "Try another sign."),
        ("8-2", 10, "That makes 6, not 10."),
    ],
)
def test_a_child_with_two_cards_is_not_told_of_negative_numbers_or_fractions(text, target, message):
    result = check([2, 8], text, target=target)
    assert (result.verdict, result.message) == ("wrong_value", message)


def test_brackets_can_be_missing_inside_other_brackets():
    assert check([1, 2, 3, 3], "2*(1+3*3)").mistake == "missing_brackets"


def test_a_sum_that_would_divide_by_zero_from_left_to_right_is_just_wrong():
    assert check([2, 2, 3, 8], "8/(2-2*3)").mistake == "wrong_value"


def test_wrong_cards_lists_the_extra_and_the_missing():
    result = check([2, 3, 3, 6], "6*6-12")
    assert (result.extra, result.missing) == ((6, 12), (2, 3, 3))


def test_the_answer_is_tidied_but_keeps_its_order_and_brackets():
    assert check([1, 10, 12, 12], "24=(q)x【Q-10】*a").expression == "(12) × [12 − 10] × 1"
    assert check([1, 10, 12, 12], "Q+").expression == ""


@pytest.mark.parametrize(
    ("faces", "text", "verdict"),
    [
        ("ten", "J+K+2+2", "correct"),
        ("ten", "10+10+2+2", "correct"),
        ("ten", "(11+13)*2/2", "wrong_cards"),
        ("one", "J+K+2+2", "wrong_value"),
        ("standard", "(J+K)*2/2", "correct"),
    ],
)
def test_court_cards_are_worth_what_the_game_says(faces, text, verdict):
    assert check([11, 13, 2, 2], text, faces=faces).verdict == verdict


def test_a_value_above_a_king_is_no_court_card():
    assert check([20, 4], "20+4", faces="ten").verdict == "correct"


@pytest.mark.parametrize("text", ["2*3*4", "4(3+2)"])
def test_a_sign_that_is_not_in_use_is_unreadable(text):
    result = check([2, 3, 4], text, signs="-+")
    assert (result.verdict, result.message) == ("unreadable", "Use only these signs this time: + −")


def test_two_minus_signs_do_not_stand_in_for_a_plus_that_is_not_in_use():
    assert check([11, 13], "11-(-13)").verdict == "correct"
    assert check([11, 13], "11-(-13)", signs="-").verdict == "unreadable"


@pytest.mark.parametrize(
    ("odd", "plain"), [("-(1-5*5)*1", "(5*5-1)*1"), ("-5*(-5)-1*1", "5*5-1*1"), ("(1-5*5)/(-1)", "(5*5-1)/1")]
)
def test_minus_signs_in_front_lead_to_the_plain_method(odd, plain):
    assert check([1, 1, 5, 5], odd).method == check([1, 1, 5, 5], plain).method is not None


@seeded
@given(st.text() | st.text("12348AJ+-*/()[]=. 、０】", max_size=14) | st.text("1(-)", max_size=200))
def test_no_text_at_all_makes_the_check_raise(text):
    result = check([1, 2, 3, 4], text)
    assert result.message
    assert (result.expression == "") == (result.verdict == "unreadable")


@st.composite
def answers(draw):
    """A hand, any sum of its cards with minus signs scattered in front, and what that sum makes."""
    hand = draw(st.lists(st.integers(1, 13), min_size=2, max_size=4))

    def write(tree):
        if isinstance(tree, int):
            text, value = brute_force.written(tree, hand), brute_force.value(tree, hand)
        else:
            (left, a), sign, (right, b) = write(tree[0]), tree[1], write(tree[2])
            sign = sign if b else sign.replace("/", "*")
            text, value = f"({left}{sign}{right})", brute_force.WORK[sign](a, b)
        return (f"(-{text})", -value) if draw(st.booleans()) else (text, value)

    trees = brute_force.all_trees(len(hand))
    text, value = write(trees[draw(st.integers(0, len(trees) - 1))])
    return (hand, text, value) if value >= 0 else (hand, f"-{text}", -value)


@seeded
@given(answers().filter(lambda answer: answer[2].denominator == 1))
def test_any_sum_that_makes_the_target_is_correct_and_is_a_listed_method(answer):
    hand, text, target = answer
    result = check(hand, text, target=int(target))
    assert result.verdict == "correct"
    assert result.method in solve(hand, target=int(target))


@settings(seeded, max_examples=30)
@given(st.lists(st.integers(1, 13), min_size=4, max_size=4))
def test_the_sums_that_make_24_are_matched_to_exactly_the_listed_methods(hand):
    found = {check(hand, brute_force.written(tree, hand)).method for tree in brute_force.answers(hand)}
    assert found == set(solve(hand))
