"""Erasing pupils, games and classes, so that their names are gone from the database's files too.

The transaction that begins an erasure also lists it. `finish_erasures` does the rest in short steps that are
safe to repeat, so one that is cut short is finished by the next erasure or the next start.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from ..game.events import Joined
from ..names import name_key
from ..rooms.robots import MARK as ROBOT
from ..store import classes, erasures, history, profiles, rolls, rooms
from ..store.classes import Pupil
from ..store.database import utc_now
from ..store.games import drop_game
from ..store.receipts import forget_names_in_receipts
from ..store.sqlite import Sqlite
from ..text import Refusal, Text
from . import records
from .class_steps import players_named_for, settle_names
from .classes import load_class, load_pupil
from .games import load_game
from .school import Desk, School
from .tournament_records import require_may_erase

_RECEIPTS_KEPT = timedelta(days=30)


class StrayName(NamedTuple):
    player: int
    name: str
    room: str
    class_name: str | None
    used_at: datetime


def erase_pupil(desk: Desk, pupil_id: int) -> None:
    with desk.database.writing() as db:
        pupil = load_pupil(desk, db, pupil_id)
        begin_erasing_pupil(db, pupil)
    desk.rooms.class_changed(pupil.class_id)
    finish_erasures(desk)


def begin_erasing_pupil(db: Connection, pupil: Pupil) -> None:
    """From every class that they have been in."""
    classes.hold_pupil(db, pupil.id)
    before = classes.pupils_of(db, pupil.class_id)
    erasures.begin(db, erasures.drop_players(db, players_named_for(db, pupil)))
    erasures.drop_pupil(db, pupil.id)
    settle_names(db, pupil.class_id, before)


def erase_player(desk: Desk, player_id: int) -> None:
    """With the room's guests of the same name, since a child who joins again is a new player."""
    with desk.database.writing() as db:
        code, name = _load_player(desk, db, player_id)
        same = [
            guest
            for guest, other in erasures.guests_in(db, code).items()
            if name_key(other) == name_key(name)
        ]
        profiles.rewrite_room(db, code)
        erasures.begin(db, erasures.drop_players(db, [player_id, *same]))
    finish_erasures(desk)


def erase_game(desk: Desk, game_id: int) -> None:
    """With it go the players who were in no other game of its room, and a room that has no other."""
    with desk.database.writing() as db:
        game = load_game(desk, db, game_id)
        require_may_erase(desk, db, game)
        code = game.code
        profiles.rewrite_room(db, code)
        drop_game(db, game_id)
        if others := erasures.games_in(db, code):
            if others[-1] < game_id:  # The room must not fall back to an earlier game.
                rooms.change_room(db, code, {"closed": True})
            erasures.drop_players(db, erasures.players_with_no_seat(db, code) - _joined(db, others))
        else:
            erasures.drop_room(db, code)
        erasures.begin(db, [code])
    if game.class_id:  # Its other rooms hold levels, stars and bests that counted this game.
        desk.rooms.class_changed(game.class_id)
    finish_erasures(desk)


def erase_class(desk: Desk, class_id: int) -> None:
    """With its pupils, and every game that it played. Those who have moved on keep their own part."""
    with desk.database.writing() as db:
        erasures.close_rooms(db, erasures.rooms_of(db, load_class(desk, db, class_id).id))
        erasures.begin(db, (), class_id)
    finish_erasures(desk)


def stray_names(desk: Desk) -> list[StrayName]:
    """Those that no class and no game shows, and that nobody is using. Each is listed once for its room."""
    listed: dict[tuple[str, str], StrayName] = {}
    with desk.database.reading() as db:
        for stray in _strays(desk, db):
            listed.setdefault((stray.room, name_key(stray.name)), stray)
    return list(listed.values())


def erase_stray_names(desk: Desk) -> int:
    """How many there were."""
    with desk.database.writing() as db:
        strays = _strays(desk, db)
        erasures.begin(db, erasures.drop_players(db, [stray.player for stray in strays]))
    finish_erasures(desk)
    return len({(stray.room, name_key(stray.name)) for stray in strays})


