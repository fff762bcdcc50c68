"""Passwords, and the links that let a teacher in. Hashing is slow on purpose, so it is done off the loop."""

import secrets
import unicodedata
from datetime import datetime
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy.exc import IntegrityError

from ..names import clean, name_key, tidy_name
from ..rooms.state import token_hash
from ..store import teachers
from ..store.database import utc_now
from ..store.teachers import Account
from ..text import Refusal, Text
from .classes import load_classes
from .passes import Pass, pass_of
from .school import Desk, School, Teacher
from .teachers import LONGEST_NAME, load_teacher

SHORTEST_PASSWORD = 10
# A third of the library's memory, and one thread: a staff room signs in while a laptop serves a game.
_HASHER = PasswordHasher(time_cost=3, memory_cost=20_480, parallelism=1)


class About(NamedTuple):
    teacher: Teacher
    has_password: bool
    expires_at: datetime | None
    classes: list[str]  # a cover teacher's


def login_of(name: str) -> str:
    return name_key(clean(name))


def about(desk: Desk) -> About:
    with desk.database.reading() as db:
        account = load_teacher(db, desk.teacher.id)
        covered = [each.name for each in load_classes(desk, db)] if desk.teacher.is_cover else []
    return About(account.teacher, account.password_hash is not None, account.expires_at, covered)


def invited(school: School, link: str) -> About:
    """Looking at a link does not use it up."""
    return about(school.desk_of(_linked(school, link).teacher))


def accept(school: School, link: str, name: str | None, password: str) -> Pass:
    """A cover link needs no password, and works until it runs out. An invitation works once."""
    account = _linked(school, link)
    if account.teacher.is_cover:
        return pass_of(account)
    used = {"link_hash": None, "link_expires_at": None, "stamp": secrets.token_urlsafe(12)}
    if accepted := _save(school, account, account.name if name is None else name, password, used):
        return accepted
    raise _no_such_link()


def sign_in(school: School, name: str, password: str) -> Pass:
    """Namesakes in two schools are told apart by their passwords, so nobody is asked for their school."""
    with school.database.reading() as db:
        called = teachers.accounts_called(db, login_of(name))
    fitting = [account for account in called if _is_password(school, account, password)]
    if len(fitting) == 1:
        return pass_of(fitting[0])
    if fitting:  # To pick one would let a teacher into another's school.
        reason = Text("That password cannot be used. Ask your admin for a new link, and choose another.")
        raise Refusal("wrong_password", reason)
    raise Refusal("wrong_password", Text("That name and password do not match."))


def needs_old_password(about: About, held: Pass) -> bool:
    """The owner has no admin to send them a new link, so their key stands in for it."""
    return about.has_password and not (about.teacher.is_owner and held.by_key)


def change(desk: Desk, held: Pass, name: str | None, password: str | None, old_password: str) -> Pass:
    """A password that replaces another ends every pass. This gives a new one."""
    with desk.database.reading() as db:
        account = load_teacher(db, desk.teacher.id)
    ending: dict[str, str | None] = {}
    if password is not None and account.link_expires_at:
        raise Refusal("not_allowed", Text("Open your invitation to choose a password."))
    if password is not None and account.password_hash:
        if needs_old_password(about(desk), held) and not _is_password(desk, account, old_password):
            raise Refusal("wrong_password", Text("That is not your present password."), "old_password")
        ending = {"stamp": secrets.token_urlsafe(12)}
    if changed := _save(desk, account, account.name if name is None else name, password, ending):
        return changed
    raise Refusal("not_signed_in", Text("You are signed out. Open Class24 again, and sign in."))


def _save(
    school: School, account: Account, typed: str, password: str | None, more: dict[str, str | None]
) -> Pass | None:
    """None if the account has had a new link or password meanwhile, or has gone."""
    name, hashed = tidy_name(typed, LONGEST_NAME), account.password_hash
    if password is not None:
        _check_password(password, name)
        hashed = school.loop.aside(_HASHER.hash, _as_hashed(password))
    values = {"name": name, "login": login_of(name) if hashed else None, "password_hash": hashed, **more}
    try:
        with school.database.writing() as db:
            saved = teachers.change_account(db, account.id, account.stamp, **values)
            return pass_of(load_teacher(db, account.id)) if saved else None
    except IntegrityError:
        reason = Text("Another teacher signs in as {name}. Add an initial or a first name.", name=name)
        raise Refusal("name_taken", reason, "name") from None


def _check_password(password: str, name: str) -> None:
    if len(password.strip()) < SHORTEST_PASSWORD:
        reason = Text("A password needs at least {n} characters.", n=SHORTEST_PASSWORD)
        raise Refusal("bad_password", reason, "password")
    if name_key(password) == name_key(name) or len(set(password)) < 4:
        raise Refusal("bad_password", Text("A pupil could guess that password. Choose another."), "password")


def _is_password(school: School, account: Account, password: str) -> bool:
    try:
        hashed = account.password_hash
        return hashed is not None and school.loop.aside(_HASHER.verify, hashed, _as_hashed(password))
    except VerifyMismatchError:
        return False


def _as_hashed(password: str) -> str:
    """The same, whichever keyboard typed it."""
    return unicodedata.normalize("NFKC", password).strip()


def _linked(school: School, link: str) -> Account:
    with school.database.reading() as db:
        account = teachers.find_account(db, link_hash=token_hash(link))
    if account is None or account.link_expires_at is None or account.link_expires_at <= utc_now():
        raise _no_such_link()
    return account


def _no_such_link() -> Refusal:
    return Refusal("no_such_invitation", Text("That link is used or too old. An admin can make a new one."))
