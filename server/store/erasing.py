"""Erasing pupils, games and classes, so that their names are gone from the database's files too."""

from collections.abc import Collection

import msgspec
from sqlalchemy import Connection, Engine, delete, insert, or_, select, update
from sqlalchemy.exc import DBAPIError

from ..game.events import Joined, Left
from ..text import Refusal, Text
from . import classes, codec, history, schema
from .schema import events, games, players, pupils, receipts, rooms, seats

# The replies that can name a pupil: a teammate's method, and a name that is taken.
_NAMING = ('"same_as"', '"name_taken"')


def erase_pupil(db: Connection, pupil_id: int) -> None:
    pupil = classes.find_pupil(db, pupil_id)
    before = classes.pupils_of(db, pupil.class_id)
    erase_players(db, classes.players_named_for(db, pupil))
    db.execute(delete(pupils).filter_by(id=pupil.id))
    classes.settle_names(db, pupil.class_id, before)


def erase_players(db: Connection, player_ids: Collection[int]) -> int:
    """How many there were. Their answers stay in the events under a number, so no other score changes."""
    found = db.execute(select(players.c.id, players.c.room_code).where(players.c.id.in_(player_ids))).all()
    for player, code in found:
        _show_out(db, code, player)
    for code in {code for _, code in found}:
        _forget_names_in_replies(db, code)
    db.execute(delete(players).where(players.c.id.in_(player_ids)))
    return len(found)


def erase_game(db: Connection, game_id: int) -> None:
    """With it go the players who were in no other game of its room, and a room that has no other."""
    code = history.find_game(db, game_id).code
    was_latest = history.latest_in_room(db, code) == game_id
    db.execute(delete(games).filter_by(id=game_id))
    others = db.scalars(select(games.c.id).filter_by(room_code=code)).all()
    if not others:
        db.execute(delete(rooms).filter_by(code=code))
        return
    in_room = select(players.c.id).filter_by(room_code=code)
    if was_latest:  # The room must not fall back to an earlier game.
        db.execute(update(rooms).filter_by(code=code).values(closed=True))
        db.execute(delete(seats).where(seats.c.player_id.in_(in_room)))
        db.execute(delete(receipts).filter_by(room_code=code))
    staying = {player for other in others for player in _joined(db, other)}
    staying.update(db.scalars(select(seats.c.player_id).where(seats.c.player_id.in_(in_room))))
    erase_players(db, set(db.scalars(in_room)) - staying)


def erase_class(db: Connection, class_id: int) -> None:
    """With its pupils, and every game that it played."""
    db.execute(delete(rooms).filter_by(class_id=classes.find_class(db, class_id).id))
    db.execute(delete(schema.classes).filter_by(id=class_id))


def wipe_traces(engine: Engine) -> None:
    """The write-ahead log holds old pages. The vacuum is for any copy that `secure_delete` missed."""
    try:
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql("VACUUM")
            busy = db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    except DBAPIError:
        busy = True
    if busy:
        reason = Text(
            "It is erased, but traces remain in the database file: the disk is full, or another program "
            "has the file open. They will go the next time that you erase something."
        )
        raise Refusal("traces_remain", reason)


def _joined(db: Connection, game_id: int) -> set[int]:
    log = history.some_events(db, game_id, [Joined.kind])
    return {event.player for _, event in log if isinstance(event, Joined)}


def _show_out(db: Connection, code: str, player: int) -> None:
    """A game that may be resumed or shown again must not keep a seat for somebody with no name."""
    game_id = history.latest_in_room(db, code)
    if game_id is not None and player in _joined(db, game_id):
        latest = select(events.c.seq, events.c.at).filter_by(game_id=game_id).order_by(events.c.seq.desc())
        seq, at = db.execute(latest.limit(1)).one()
        left = codec.encode(Left(player, removed=True))
        db.execute(insert(events).values(game_id=game_id, seq=seq + 1, at=at, **left))


def _forget_names_in_replies(db: Connection, code: str) -> None:
    """The receipts themselves stay, or a command that is sent again would count twice."""
    naming = or_(*(receipts.c.reply.contains(mark, autoescape=True) for mark in _NAMING))
    for row in db.execute(select(receipts).where(receipts.c.room_code == code, naming)).all():
        reply = msgspec.json.encode(msgspec.json.decode(row.reply) | {"message": ""}).decode()
        receipt = update(receipts).filter_by(room_code=code, command_id=row.command_id, sender=row.sender)
        db.execute(receipt.values(reply=reply))
