"""Which tables a school takes with it, and which of their rows are one school's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Select, Table, func, select, union

from .. import class_schema, homework_schema, keycards_schema, levels_schema, teacher_schema, year_schema  # noqa: F401
from ..learning_schema import assignments
from ..schema import classes, games, metadata
from ..tournament_schema import tournaments

LEFT_BEHIND = {
    *("digests", "standings"),  # derived again when they are wanted
    *("visits", "pairings", "ended_sessions", "tablet_tests", "tested_devices"),  # of the old address
    *("owner_key", "timers", "servers", "leases", "open_hands", "errands"),  # the servers' own
    *("erasures", "schools"),  # finished before the copy, and made by it
}


class Contents(NamedTuple):
    """Ids in order, each with a name or a code."""

    classes: Sequence[tuple[int, str]]
    games: Sequence[tuple[int, str]]
    practice: Sequence[tuple[int, str]]
    tournaments: Sequence[tuple[int, str]]


def moved_tables() -> list[Table]:
    """Each after those that it points at."""
    return [table for table in metadata.sorted_tables if table.name not in LEFT_BEHIND]


def count_all(db: Connection) -> dict[str, int]:
    return {t.name: db.execute(select(func.count()).select_from(t)).scalar_one() for t in moved_tables()}


def count_of_school(db: Connection, school: int) -> dict[str, int]:
    counts = {t.name: select(func.count()).select_from(keys_of(t, school).subquery()) for t in moved_tables()}
    return {name: db.execute(query).scalar_one() for name, query in counts.items()}


def contents_of(db: Connection, school: int) -> Contents:
    def listed(name: Column[Any]) -> Sequence[tuple[int, str]]:
        key = name.table.c.id
        return db.execute(select(key, name).where(key.in_(keys_of(name.table, school))).order_by(key)).all()

    return Contents(*map(listed, (classes.c.name, games.c.room_code, assignments.c.code, tournaments.c.name)))


def keys_of(table: Table, school: int) -> Select[Any]:
    """The primary keys of the rows that lead to the school, through whatever they are part of."""
    keys = select(*table.primary_key)
    if "school_id" in table.c:
        return keys.where(table.c.school_id == school)
    parents = [key for column in table.c for key in column.foreign_keys if key.ondelete == "CASCADE"]
    parents = [key for key in parents if not key.parent.nullable][:1] or parents
    ways = (keys.where(key.parent.in_(keys_of(key.column.table, school))) for key in parents)
    return select(union(*ways).subquery())
