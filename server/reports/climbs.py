"""What Climbs say about teaching. The hands are each pupil's own, so nobody is compared with another."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .evidence import Lag, lag_in_groups
from .tally import Played, Rate


class Trial(NamedTuple):
    """How one strategy's hands went."""

    strategy: str
    solved: Rate
    lag: Lag  # behind the same pupils' other hands of the same kind
    game: int  # the latest that had one


def trials(played: Sequence[Played], people: Iterable[int]) -> list[Trial]:
    groups: dict[tuple[int, str], dict[str, Rate]] = {}
    latest: dict[str, int] = {}
    for person in people:
        for game in played:
            for kind, strategy, solved, of in game.tallies[person].own if person in game.tallies else ():
                rates = groups.setdefault((person, kind), {})
                rates[strategy] = Rate.total([rates.get(strategy, Rate()), Rate(solved, of)])
                latest[strategy] = max(latest.get(strategy, 0), game.game.id)
    totals = [(rates, Rate.total(rates.values())) for rates in groups.values()]
    found = []
    for strategy, game_id in latest.items():
        pairs = [(rates[strategy], total) for rates, total in totals if strategy in rates]
        found.append(Trial(strategy, Rate.total(own for own, _ in pairs), lag_in_groups(pairs), game_id))
    return found
