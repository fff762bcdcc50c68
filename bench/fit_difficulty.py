"""Fits the weights in server/maths/effort.py to people's solve times, and measures how well they predict.

python bench/fit_difficulty.py FILE

FILE is a CSV with the columns `cards` (such as "1 5 5 5") and `solve_seconds`.
"""

import csv
from collections.abc import Sequence
from itertools import chain, combinations_with_replacement
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import spearmanr

from class24 import difficulty, solve
from class24.maths.effort import HandTraits, RouteTraits, hand_traits, route_traits
from class24.maths.routes import Values
from class24.maths.solver import routes_by_formula

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

FOLDS = 10
# Nobody types an answer faster than about 4 seconds, so times flatten out among the easy hands.
LOG_FASTEST = 1.4
# Beyond this error in log time a hand counts in proportion, not squared, so a few odd ones do not lead.
OUTLIER = 0.15
SHRINK = 0.1


class Sample:
    """Hands with their times, and one row of traits for each of their routes."""

    def __init__(self, hands: Sequence[Values], seconds: list[float]) -> None:
        routes = [
            (place, route)
            for place, hand in enumerate(hands)
            for route in chain(*routes_by_formula(hand, 24, "+-*/").values())
        ]
        self.owners = np.array([place for place, _ in routes])
        self.traits = np.array(
            [(*route_traits(route), *hand_traits(hands[place])) for place, route in routes]
        )
        self.log_seconds = np.log(seconds)

    def scores(self, weights: Floats) -> Floats:
        """What `difficulty` would give with these weights."""
        scores: Floats = -np.log(np.bincount(self.owners, np.exp(-self.traits @ weights)))
        return scores

    def fit(self, chosen: Mask) -> Floats:
        def errors(guess: Floats) -> Floats:
            # The offset and slope only turn a score into a time. They change no ranking, and are not kept.
            offset, slope, weights = guess[0], guess[1], guess[2:]
            predicted = LOG_FASTEST + np.logaddexp(0, offset + slope * self.scores(weights))
            return np.concatenate([(predicted - self.log_seconds)[chosen], SHRINK * weights])

        start = np.concatenate([[0, 0.5], np.zeros(self.traits.shape[1])])
        weights: Floats = least_squares(errors, start, loss="soft_l1", f_scale=OUTLIER).x[2:]
        return weights

    def held_out(self, chosen: Mask) -> Floats:
        """The scores of the chosen hands, from weights fitted to all the others."""
        return self.scores(self.fit(~chosen))[chosen]


def read_times(file: Path) -> tuple[list[Values], list[float]]:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        try:
            rows = [(row["cards"].split(), float(row["solve_seconds"])) for row in csv.DictReader(lines)]
            hands = [tuple(sorted(map(int, cards))) for cards, _ in rows]
            for hand in hands:
                difficulty(hand)
        except KeyError as error:
            raise click.ClickException(f"{file} has no column {error}") from error
        except ValueError as error:
            raise click.ClickException(f"{file}: {error}") from error
    return hands, [seconds for _, seconds in rows]


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    hands, seconds = read_times(file)
    sample = Sample(hands, seconds)
    places = np.arange(len(hands))

    folds = np.random.default_rng(24).permutation(places) % FOLDS
    crossed = np.zeros(len(hands))
    for fold in range(FOLDS):
        crossed[folds == fold] = sample.held_out(folds == fold)
    # The traits were chosen without looking at these rows of the published data.
    unseen = places % 4 == 3

    print(f"Spearman correlation with solve time, over {len(hands)} hands")
    for name, scores, times in (
        (f"{FOLDS}-fold cross-validation", crossed, seconds),
        (
            f"every fourth hand ({unseen.sum()}), held out",
            sample.held_out(unseen),
            sample.log_seconds[unseen],
        ),
        ("difficulty() as it stands", [difficulty(hand) for hand in hands], seconds),
        ("baseline: fewer methods is harder", [-len(solve(hand)) for hand in hands], seconds),
    ):
        print(f"  {spearmanr(scores, times).statistic:.3f}  {name}")

    weights = sample.fit(places >= 0).round(2)
    split = len(RouteTraits._fields)
    print(f"ROUTE_WEIGHTS = {RouteTraits(*weights[:split].tolist())}")
    print(f"HAND_WEIGHTS = {HandTraits(*weights[split:].tolist())}")
    solvable = [hand for hand in combinations_with_replacement(range(1, 14), 4) if solve(hand)]
    medium, hard = np.quantile(Sample(solvable, []).scores(weights), [1 / 3, 2 / 3])
    print(f"MEDIUM_FROM = {medium:.2f}\nHARD_FROM = {hard:.2f}")


if __name__ == "__main__":
    main()
