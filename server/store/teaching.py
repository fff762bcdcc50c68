"""What a teacher keeps for lessons: each class's place in the course, and their own hands and puzzles."""

from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from ..game.settings import ProvedPuzzle
from ..maths.puzzles import Puzzle
from .database import utc_now
from .learning_schema import hand_sets, lesson_marks, own_puzzles
from .schema import games, rooms


def lessons_taught(db: Connection, class_id: int | None) -> dict[int, datetime]:
    """When each lesson was taught. Playing its game counts, unless the teacher has since said otherwise."""
    played = (
        select(games.c.lesson, func.max(games.c.started_at))
        .join(rooms)
        .where(rooms.c.class_id == class_id, ~rooms.c.demo)
        .where(games.c.lesson.is_not(None), games.c.started_at.is_not(None))
        .group_by(games.c.lesson)
    )
    taught = {lesson: started for lesson, started in db.execute(played)}  # noqa: C416  (a result is no mapping)
    for mark in db.execute(select(lesson_marks).filter_by(class_id=class_id).order_by(lesson_marks.c.id)):
        if mark.taught:
            taught.setdefault(mark.lesson, mark.marked_at)
        elif taught.get(mark.lesson, datetime.max) <= mark.marked_at:
            del taught[mark.lesson]
    return taught


def mark_lesson(db: Connection, class_id: int | None, lesson: int, taught: bool) -> None:
    db.execute(delete(lesson_marks).filter_by(class_id=class_id, lesson=lesson))
    db.execute(
        insert(lesson_marks).values(class_id=class_id, lesson=lesson, taught=taught, marked_at=utc_now())
    )


def all_hand_sets(db: Connection) -> dict[int, Row[Any]]:
    return {row.id: row for row in db.execute(select(hand_sets).order_by(hand_sets.c.id))}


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


def add_own_puzzle(db: Connection, proved: ProvedPuzzle) -> int:
    row = {"puzzle": msgspec.json.encode(proved.puzzle).decode(), "solution": proved.solution}
    return int(db.execute(insert(own_puzzles).values(row).returning(own_puzzles.c.id)).scalar_one())


def drop_own_puzzle(db: Connection, puzzle_id: int) -> None:
    db.execute(delete(own_puzzles).filter_by(id=puzzle_id))
