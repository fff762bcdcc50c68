"""The ledger: a line for each pupil and hand. Lines are only added, so a correction is a later line."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, union_all

from .database import Rows
from .levels_schema import ledger
from .schema import players, pupils

NewLine = dict[str, Any]


class Line(NamedTuple):
    id: int
    game: int | None
    player: int | None
    hand: str
    data: str
    at: datetime
    amends: bool
    recalled: bool

    @property
    def key(self) -> object:
        return self.game, self.player, self.hand


_ADD = insert(ledger)
_LINES = select(*(column for column in ledger.c if column.name != "pupil_id"))
_LATER = _LINES.where(ledger.c.id > bindparam("after"))
_OF_PUPIL = union_all(
    _LATER.where(ledger.c.pupil_id == bindparam("pupil")),
    _LATER.where(ledger.c.player_id.in_(select(players.c.id).filter_by(pupil_id=bindparam("pupil")))),
)
_THEIRS = _OF_PUPIL.subquery()
_COUNT = select(func.count()).select_from(_THEIRS).where(_THEIRS.c.id <= bindparam("through"))


def game_line(
    game: int, key: tuple[int, int], data: str, at: datetime, amends: bool = False, recalled: bool = False
) -> NewLine:
    deal, player = key
    whose = {"game_id": game, "player_id": player, "pupil_id": None, "hand": str(deal)}
    return whose | {"data": data, "at": at, "amends": amends, "recalled": recalled}


def practice_line(
    assignment: int,
    pupil: int,
    task: int,
    data: str,
    at: datetime,
    amends: bool = False,
    recalled: bool = False,
) -> NewLine:
    """Its `hand` names the pupil too, so that a merge keeps the work of both."""
    whose = {"game_id": None, "player_id": None, "pupil_id": pupil, "hand": f"{assignment}/{pupil}/{task}"}
    return whose | {"data": data, "at": at, "amends": amends, "recalled": recalled}


def levelled_line(hand: int, pupil: int, data: str, at: datetime, amends: bool) -> NewLine:
    return practice_line(0, pupil, 0, data, at, amends) | {"hand": f"levelled/{hand}"}


def adding(lines: list[NewLine]) -> Rows:
    return Rows(_ADD, lines)


def add_recalled(db: Connection, lines: Sequence[NewLine]) -> None:
    """But for those of anybody who has been erased."""
    for column, table in (("player_id", players), ("pupil_id", pupils)):
        if named := {line[column] for line in lines} - {None}:
            known = set(db.scalars(select(table.c.id).where(table.c.id.in_(named))))
            if kept := [line for line in lines if line[column] in known]:
                db.execute(_ADD, kept)


def lines_of_pupil(db: Connection, pupil: int, after: int) -> list[Line]:
    return list(map(Line._make, db.execute(_OF_PUPIL, {"pupil": pupil, "after": after}).all()))


def count_of_pupil(db: Connection, pupil: int, after: int, through: int) -> int:
    return db.execute(_COUNT, {"pupil": pupil, "after": after, "through": through}).scalar_one()


def lines_of_players(db: Connection, ids: Collection[int]) -> defaultdict[int | None, list[Line]]:
    found = defaultdict[int | None, list[Line]](list)
    for line in map(Line._make, db.execute(_LINES.where(ledger.c.player_id.in_(ids))).all()):
        found[line.player].append(line)
    return found


def latest_in_game(db: Connection, game: int) -> dict[tuple[int, int], str]:
    """The data that holds for each deal and player."""
    query = select(ledger.c.hand, ledger.c.player_id, ledger.c.data).filter_by(game_id=game)
    rows = db.execute(query.order_by(ledger.c.recalled.desc(), ledger.c.id)).all()
    return {(int(hand), player): data for hand, player, data in rows}
