"""Who was in which class, and when."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, literal, select, update

from .classes import Pupil, SchoolClass, pupils_of
from .database import utc_now
from .history import PastGame
from .homework_schema import chosen_pupils
from .learning_schema import assignments
from .schema import classes, players, pupils, rooms
from .year_schema import stays


class Stay(NamedTuple):
    pupil: Pupil  # with the class, the label and the team that they had
    since: datetime | None
    until: datetime | None

    def covers(self, when: datetime) -> bool:
        return (self.since or datetime.min) <= when < (self.until or datetime.max)


class Roll(NamedTuple):
    """Everybody who has ever been in a class, by id. Each one's latest stay comes last."""

    stays: dict[int, list[Stay]]

    def at(self, when: datetime) -> list[Pupil]:
        return [each[-1].pupil for each in self.stays.values() if any(stay.covers(when) for stay in each)]

    def expected(self, game: PastGame, pupil_id: int) -> bool:
        """Nobody misses a game that was played before they came, or after they went."""
        when = game.started_at or utc_now()
        return game.expected(pupil_id) and any(stay.covers(when) for stay in self.stays.get(pupil_id, ()))


_PAST = select(
    pupils.c.id, stays.c.class_id, pupils.c.name, stays.c.label, stays.c.team, stays.c.since, stays.c.until
).join_from(stays, pupils)
_PRESENT = select(*pupils.c[Pupil._fields], pupils.c.joined_at, pupils.c.left_at)


def roll_of(db: Connection, class_id: int | None) -> Roll:
    """In the order of the class list, and then those who have gone."""
    found: dict[int, list[Stay]] = {pupil.id: [] for pupil in pupils_of(db, class_id)}
    past = _PAST.where(stays.c.class_id == class_id).order_by(stays.c.id)
    for *pupil, since, until in (*db.execute(past), *db.execute(_PRESENT.filter_by(class_id=class_id))):
        found.setdefault(pupil[0], []).append(Stay(Pupil(*pupil), since, until))
    return Roll(found)


def expected_at(db: Connection, game: PastGame) -> list[Pupil]:
    return roll_of(db, game.class_id).at(game.started_at or utc_now())


def reported_on(db: Connection, school_class: SchoolClass) -> list[Pupil]:
    """A class as it is, or as it was when its year ended."""
    if school_class.archived_at is None:
        return pupils_of(db, school_class.id)
    last = (each[-1] for each in roll_of(db, school_class.id).stays.values())
    return sorted(stay.pupil for stay in last if (stay.until or datetime.max) >= school_class.archived_at)


def sizes_at_the_end(db: Connection, class_ids: Sequence[int]) -> Counter[int]:
    """Of classes of past years."""
    these = select(classes.c.id).where(classes.c.id.in_(class_ids))
    moved = these.join(stays).where(stays.c.until >= classes.c.archived_at)
    left = these.join(pupils).where(pupils.c.left_at >= classes.c.archived_at)
    return Counter(db.scalars(moved.union_all(left)))


def former_stays(db: Connection, pupil_id: int) -> list[Stay]:
    """The earliest first."""
    rows = db.execute(_PAST.where(pupils.c.id == pupil_id).order_by(stays.c.id))
    return [Stay(Pupil(*pupil), since, until) for *pupil, since, until in rows]


def gone_from(db: Connection, class_id: int) -> set[int]:
    """Those who are now in another class, or have left the school from one."""
    query = select(pupils.c.id).join(stays).where(stays.c.class_id == class_id, pupils.c.class_id != class_id)
    return set(db.scalars(query))


def known_elsewhere(db: Connection, class_id: int) -> list[Pupil]:
    """Its pupils and leavers who have been in another class, or have played in a room that is not its own."""
    stayed = select(stays).where(stays.c.pupil_id == pupils.c.id).exists()
    played = select(players).join(rooms).where(players.c.pupil_id == pupils.c.id)
    elsewhere = stayed | played.where(rooms.c.class_id.is_distinct_from(class_id)).exists()
    return [Pupil(*row[:-2]) for row in db.execute(_PRESENT.filter_by(class_id=class_id).where(elsewhere))]


def players_in_class(db: Connection, pupil: Pupil) -> list[int]:
    query = select(players.c.id).filter_by(pupil_id=pupil.id).join(rooms).filter_by(class_id=pupil.class_id)
    return list(db.scalars(query))


def left_at(db: Connection, pupil_id: int) -> datetime | None:
    when: datetime | None = db.scalar(select(pupils.c.left_at).filter_by(id=pupil_id))
    return when


def move(db: Connection, moved: Sequence[Pupil], now: datetime) -> None:
    """Each is given as they are to be. A leaver is one no longer."""
    if not moved:
        return
    ending = select(
        pupils.c.id,
        pupils.c.class_id,
        pupils.c.joined_at,
        func.coalesce(pupils.c.left_at, literal(now)),
        pupils.c.label,
        pupils.c.team,
    ).where(pupils.c.id.in_([each.id for each in moved]))
    db.execute(insert(stays).from_select(list(stays.c)[1:], ending))
    db.execute(
        update(pupils).where(pupils.c.id == bindparam("pupil")).values(joined_at=now, left_at=None),
        [
            {"pupil": p.id, "class_id": p.class_id, "name": p.name, "label": p.label, "team": p.team}
            for p in moved
        ],
    )


def take_own_practice_along(db: Connection, pupil: Pupil, to: int) -> None:
    """What is still open for them alone would be out of their reach in the class that they have left."""
    chosen = select(chosen_pupils.c.assignment_id)
    shared = chosen.where(chosen_pupils.c.pupil_id != pupil.id)
    alone = assignments.c.id.in_(chosen.filter_by(pupil_id=pupil.id).except_(shared))
    still_open = update(assignments).filter_by(class_id=pupil.class_id, closed=False)
    db.execute(still_open.where((assignments.c.pupil_id == pupil.id) | alone).values(class_id=to))


def mark_left(db: Connection, pupil_id: int, now: datetime) -> None:
    db.execute(update(pupils).filter_by(id=pupil_id, left_at=None).values(left_at=now))
