"""Practice that a teacher has set, and the pupils' work on it."""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .database import utc_now
from .learning_schema import assignments, practice_work


class Assignment(NamedTuple):
    id: int
    code: str
    class_id: int | None
    source: str
    name: str | None
    tasks: str  # JSON
    closed: bool
    set_at: datetime


class Work(NamedTuple):
    hints: int = 0
    wrong: int = 0
    solved: bool = False
    expression: str | None = None  # the right answer, or else the latest wrong one

    def then(self, later: "Work") -> "Work":
        """What follows a right answer changes nothing."""
        if self.solved:
            return self
        expression = later.expression or self.expression
        return Work(max(self.hints, later.hints), self.wrong + later.wrong, later.solved, expression)


def add_assignment(db: Connection, class_id: int | None, source: str, name: str | None, tasks: str) -> str:
    while find_assignment(db, code := str(10_000_000 + secrets.randbelow(90_000_000))):
        pass
    row = {"code": code, "class_id": class_id, "source": source, "name": name, "tasks": tasks}
    db.execute(insert(assignments).values(closed=False, set_at=utc_now(), **row))
    return code


def find_assignment(db: Connection, code: str) -> Assignment | None:
    row = db.execute(select(assignments).filter_by(code=code)).first()
    return Assignment(*row) if row else None


def assignments_of(db: Connection, class_id: int | None) -> list[Assignment]:
    """The latest first."""
    rows = db.execute(select(assignments).filter_by(class_id=class_id).order_by(assignments.c.id.desc()))
    return [Assignment(*row) for row in rows]


def close_assignment(db: Connection, assignment: int, closed: bool) -> None:
    db.execute(update(assignments).filter_by(id=assignment).values(closed=closed))


def drop_assignment(db: Connection, assignment: int) -> None:
    db.execute(delete(assignments).filter_by(id=assignment))


def work_on(db: Connection, assignment: int, **only: int) -> dict[tuple[int, int], Work]:
    """By pupil and task. `only` narrows it to a `pupil_id` or a `task`."""
    query = select(practice_work).filter_by(assignment_id=assignment, **only)
    found: dict[tuple[int, int], Work] = {}
    for row in db.execute(query.order_by(practice_work.c.worked_at)):
        key = row.pupil_id, row.task
        found[key] = found.get(key, Work()).then(Work(row.hints, row.wrong, row.solved, row.expression))
    return found


def note_work(db: Connection, assignment: int, pupil: int, task: int, more: Work) -> None:
    before = work_on(db, assignment, pupil_id=pupil, task=task).get((pupil, task), Work())
    if (work := before.then(more)) != before:
        key = {"assignment_id": assignment, "pupil_id": pupil, "task": task}
        db.execute(delete(practice_work).filter_by(**key))
        db.execute(insert(practice_work).values(worked_at=utc_now(), **key, **work._asdict()))
