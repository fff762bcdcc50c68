"""Who played a game. A child who rejoined, or who was a guest and was counted later, had several entries."""

from collections.abc import Collection, Iterable
from enum import Enum
from typing import NamedTuple

from ..game.scoreboard import Player, Scoreboard
from ..names import name_key
from ..store.history import Entry
from ..text import Text


class Attendance(Enum):
    PLAYED = Text("Played")
    AWAY = Text("Away")  # in the room, but not there for any hand
    REMOVED = Text("Removed")
    WRONG_NAME = Text("Somebody else tapped this name")
    AT_BOARD = Text("At the board")  # where no register is taken
    ABSENT = Text("Did not join")


class Child(NamedTuple):
    name: str
    pupil: int | None
    entries: list[Player]  # the earliest first

    @property
    def id(self) -> int:
        return self.entries[0].id

    @property
    def team(self) -> int | None:
        """The last that they played for."""
        return ([entry for entry in self.entries if entry.listed] or self.entries)[-1].team

    def attendance(self, away: bool, at_board: bool = False) -> Attendance:
        if self.entries[0].wrong_pupil:
            return Attendance.WRONG_NAME
        if all(entry.removed or not entry.in_time for entry in self.entries) and self.entries[0].in_time:
            return Attendance.REMOVED
        return Attendance.AT_BOARD if at_board else Attendance.AWAY if away else Attendance.PLAYED


def child_key(name: str, pupil: int | None) -> int | str:
    """No two in a room have one name at once, so a guest who comes back under theirs is the same child."""
    return pupil or name_key(name)


def children_in(
    scores: Scoreboard, entries: Iterable[Entry], dealt: Collection[int], writers: Collection[int]
) -> list[Child]:
    """Those in the results, the class's pupils who were dealt a hand, and whoever wrote in the diary."""
    children: dict[object, Child] = {}
    for number, name, pupil in entries:
        if player := scores.players.get(number):
            if player.wrong_pupil:
                children[player.id, "wrong"] = Child(name, None, [player])
            else:
                children.setdefault(child_key(name, pupil), Child(name, pupil, [])).entries.append(player)
    return [
        child
        for child in children.values()
        if any(e.listed or e.id in writers or (child.pupil and e.id in dealt) for e in child.entries)
    ]


def guests_among(entries: Iterable[Entry]) -> list[Entry]:
    """Each name once that was typed in a room and is no pupil's, whether or not it played."""
    return list({name_key(entry.name): entry for entry in entries if entry.pupil is None}.values())
