"""Setting practice for a class, and seeing how it went."""

import secrets
from contextlib import suppress
from random import Random
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..course.sources import Group, Offer, Source, title_of
from ..reports.own_hands import OWN_LEVEL, TOPIC, own_practice
from ..reports.practice import Results, results_of
from ..store import classes, practice
from ..store.practice import Assignment
from ..text import Refusal, Text
from . import levels
from .classes import load_pupil
from .lessons import require_class
from .school import Desk
from .sources import Drawn, draw, offered


class Choices(NamedTuple):
    groups: list[Group]
    class_id: int | None


def no_such_assignment() -> Refusal:
    return Refusal("no_such_assignment", Text("There is no practice with that code. Ask your teacher."))


def load_assignment(desk: Desk, db: Connection, code: str) -> Assignment:
    if practice.has_assignment(db, desk.teacher, code) and (found := practice.find_assignment(db, code)):
        return found
    raise no_such_assignment()


def names_in(db: Connection, class_id: int | None) -> dict[int, str]:
    return {pupil.id: pupil.shown for pupil in classes.pupils_of(db, class_id)}


def names_for(db: Connection, assignment: Assignment) -> dict[int, str]:
    """Whom it was set for. Nobody else may see it or work on it."""
    return {key: name for key, name in names_in(db, assignment.class_id).items() if assignment.is_for(key)}


def pupils(desk: Desk, class_id: int | None) -> dict[int, str]:
    """Whom practice can be set for."""
    with desk.database.reading() as db:
        require_class(desk, db, class_id)
        return names_in(db, class_id)


def choices(desk: Desk, source: str, class_id: int | None) -> Choices:
    """What can be set. A game's take-home list is offered only when asked for, and brings its class."""
    if Source.named(source).kind != "game":
        return Choices(offered(desk), class_id)
    played_by = draw(desk, source).class_id
    take_home = Group(title_of(source), [Offer(source, title_of(source))])
    return Choices([take_home, *offered(desk)], class_id or played_by)


def set_practice(desk: Desk, source: str, class_id: int | None, pupil_id: int | None = None) -> str:
    """For a class, or for one of its pupils alone. Returns its code."""
    drawn = _draw_for(desk, source, pupil_id)
    tasks = msgspec.json.encode(drawn.tasks).decode()
    while True:
        code = str(10_000_000 + secrets.randbelow(90_000_000))
        with suppress(IntegrityError):  # That code is taken.
            with desk.database.writing() as db:
                whose = _class_for(desk, db, class_id, pupil_id)
                practice.add_assignment(
                    db, code, whose, source, drawn.own_title, tasks, pupil_id, desk.teacher.id
                )
            return code


def _draw_for(desk: Desk, source: str, pupil_id: int | None) -> Drawn:
    if Source.named(source).kind != TOPIC and source != OWN_LEVEL:
        return draw(desk, source)
    if pupil_id is None:
        raise Refusal("no_pupil", Text("These hands are picked for one pupil. Choose who."), "pupil")
    return Drawn([*desk.loop.aside(own_practice, source, levels.level_of_pupil(desk, pupil_id), Random())])


def _class_for(desk: Desk, db: Connection, class_id: int | None, pupil_id: int | None) -> int | None:
    require_class(desk, db, class_id)
    if pupil_id is None:
        return class_id
    theirs = load_pupil(desk, db, pupil_id).class_id
    if class_id not in (None, theirs):
        raise Refusal("no_such_pupil", Text("That name is not on the class list."))
    return theirs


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
            for each in desk.loop.paced(practice.assignments_of(db, class_id, desk.teacher))
            if pupil_id is None or each.is_for(pupil_id)
        ]


def close_assignment(desk: Desk, code: str, closed: bool) -> None:
    with desk.database.writing() as db:
        practice.close_assignment(db, load_assignment(desk, db, code).id, closed)


def drop_assignment(desk: Desk, code: str) -> None:
    with desk.database.writing() as db:
        practice.drop_assignment(db, load_assignment(desk, db, code).id)
