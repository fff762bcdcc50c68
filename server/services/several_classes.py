"""Reading a list of several classes, and saving them all or none."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..names import name_key
from ..rosters import ClassLists, read_classes
from ..rosters.namesakes import labels_for
from ..rosters.teams import teams_in_order
from ..store import classes, teachers, years
from ..store.classes import Pupil
from ..store.years import Formed
from . import class_steps as steps
from .class_steps import Line
from .classes import load_class
from .school import Desk
from .teachers import no_such_teacher


class Listed(NamedTuple):
    name: str
    lines: Sequence[Line]
    id: int | None = None  # of a class to add to, in place of a new one
    teachers: Sequence[int] = ()


def read_lists(
    desk: Desk, source: bytes | str, names: Sequence[int], class_columns: Sequence[int], encoding: str | None
) -> ClassLists:
    return desk.loop.aside(read_classes, source, names, class_columns, encoding)


def save_lists(desk: Desk, lists: Sequence[Listed]) -> list[int]:
    """Gives the classes' ids."""

    def form(new: Listed) -> Formed:
        pupils = (Pupil(0, 0, name, None, team) for name, team, _ in map(steps.tidied, new.lines))
        return form_class(desk, new.name, pupils, new.teachers)

    formed = desk.loop.aside(lambda: [form(each) for each in lists if each.id is None])
    with desk.database.writing() as db:
        for each in lists:
            if each.id is not None:
                steps.add_pupils(db, load_class(desk, db, each.id).id, each.lines, update_teams=True)
        added = iter(add_classes(db, desk.teacher.school_id, formed))
    for each in lists:
        if each.id is not None:
            desk.rooms.class_changed(each.id)
    return [each.id or next(added) for each in lists]


def form_class(
    desk: Desk, name: str, listed: Iterable[Pupil], chosen: Collection[int], age: int | None = None
) -> Formed:
    """It needs no connection. Whoever makes a class teaches it, unless an admin has `chosen` others."""
    if not set(chosen) <= {desk.teacher.id}:
        desk.require_admin()
    pupils = list(listed)
    steps.require_room(len(pupils))
    labels, teams = labels_for([(pupil.name, pupil.label) for pupil in pupils]), [p.team for p in pupils]
    return Formed(
        steps.class_name(name),
        age,
        set(chosen) or {desk.teacher.id},
        teams_in_order(teams),
        [pupil._replace(label=label) for pupil, label in zip(pupils, labels, strict=True)],
    )


def add_classes(db: Connection, school_id: int, formed: Sequence[Formed]) -> list[int]:
    """With those of their pupils who are new. It takes a few statements, however many there are."""
    named = {key for each in formed for key in each.teachers}
    if not named <= {each.id for each in teachers.accounts_in(db, school_id) if not each.teacher.is_cover}:
        raise no_such_teacher()
    listed = classes.all_classes(db, school_id)
    taught = teachers.teachers_by_class(db, (each.id for each in listed))
    taken = {(t.id, name_key(each.name)) for each in listed for t in taught[each.id]}
    for each in formed:
        theirs = {(teacher, name_key(each.name)) for teacher in each.teachers}
        if theirs & taken:
            raise steps.class_name_taken(each.name)
        taken |= theirs
    return years.add_classes(db, school_id, formed)
