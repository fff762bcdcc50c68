"""Setting practice for a class, and seeing how it went."""

import secrets
from contextlib import suppress
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..course.sources import Group, Offer, Source, title_of
from ..reports.practice import Results, results_of
from ..store import classes, practice
from ..store.practice import Assignment
from ..text import Refusal, Text
from .lessons import require_class
from .school import Desk
from .sources import draw, offered


class Choices(NamedTuple):
    groups: list[Group]
    class_id: int | None


def no_such_assignment() -> Refusal:
    return Refusal("no_such_assignment", Text("There is no practice with that code. Ask your teacher."))


def load_assignment(desk: Desk, db: Connection, code: str) -> Assignment:
    if found := practice.find_assignment(db, code):
        return found
    raise no_such_assignment()


def names_in(db: Connection, class_id: int | None) -> dict[int, str]:
    return {pupil.id: pupil.shown for pupil in classes.pupils_of(db, class_id)}


def names_for(db: Connection, assignment: Assignment) -> dict[int, str]:
    """Whom it was set for. Nobody else may see it or work on it."""
    return {key: name for key, name in names_in(db, assignment.class_id).items() if assignment.is_for(key)}


def choices(desk: Desk, source: str, class_id: int | None) -> Choices:
    """What can be set. A game's take-home list is offered only when asked for, and brings its class."""
    if Source.named(source).kind != "game":
        return Choices(offered(desk), class_id)
    played_by = draw(desk, source).class_id
    take_home = Group(title_of(source), [Offer(source, title_of(source))])
    return Choices([take_home, *offered(desk)], class_id or played_by)


def set_practice(desk: Desk, source: str, class_id: int | None) -> str:
    """Returns its code."""
    drawn = draw(desk, source)
    tasks = msgspec.json.encode(drawn.tasks).decode()
    while True:
        code = str(10_000_000 + secrets.randbelow(90_000_000))
        with suppress(IntegrityError):  # That code is taken.
            with desk.database.writing() as db:
                require_class(desk, db, class_id)
                practice.add_assignment(db, code, class_id, source, drawn.own_title, tasks)
            return code


def results(desk: Desk, code: str) -> Results:
    with desk.database.reading() as db:
        assignment = load_assignment(desk, db, code)
        return results_of(assignment, names_for(db, assignment), practice.work_on(db, assignment.id))


def class_practice(desk: Desk, class_id: int | None, pupil_id: int | None = None) -> list[Results]:
    """All that was set for a class, the latest first, with every pupil's work; or one pupil's alone."""
    with desk.database.reading() as db:
        require_class(desk, db, class_id)
        names = {key: name for key, name in names_in(db, class_id).items() if pupil_id in (None, key)}
        return [
            results_of(each, names, practice.work_on(db, each.id, pupil_id))
            for each in desk.loop.paced(practice.assignments_of(db, class_id))
            if pupil_id is None or each.is_for(pupil_id)
        ]


def close_assignment(desk: Desk, code: str, closed: bool) -> None:
    with desk.database.writing() as db:
        practice.close_assignment(db, load_assignment(desk, db, code).id, closed)


def drop_assignment(desk: Desk, code: str) -> None:
    with desk.database.writing() as db:
        practice.drop_assignment(db, load_assignment(desk, db, code).id)
