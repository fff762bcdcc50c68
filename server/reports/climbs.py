"""What Climbs say about teaching.

The hands are each pupil's own, so no pupil is compared with another. Hands of one rating go to pupils of
about one level, so a strategy's hands can be compared with the others of their rating.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .evidence import Lag, lag_in_groups
from .own_results import unpacked
from .tally import Played, Rate


class Trial(NamedTuple):
    """How one strategy's hands went."""

    strategy: str
    solved: Rate
    lag: Lag
    game: int  # the latest that had one


def trials(played: Sequence[Played], people: Collection[int]) -> list[Trial]:
    hands, latest = Counter[tuple[int, str, int]](), dict[str, int]()
    for game in played:
        theirs = [
            *unpacked(b"".join(game.tallies[person].own for person in people if person in game.tallies))
        ]
        hands.update(theirs)
        latest.update((strategy, game.game.id) for _, strategy, _ in theirs)
    tried, solved = Counter[int](), Counter[int]()
    bands: dict[str, dict[int, Rate]] = {strategy: {} for strategy in latest}
    for (band, strategy, right), times in hands.items():
        tried[band] += times
        solved[band] += right * times
        so_far = bands[strategy].get(band, Rate())
        bands[strategy][band] = Rate(so_far.done + right * times, so_far.of + times)
    return [
        Trial(
            strategy,
            Rate.total(rates.values()),
            lag_in_groups((rate, Rate(solved[band], tried[band])) for band, rate in rates.items()),
            latest[strategy],
        )
        for strategy, rates in bands.items()
    ]
