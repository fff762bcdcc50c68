"""What a teacher keeps for lessons: each class's place in the course, and their own hands and puzzles."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Select, Table, delete, func, insert, select, update

from ..game.settings import ProvedPuzzle
from ..maths.puzzles import Puzzle
from .database import utc_now
from .learning_schema import hand_sets, lesson_marks, own_puzzles
from .schema import games, rooms, teachers
from .teachers import Teacher, in_bounds, in_view


class LessonMark(NamedTuple):
    lesson: int
    taught: bool
    marked_at: datetime


class Whose(NamedTuple):
    """Of a set of hands or a puzzle."""

    teacher_id: int | None  # none once its teacher has been removed
    teacher_name: str | None
    shared: bool


class StoredPuzzle(NamedTuple):
    id: int
    proved: ProvedPuzzle
    whose: Whose


class StoredSet(NamedTuple):
    id: int
    name: str
    settings: str  # JSON
    whose: Whose


def _course(class_id: int | None, teacher_id: int) -> dict[str, int | None]:
    """A class has one course, whoever teaches it. With no class, each teacher has their own."""
    return {"class_id": class_id} if class_id is not None else {"class_id": None, "teacher_id": teacher_id}


def lessons_played(db: Connection, class_id: int | None, teacher_id: int) -> dict[int, datetime]:
    """When each lesson's game was last started."""
    played = (
        select(games.c.lesson, func.max(games.c.started_at))
        .join(rooms)
        .filter_by(demo=False, **_course(class_id, teacher_id))
        .where(games.c.lesson.is_not(None), games.c.started_at.is_not(None))
        .group_by(games.c.lesson)
    )
    return dict(db.execute(played).all())


def marks_of_class(db: Connection, class_id: int | None, teacher_id: int) -> list[LessonMark]:
    """The earliest first."""
    marks = select(*lesson_marks.c[LessonMark._fields]).filter_by(**_course(class_id, teacher_id))
    return [LessonMark(*row) for row in db.execute(marks.order_by(lesson_marks.c.marked_at))]


def mark_lesson(db: Connection, class_id: int | None, teacher_id: int, lesson: int, taught: bool) -> None:
    """Two first marks at once leave two rows, which is harmless: they are read in order."""
    key, mark = _course(class_id, teacher_id) | {"lesson": lesson}, {"taught": taught, "marked_at": utc_now()}
    if not db.execute(update(lesson_marks).filter_by(**key).values(mark)).rowcount:
        db.execute(insert(lesson_marks).values(key | mark))


def _seen_by(teacher: Teacher, table: Table, only: int | None, *columns: str) -> Select[*tuple[Any, ...]]:
    which = in_view(teacher, table) if only is None else in_bounds(teacher, table) & (table.c.id == only)
    query = select(*table.c[columns], table.c.teacher_id, teachers.c.name, table.c.shared)
    query = query.select_from(table.outerjoin(teachers)).where(which).order_by(table.c.id)
    return query if teacher.is_admin else query.where((table.c.teacher_id == teacher.id) | table.c.shared)


def _made_by(teacher: Teacher) -> dict[str, int]:
    return {"teacher_id": teacher.id, "school_id": teacher.school_id}


def hand_sets_for(db: Connection, teacher: Teacher, set_id: int | None = None) -> list[StoredSet]:
    """All that they may see, or only that one."""
    rows = db.execute(_seen_by(teacher, hand_sets, set_id, "id", "name", "settings"))
    return [StoredSet(key, name, settings, Whose(*whose)) for key, name, settings, *whose in rows]


def add_hand_set(db: Connection, teacher: Teacher, name: str, settings: str) -> int:
    added = insert(hand_sets).values(**_made_by(teacher), name=name, settings=settings)
    return int(db.execute(added.returning(hand_sets.c.id)).scalar_one())


def change_hand_set(db: Connection, set_id: int, **values: object) -> None:
    db.execute(update(hand_sets).filter_by(id=set_id).values(values))


def drop_hand_set(db: Connection, set_id: int) -> None:
    db.execute(delete(hand_sets).filter_by(id=set_id))


def puzzles_for(db: Connection, teacher: Teacher, puzzle_id: int | None = None) -> list[StoredPuzzle]:
    """All that they may see, or only that one."""
    rows = db.execute(_seen_by(teacher, own_puzzles, puzzle_id, "id", "puzzle", "solution"))
    return [
        StoredPuzzle(key, ProvedPuzzle(msgspec.json.decode(puzzle, type=Puzzle), solution), Whose(*whose))
        for key, puzzle, solution, *whose in rows
    ]


def count_own_puzzles(db: Connection, teacher: Teacher) -> int:
    return db.execute(
        select(func.count()).select_from(own_puzzles).filter_by(**_made_by(teacher))
    ).scalar_one()


def add_own_puzzle(db: Connection, teacher: Teacher, proved: ProvedPuzzle) -> int:
    """Raises IntegrityError if they have it already."""
    row = {"puzzle": msgspec.json.encode(proved.puzzle).decode(), "solution": proved.solution}
    added = insert(own_puzzles).values(**_made_by(teacher), **row)
    return int(db.execute(added.returning(own_puzzles.c.id)).scalar_one())


def share_puzzle(db: Connection, puzzle_id: int, shared: bool) -> None:
    db.execute(update(own_puzzles).filter_by(id=puzzle_id).values(shared=shared))


def drop_own_puzzle(db: Connection, puzzle_id: int) -> None:
    db.execute(delete(own_puzzles).filter_by(id=puzzle_id))
