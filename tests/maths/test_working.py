import pytest

from class24.maths.check import check
from class24.maths.outline import usual_hands
from class24.maths.solver import solve
from class24.maths.working import working_of


@pytest.mark.parametrize(
    ("answer", "text", "steps"),
    [
        ("((1+2)+3)×4", "(1 + 2 + 3) × 4", "1 + 2 = 3, 3 + 3 = 6, 6 × 4 = 24"),
        ("((4×5)+6)−2", "4 × 5 + 6 − 2", "4 × 5 = 20, 20 + 6 = 26, 26 − 2 = 24"),
        ("4×[2×3]", "4 × (2 × 3)", "2 × 3 = 6, 4 × 6 = 24"),
        ("(2−10)×(−3)", "(2 − 10) × (−3)", "2 − 10 = −8, −8 × (−3) = 24"),
        ("−(1−5×5)", "−(1 − 5 × 5)", "5 × 5 = 25, 1 − 25 = −24"),
        ("12−(−3×4)", "12 − (−3 × 4)", "−3 × 4 = −12, 12 − (−12) = 24"),
    ],
)
def test_a_sum_is_worked_as_it_stands_without_idle_brackets(answer, text, steps):
    working = working_of(answer)
    assert (working.text, ", ".join(map(str, working.steps))) == (text, steps)


def test_the_solvers_own_sums_are_worked_as_the_solver_works_them():
    for hand in usual_hands()[::9]:
        for method in solve(hand):
            working = working_of(check(hand, f"(({method}))").expression)
            assert working == (method.text, method.steps, method.strategy)