def finish_erasures(school: School) -> None:
    """Refuses with `traces_remain` if the rows have gone and the files still hold them."""
    database = school.database
    with database.reading() as db:
        unfinished = erasures.unfinished(db)
    if not unfinished:
        return
    dropped = {erasure.class_id for erasure in unfinished}
    for class_id in filter(None, dropped):
        _drop_class(school, class_id)
    with database.reading() as db:  # again, since erasing a class begins the erasure of some of its pupils
        unfinished = [each for each in erasures.unfinished(db) if each.class_id in {None, *dropped}]
    for erasure in unfinished:
        # Until a live room has heard, it can still put the name in a reply.
        school.rooms.rooms_changed(erasure.rooms)
        with database.reading() as db:
            codes = erasures.with_receipts(db, erasure.rooms)
        for code in school.loop.paced(codes):
            with database.writing() as db:
                forget_names_in_receipts(db, [code])
    if isinstance(database.store, Sqlite):
        with database.store.shelf.resting():
            database.store.wipe(database.no_writing, but_for=erasures.NAMELESS_TABLES)
    with database.writing() as db:
        erasures.finish(db, [erasure.id for erasure in unfinished])


def drop_old_receipts(school: School) -> None:
    """No tablet sends a command again after a month, and every erasure has to read all receipts."""
    with school.database.reading() as db:
        codes = erasures.unused_with_receipts(db, since=utc_now() - _RECEIPTS_KEPT)
    for code in school.loop.paced(codes):
        with school.database.writing() as db:
            erasures.drop_receipts(db, code)


def _drop_class(school: School, class_id: int) -> None:
    """A game at a time: a year's would hold every room up for seconds."""
    with school.database.reading() as db:
        games = {code: erasures.games_in(db, code) for code in erasures.rooms_of(db, class_id)}
    school.rooms.rooms_changed(games)
    keeping = records.to_keep(school, class_id)
    for code, its_games in school.loop.paced(games.items()):
        for game in school.loop.paced(its_games[:-1]):
            with school.database.writing() as db:
                keeping.keep_game(db, game)
                drop_game(db, game)
        with school.database.writing() as db:
            for game in its_games[-1:]:
                keeping.keep_game(db, game)
            erasures.drop_room(db, code)
    with school.database.reading() as db:
        known_elsewhere = rolls.known_elsewhere(db, class_id)
    for pupil in school.loop.paced(known_elsewhere):
        with school.database.writing() as db:
            begin_erasing_pupil(db, pupil)
    with school.database.writing() as db:
        keeping.keep_practice(db, class_id)
        opened_meanwhile = erasures.rooms_of(db, class_id)
        erasures.drop_class(db, class_id)
    school.rooms.rooms_changed(opened_meanwhile)


def _load_player(desk: Desk, db: Connection, player_id: int) -> tuple[str, str]:
    found = erasures.find_player(db, player_id)
    if found is None or not rooms.has_room(db, desk.teacher, found[0]):
        raise Refusal("no_such_player", Text("That pupil is not in this game."))
    return found


def _joined(db: Connection, games: Collection[int]) -> set[int]:
    events = (event for game in games for _, event in history.some_events(db, game, [Joined.kind]))
    return {event.player for event in events if isinstance(event, Joined)}


def _strays(desk: Desk, db: Connection) -> list[StrayName]:
    guests = erasures.guests_of_rooms_with_strays(
        db, desk.teacher, seated_since=utc_now() - rooms.SLEEPS_AFTER
    )
    in_use = {(guest.room, name_key(guest.name)) for guest in guests if guest.in_use}
    return [
        StrayName(guest.id, guest.name, guest.room, guest.class_name, guest.used_at)
        for guest in guests
        if (guest.room, name_key(guest.name)) not in in_use
        and not (guest.demo and guest.name.startswith(ROBOT))
    ]
