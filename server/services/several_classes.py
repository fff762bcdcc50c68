"""Reading a list of several classes, and saving them all or none."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..rosters import ClassLists, read_classes
from ..store import teachers
from ..text import Refusal, Text
from . import class_steps as steps
from .class_steps import Line
from .classes import load_class
from .school import Desk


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
    saved = []
    with desk.database.writing() as db:
        for each in lists:
            if each.id is None:
                saved.append(steps.add_class(db, each.name, require_teachers(desk, db, each.teachers)).id)
            else:
                saved.append(load_class(desk, db, each.id).id)
            steps.add_pupils(db, saved[-1], each.lines, update_teams=True)
    for each in lists:
        if each.id is not None:
            desk.rooms.class_changed(each.id)
    return saved


def require_teachers(desk: Desk, db: Connection, chosen: Collection[int]) -> set[int]:
    """Who teaches a new class: whoever makes it, unless an admin names others."""
    if set(chosen) <= {desk.teacher.id}:
        return {desk.teacher.id}
    desk.require_admin()
    for key in chosen:
        account = teachers.find_account(db, id=key)
        if account is None or account.teacher.is_cover:
            raise Refusal("no_such_teacher", Text("There is no such teacher."))
    return set(chosen)
