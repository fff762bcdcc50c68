import subprocess
import sys

import pytest

from class24 import check, solve
from class24.maths.expression import parse
from class24.maths.formula import formula_of
from tests.maths import brute_force
from tests.maths.hands import METHOD_COUNTS, SOLVABLE


def test_every_hand_has_as_many_methods_as_an_independent_enumeration_found():
    assert {hand: len(set(solve(hand))) for hand in METHOD_COUNTS} == METHOD_COUNTS


def test_the_known_totals_come_out():
    methods = {hand: solve(hand) for hand in METHOD_COUNTS}
    beginners = [found for hand, found in methods.items() if max(hand) <= 10]
    assert (sum(map(bool, methods.values())), len(methods)) == (1362, 1820)
    assert sum(map(len, methods.values())) == 4078
    assert (sum(map(bool, beginners)), len(beginners)) == (566, 715)
    assert sum(len(found) >= 6 for found in methods.values()) == 181
    assert sum(all(method.needs_fraction for method in methods[hand]) for hand in SOLVABLE) == 16


@pytest.mark.parametrize(("size", "count"), [(2, 6), (3, 68), (4, 1170)])
def test_different_cards_give_the_known_number_of_formulas(size, count):
    texts = (brute_force.written(tree, (2, 3, 5, 7)) for tree in brute_force.all_trees(size))
    assert len({formula_of(parse(text)) for text in texts}) == count


@pytest.mark.parametrize(
    ("hand", "target"),
    [
        ((3, 8), 24),
        ((2, 2), 4),
        ((2, 3, 4), 24),
        ((5, 5, 24), 24),
        ((1, 2, 3), 0),
        ((1, 1, 3, 8), 24),
        ((2, 3, 4, 6), 24),
        ((1, 3, 4, 6), 24),
        ((1, 2, 10, 13), 24),
        ((5, 5, 7, 24), 24),
        ((2, 3, 5, 24), 24),
        ((4, 4, 4, 4), 1),
        ((3, 3, 7, 7), 0),
        ((2, 3, 5, 9), 0),
        ((1, 2, 3, 4), -2),
        ((25, 50, 75, 100), 100),
    ],
)
def test_any_hand_target_and_signs_give_the_methods_that_brute_force_finds(hand, target):
    trees = brute_force.answers(hand, target)
    answers = {brute_force.written(tree, hand): brute_force.fingerprint(tree, hand) for tree in trees}
    assert answers
    for signs in ("+-*/", "+", "-", "*", "/", "+-", "*/", "+*", "-*", "-/", "+-*", "+-/", "-*/"):
        pairs = {
            (fingerprint, check(hand, text, target=target, signs=signs).method)
            for text, fingerprint in answers.items()
            if set(text) & set("+-*/") <= set(signs)
        }
        methods = solve(hand, target=target, signs=signs)
        assert {method for _, method in pairs} == set(methods)
        assert len(pairs) == len({fingerprint for fingerprint, _ in pairs}) == len(methods)
        assert all(check(hand, str(m), target=target, signs=signs).method is m for m in methods)


def test_numbers_too_close_for_a_float_are_told_apart():
    big = 9_999_999_999
    assert big / (big - 1) == (big - 1) / (big - 2)
    assert solve([big, big - 1, big - 1, big - 2], target=1, signs="*/") == []


def test_the_order_of_the_cards_changes_nothing():
    assert [str(method) for method in solve([9, 8, 3, 8])] == [str(method) for method in solve((3, 8, 8, 9))]


def test_changing_the_list_does_not_spoil_the_next_call():
    solve([3, 8, 8, 9]).clear()
    assert len(solve([3, 8, 8, 9])) == 3


@pytest.mark.parametrize("card", [0, -3, 2.5, 3.0, "K", True, None, 10**10])
def test_a_bad_card_is_named(card):
    with pytest.raises(ValueError, match=f"^{card!r} is not a card"):
        solve([1, 2, 3, card])


@pytest.mark.parametrize("cards", [[], [24], [1, 2, 3, 4, 5]])
def test_a_hand_has_two_to_four_cards(cards):
    with pytest.raises(ValueError, match=f"not {len(cards)}"):
        solve(cards)


@pytest.mark.parametrize("signs", ["", "+×"])
def test_signs_that_are_not_ours_are_refused(signs):
    with pytest.raises(ValueError, match="signs"):
        solve([1, 2, 3, 4], signs=signs)


def test_a_target_that_no_answer_could_spell_is_refused():
    with pytest.raises(ValueError, match="ten digits"):
        solve([1, 2, 3, 4], target=10**400)


def test_the_library_loads_no_server():
    heavy = "{'flask', 'eventlet', 'sqlalchemy', 'babel', 'click', 'numpy'}"
    code = f"import sys, class24; class24.difficulty([1, 2, 3, 4]); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
