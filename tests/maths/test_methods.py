import re
from fractions import Fraction

import pytest

from class24 import check, solve
from class24.maths.formula import formula_of
from class24.maths.hints import method_hints
from class24.maths.methods import method_view
from class24.maths.routes import find_routes
from class24.maths.strategies import STRATEGIES, Strategy
from tests.maths.brute_force import WORK
from tests.maths.hands import SOLVABLE


@pytest.fixture(scope="module")
def shown():
    return [(hand, method) for hand in SOLVABLE for method in solve(hand)]


def test_every_method_as_shown_is_judged_to_be_itself(shown):
    for hand, method in shown:
        result = check(hand, str(method))
        assert result.method is method
        assert result.expression == str(method)


def test_the_steps_use_up_the_cards_and_end_on_24_without_going_negative(shown):
    for hand, method in shown:
        table = list(hand)
        for step in method.steps:
            table.remove(step.left)
            table.remove(step.right)
            assert step.result == WORK[step.sign](Fraction(step.left), step.right)
            assert step.result >= 0
            table.append(step.result)
        assert table == [24]


def test_brackets_stand_only_round_a_sum_that_is_multiplied_or_divided(shown):
    """Regrouping cannot remove those, so no way of writing the method has fewer."""
    for _, method in shown:
        text = str(method)
        while group := re.search(r"\(([^()]*)\)", text):
            assert set(group[1]) & set("+−"), method
            assert text[: group.start()].endswith(("× ", "÷ ")) or text[group.end() :].startswith(
                (" ×", " ÷")
            )
            text = f"{text[: group.start()]}n{text[group.end() :]}"


def test_a_fraction_is_shown_only_when_no_order_avoids_it():
    for hand in SOLVABLE:
        whole = {
            formula_of(route.tree)
            for route in find_routes(hand, 24, "+-*/")
            if all(step.result % 1 == 0 for step in route.steps)
        }
        for method in solve(hand):
            shows_fraction = any("/" in str(step) for step in method.steps)
            assert shows_fraction == method.needs_fraction == (method.formula not in whole)


def test_methods_with_a_fraction_come_last():
    for hand in SOLVABLE:
        needs = [method.needs_fraction for method in solve(hand)]
        assert needs == sorted(needs)


@pytest.mark.parametrize(
    ("answer", "text", "strategy"),
    [
        ("4+8*3-4", "4 − 4 + 3 × 8", "make_0"),
        ("(9-8)*8*3", "3 × 8 × (9 − 8)", "make_1"),
        ("13+11*7/7", "7 ÷ 7 × 11 + 13", "make_1"),
        ("3*(9-8/8)", "(9 − 8 ÷ 8) × 3", "3x8"),
        ("1*8*1*3", "3 × 8 × 1 × 1", "3x8"),
        ("(10-2)/(3/9)", "9 ÷ 3 × (10 − 2)", "3x8"),
        ("(1-3)*(-5-7)", "(7 + 5) × (3 − 1)", "2x12"),
        ("1*(5*5-1)", "(5 × 5 − 1) × 1", "24x1"),
        ("6*5-(2+4)", "5 × 6 − 4 − 2", "overshoot"),
        ("2*13+8-10", "2 × 13 − 10 + 8", "overshoot"),
        ("(6+6)+(6+6)", "6 + 6 + 6 + 6", "add_up"),
        ("(10*10-4)/4", "(10 × 10 − 4) ÷ 4", "divide_down"),
        ("7*(3/7+3)", "(3 ÷ 7 + 3) × 7", "fraction"),
    ],
)
def test_an_answer_is_shown_and_named_as_a_teacher_would(answer, text, strategy):
    method = check(map(int, re.findall(r"\d+", answer)), answer).method
    assert (str(method), method.strategy) == (text, strategy)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_example_of_a_strategy_follows_it(strategy):
    cards = map(int, re.findall(r"\d+", strategy.example))
    assert check(cards, strategy.example).method.strategy == strategy


def test_hands_for_24_use_all_its_strategies_and_no_other(shown):
    assert {method.strategy for _, method in shown} == set(STRATEGIES)


def test_with_another_target_a_product_is_just_a_product():
    assert solve([4, 9], target=36)[0].strategy == Strategy.PRODUCT
    assert check([1, 4, 6], "(4+6)*1", target=10).method.strategy == Strategy.ADD_UP


def test_a_view_of_a_method_is_plain_data():
    assert method_view(solve([3, 3, 8, 8])[0]) == {
        "text": "8 ÷ (3 − 8 ÷ 3)",
        "steps": ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"],
        "strategy": "fraction",
        "title": "Use a fraction",
    }


def test_hints_give_the_strategy_then_the_first_step_then_the_method():
    strategy, step, method = map(str, method_hints(solve([2, 2, 10, 11])[0]))
    assert strategy.startswith("Make 2 × 12: ")
    assert step == "Start with 2 × 11 = 22."
    assert method == "Here is one way: (2 × 11 − 10) × 2 = 24"


def test_with_two_cards_the_second_hint_gives_only_the_sign():
    _, step, method = map(str, method_hints(solve([2, 2], target=4, signs="*")[0]))
    assert (step, method) == ("Try ×", "Here is one way: 2 × 2 = 4")
