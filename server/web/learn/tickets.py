"""A ticket points to a task that a pupil was given. None names cards, so practice is not a solver."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from sqlalchemy import Connection

from ...course import ladder, puzzle_sets
from ...course.tasks import Task, puzzle_tasks
from ...game.reading import Id
from ...reports.practice import tasks_of
from ...store import practice, rooms
from ...store.practice import Assignment, Work
from ...text import Refusal, Text
from ..site import site
from .assignments import find_assignment
from .sources import no_such_source


class Dealt(Struct, frozen=True, tag="dealt"):
    level: Annotated[int, Meta(ge=0, lt=len(ladder.LEVELS))]
    seed: Id


class FromSet(Struct, frozen=True, tag="set"):
    id: str
    place: Id


class Assigned(Struct, frozen=True, tag="assigned"):
    code: str
    pupil: Id | None
    place: Id


Ticket = Dealt | FromSet | Assigned


class Held(NamedTuple):
    task: Task
    record: tuple[int, int, int] | None = None  # the assignment, pupil and place to keep work under

    def note(self, db: Connection, work: Work) -> None:
        if self.record:
            practice.note_work(db, *self.record, work)


def redeem(db: Connection, ticket: Ticket) -> Held:
    if isinstance(ticket, Dealt):
        return Held(ladder.deal(ticket.level, ticket.seed))
    if isinstance(ticket, FromSet):
        return Held(_at(set_tasks(ticket.id), ticket.place))
    assignment = open_assignment(db, ticket.code)
    task = _at(tasks_of(assignment), ticket.place)
    if ticket.pupil is None:
        return Held(task)
    require_pupil(db, assignment, ticket.pupil)
    return Held(task, (assignment.id, ticket.pupil, ticket.place))


def set_tasks(set_id: str) -> list[Task]:
    for each in puzzle_sets():
        if each.id == set_id:
            return puzzle_tasks(each.puzzles)
    raise no_such_source()


def open_assignment(db: Connection, code: str) -> Assignment:
    """A code shows a class's names, so guesses at one are capped as they are for rooms."""
    guesses = site().codes
    guesses.check(code[:9])
    try:
        assignment = find_assignment(db, code)
    except Refusal:
        guesses.wrong()
        raise
    guesses.right(code)
    if assignment.closed:
        raise Refusal("closed", Text("Your teacher has closed this practice."))
    return assignment


def require_pupil(db: Connection, assignment: Assignment, pupil: int) -> None:
    if pupil not in rooms.class_pupils(db, assignment.class_id):
        raise Refusal("no_such_pupil", Text("That name is not on the class list."))


def _at(tasks: list[Task], place: int) -> Task:
    if place >= len(tasks):
        raise no_such_source()
    return tasks[place]
