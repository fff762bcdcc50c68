"""Writing a school's rows into the district, around the ids and codes that it has already."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from sqlalchemy import ARRAY, Column, Connection, Engine, Table, any_, literal, select

from .. import keycards
from ..keycards_schema import keycards as cards
from ..learning_schema import assignments
from ..schema import classes, pupils, rooms, teachers
from . import district
from .renumbering import Renumbering
from .tables import moved_tables


def _digits(count: int) -> str:
    return str(secrets.choice(range(10 ** (count - 1), 10**count)))


# The columns that are unique in the whole district, and what stands in for a value that is taken.
UNIQUE: dict[Column[Any], Callable[[], str | None]] = {
    rooms.c.code: lambda: _digits(6),
    assignments.c.code: lambda: _digits(8),
    cards.c.code: keycards.new_code,
    cards.c.secret: lambda: secrets.token_urlsafe(16),
    teachers.c.key_hash: lambda: None,
    teachers.c.link_hash: lambda: None,
}


def reserve(source: Connection, engine: Engine, step: int) -> dict[str, int]:
    """What to add to each table's ids. There is room for those of erased rows too."""
    used: dict[str, int] = dict(source.exec_driver_sql("SELECT name, seq FROM sqlite_sequence").all())
    numbered = (table for table in moved_tables() if table.kwargs.get("sqlite_autoincrement"))
    return {t.name: district.reserve_ids(engine, t, used.get(t.name, 0), step) for t in numbered}


def replacements(source: Connection, db: Connection) -> dict[str, dict[Any, Any]]:
    found = dict[str, dict[Any, Any]]()
    for column, draw in UNIQUE.items():
        own = set(source.scalars(select(column).where(column.is_not(None))))
        replaced = found[str(column)] = {}
        for old in taken(db, column, own):
            while (new := draw()) and (new in own or taken(db, column, {new})):
                continue
            replaced[old] = new
            own.add(new)
    return found


def taken(db: Connection, column: Column[Any], values: set[str]) -> list[str]:
    query = select(column).where(column == any_(literal(list(values), ARRAY(column.type))))
    return list(db.scalars(query.order_by(column)))


def there_already(source: Connection, db: Connection) -> list[int]:
    """The teachers of a school that is moved again. A hash is salted, so nobody else has theirs."""
    hashed = teachers.c.password_hash
    found = taken(db, hashed, set(source.scalars(select(hashed).where(hashed.is_not(None)))))
    return list(source.scalars(select(teachers.c.id).where(hashed.in_(found))))


def copy_school(
    source: Connection,
    db: Connection,
    new: Renumbering,
    school: int,
    accounts: Mapping[int, Mapping[str, Any]],
) -> None:
    """`accounts` has what changes in each teacher's row, by their old id."""
    for table in moved_tables():
        rows = _renumbered(source, table, new, school)
        if table is teachers:
            named = (dict(zip(table.c.keys(), row, strict=True)) for row in rows)
            rows = ([*{**row, **accounts[row["id"] - new.added["teachers"]]}.values()] for row in named)
        district.add_rows(db, table, rows)


def _renumbered(source: Connection, table: Table, new: Renumbering, school: int) -> Iterator[list[Any]]:
    changes = new.changes(table)
    columns = (literal(school) if column.name == "school_id" else column for column in table.c)
    for stored in source.execute(select(*columns).select_from(table).order_by(*table.primary_key)):
        row = list(stored)
        for place, change in changes:
            if row[place] is not None:
                row[place] = change(row[place])
        yield row


def holders_of(source: Connection, codes: Collection[str]) -> list[tuple[str, str]]:
    """The name and the class of each card's pupil."""
    query = select(pupils.c.name, classes.c.name).select_from(cards.join(pupils).join(classes))
    return [*source.execute(query.where(cards.c.code.in_(codes)).order_by(pupils.c.id))]


def open_among(source: Connection, column: Column[str], codes: Collection[str]) -> list[str]:
    """Of rooms, or of practice."""
    return list(source.scalars(select(column).where(column.in_(codes), ~column.table.c.closed)))
