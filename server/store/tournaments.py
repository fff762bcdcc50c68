"""Queries on tournaments, their classes and their rulings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, insert, or_, select, update

from ..maths.routes import Values
from ..names import counting_order
from ..tournaments.plan import Plan
from ..tournaments.records import EnteredClass, Fixture, Place, Ruling, Tournament
from .database import utc_now
from .fixtures import HEAT_CLOSED, OVER, WITH_GAMES, place_in, stored_marks, with_marks, with_school
from .history import StoredEvent
from .schema import classes, games, players, pupils, rooms, schools
from .teachers import Teacher, class_within_reach, in_view
from .tournament_schema import closed_heats, entered_classes, entrants, fixtures, rulings, tournaments

_SECRET_FOR = timedelta(days=30)  # A tournament that is abandoned must not withhold hands for ever.


class StoredFixture(NamedTuple):
    fixture: Fixture  # with no marks yet
    marks: bytes | Sequence[StoredEvent]


def _tournament(row: Row[Any]) -> Tournament:
    return Tournament._make((*row[:-2], msgspec.json.decode(row.plan, type=Plan), row.school_id))


def tournaments_for(db: Connection, teacher: Teacher) -> list[Tournament]:
    """Those that they organise or have a class in, or that an admin's school hosts. The latest first."""
    entered = select(entered_classes.c.tournament_id).join(classes)
    playing = tournaments.c.id.in_(entered.where(class_within_reach(teacher), in_view(teacher, classes)))
    theirs = playing | (tournaments.c.organiser_id == teacher.id)
    if teacher.is_admin:
        theirs |= in_view(teacher, tournaments)
    return list(
        map(_tournament, db.execute(select(tournaments).where(theirs).order_by(tournaments.c.id.desc())))
    )


def classes_within_reach(db: Connection, tournament: int, teacher: Teacher) -> set[int]:
    entered = select(classes.c.id).join(entered_classes).filter_by(tournament_id=tournament)
    return set(db.scalars(entered.where(class_within_reach(teacher))))


def find_tournament(db: Connection, tournament: int) -> Tournament | None:
    row = db.execute(select(tournaments).filter_by(id=tournament)).first()
    return _tournament(row) if row else None


def add_tournament(
    db: Connection,
    name: str,
    organiser: int,
    semi_finalists: int | None,
    each_class: bool,
    plan: Plan,
    host: int,
) -> int:
    row = {"name": name, "organiser_id": organiser, "created_at": utc_now(), "each_class": each_class}
    row |= {"school_id": host, "semi_finalists": semi_finalists, "plan": msgspec.json.encode(plan).decode()}
    return int(db.execute(insert(tournaments).values(row).returning(tournaments.c.id)).scalar_one())


def change_tournament(db: Connection, tournament: int, changes: Mapping[str, object]) -> None:
    if changes:
        db.execute(update(tournaments).filter_by(id=tournament).values(dict(changes)))


def drop_tournament(db: Connection, tournament: int) -> None:
    db.execute(delete(tournaments).filter_by(id=tournament))


def enter_classes(db: Connection, tournament: int, groups: Mapping[int, int]) -> None:
    """`groups` is by class."""
    withdraw_classes(db, tournament, groups)
    rows = [{"class_id": class_id, "age_group": group} for class_id, group in groups.items()]
    db.execute(insert(entered_classes).values(tournament_id=tournament), rows)


def withdraw_classes(db: Connection, tournament: int, class_ids: Collection[int]) -> None:
    entered = delete(entered_classes).filter_by(tournament_id=tournament)
    db.execute(entered.where(entered_classes.c.class_id.in_(class_ids)))


def classes_in(db: Connection, tournament: int) -> dict[int, EnteredClass]:
    query = select(
        *classes.c["id", "name", "school_id"], entered_classes.c.age_group, schools.c.name.label("at")
    )
    query = query.select_from(entered_classes.join(classes).join(schools))
    query = query.where(entered_classes.c.tournament_id == tournament)
    rows = sorted(db.execute(query), key=lambda row: (row.at or "", counting_order(row.name), row.id))
    several = len({row.school_id for row in rows}) > 1
    return {
        row.id: EnteredClass(
            row.id, with_school(row.name, row.at) if several else row.name, row.age_group, row.school_id
        )
        for row in rows
    }


def pupils_in(db: Connection, tournament: int) -> Sequence[Sequence[Any]]:
    """Those of its classes, and those who played or qualified before they moved."""
    codes = select(fixtures.c.room_code).filter_by(tournament_id=tournament)
    theirs = or_(
        pupils.c.class_id.in_(select(entered_classes.c.class_id).filter_by(tournament_id=tournament)),
        *(pupils.c.id.in_(select(t.c.pupil_id).where(t.c.room_code.in_(codes))) for t in (players, entrants)),
    )
    columns = (pupils.c[name] for name in ("id", "name", "label", "class_id", "animal", "left_at"))
    return db.execute(select(*columns).where(theirs).order_by(pupils.c.id)).all()


