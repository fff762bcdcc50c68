"""Opening, finding and joining rooms. A mere look at a room reads the store, and leaves the room alone."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from ..faults import no_such_room
from ..game.game import Game
from ..game.moment import Json
from ..levels.keepsakes import animal_of
from ..rooms.commands import CloseRoom, JoinRequest, NewGame
from ..rooms.directory import Line
from ..rooms.fixture_views import tournament_part
from ..rooms.state import token_hash
from ..store import classes, fixtures, games, keycards, rooms, teachers
from ..store.database import utc_now
from ..store.rooms import Naming, RoomRecord
from ..text import Text
from ..tournaments.titles import game_title
from .class_steps import usual_teams
from .classes import load_class, load_classes
from .school import Desk, School, Teacher

__all__ = ["JoinRequest", "Line", "Naming", "NewGame"]  # what a route fills in, or holds


class ListedRoom(NamedTuple):
    code: str
    title: Text
    class_id: int | None
    class_name: str | None
    pupils: int
    demo: bool
    state: Literal["lobby", "started", "finished"]
    used_at: datetime
    asleep: bool
    diary_open: bool
    by: Teacher | None  # who opened it, if it was another teacher


# For a teacher


def open_room(
    desk: Desk,
    format: str,
    settings: Mapping[str, object],
    class_id: int | None = None,
    naming: Naming = "typed",
    demo: bool = False,
) -> str:
    usual: dict[str, object] = {}
    if class_id is not None:
        with desk.database.reading() as db:
            usual = {"age": load_class(desk, db, class_id).age}
            if teams := usual_teams(db, class_id):
                usual["teams"] = teams

    def remember_age(db: Connection, _: str) -> None:
        if class_id and isinstance(age := settings.get("age"), int) and not (demo or desk.teacher.is_cover):
            classes.set_class_age(db, class_id, age)

    return desk.rooms.open_room(
        format,
        {**usual, **settings},
        class_id,
        school_id=desk.teacher.school_id,
        naming=naming,
        demo=demo,
        teacher_id=desk.teacher.id,
        attach=remember_age,
    )


def open_rehearsal(desk: Desk) -> str:
    return open_room(desk, "race", {}, demo=True)


def list_rooms(desk: Desk, limit: int) -> list[ListedRoom]:
    """The open ones, latest first."""
    with desk.database.reading() as db:
        rows = rooms.open_rooms(db, desk.teacher, limit)
        others = {
            a.id: a.teacher for a in teachers.accounts_in(db, desk.listed_school) if a.id != desk.teacher.id
        }
    return [
        ListedRoom(
            row.code,
            game_title(row.format, row.tournament, row.stage, row.heat),
            row.class_id,
            row.class_name,
            row.pupils,
            row.demo,
            "finished" if row.finished_at else "started" if row.started_at else "lobby",
            row.used_at,
            rooms.is_asleep(row.used_at),
            row.diary_open,
            others.get(row.teacher_id),
        )
        for row in rows
    ]


def list_classes(desk: Desk) -> list[classes.SchoolClass]:
    with desk.database.reading() as db:
        return load_classes(desk, db)


def enter_room(desk: Desk, code: str) -> str:
    """A room that is asleep wakes, with its seats but for those that need a keycard."""
    with desk.database.reading() as db:
        record = _load_room(desk, db, code)
    if record.closed:
        raise no_such_room()
    if record.asleep:
        with desk.database.writing() as db:
            rooms.change_room(db, code, {"used_at": utc_now()})
            keycards.drop_seats_of_last_lesson(db, code, record.class_id)
        desk.rooms.rooms_changed([code])
    return code


def class_name(desk: Desk, code: str) -> str | None:
    with desk.database.reading() as db:
        class_id = _load_room(desk, db, code).class_id
        return classes.find_class(db, class_id).name if class_id else None


def may_host(desk: Desk, code: str) -> bool:
    with desk.database.reading() as db:
        return rooms.has_room(db, desk.teacher, code)


def host(desk: Desk, code: str, socket: str, language: str, needs: bool = False) -> Line:
    return desk.rooms.listen(enter_room(desk, code), socket, None, language, needs, desk.teacher.is_cover)


def next_game(desk: Desk, code: str, game: NewGame, language: str) -> Json:
    return desk.rooms.ask(enter_room(desk, code), game, language, desk.teacher.is_cover)


def close_room(desk: Desk, code: str, language: str) -> Json:
    return desk.rooms.ask(enter_room(desk, code), CloseRoom(), language)


def latest_game(desk: Desk, code: str) -> tuple[Game, dict[int, str]]:
    """As it is stored, with the names of those who have not been erased."""
    with desk.database.reading() as db:
        stored = games.latest_game(db, _load_room(desk, db, code).code)
        names = {player.id: player.name for player in rooms.room_players(db, code)}
    if stored is None:
        raise no_such_room()
    return stored.game, names


def _load_room(desk: Desk, db: Connection, code: str) -> RoomRecord:
    if rooms.has_room(db, desk.teacher, code) and (record := rooms.find_room(db, code)):
        return record
    raise no_such_room()


# For a pupil


def require_awake(school: School, code: str) -> None:
    with school.database.reading() as db:
        _awake_room(db, code)


def about_room(school: School, code: str) -> Json:
    """What a tablet may know before it has joined."""
    with school.database.reading() as db:
        record = _awake_room(db, code)
        billing = fixtures.billing_of(db, code)
        listed, taken = fixtures.listed_pupils(db, record, billing), rooms.seated_pupils(db, code)
        sat = fixtures.sat_elsewhere(db, billing, listed) if billing else set()
        hidden = keycards.required_of(db, listed)
    class_of = {key: entrant.class_name for key, entrant in billing.entrants.items()} if billing else {}
    pupils = [
        {"id": key, "name": pupil.name, "taken": key in taken, "animal": animal_of(key, pupil.animal)}
        | ({"sat": key in sat, "class_name": class_of.get(key)} if billing else {})
        for key, pupil in listed.items()
        if key not in hidden
    ]
    return {
        "naming": record.naming,
        "locked": record.locked,
        "pupils": pupils,
        "cards_required": bool(hidden),
        **tournament_part(billing),
    }


def has_seat(school: School, code: str, token: str) -> bool:
    """A seat in a sleeping room is refused here, so that a tablet that waits for it uses up no guesses."""
    with school.database.reading() as db:
        used_at = rooms.seat_used_at(db, code, token_hash(token))
    if used_at and rooms.is_asleep(used_at):
        raise no_such_room()
    return used_at is not None


def join(school: School, code: str, request: JoinRequest, language: str) -> Json:
    require_awake(school, code)
    return school.rooms.ask(code, request, language)


def sit_down(school: School, code: str, socket: str, token: str, language: str) -> Line:
    """For a token of which `has_seat` holds."""
    return school.rooms.listen(code, socket, token, language)


def _awake_room(db: Connection, code: str) -> RoomRecord:
    record = rooms.find_room(db, code)
    if record is None or record.closed or record.asleep:
        raise no_such_room()
    return record
