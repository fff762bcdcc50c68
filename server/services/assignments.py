"""Setting practice for a class, and seeing how it went."""

import secrets
from collections.abc import Collection
from datetime import date
from random import Random
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..course.sources import Group, Offer, Source, no_such_source, title_of
from ..course.worksheet import Worksheet, lay_out
from ..reports.at_level import AT_LEVEL, MOST_HANDS
from ..reports.clock import today
from ..reports.own_hands import OWN_LEVEL, TOPIC, own_practice
from ..reports.practice import Results
from ..store import classes, homework, practice, rolls
from ..store.practice import Assignment
from ..text import Refusal, Text
from . import levels
from .classes import load_pupil
from .lessons import require_class
from .practice_results import load_results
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


def set_practice(
    desk: Desk,
    source: str,
    class_id: int | None,
    pupil_id: int | None = None,
    chosen: Collection[int] | None = None,
    due_on: date | None = None,
) -> str:
    """For a class, one of its pupils, or the `chosen`. With a date it is homework. Returns its code."""
    _require_to_come(due_on)
    if chosen is not None and (not chosen or pupil_id is not None):
        raise Refusal("no_pupil", Text("Choose who it is for."), "pupils")
    drawn = _draw_for(desk, source, pupil_id)
    tasks = msgspec.json.encode(drawn.tasks).decode()
    with desk.database.writing() as db:
        whose = _class_for(desk, db, class_id, pupil_id)
        classes.require_current(db, whose)
        for each in chosen or ():
            whose = _class_for(desk, db, whose, each)
        if whose is None and (due_on or Source.named(source).kind == AT_LEVEL):
            raise _no_class()
        code, by = _free_code(db), desk.teacher
        added = practice.add_assignment(
            db, code, whose, source, drawn.own_title, tasks, pupil_id, by.id, by.school_id
        )
        if due_on or chosen:
            homework.set_terms(db, added, due_on, set(chosen) if chosen else None)
    return code


def _free_code(db: Connection) -> str:
    while True:
        code = str(10_000_000 + secrets.randbelow(90_000_000))
        if practice.find_assignment(db, code) is None:
            return code


def _no_class() -> Refusal:
    return Refusal("no_class", Text("Homework needs a class list. Choose a class."), "class")


def _require_to_come(due_on: date | None) -> None:
    if due_on and due_on < today():
        raise Refusal("bad_date", Text("That day has passed. Choose today or a later day."), "due")


def _draw_for(desk: Desk, source: str, pupil_id: int | None) -> Drawn:
    if (named := Source.named(source)).kind == AT_LEVEL:
        if not 1 <= named.number <= MOST_HANDS:
            raise Refusal("bad_source", Text("Set between 1 and {n} hands.", n=MOST_HANDS), "source")
        return Drawn([])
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
        raise classes.no_such_pupil()
    return theirs


def _reported_on(db: Connection, class_id: int | None) -> dict[int, str]:
    listed = rolls.reported_on(db, classes.find_class(db, class_id)) if class_id else []
    return {pupil.id: pupil.shown for pupil in listed}


def results(desk: Desk, code: str) -> Results:
    with desk.database.reading() as db:
        assignment = load_assignment(desk, db, code)
        return load_results(db, assignment, _reported_on(db, assignment.class_id))


def worksheet(desk: Desk, code: str) -> Worksheet:
    """The tasks as they were set: their source may deal others, or have been changed since."""
    found = results(desk, code)
    if found.levelled:
        raise no_such_source()
    return desk.loop.aside(lay_out, found.title, found.tasks, 0)


def class_practice(desk: Desk, class_id: int | None, pupil_id: int | None = None) -> list[Results]:
    """All that was set for a class, the latest first, with every pupil's work; or one pupil's alone."""
    with desk.database.reading() as db:
        require_class(desk, db, class_id)
        names = {pupil_id: load_pupil(desk, db, pupil_id).shown} if pupil_id else _reported_on(db, class_id)
        return [
            load_results(db, each, names, pupil_id)
            for each in desk.loop.paced(practice.assignments_of(db, class_id, desk.teacher))
            if pupil_id is None or each.is_for(pupil_id)
        ]


def class_homework(desk: Desk, class_id: int, most: int) -> list[Results]:
    """The latest of what has a date. It is asked for every few seconds, so the rest is not read."""
    with desk.database.reading() as db:
        require_class(desk, db, class_id)
        names = _reported_on(db, class_id)
        dated = [each for each in practice.assignments_of(db, class_id) if each.due_on]
        return [load_results(db, each, names) for each in desk.loop.paced(dated[:most])]


def move_due_date(desk: Desk, code: str, due_on: date) -> None:
    with desk.database.writing() as db:
        assignment = load_assignment(desk, db, code)
        if assignment.class_id is None:
            raise _no_class()
        classes.require_current(db, assignment.class_id)
        _require_to_come(due_on)
        homework.set_due(db, assignment.id, due_on)


def close_assignment(desk: Desk, code: str, closed: bool) -> None:
    with desk.database.writing() as db:
        assignment = load_assignment(desk, db, code)
        if not closed:
            classes.require_current(db, assignment.class_id)
        practice.close_assignment(db, assignment.id, closed)


def drop_assignment(desk: Desk, code: str) -> None:
    with desk.database.writing() as db:
        practice.drop_assignment(db, load_assignment(desk, db, code).id)
