"""The schools of a district. Anywhere else there is only the first, and nobody meets it."""

from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from .learning_schema import assignments, hand_sets, own_puzzles
from .schema import FIRST_SCHOOL, classes, games, pupils, rooms, schools, teachers
from .tournament_schema import tournaments
from .year_schema import school_years

OWNED = {
    "class_id": (classes.c.id, select(classes.c.school_id)),
    "pupil_id": (pupils.c.id, select(classes.c.school_id).join(pupils)),
    "game_id": (games.c.id, select(rooms.c.school_id).join(games)),
    "code": (assignments.c.code, select(assignments.c.school_id)),
}


class Counts(NamedTuple):
    """Each is by school."""

    classes: Counter[int]
    pupils: Counter[int]
    games: Counter[int]


def add_school(db: Connection, name: str, moved_from: str | None = None) -> int:
    """Raises IntegrityError if one has been moved from there."""
    adding = insert(schools).values(name=name, moved_from=moved_from)
    return int(db.execute(adding.returning(schools.c.id)).scalar_one())


def school_names(db: Connection) -> dict[int, str]:
    return dict(db.execute(select(schools.c.id, schools.c.name).order_by(schools.c.name, schools.c.id)).all())


def has_several(db: Connection) -> bool:
    return bool(db.scalar(select(select(schools).where(schools.c.id != FIRST_SCHOOL).exists())))


def school_of(db: Connection, kind: str, key: int | str) -> int | None:
    """`kind` is one of `OWNED`."""
    column, school = OWNED[kind]
    found: int | None = db.scalar(school.where(column == key))
    return found


def hold(db: Connection, school_id: int) -> None:
    """Until the transaction ends, nobody else can change that school, or add a row to it."""
    db.execute(select(schools.c.id).filter_by(id=school_id).with_for_update()).all()


def rename_school(db: Connection, school_id: int, name: str) -> None:
    db.execute(update(schools).filter_by(id=school_id).values(name=name))


def counts(db: Connection, since: datetime) -> Counts:
    """This year's classes and their pupils, and the games started since then, without rehearsals."""

    def by_school(rows: Select[Any]) -> Counter[int]:
        return Counter(dict(db.execute(rows.add_columns(func.count()).group_by("school_id")).all()))

    current = select(classes.c.school_id).where(classes.c.archived_at.is_(None))
    return Counts(
        by_school(current),
        by_school(current.join(pupils).where(pupils.c.left_at.is_(None))),
        by_school(select(rooms.c.school_id).join(games).where(games.c.started_at > since, ~rooms.c.demo)),
    )


def is_empty(db: Connection, school_id: int) -> bool:
    """A closed room counts only if a game was played in it, since no page shows any other."""
    played = select(games).where(games.c.room_code == rooms.c.code, games.c.started_at.is_not(None)).exists()
    tables = teachers, classes, tournaments, assignments, hand_sets, own_puzzles
    held = [select(table).filter_by(school_id=school_id) for table in tables]
    held.append(select(rooms).filter_by(school_id=school_id).where(~rooms.c.closed | played & ~rooms.c.demo))
    return not any(db.execute(select(*(each.exists() for each in held))).one())


def drop_school(db: Connection, school_id: int) -> list[str]:
    """One that `is_empty`. Gives the codes of the closed rooms that went with it."""
    codes = list(db.scalars(delete(rooms).filter_by(school_id=school_id).returning(rooms.c.code)))
    db.execute(delete(school_years).filter_by(school_id=school_id))
    db.execute(delete(schools).filter_by(id=school_id))
    return codes
