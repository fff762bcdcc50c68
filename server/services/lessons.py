"""The course, and how far a class has got in it."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from ..course import Lesson, lesson, lessons
from ..course.games import Request, lesson_games
from ..store import teaching
from .classes import load_class
from .school import Desk


class Progress(NamedTuple):
    taught: dict[int, datetime]  # by lesson
    next: int | None


def require_class(desk: Desk, db: Connection, class_id: int | None) -> None:
    """A teacher with no class lists teaches with no `class_id`."""
    if class_id is not None:
        load_class(desk, db, class_id)


def lesson_with_games(desk: Desk, number: int) -> tuple[Lesson, list[Request]]:
    return lesson(number), desk.loop.aside(lesson_games, number)


def progress(desk: Desk, class_id: int | None) -> Progress:
    """Playing a lesson's game counts as teaching it, unless the teacher has since said otherwise."""
    with desk.database.reading() as db:
        require_class(desk, db, class_id)
        taught = teaching.lessons_played(db, class_id, desk.teacher.id)
        marks = teaching.marks_of_class(db, class_id, desk.teacher.id)
    for mark in marks:
        if mark.taught:
            taught.setdefault(mark.lesson, mark.marked_at)
        elif taught.get(mark.lesson, datetime.max) <= mark.marked_at:
            del taught[mark.lesson]
    # A class may start in the middle, so the next lesson follows the furthest one taught.
    following = max((each.number for each in lessons() if each.number in taught), default=0) + 1
    return Progress(taught, following if following <= len(lessons()) else None)


def mark_lesson(desk: Desk, class_id: int | None, number: int, taught: bool) -> None:
    with desk.database.writing() as db:
        require_class(desk, db, class_id)
        teaching.mark_lesson(db, class_id, desk.teacher.id, lesson(number).number, taught)
