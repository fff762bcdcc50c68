"""Inviting and removing teachers, and saying who teaches which class."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from ..names import tidy_name
from ..rooms.state import token_hash
from ..store import teachers
from ..store.classes import SchoolClass
from ..store.database import utc_now
from ..store.teachers import Account
from ..text import Refusal, Text
from . import class_steps
from .classes import load_class, load_classes
from .school import Desk, Teacher

Invited = Literal["teacher", "admin", "cover"]
State = Literal["active", "invited", "expired"]

LONGEST_NAME = 60
INVITATION_LASTS = timedelta(days=14)
_COVER_DAYS = 1


class Invitation(NamedTuple):
    """Only the hashes of the link and the key are kept."""

    id: int
    link: str
    key: str
    expires_at: datetime


class Member(NamedTuple):
    teacher: Teacher
    state: State
    expires_at: datetime | None  # of a cover link, or of an invitation that is waiting
    classes: list[SchoolClass]


def load_teacher(db: Connection, teacher_id: int) -> Account:
    if found := teachers.find_account(db, id=teacher_id):
        return found
    raise no_such_teacher()


def _load_in(db: Connection, school_id: int | None, teacher_id: int) -> Account:
    """The owner is of every school's staff."""
    found = load_teacher(db, teacher_id)
    if school_id not in (None, found.school_id) and not found.teacher.is_owner:
        raise no_such_teacher()
    return found


def no_such_teacher() -> Refusal:
    return Refusal("no_such_teacher", Text("There is no such teacher."))


def _is_cover() -> Refusal:
    return Refusal("is_cover", Text("A cover teacher has no account. Invite them as a teacher."))


def staff(desk: Desk) -> list[Member]:
    desk.require_admin()
    with desk.database.reading() as db:
        listed = load_classes(desk, db)
        taught = teachers.teachers_by_class(db, (each.id for each in listed), with_cover=True)
        return [
            Member(each.teacher, *state_of(each), [c for c in listed if each.teacher in taught[c.id]])
            for each in teachers.accounts_in(db, desk.listed_school)
        ]


def colleagues(desk: Desk, class_id: int | None = None) -> list[Teacher]:
    """Whom that class can be given to, or a new one."""
    with desk.database.reading() as db:
        here = load_class(desk, db, class_id).school_id if class_id else desk.teacher.school_id
        return [each.teacher for each in teachers.accounts_in(db, here) if not each.teacher.is_cover]


def invite(
    desk: Desk, name: str, role: Invited, class_ids: Collection[int], days: float | None
) -> Invitation:
    desk.require_admin()
    with desk.database.writing() as db:
        name, given = tidy_name(name, LONGEST_NAME), [load_class(desk, db, each) for each in set(class_ids)]
        here = given[0].school_id if given and desk.teacher.lists_all else desk.teacher.school_id
        account = load_teacher(db, teachers.add_account(db, name=name, role=role, stamp="", school_id=here))
        for each in given:
            if each.school_id != here:
                raise Refusal(
                    "other_school", Text("A teacher’s classes must all be in their own school."), "classes"
                )
            _give_class(db, each, account.teacher)
        return _issue(db, account, days)


def invite_again(desk: Desk, teacher_id: int, days: float | None) -> Invitation:
    """Their password, their key and their last link stop, and they are signed out everywhere."""
    with desk.database.writing() as db:
        return _issue(db, _load_another(desk, db, teacher_id), days)


def change_role(desk: Desk, teacher_id: int, role: Literal["teacher", "admin"]) -> None:
    with desk.database.writing() as db:
        if _load_another(desk, db, teacher_id).teacher.is_cover:
            raise _is_cover()
        teachers.change_account(db, teacher_id, role=role)


def remove(desk: Desk, teacher_id: int) -> None:
    """Their classes, games, sets and puzzles stay, where admins see them."""
    with desk.database.writing() as db:
        teachers.drop_account(db, _load_another(desk, db, teacher_id).id)


def teachers_of_classes(desk: Desk) -> dict[int, list[Teacher]]:
    """For each class that this teacher sees. Cover teachers are left out."""
    with desk.database.reading() as db:
        listed = [each.id for each in load_classes(desk, db)]
        taught = teachers.teachers_by_class(db, listed)
        return {key: taught[key] for key in listed}


def teachers_of_class(desk: Desk, class_id: int) -> list[Teacher]:
    with desk.database.reading() as db:
        return teachers.teachers_by_class(db, [load_class(desk, db, class_id).id])[class_id]


def set_teachers(desk: Desk, class_id: int, teacher_ids: Collection[int]) -> None:
    """Any teacher of a class may share it or hand it on. Its cover teachers stay as they are."""
    with desk.database.writing() as db:
        found = load_class(desk, db, class_id)
        if not teacher_ids and not desk.teacher.is_admin:
            raise Refusal("no_teacher", Text("Choose at least one teacher."))
        before = {each.id for each in teachers.teachers_by_class(db, [class_id])[class_id]}
        teachers.take_from_class(db, class_id, before - set(teacher_ids))
        for teacher_id in sorted(set(teacher_ids) - before):
            teacher = _load_in(db, found.school_id, teacher_id).teacher
            if teacher.is_cover:
                raise _is_cover()
            _give_class(db, found, teacher)


def _give_class(db: Connection, given: SchoolClass, teacher: Teacher) -> None:
    if not (teacher.is_cover or given.archived_at) and class_steps.class_named(
        db, given.name, teacher.id, given.school_id
    ):
        reason = Text(
            "{teacher} already has a class called {name}. Rename one of them first.",
            teacher=teacher.name or Text("The owner"),
            name=given.name,
        )
        raise Refusal("name_taken", reason)
    teachers.add_to_class(db, given.id, [teacher.id])


def _load_another(desk: Desk, db: Connection, teacher_id: int) -> Account:
    desk.require_admin()
    found = _load_in(db, None if desk.teacher.is_owner else desk.teacher.school_id, teacher_id)
    if found.teacher.is_owner:
        raise Refusal("not_allowed", Text("The owner of this server cannot be changed or removed."))
    if found.id == desk.teacher.id:
        raise Refusal("not_allowed", Text("Ask another admin to do that for you."))
    return found


def _issue(db: Connection, account: Account, days: float | None) -> Invitation:
    link, key, is_cover = secrets.token_urlsafe(18), secrets.token_urlsafe(24), account.teacher.is_cover
    expires_at = utc_now() + (timedelta(days or _COVER_DAYS) if is_cover else INVITATION_LASTS)
    teachers.change_account(
        db,
        account.id,
        password_hash=None,
        key_hash=token_hash(key),
        link_hash=token_hash(link),
        link_expires_at=expires_at,
        expires_at=expires_at if is_cover else None,
        stamp=secrets.token_urlsafe(12),
    )
    return Invitation(account.id, link, key, expires_at)


def state_of(account: Account) -> tuple[State, datetime | None]:
    if account.link_expires_at is None:
        return "active", None
    if account.link_expires_at <= utc_now():
        return "expired", account.link_expires_at
    return "active" if account.teacher.is_cover else "invited", account.link_expires_at
