"""The names and the order of a class's usual teams."""

from collections.abc import Iterable

from ..game.scoreboard import TEAM_NAMES
from ..names import name_key
from ..text import Text

# Stored in English, and shown in the reader's language.
OUR_TEAMS = {name.english: name for name in TEAM_NAMES}


def team_title(name: str) -> str | Text:
    return OUR_TEAMS.get(name, name)


def teams_in_order(in_use: Iterable[str | None], earlier: Iterable[str] = ()) -> list[str]:
    """Those of `earlier` as they stood, then the rest as they come. "red" and "Red" are one team."""
    spelling: dict[str, str] = {}
    for name in filter(None, in_use):
        spelling.setdefault(name_key(name), name)
    keys = dict.fromkeys([*(key for key in map(name_key, earlier) if key in spelling), *spelling])
    names = [spelling[key] for key in keys]
    # Ours have an order of their own, which gives Hearts the heart.
    return [name for name in OUR_TEAMS if name in names] + [name for name in names if name not in OUR_TEAMS]


def teams_setting(names: list[str]) -> int | list[str] | None:
    """As a game's `teams` setting, or none if a game could not have these teams."""
    if not 2 <= len(names) <= len(OUR_TEAMS):
        return None
    return len(names) if names == list(OUR_TEAMS)[: len(names)] else names
