"""Times the solver and the checker, beside a naive solver in the same run.

python bench/maths.py

Exits with 1 if a target is missed.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, permutations
from time import perf_counter

from class24 import check, difficulty, solve

ALL_HANDS_SECONDS = 3
CHECK_MS = 0.2
# The naive solver is too slow to wait for on every hand.
NAIVE_EVERY = 20


def naive_results(values: list[Fraction]) -> Iterator[Fraction]:
    """Joins any two numbers by any sign until one is left. It neither merges nor explains its answers."""
    if len(values) == 1:
        yield values[0]
    for i, j in permutations(range(len(values)), 2):
        a, b = values[i], values[j]
        rest = [value for place, value in enumerate(values) if place not in (i, j)]
        for made in [a - b, *([a / b] if b else []), *([a + b, a * b] if i < j else [])]:
            yield from naive_results([*rest, made])


def main() -> None:
    hands = list(combinations_with_replacement(range(1, 14), 4))
    times, methods = [], {}
    for hand in hands:
        start = perf_counter()
        methods[hand] = solve(hand)
        times.append(perf_counter() - start)
    cold = sum(times)

    solvable = [hand for hand in hands if methods[hand]]
    start = perf_counter()
    for hand in solvable:
        difficulty(hand)
    rating = (perf_counter() - start) / len(solvable)

    answers = [(hand, str(method)) for hand in hands for method in methods[hand]]
    start = perf_counter()
    correct = sum(check(hand, text).verdict == "correct" for hand, text in answers)
    checking = (perf_counter() - start) / len(answers)

    sample = hands[::NAIVE_EVERY]
    start = perf_counter()
    counts = [sum(result == 24 for result in naive_results(list(map(Fraction, hand)))) for hand in sample]
    naive = (perf_counter() - start) / len(sample)
    if correct != len(answers) or [count > 0 for count in counts] != [bool(methods[h]) for h in sample]:
        raise SystemExit("The solver, the checker and the naive solver disagree.")

    each = cold / len(hands)
    print(
        f"{len(answers)} methods of {len(hands)} hands from cold: {cold:.2f} s (target {ALL_HANDS_SECONDS})"
    )
    print(f"One cold hand: mean {each * 1000:.2f} ms, slowest {max(times) * 1000:.1f} ms")
    print(f"Naive solver, {len(sample)} hands: mean {naive * 1000:.1f} ms, {naive / each:.0f} times as long")
    print(f"One check of a solved hand: mean {checking * 1000:.3f} ms (target {CHECK_MS})")
    print(f"Difficulty of a solved hand: mean {rating * 1000:.3f} ms")
    if cold > ALL_HANDS_SECONDS or checking * 1000 > CHECK_MS:
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
