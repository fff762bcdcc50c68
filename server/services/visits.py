"""What a pupil does with their keycard: signing in and out, their own page, and their class's room."""

import secrets
import unicodedata
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..faults import no_such_room
from ..game.moment import Json
from ..levels import backlog
from ..levels.keepsakes import require_animal, require_earned
from ..levels.profile import Profile
from ..reports.clock import school_day
from ..reports.practice import Results
from ..rooms.commands import KeycardJoin, Token
from ..rooms.state import token_hash
from ..store import classes, fixtures, keycards, practice, profiles, rooms
from ..store.database import utc_now
from ..store.keycards import Holder, OpenRoom, Visit
from ..store.practice import Assignment
from ..text import Refusal, Text
from .practice_results import load_results
from .school import School

__all__ = ["Holder", "KeycardJoin", "Token", "Visit"]  # for routes

IDLE = timedelta(minutes=15)  # The page signs out sooner. This is for one that was closed.
_ROOM_IN_USE = timedelta(hours=1)  # since its teacher was last seen
_LISTED_FOR = timedelta(days=14)  # after it was due, or else set


class OwnPage(NamedTuple):
    name: str
    profile: Profile
    work: list[Results]  # the most pressing first


def no_such_keycard() -> Refusal:
    return Refusal("no_such_card", Text("That sign-in card does not work. Check it, or ask your teacher."))


def signed_out() -> Refusal:
    return Refusal("not_signed_in", Text("Use your sign-in card."))


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def holder_of_code(school: School, code: str) -> Holder | None:
    with school.database.reading() as db:
        return keycards.holder_of_code(db, code)


def holder_of_secret(school: School, secret: str) -> Holder | None:
    with school.database.reading() as db:
        return keycards.holder_of_secret(db, secret)


def sign_in(school: School, holder: Holder, instead_of: str) -> str:
    """Gives the visit's token. `instead_of` is the one that this browser had."""
    token, now = secrets.token_urlsafe(24), utc_now()

    def begin(db: Connection) -> None:
        keycards.drop_idle_visits(db, now - IDLE)
        keycards.end_visit(db, token_hash(instead_of))
        keycards.begin_visit(db, holder.keycard_id, token_hash(token), now)

    try:
        school.database.write(None, begin)
    except IntegrityError:
        raise no_such_keycard() from None
    return token


def find_visit(school: School, token: str) -> Visit | None:
    with school.database.reading() as db:
        visit = keycards.find_visit(db, token_hash(token))
        if visit is None or utc_now() - visit.touched_at > IDLE:
            return None
        if (
            visit.room_code
            and visit.seat_hash
            and not keycards.sits_alone(db, visit.room_code, visit.seat_hash)
        ):
            return None
    return visit


def stay(school: School, visit: Visit) -> None:
    now = utc_now()
    school.database.save([lambda db: keycards.touch_visit(db, visit.id, now)])


def sign_out(school: School, token: str, leave_seat: bool) -> None:
    if (visit := find_visit(school, token)) is None:
        return
    left = visit.room_code if leave_seat and visit.seat_hash else None

    def end(db: Connection) -> None:
        keycards.end_visit(db, token_hash(token))
        if left and visit.seat_hash:
            keycards.drop_seat(db, left, visit.seat_hash)

    school.database.write(None, end)
    if left:
        school.rooms.rooms_changed([left])


def own_page(school: School, holder: Holder) -> OwnPage:
    today = school_day(utc_now())
    with school.database.reading() as db:
        pupil = classes.find_pupil(db, holder.pupil_id)
        work = [
            load_results(db, each, {pupil.id: pupil.shown}, pupil.id)
            for each in practice.assignments_of(db, holder.class_id)
            if each.is_for(pupil.id) and _is_current(each, today)
        ]
    work.sort(key=lambda each: (each.finished, each.assignment.due_on or date.max))
    return OwnPage(pupil.shown, _profile(school, holder), work)


def open_room(school: School, holder: Holder) -> OpenRoom | None:
    with school.database.reading() as db:
        return keycards.open_room_of(db, holder, utc_now() - _ROOM_IN_USE)


def choose(school: School, holder: Holder, animal: str | None, card_back: str | None) -> None:
    chosen = {"animal": require_animal(animal)} if animal else {}
    if card_back:
        chosen["card_back"] = require_earned(card_back, _profile(school, holder).stars)
    if chosen:
        school.database.write(None, lambda db: profiles.choose(db, 0, holder.pupil_id, chosen))
        school.rooms.class_changed(holder.class_id)


def take_seat(
    school: School, holder: Holder, visit: Visit | None, code: str, request: KeycardJoin, language: str
) -> Json:
    with school.database.reading() as db:
        _require_their_room(db, holder, code)
    reply = school.rooms.ask(
        code, replace(request, pupil=holder.pupil_id, keycard_id=holder.keycard_id), language
    )
    if visit and reply.get("token"):
        school.database.save(
            [lambda db: keycards.seat_visit(db, visit.id, code, token_hash(str(reply["token"])))]
        )
    return reply


def _require_their_room(db: Connection, holder: Holder, code: str) -> None:
    """Another class's room and no room at all get one answer, so this is no way to try room codes."""
    record = rooms.find_room(db, code)
    if record is None or holder.pupil_id not in fixtures.listed_pupils(
        db, record, fixtures.billing_of(db, code)
    ):
        raise Refusal("other_class", Text("That sign-in card is for another class."))
    if record.closed or record.asleep:
        raise no_such_room()


def _profile(school: School, holder: Holder) -> Profile:
    backlog.catch_up(school.keeper, holder.class_id)
    if profile := school.keeper.pupils([holder.pupil_id]).get(holder.pupil_id):
        return profile
    raise signed_out()


def _is_current(assignment: Assignment, today: date) -> bool:
    return (
        not assignment.closed and today - (assignment.due_on or school_day(assignment.set_at)) <= _LISTED_FOR
    )
