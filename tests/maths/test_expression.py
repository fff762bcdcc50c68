from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.maths.expression import Operation, Unreadable, evaluate, numbers, parse, show

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)
trees = st.recursive(
    st.integers(0, 10**10 - 1),
    lambda parts: st.builds(Operation, parts, st.sampled_from("+-*/"), parts),
    max_leaves=8,
)


@pytest.mark.parametrize(
    ("spellings", "tidied"),
    [
        (["3x8", "3X8", "3*8", "3·8", "3•8", "3・8", "３＊８", "3ｘ8", "3✖️8", "3乘8", "3乘以8"], "3 × 8"),
        (["8/2", "8:2", "8：2", "8／2", "8、2=", "8➗2", "8除以2"], "8 ÷ 2"),
        (["9-1", "9‐1", "9–1", "9—1", "9——1", "9－1", "9ー1", "9减1", "9減去1"], "9 − 1"),
        (["a+j", "A＋Ｊ", "+1+11", "1加11", " 1\t+\u300011\n", "\ufeff1+\u200b11"], "1 + 11"),
        (["q+k=24", "Q+K=", "24=q+k", "=Q+K", "Q+K＝２４。", "Q+K等于24", "24=Q+K=24"], "12 + 13"),
        (["3(4+4)", "3（4+4）", "3（4+4)"], "3 × (4 + 4)"),
        (["[2+2]3", "【2+2】3", "「2+2」3", "［2+2】×3"], "[2 + 2] × 3"),
        (["(2+2){3+3}"], "(2 + 2) × {3 + 3}"),
        (["-(-1-5)((4))"], "−(−1 − 5) × ((4))"),
        (["12/2*3(1+1)"], "12 ÷ 2 × 3 × (1 + 1)"),
        (["12/(2(1+1))"], "12 ÷ (2 × (1 + 1))"),
    ],
)
def test_every_spelling_is_read_as_the_same_sum(spellings, tidied):
    assert {show(parse(text)) for text in [*spellings, tidied]} == {tidied}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" ", "nothing to read"),
        ("=", "nothing to read"),
        ("1+" * 100 + "1", "too long"),
        ("12345678901", "too big"),
        ("08*3", "start with 0"),
        ("1²*2", "Powers"),
        ("2**3", "Powers"),
        ("√9*8", "roots"),
        ("4!", "factorials"),
        ("4.8*5", "decimal point"),
        ("٣*8", "“٣” is not a card"),
        ("1_0", "“_” is not a card"),
        ("3*8\0", "“U+0000”"),
        ("\ud800", "“U+D800”"),
        ("1、2、3、4", "“、” is not a card"),
        ("3 8", "between 3 and 8"),
        ("AA", "between 1 and 1"),
        ("3*-8", "between × and −"),
        ("--8", "between − and −"),
        ("*8", "before ×"),
        ("(8/)", "after ÷"),
        ("-", "after −"),
        ("[(1+2)*8", "[ is still open"),
        ("3*(", "( is still open"),
        ("1+2)*8", ") was never opened"),
        (")", ") was never opened"),
        ("(1+2]*8", "( and ] do not match"),
        ("3*8()", "nothing inside"),
        ("12/2(2+2)", "two things"),
        ("12/(1+1)(2+2)", "two things"),
        ("12/(1+1)2", "two things"),
        ("3*8=25", "only 24 after"),
        ("3*8=4*6", "only 24 after"),
        ("3*8=2 4", "only 24 after"),
    ],
)
def test_what_cannot_be_read_is_told_why(text, why):
    with pytest.raises(Unreadable) as raised:
        parse(text)
    assert why in str(raised.value.reason)


@pytest.mark.parametrize(
    ("text", "value"),
    [("8/(3-8/3)", 24), ("8-3-2", 3), ("8/4/2", 1), ("2+3*4", 14), ("-2+3", 1), ("1/3", Fraction(1, 3))],
)
def test_arithmetic_is_exact_and_in_the_usual_order(text, value):
    assert evaluate(parse(text)) == value


def test_long_numbers_and_other_targets_can_be_read():
    assert numbers(parse("9876543210*0+2008=2008", target=2008)) == [9876543210, 0, 2008]
    assert evaluate(parse("1-3=-2", target=-2)) == -2


@pytest.mark.parametrize("text", ["(" * 99 + "1" + ")" * 99, "-(" * 66 + "1" + ")" * 66, "1*" * 99 + "1"])
def test_the_deepest_sums_that_fit_are_worked_out(text):
    assert evaluate(parse(text)) == 1


@seeded
@given(trees)
def test_a_tree_that_is_shown_reads_back_as_the_same_sum(tree):
    again = parse(show(tree))
    assert (numbers(again), show(again)) == (numbers(tree), show(tree))
    assert _value_or_none(again) == _value_or_none(tree)


def _value_or_none(tree):
    try:
        return evaluate(tree)
    except ZeroDivisionError:
        return None
