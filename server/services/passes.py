"""Who is there. A cookie or an open socket holds a pass, and the database says whether it is still good."""

import secrets
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ..rooms.state import token_hash
from ..store import teachers
from ..store.database import utc_now
from ..store.teachers import Account
from .school import OWNER, Desk, School


class Pass(Struct, frozen=True):
    """The defaults are those of a cookie from before there were teachers."""

    teacher: int = OWNER.id
    stamp: str = ""  # the account's at the time: a new one ends every pass
    sessions: tuple[str, ...] = ("",)  # its own last, after those that paired it; a key has none
    by_key: bool = True  # and not by a password, a link or pairing

    def for_a_browser(self, by_key: bool = False) -> "Pass":
        return replace(self, sessions=(*self.sessions, secrets.token_urlsafe(12)), by_key=by_key)


def pass_of(account: Account) -> Pass:
    return Pass(account.id, account.stamp, ())


def holder(db: Connection, held: Pass) -> Account | None:
    account = teachers.find_account(db, id=held.teacher)
    if account is None or account.stamp != held.stamp or account.has_expired(utc_now()):
        return None
    return None if held.sessions and teachers.has_ended(db, account.id, held.sessions) else account


def desk_for(school: School, held: Pass) -> Desk | None:
    with school.database.reading() as db:
        account = holder(db, held)
    return school.desk_of(account.teacher) if account else None


def owners_pass(school: School) -> Pass:
    """For somebody who has shown the server's key."""
    with school.database.reading() as db:
        account = teachers.find_account(db, id=OWNER.id)
    assert account
    return pass_of(account)


def pass_for_key(school: School, key: str) -> Pass | None:
    with school.database.reading() as db:
        account = teachers.find_account(db, key_hash=token_hash(key))
    return pass_of(account) if account else None


def sign_out(school: School, held: Pass) -> None:
    """With the phones that it has paired."""
    with school.database.writing() as db:
        if held.sessions and holder(db, held):
            teachers.end_session(db, held.teacher, held.sessions[-1])


def revisions(school: School, teacher_ids: Collection[int]) -> dict[int, int]:
    """For each of them who may be here, a number that changes whenever they may have lost a right."""
    with school.database.reading() as db:
        return teachers.revisions(db, teacher_ids, utc_now())


def has_accounts(school: School) -> bool:
    with school.database.reading() as db:
        return teachers.has_accounts(db)
