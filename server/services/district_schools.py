"""A district's schools, which its owner adds, names and works within."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from ..names import name_key, tidy_name
from ..store import erasures, schools, teachers
from ..store.database import utc_now
from ..store.schema import FIRST_SCHOOL as FIRST_SCHOOL
from ..text import Refusal, Text
from .erasing import finish_erasures
from .school import Desk, School
from .teachers import Member, state_of

LATELY = timedelta(days=30)
_NAME = 60  # characters


class Glance(NamedTuple):
    id: int
    name: str
    admins: list[Member]
    teachers: int  # with its admins, and without cover
    classes: int
    pupils: int
    games: int  # `LATELY`


def has_several(server: School) -> bool:
    with server.database.reading() as db:
        return schools.has_several(db)


def is_offered(desk: Desk) -> bool:
    """A laptop, or one school's server, must meet no word of other schools."""
    return desk.teacher.is_owner and (desk.database.store.is_shared or has_several(desk))


def within(desk: Desk, school_id: int | None) -> Desk:
    """The owner's desk in any school, or another teacher's in their own. `None` leaves it as it is."""
    if school_id is None:
        return desk
    if school_id != desk.teacher.school_id:
        if not desk.teacher.is_owner:
            raise _no_such_school()
        with desk.database.reading() as db:
            _require_school(db, school_id)
    return replace(desk, teacher=desk.teacher._replace(school_id=school_id, lists_all=False))


def school_holding(desk: Desk, keys: Mapping[str, int | str]) -> int | None:
    """Of the class, pupil, game or practice that is among those keys."""
    desk.require_owner()
    for kind in keys.keys() & schools.OWNED.keys():
        with desk.database.reading() as db:
            return schools.school_of(db, kind, keys[kind])
    return None


def above_all(desk: Desk) -> Desk:
    """The owner's desk, on which lists have every school's things."""
    return replace(desk, teacher=desk.teacher._replace(lists_all=desk.teacher.is_owner))


def names(desk: Desk) -> dict[int, str]:
    desk.require_owner()
    with desk.database.reading() as db:
        return schools.school_names(db)


def at_a_glance(desk: Desk) -> list[Glance]:
    desk.require_owner()
    with desk.database.reading() as db:
        named, counts = schools.school_names(db), schools.counts(db, utc_now() - LATELY)
        staff = [each for each in teachers.all_accounts(db) if each.role in ("admin", "teacher")]
    found = []
    for key, name in named.items():
        theirs = [each for each in staff if each.school_id == key]
        admins = [Member(each.teacher, *state_of(each), []) for each in theirs if each.role == "admin"]
        found.append(Glance(key, name, admins, len(theirs), *(each[key] for each in counts)))
    return found


def add(desk: Desk, name: str) -> int:
    desk.require_owner()
    with desk.database.writing() as db:
        return schools.add_school(db, _free_name(db, name))


def rename(desk: Desk, school_id: int, name: str) -> None:
    desk.require_owner()
    with desk.database.writing() as db:
        _require_school(db, school_id)
        schools.rename_school(db, school_id, _free_name(db, name, school_id))


def remove(desk: Desk, school_id: int) -> None:
    desk.require_owner()
    if school_id == FIRST_SCHOOL:
        raise Refusal("not_allowed", Text("The first school cannot be removed. Rename it instead."))
    with desk.database.writing() as db:
        schools.hold(db, school_id)
        _require_school(db, school_id)
        if not schools.is_empty(db, school_id):
            reason = Text(
                "That school is not empty. First remove its teachers, classes, rooms, games, "
                "tournaments, practice, sets and puzzles."
            )
            raise Refusal("not_empty", reason)
        if codes := schools.drop_school(db, school_id):  # A guest may have typed a name in one.
            erasures.begin(db, codes)
    finish_erasures(desk)


def _free_name(db: Connection, typed: str, school_id: int | None = None) -> str:
    """A school's name is all that tells its 3B from another's."""
    name = tidy_name(typed, _NAME)
    for key, other in schools.school_names(db).items():
        if key != school_id and name_key(other) == name_key(name):
            raise Refusal("name_taken", Text("There is already a school called {name}.", name=other), "name")
    return name


def _require_school(db: Connection, school_id: int) -> None:
    if school_id not in schools.school_names(db):
        raise _no_such_school()


def _no_such_school() -> Refusal:
    return Refusal("no_such_school", Text("There is no such school."))
