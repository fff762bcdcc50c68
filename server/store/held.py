"""Every row that is about one pupil."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from . import history
from .history import PastGame
from .keycards_schema import keycards, visits
from .schema import games, players, pupils, rooms
from .tournament_schema import entrants, fixtures, rulings, tournaments


def own_row(db: Connection, pupil_id: int) -> Row[Any]:
    return db.execute(select(pupils).filter_by(id=pupil_id)).one()


def rows_in(db: Connection, table: Table, pupil_id: int) -> Sequence[Row[Any]]:
    """Of a table that names either the pupil or their player."""
    theirs = select(players.c.id).filter_by(pupil_id=pupil_id)
    whose = table.c.pupil_id == pupil_id if "pupil_id" in table.c else table.c.player_id.in_(theirs)
    return db.execute(select(table).where(whose).order_by(*table.primary_key)).all()


def games_of(db: Connection, pupil_id: int) -> list[tuple[PastGame, set[int]]]:
    """Those of every room that they were in, in any class, each with their players. The oldest first.

    Rehearsals are left out: there it is the teacher who taps a pupil's name.
    """
    query = select(games.c.id, players.c.id).select_from(games.join(rooms).join(players))
    query = query.where(players.c.pupil_id == pupil_id, ~rooms.c.demo, games.c.started_at.is_not(None))
    found = defaultdict[int, set[int]](set)
    for game, player in db.execute(query.order_by(games.c.started_at, games.c.id)):
        found[game].add(player)
    return [(history.find_game(db, game), theirs) for game, theirs in found.items()]


def cards_of(db: Connection, pupil_id: int) -> tuple[int, list[datetime]]:
    """How many they have, and when each browser that is signed in with one was last used. Never a code."""
    theirs = select(keycards.c.id).filter_by(pupil_id=pupil_id)
    used = select(visits.c.touched_at).where(visits.c.keycard_id.in_(theirs)).order_by(visits.c.touched_at)
    return len(db.scalars(theirs).all()), list(db.scalars(used))


def places_in_tournaments(db: Connection, pupil_id: int) -> Sequence[tuple[str, str, int, int]]:
    query = select(tournaments.c.name, fixtures.c.stage, entrants.c.seed, entrants.c.heat_points)
    query = query.select_from(entrants.join(fixtures).join(tournaments))
    return db.execute(query.where(entrants.c.pupil_id == pupil_id).order_by(entrants.c.id)).all()


def rulings_about(db: Connection, pupil_id: int) -> Sequence[tuple[str, str, int | None, bool]]:
    """`stood_in` is whether they took a place, and not whose."""
    stood_in = (rulings.c.by_id == pupil_id).label("stood_in")
    query = select(tournaments.c.name, rulings.c.stage, rulings.c.points, stood_in).join(rulings)
    return db.execute(query.where((rulings.c.pupil_id == pupil_id) | stood_in).order_by(rulings.c.id)).all()
