"""A ticket names the task that a pupil was given. It is signed, so that practice is not a solver."""

from typing import NamedTuple

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer
from msgspec import Struct, convert, to_builtins
from sqlalchemy import Connection

from ...course import puzzle_sets
from ...course.tasks import HandTask, Task, puzzle_tasks
from ...reports.practice import tasks_of
from ...store import practice, rooms
from ...store.practice import Assignment, Work
from ...text import Refusal, Text
from .assignments import find_assignment


class FromSet(Struct, frozen=True, tag="set"):
    """A ticket can be read by its holder, so it points to a puzzle and its solution."""

    id: str
    place: int


class Assigned(Struct, frozen=True, tag="assigned"):
    code: str
    pupil: int | None
    place: int


Ticket = HandTask | FromSet | Assigned


class Held(NamedTuple):
    task: Task
    record: tuple[int, int, int] | None = None  # the assignment, pupil and place to keep work under

    def note(self, db: Connection, work: Work) -> None:
        if self.record:
            practice.note_work(db, *self.record, work)


def issue(ticket: Ticket) -> str:
    return _signer().dumps(to_builtins(ticket))


def redeem(db: Connection, signed: str) -> Held:
    try:
        ticket: Ticket = convert(_signer().loads(signed), Ticket)
    except BadData:
        raise Refusal("bad_ticket", Text("This page is out of date. Go back and start again.")) from None
    if isinstance(ticket, HandTask):
        return Held(ticket)
    if isinstance(ticket, FromSet):
        return Held(set_tasks(ticket.id)[ticket.place])
    assignment = open_assignment(db, ticket.code)
    task = tasks_of(assignment)[ticket.place]
    if ticket.pupil is None:
        return Held(task)
    require_pupil(db, assignment, ticket.pupil)
    return Held(task, (assignment.id, ticket.pupil, ticket.place))


def set_tasks(set_id: str) -> list[Task]:
    for each in puzzle_sets():
        if each.id == set_id:
            return puzzle_tasks(each.puzzles)
    raise Refusal("no_such_source", Text("There are no such hands or puzzles."))


def open_assignment(db: Connection, code: str) -> Assignment:
    assignment = find_assignment(db, code)
    if assignment.closed:
        raise Refusal("closed", Text("Your teacher has closed this practice."))
    return assignment


def require_pupil(db: Connection, assignment: Assignment, pupil: int) -> None:
    if pupil not in rooms.class_pupils(db, assignment.class_id):
        raise Refusal("no_such_pupil", Text("That name is not on the class list."))


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="practice")
