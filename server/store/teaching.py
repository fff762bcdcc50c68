"""What a teacher keeps for lessons: each class's place in the course, and their own hands and puzzles."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update

from ..game.settings import ProvedPuzzle
from ..maths.puzzles import Puzzle
from .database import utc_now
from .learning_schema import hand_sets, lesson_marks, own_puzzles
from .schema import games, rooms


class LessonMark(NamedTuple):
    lesson: int
    taught: bool
    marked_at: datetime


class StoredSet(NamedTuple):
    id: int
    name: str
    settings: str  # JSON


def lessons_played(db: Connection, class_id: int | None) -> dict[int, datetime]:
    """When each lesson's game was last started."""
    played = (
        select(games.c.lesson, func.max(games.c.started_at))
        .join(rooms)
        .where(rooms.c.class_id == class_id, ~rooms.c.demo)
        .where(games.c.lesson.is_not(None), games.c.started_at.is_not(None))
        .group_by(games.c.lesson)
    )
    return dict(db.execute(played).tuples().all())


def marks_of_class(db: Connection, class_id: int | None) -> list[LessonMark]:
    """The earliest first."""
    marks = select(*lesson_marks.c[LessonMark._fields]).filter_by(class_id=class_id)
    return [LessonMark(*row) for row in db.execute(marks.order_by(lesson_marks.c.marked_at))]


def mark_lesson(db: Connection, class_id: int | None, lesson: int, taught: bool) -> None:
    """Two first marks at once leave two rows, which is harmless: they are read in order."""
    key, mark = {"class_id": class_id, "lesson": lesson}, {"taught": taught, "marked_at": utc_now()}
    if not db.execute(update(lesson_marks).filter_by(**key).values(mark)).rowcount:
        db.execute(insert(lesson_marks).values(key | mark))


def all_hand_sets(db: Connection) -> list[StoredSet]:
    return [StoredSet(*row) for row in db.execute(select(hand_sets).order_by(hand_sets.c.id))]


def find_hand_set(db: Connection, set_id: int) -> StoredSet | None:
    row = db.execute(select(hand_sets).filter_by(id=set_id)).first()
    return StoredSet(*row) if row else None


def add_hand_set(db: Connection, name: str, settings: str) -> int:
    return int(
        db.execute(
            insert(hand_sets).values(name=name, settings=settings).returning(hand_sets.c.id)
        ).scalar_one()
    )


def save_hand_set(db: Connection, set_id: int, name: str, settings: str) -> None:
    db.execute(update(hand_sets).filter_by(id=set_id).values(name=name, settings=settings))


def drop_hand_set(db: Connection, set_id: int) -> None:
    db.execute(delete(hand_sets).filter_by(id=set_id))


def all_own_puzzles(db: Connection) -> dict[int, ProvedPuzzle]:
    rows = db.execute(select(own_puzzles).order_by(own_puzzles.c.id))
    return {row.id: ProvedPuzzle(msgspec.json.decode(row.puzzle, type=Puzzle), row.solution) for row in rows}


def count_own_puzzles(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(own_puzzles)).scalar_one()


def add_own_puzzle(db: Connection, proved: ProvedPuzzle) -> int:
    """Raises IntegrityError if it is there already."""
    row = {"puzzle": msgspec.json.encode(proved.puzzle).decode(), "solution": proved.solution}
    return int(db.execute(insert(own_puzzles).values(row).returning(own_puzzles.c.id)).scalar_one())


def drop_own_puzzle(db: Connection, puzzle_id: int) -> bool:
    return db.execute(delete(own_puzzles).filter_by(id=puzzle_id)).rowcount > 0