def players_in(db: Connection, tournament: int) -> Sequence[tuple[int, int]]:
    """Each with their pupil."""
    query = select(players.c.id, players.c.pupil_id).where(players.c.pupil_id.is_not(None))
    codes = select(fixtures.c.room_code).filter_by(tournament_id=tournament)
    return db.execute(query.where(players.c.room_code.in_(codes))).all()


def fixtures_in(db: Connection, tournament: int) -> list[StoredFixture]:
    """In the order in which they started."""
    line_ups: dict[str, dict[int, Place]] = defaultdict(dict)
    query = select(entrants).join(fixtures).where(fixtures.c.tournament_id == tournament)
    for row in db.execute(query.order_by(entrants.c.seed)):
        line_ups[row.room_code].setdefault(row.pupil_id, place_in(row))
    columns = fixtures.c.room_code, fixtures.c.stage, fixtures.c.age_group, fixtures.c.heat, rooms.c.class_id
    query = with_marks(*columns, OVER.label("over")).where(fixtures.c.tournament_id == tournament)
    return [
        StoredFixture(
            Fixture(
                row.room_code,
                row.stage,
                row.age_group,
                row.heat,
                row.class_id,
                row.game,
                started=row.started_at is not None,
                over=bool(row.over),
                line_up=list(line_ups[row.room_code].values()),
            ),
            stored_marks(db, row),
        )
        for row in db.execute(query.order_by(games.c.started_at.nulls_last(), games.c.id)).all()
    ]


def played_in(db: Connection, tournament: int) -> Sequence[Row[Any, Any, Any]]:
    """The games that were started and are over."""
    query = select(fixtures.c.stage, fixtures.c.heat, rooms.c.class_id).select_from(WITH_GAMES)
    played = query.where(fixtures.c.tournament_id == tournament, games.c.started_at.is_not(None), OVER)
    return db.execute(played).all()


def open_rooms_of(db: Connection, tournament: int) -> list[str]:
    query = select(fixtures.c.room_code).join(rooms).where(fixtures.c.tournament_id == tournament)
    return list(db.scalars(query.where(~rooms.c.closed)))


def closed_in(db: Connection, tournament: int) -> frozenset[tuple[int, int]]:
    query = select(closed_heats.c.age_group, closed_heats.c.heat).filter_by(tournament_id=tournament)
    return frozenset((group, heat) for group, heat in db.execute(query))


def set_closed(db: Connection, tournament: int, heats: Iterable[tuple[int, int]], closed: bool) -> None:
    for group, heat in heats:
        row = {"tournament_id": tournament, "age_group": group, "heat": heat}
        db.execute(delete(closed_heats).filter_by(**row))
        if closed:
            db.execute(insert(closed_heats).values(row))


def rulings_in(db: Connection, tournament: int) -> list[Ruling]:
    columns = (column for column in rulings.c if column is not rulings.c.tournament_id)
    query = select(*columns).where(rulings.c.tournament_id == tournament).order_by(rulings.c.id)
    return list(map(Ruling._make, db.execute(query)))


def add_ruling(db: Connection, tournament: int, ruling: Ruling) -> None:
    names = "kind", "stage", "age_group", "heat", "hand", "pupil_id", "by_id", "points"
    db.execute(insert(rulings).values(tournament_id=tournament, **dict(zip(names, ruling[1:], strict=True))))


def drop_rulings(db: Connection, ids: Collection[int]) -> None:
    db.execute(delete(rulings).where(rulings.c.id.in_(ids)))


def secret_hands(db: Connection, school_id: int | None) -> set[Values]:
    """Those of the open heats that some class has lately started, in a school's tournaments or all."""
    since = utc_now() - _SECRET_FOR
    heats = select(fixtures.c.tournament_id, fixtures.c.age_group, fixtures.c.heat).select_from(WITH_GAMES)
    begun = heats.where(fixtures.c.heat.is_not(None), games.c.started_at > since, ~HEAT_CLOSED).distinct()
    if school_id is not None:
        entered = select(entered_classes.c.tournament_id).join(classes).filter_by(school_id=school_id)
        begun = begun.where(fixtures.c.tournament_id.in_(entered))
    secret = set[Values]()
    for tournament, group, heat in db.execute(begun).all():
        if found := find_tournament(db, tournament):
            secret |= found.plan.group(group).values_in(heat)
    return secret
