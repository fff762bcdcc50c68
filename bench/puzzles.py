"""Times the puzzle solver on the classic puzzles, three impossible ones, and one that it gives up on.

Run from the project's root: python bench/puzzles.py
"""

import platform
import sys
from itertools import pairwise
from time import perf_counter

from class24.course import puzzle_sets
from class24.maths.puzzles import GaveUp, Puzzle, solve_puzzle

SECONDS_ALLOWED = 2
IMPOSSIBLE = [
    Puzzle("operators", "4 4 4 4", 10),
    Puzzle("brackets", "4+5*6+8/4-2", 30),
    Puzzle("brackets", "4+5*6+8/4-2", 140),
]
TOO_HARD = Puzzle("operators", "1 2 3 4 5 6 7 8 9", 10958, join=True)


def timed(puzzle: Puzzle) -> tuple[str, float, list[float]]:
    """The outcome, the seconds that it took, and the stretches of work between breaths, shortest first."""
    times = [perf_counter()]
    try:
        solution = solve_puzzle(puzzle, breathe=lambda: times.append(perf_counter()))
        outcome = "impossible" if solution is None else "solved"
    except GaveUp:
        outcome = "gave up"
    times.append(perf_counter())
    return outcome, times[-1] - times[0], sorted(later - earlier for earlier, later in pairwise(times))


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}")
    cases = {proved.puzzle: "solved" for proved in puzzle_sets()[0].puzzles}
    cases |= dict.fromkeys(IMPOSSIBLE, "impossible")
    slowest, failures = 0.0, 0
    for puzzle, expected in cases.items():
        outcome, seconds, _ = timed(puzzle)
        slowest = max(slowest, seconds)
        failures += outcome != expected or seconds >= SECONDS_ALLOWED
        print(f"{seconds * 1000:8.1f} ms  {outcome:10}  {puzzle.given} = {puzzle.target}")
    outcome, seconds, stretches = timed(TOO_HARD)
    print(
        f"Slowest of {len(cases)}: {slowest * 1000:.0f} ms, {slowest / seconds:.1%} of a search to the limit"
    )
    print(
        f"To the limit: {outcome} after {seconds:.1f} s; between breaths, "
        f"median {stretches[len(stretches) // 2] * 1000:.1f} ms and longest {stretches[-1] * 1000:.0f} ms"
    )
    print(f"Wrong, or over {SECONDS_ALLOWED} s: {failures}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
