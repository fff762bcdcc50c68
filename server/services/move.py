"""Moving a school into a district: one transaction, which is checked before it is committed."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, NamedTuple, cast

import psycopg
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from ..levels.keepsakes import ANIMALS
from ..names import clean, name_key
from ..rooms.state import token_hash
from ..store import schools, teachers
from ..store.database import Database, utc_now
from ..store.learning_schema import assignments
from ..store.move import copying, district, placing, tables
from ..store.move.renumbering import Renumbering
from ..store.postgres import Postgres
from ..store.schema import FIRST_SCHOOL, OWNER_ID, rooms
from ..text import Refusal, Text
from . import erasing, levels
from .move_check import Finding, findings
from .school import Desk
from .teachers import INVITATION_LASTS, LONGEST_NAME, load_teacher

_TRIES = 3


class Wish(NamedTuple):
    name: str | None
    folder_name: str  # stands in for a name, unless it is empty or taken
    origin: str | None  # none to add the school even if it is there already
    words: Callable[[Text], str]


class Moved(NamedTuple):
    name: str
    counts: dict[str, int]  # by table
    admin: str
    invitation: str | None  # for an admin who has no password
    rooms: dict[str, str]  # the new codes of those that are open
    practice: dict[str, str]
    cards: Sequence[tuple[str, str]]  # the name and class of each pupil whose card has a new code
    unreadable: list[Text]  # on both sides
    doubled: bool  # some teachers were in the district already, and have no password in this school


def move(desk: Desk, to: Database, wish: Wish) -> Moved:
    """`desk` is on a private copy, which this changes."""
    engine = cast(Postgres, to.store).unhurried
    erasing.finish_erasures(desk)
    levels.catch_up(desk)
    with desk.database.reading() as source:
        if len(placing.all_schools(source)) > 1:
            raise Refusal(
                "several_schools", Text("This folder holds several schools. Only one can be moved.")
            )
        try:
            with engine.connect() as db:
                _name_for(db, source, wish)  # so that a refusal comes before the long work
            owner, contents = load_teacher(source, OWNER_ID), tables.contents_of(source, FIRST_SCHOOL)
            journey = _Move(desk, source, engine, wish, list(findings(desk, source, owner.teacher, contents)))
            for _ in range(_TRIES):
                with suppress(district.InTheWay):
                    return journey.attempt(to)
        except (DBAPIError, psycopg.Error) as error:
            reason = Text(
                "The move was cut short: {detail}. Run it again. If it had finished, it will say so.",
                detail=str(getattr(error, "orig", error)).partition("\n")[0],
            )
            raise Refusal("move_failed", reason) from None
    reason = Text("The district is busy, and the move gave way. Nothing was moved. Try at a quieter time.")
    raise Refusal("district_busy", reason)


@dataclass(frozen=True)
class _Move:
    desk: Desk
    source: Connection
    engine: Engine
    wish: Wish
    before: list[Finding]

    def attempt(self, to: Database) -> Moved:
        source, origin = self.source, self.wish.origin
        with district.moving(self.engine) as db:
            name, is_first = _name_for(db, source, self.wish), placing.first_is_vacant(db, source)
            school = FIRST_SCHOOL if is_first else schools.add_school(db, name, origin)
            # A pupil who has chosen no animal has one by their id, and must keep it.
            added = copying.reserve(source, self.engine, step=len(ANIMALS))
            new = Renumbering(added, copying.replacements(source, db))
            accounts, invitation = self._accounts(db)
            copying.copy_school(source, db, new, school, accounts)
            counts = self._check(to, db, school, new.id("teachers", OWNER_ID), is_first)
            if is_first:
                placing.take_first(db, name, origin)  # last, since it locks a row that others point at
        district.analyse(self.engine, tables.moved_tables())
        room_codes, practice_codes = (
            {old: codes[old] for old in copying.open_among(source, column, codes)}
            for column in (rooms.c.code, assignments.c.code)
            for codes in [new.replaced[str(column)]]
        )
        cards = copying.holders_of(source, new.replaced["keycards.code"])
        unreadable = [each.about for each in self.before if each.digest is None]
        admin = accounts[OWNER_ID]["name"]
        doubled = any("password_hash" in each for each in accounts.values())
        return Moved(name, counts, admin, invitation, room_codes, practice_codes, cards, unreadable, doubled)

    def _accounts(self, db: Connection) -> tuple[dict[int, dict[str, Any]], str | None]:
        """No old cookie holds, even if the district has been given the school's key."""
        changes: dict[int, dict[str, Any]] = {
            each.id: {"stamp": secrets.token_urlsafe(12)} for each in teachers.all_accounts(self.source)
        }
        for each in copying.there_already(self.source, db):  # One password for two accounts opens neither.
            changes[each] |= {"login": None, "password_hash": None}
        owner, link = load_teacher(self.source, OWNER_ID), None
        changes[OWNER_ID] |= {"role": "admin", "name": owner.name or self.wish.words(Text("Admin"))}
        if changes[OWNER_ID].get("password_hash", owner.password_hash) is None:
            link = secrets.token_urlsafe(18)
            changes[OWNER_ID] |= {
                "link_hash": token_hash(link),
                "link_expires_at": utc_now() + INVITATION_LASTS,
            }
        return changes, link

    def _check(self, to: Database, db: Connection, school: int, admin: int, is_first: bool) -> dict[str, int]:
        counts, arrived = tables.count_all(self.source), tables.count_of_school(db, school)
        arrived["teachers"] -= is_first  # the district's owner
        for table in counts:
            if arrived[table] != counts[table]:
                raise _differs(Text("the number of rows in {table}", table=table))
        there = Desk(to, self.desk.rooms, self.desk.loop, self.desk.teacher)
        after = findings(there, db, load_teacher(db, admin).teacher, tables.contents_of(db, school))
        for old, new in zip(self.before, after, strict=True):
            if old.digest != new.digest:
                raise _differs(old.about)
        return counts


def _name_for(db: Connection, source: Connection, wish: Wish) -> str:
    taken = set()
    for _, name, origin in placing.all_schools(db):
        taken.add(name_key(name))
        if origin and origin == wish.origin:
            reason = Text(
                "This school is in the district already, as {name}. Nothing was changed. "
                "To add it once more as another school, use --again.",
                name=name,
            )
            raise Refusal("already_moved", reason)
    if wish.name:
        if name_key(wish.name) in taken:
            reason = Text("The district has a school called {name}. Choose another --name.", name=wish.name)
            raise Refusal("name_taken", reason)
        return wish.name
    own = placing.all_schools(source)[0].name, clean(wish.folder_name)[:LONGEST_NAME]
    numbered = (wish.words(Text("School {n}", n=n)) for n in count(1))
    return next(name for name in chain(own, numbered) if name and name_key(name) not in taken)


def _differs(about: Text) -> Refusal:
    reason = Text("The copy differed from the original in {what}, so nothing was moved.", what=about)
    return Refusal("copy_differs", reason)
