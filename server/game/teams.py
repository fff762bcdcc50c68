"""Teams that are even in size and strength."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

T = TypeVar("T")


def strength_of(group: Sequence[int], known: Mapping[int, float]) -> float:
    """A pupil with no past results counts as average."""
    average = fmean(known.values()) if known else 0
    return sum(known.get(pupil, average) for pupil in group)


def strongest_first(groups: Iterable[Sequence[int]], known: Mapping[int, float]) -> list[Sequence[int]]:
    return sorted(groups, key=lambda group: -strength_of(group, known) / len(group))


def balance(groups: Iterable[Sequence[int]], teams: Iterable[T], known: Mapping[int, float]) -> dict[int, T]:
    """Each pupil's team. Groups stay together: the strongest first, into the smallest, then weakest, team."""
    filled = dict.fromkeys(teams, (0, 0.0))
    placed: dict[int, T] = {}
    for group in strongest_first(groups, known):
        team = min(filled, key=filled.__getitem__)
        size, strength = filled[team]
        filled[team] = size + len(group), strength + strength_of(group, known)
        placed |= dict.fromkeys(group, team)
    return placed
