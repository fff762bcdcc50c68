"""A whole school's pupils, the end of a year, and leavers."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, exists, func, insert, select, update

from .class_schema import former_names, team_orders
from .classes import Pupil
from .keycards_schema import keycard_classes
from .learning_schema import assignments
from .schema import classes, games, pupils, rooms
from .teacher_schema import class_teachers
from .year_schema import leaver_rule, school_years


class Enrolled(NamedTuple):
    pupil: Pupil
    left_at: datetime | None


class Leaver(NamedTuple):
    pupil: Pupil
    left_at: datetime
    class_name: str


class Formed(NamedTuple):
    """A class that is ready to be stored."""

    name: str
    age: int | None
    teachers: set[int]
    teams: list[str]
    pupils: list[Pupil]  # whose id is 0 if they are new


class StartedYear(NamedTuple):
    preview: str
    plan: str
    started_at: datetime
    outcome: str  # JSON


_UNDER_WAY = exists().where(
    games.c.room_code == rooms.c.code, games.c.started_at.is_not(None), games.c.finished_at.is_(None)
)


def everybody(db: Connection, school_id: int) -> list[Enrolled]:
    query = select(*pupils.c[Pupil._fields], pupils.c.left_at).join(classes).filter_by(school_id=school_id)
    query = query.order_by(pupils.c.id)
    return [Enrolled(Pupil._make(row[:-1]), row[-1]) for row in db.execute(query).all()]


def all_former_names(db: Connection, school_id: int) -> dict[int, list[str]]:
    """By pupil. One who has none gives an empty list."""
    found = defaultdict(list)
    query = select(former_names.c.pupil_id, former_names.c.name).select_from(
        former_names.join(pupils).join(classes)
    )
    for pupil, name in db.execute(
        query.where(classes.c.school_id == school_id).order_by(former_names.c.id)
    ).all():
        found[pupil].append(name)
    return found


def former_names_of(db: Connection, pupil_id: int) -> list[str]:
    query = select(former_names.c.name).filter_by(pupil_id=pupil_id)
    return list(db.scalars(query.order_by(former_names.c.id)))


def remember_names(db: Connection, renamed: Sequence[Pupil]) -> None:
    if renamed:
        db.execute(insert(former_names), [{"pupil_id": each.id, "name": each.name} for each in renamed])


def add_classes(db: Connection, school_id: int, formed: Sequence[Formed]) -> list[int]:
    if not formed:
        return []
    adding = insert(classes).values(school_id=school_id).returning(classes.c.id, sort_by_parameter_order=True)
    ids = list(db.scalars(adding, [{"name": each.name, "age": each.age} for each in formed]))
    made = list(zip(ids, formed, strict=True))
    rows: dict[Table, list[dict[str, object]]] = {
        class_teachers: [{"class_id": key, "teacher_id": t} for key, each in made for t in each.teachers],
        team_orders: [{"class_id": key, "name": name} for key, each in made for name in each.teams],
        pupils: [
            {"class_id": key, "name": p.name, "label": p.label, "team": p.team}
            for key, each in made
            for p in each.pupils
            if not p.id
        ],
    }
    for table in filter(rows.get, rows):
        db.execute(insert(table), rows[table])
    return ids


def archive(db: Connection, class_ids: Collection[int], now: datetime) -> None:
    """Their practice is closed, and so are their rooms, but for those with a game to finish."""
    db.execute(update(classes).where(classes.c.id.in_(class_ids)).values(archived_at=now))
    db.execute(update(assignments).where(assignments.c.class_id.in_(class_ids)).values(closed=True))
    db.execute(update(rooms).where(rooms.c.class_id.in_(class_ids), ~_UNDER_WAY).values(closed=True))


def mark_leavers(db: Connection, class_ids: Collection[int], now: datetime) -> int:
    """All who are still in these classes. Gives their number."""
    remaining = update(pupils).where(pupils.c.class_id.in_(class_ids), pupils.c.left_at.is_(None))
    return db.execute(remaining.values(left_at=now)).rowcount


def open_rooms_of_past_years(db: Connection) -> list[str]:
    query = select(rooms.c.code).join(classes).where(classes.c.archived_at.is_not(None), ~rooms.c.closed)
    return list(db.scalars(query))


def playing(db: Connection, school_id: int, since: datetime) -> set[int]:
    """The classes with a game under way in a room that has been used since then."""
    query = select(rooms.c.class_id).where(~rooms.c.closed, rooms.c.used_at > since, _UNDER_WAY)
    return set(db.scalars(query.where(rooms.c.class_id.is_not(None), rooms.c.school_id == school_id)))


def open_practice(db: Connection, school_id: int) -> dict[int, int]:
    """How much, by class."""
    query = select(assignments.c.class_id, func.count()).filter_by(closed=False, school_id=school_id)
    return dict(db.execute(query.group_by(assignments.c.class_id)).all())


def requiring_cards(db: Connection, school_id: int) -> set[int]:
    return set(db.scalars(select(keycard_classes.c.class_id).join(classes).filter_by(school_id=school_id)))


def started_from(db: Connection, school_id: int, preview: str) -> StartedYear | None:
    row = db.execute(
        select(*school_years.c[StartedYear._fields]).filter_by(school_id=school_id, preview=preview)
    ).first()
    return StartedYear._make(row) if row else None


def last_started_at(db: Connection, school_id: int) -> datetime | None:
    when: datetime | None = db.scalar(
        select(func.max(school_years.c.started_at)).filter_by(school_id=school_id)
    )
    return when


def add_year(db: Connection, school_id: int, year: StartedYear) -> None:
    """Raises IntegrityError if one has started from that preview."""
    db.execute(insert(school_years).values(school_id=school_id, **year._asdict()))


def leavers(db: Connection, school_id: int, class_id: int | None = None) -> list[Leaver]:
    """The school's or a class's, those who left first coming first."""
    query = select(*pupils.c[Pupil._fields], pupils.c.left_at, classes.c.name).join_from(pupils, classes)
    query = query.where(pupils.c.left_at.is_not(None)).order_by(pupils.c.left_at, classes.c.name, pupils.c.id)
    query = query.where(classes.c.school_id == school_id)
    if class_id is not None:
        query = query.where(classes.c.id == class_id)
    return [Leaver(Pupil._make(row[:-2]), *row[-2:]) for row in db.execute(query).all()]


def days_leavers_are_kept(db: Connection) -> dict[int, int]:
    """By school, for those that have a rule."""
    return dict(db.execute(select(leaver_rule.c.school_id, leaver_rule.c.days)).all())


def keep_leavers_for(db: Connection, school_id: int, days: int | None) -> None:
    db.execute(delete(leaver_rule).filter_by(school_id=school_id))
    if days is not None:
        db.execute(insert(leaver_rule).values(school_id=school_id, days=days))
