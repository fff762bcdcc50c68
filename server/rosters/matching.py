"""Which lines of a list are pupils whom a class already has."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..names import name_key


class KnownName(NamedTuple):
    """A name that a pupil has or had. It answers for one line of a list, so a second line is a namesake."""

    pupil: int
    name: str
    team: str | None  # the pupil's usual one
    former: bool = False


class Match(NamedTuple):
    pupil: int
    former: bool  # the line has a name that they have since lost
    team: str | None  # the line's, if it would change theirs


def match_lines(lines: Sequence[tuple[str, str | None]], known: Iterable[KnownName]) -> list[Match | None]:
    """For each name and team, its pupil, or None for a new one. Earlier in `known` is preferred."""
    by_team: dict[tuple[str, str], list[int]] = defaultdict(list)
    by_name: dict[str, list[int]] = defaultdict(list)
    free = dict(enumerate(known))
    for number, each in reversed(free.items()):
        by_team[name_key(each.name), name_key(each.team or "")].append(number)
        by_name[name_key(each.name)].append(number)

    def take(numbers: list[int]) -> KnownName | None:
        while numbers:
            if found := free.pop(numbers.pop(), None):
                return found
        return None

    # Of two Mayas, the one in the line's team is meant.
    in_team = [take(by_team[name_key(name), name_key(team)]) if team else None for name, team in lines]
    found = [each or take(by_name[name_key(name)]) for each, (name, _) in zip(in_team, lines, strict=True)]
    # A merged pupil may be on two lines. The one with their present name speaks for their team.
    deciding: dict[int, int] = {}
    for at, each in sorted(((at, each) for at, each in enumerate(found) if each), key=lambda f: f[1].former):
        deciding.setdefault(each.pupil, at)
    return [
        each
        and Match(each.pupil, each.former, _move(each.team, team) if deciding[each.pupil] == at else None)
        for at, (each, (_, team)) in enumerate(zip(found, lines, strict=True))
    ]


def unaccented(name: str) -> str:
    """Equal for names that may be one child's, typed with and without accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))


def _move(usual: str | None, listed: str | None) -> str | None:
    return listed if listed and name_key(listed) != name_key(usual or "") else None
