"""Practice that a teacher has set, and the pupils' work on it."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, delete, insert, select, update

from .classes import school_of
from .database import utc_now
from .homework_schema import chosen_pupils, homework
from .learning_schema import assignments, practice_work
from .schema import FIRST_SCHOOL
from .teachers import Teacher, in_view, reaches, within_reach


class Assignment(NamedTuple):
    id: int
    code: str
    class_id: int | None
    source: str
    name: str | None
    tasks: str  # JSON
    closed: bool
    set_at: datetime
    pupil_id: int | None = None  # if it is for one alone
    teacher_id: int | None = None  # who set it
    school_id: int = FIRST_SCHOOL
    due_on: date | None = None  # if it is homework
    chosen: frozenset[int] | None = None  # if it is for some of the class

    def is_for(self, pupil: int) -> bool:
        return self.pupil_id in (None, pupil) and (self.chosen is None or pupil in self.chosen)


class Work(NamedTuple):
    hints: int = 0
    wrong: int = 0
    solved: bool = False
    expression: str | None = None  # the right answer, or else the latest wrong one
    wrong_call: bool = False

    @property
    def called(self) -> bool:
        """Solved by a right call of "no solution"."""
        return self.solved and not self.expression

    def then(self, later: "Work") -> "Work":
        """What follows a right answer changes nothing."""
        if self.solved:
            return self
        return Work(
            max(self.hints, later.hints),
            self.wrong + later.wrong,
            later.solved,
            later.expression if later.solved else later.expression or self.expression,
            self.wrong_call or later.wrong_call,
        )


def add_assignment(
    db: Connection,
    code: str,
    class_id: int | None,
    source: str,
    name: str | None,
    tasks: str,
    pupil_id: int | None,
    teacher_id: int,
    school_id: int,
) -> int:
    """Gives its id. Raises IntegrityError if the code is taken. `school_id` is for one with no class."""
    school_id = school_of(db, class_id) or school_id
    row = {"code": code, "class_id": class_id, "source": source, "name": name, "tasks": tasks}
    adding = insert(assignments).values(
        closed=False, set_at=utc_now(), pupil_id=pupil_id, teacher_id=teacher_id, school_id=school_id, **row
    )
    return int(db.execute(adding.returning(assignments.c.id)).scalar_one())


def find_assignment(db: Connection, code: str) -> Assignment | None:
    return next(iter(_assignments(db, assignments.c.code == code)), None)


def has_assignment(db: Connection, teacher: Teacher, code: str) -> bool:
    return reaches(db, teacher, assignments, code=code)


def assignments_of(db: Connection, class_id: int | None, teacher: Teacher | None = None) -> list[Assignment]:
    """The latest first."""
    which = assignments.c.class_id == class_id
    if teacher:
        which &= within_reach(teacher, assignments)
        if class_id is None:
            which &= in_view(teacher, assignments)
    return _assignments(db, which)


def assignments_by_id(db: Connection, ids: Collection[int]) -> list[Assignment]:
    return _assignments(db, assignments.c.id.in_(ids))


def _assignments(db: Connection, which: ColumnElement[bool]) -> list[Assignment]:
    query = select(assignments, homework.c.due_on, homework.c.for_chosen).outerjoin(homework).where(which)
    rows, chosen = db.execute(query.order_by(assignments.c.id.desc())).all(), defaultdict[int, set[int]](set)
    if any(row.for_chosen for row in rows):
        for row in db.execute(select(chosen_pupils).join(assignments).where(which)):
            chosen[row.assignment_id].add(row.pupil_id)
    return [
        Assignment._make((*row[:-1], frozenset(chosen[row.id]) if row.for_chosen else None)) for row in rows
    ]


def close_assignment(db: Connection, assignment: int, closed: bool) -> None:
    db.execute(update(assignments).filter_by(id=assignment).values(closed=closed))


def drop_assignment(db: Connection, assignment: int) -> None:
    db.execute(delete(assignments).filter_by(id=assignment))


def work_on(db: Connection, assignment: int, pupil: int | None = None) -> dict[tuple[int, int], Work]:
    """By pupil and task."""
    columns = practice_work.c
    query = select(columns.pupil_id, columns.task, *(columns[name] for name in Work._fields))
    query = query.filter_by(assignment_id=assignment, **({} if pupil is None else {"pupil_id": pupil}))
    found: dict[tuple[int, int], Work] = {}
    for pupil_id, task, *fields in db.execute(query.order_by(columns.worked_at, columns.id)):
        found[pupil_id, task] = found.get((pupil_id, task), Work()).then(Work(*fields))
    return found


def add_work(db: Connection, assignment: int, pupil: int, task: int, more: Work) -> None:
    """`Work.then` in one statement, so that two writers lose nothing of each other's."""
    key, columns = {"assignment_id": assignment, "pupil_id": pupil, "task": task}, practice_work.c
    latest = (
        select(columns.id).filter_by(**key).order_by(columns.worked_at.desc(), columns.id.desc()).limit(1)
    )
    added = {
        "hints": case((columns.hints < more.hints, more.hints), else_=columns.hints),
        "wrong": columns.wrong + more.wrong,
        "solved": more.solved,
        "expression": more.expression if more.solved or more.expression else columns.expression,
        "wrong_call": more.wrong_call or columns.wrong_call,
    }
    unsolved = update(practice_work).where(
        columns.id == latest.scalar_subquery().correlate(None), ~columns.solved
    )
    if not db.execute(unsolved.values(worked_at=utc_now(), **added)).rowcount:
        db.execute(insert(practice_work).values(worked_at=utc_now(), **key, **more._asdict()))
