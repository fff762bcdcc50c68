"""Past games, as reports ask for them."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, func, select

from ..game.events import Event
from ..text import Refusal, Text
from . import codec
from .schema import classes, diary, events, games, players, pupils, rooms, scores, team_scores

_SOME_EVENTS = (
    select(events.c.at, events.c.type, events.c.version, events.c.data)
    .where(events.c.game_id == bindparam("game"), events.c.type.in_(bindparam("kinds", expanding=True)))
    .order_by(events.c.seq)
)


class PastGame(NamedTuple):
    id: int
    code: str
    format: str
    lesson: int | None
    started_at: datetime | None  # in UTC
    finished_at: datetime | None
    demo: bool
    class_id: int | None
    class_name: str | None
    seq: int  # of its last event


class DiaryLine(NamedTuple):
    game: int
    player: int
    pupil: int | None
    text: str


def _games() -> Select[Any]:
    columns = (games.c[name] for name in ("id", "room_code", "format", "lesson", "started_at", "finished_at"))
    seq = select(func.max(events.c.seq)).where(events.c.game_id == games.c.id).scalar_subquery()
    return select(*columns, rooms.c.demo, rooms.c.class_id, classes.c.name, seq).select_from(
        games.join(rooms).outerjoin(classes)
    )


def find_game(db: Connection, game_id: int) -> PastGame:
    row = db.execute(_games().where(games.c.id == game_id)).first()
    if row is None:
        raise Refusal("no_such_game", Text("There is no such game. It may have been erased."))
    return PastGame._make(row)


def latest_in_room(db: Connection, code: str) -> int | None:
    latest: int | None = db.scalar(select(func.max(games.c.id)).where(games.c.room_code == code))
    return latest


def past_games(
    db: Connection,
    class_id: int | None = None,
    since: datetime | None = None,
    before: int | None = None,
    limit: int | None = None,
) -> list[PastGame]:
    """The newest first. Rehearsals are left out, and so are games that never started."""
    query = _games().where(~rooms.c.demo, games.c.started_at >= (since or datetime.min))
    if class_id is not None:
        query = query.where(rooms.c.class_id == class_id)
    if before is not None:
        query = query.where(games.c.id < before)
    return [PastGame._make(row) for row in db.execute(query.order_by(games.c.id.desc()).limit(limit))]


def some_events(db: Connection, game_id: int, kinds: Collection[str]) -> list[tuple[float, Event]]:
    rows = db.execute(_SOME_EVENTS, {"game": game_id, "kinds": list(kinds)}).all()
    return [(at, codec.decode(kind, version, data)) for at, kind, version, data in rows]


def pupils_by_room(db: Connection, class_id: int) -> dict[str, list[tuple[int, int]]]:
    """Each player who is a pupil of the class, and which."""
    query = (
        select(players.c.room_code, players.c.id, pupils.c.id)
        .join(pupils)
        .where(pupils.c.class_id == class_id)
    )
    found: dict[str, list[tuple[int, int]]] = {}
    for code, player, pupil in db.execute(query.order_by(players.c.id)).all():
        found.setdefault(code, []).append((player, pupil))
    return found


def final_scores(db: Connection, game_id: int) -> list[Row[Any]]:
    """The highest first."""
    query = (
        select(scores, players.c.name, players.c.pupil_id).join(players).where(scores.c.game_id == game_id)
    )
    return list(db.execute(query.order_by(scores.c.score.desc(), players.c.id)).all())


def final_team_scores(db: Connection, game_id: int) -> list[Row[Any]]:
    query = select(team_scores).filter_by(game_id=game_id)
    return list(db.execute(query.order_by(team_scores.c.score.desc(), team_scores.c.team)))


def diary_of(db: Connection, game_id: int) -> list[DiaryLine]:
    query = select(diary.c.game_id, diary.c.player_id, players.c.pupil_id, diary.c.text).join(players)
    return [DiaryLine(*row) for row in db.execute(query.where(diary.c.game_id == game_id))]


def pupil_scores(db: Connection, game_id: int) -> dict[int, int]:
    """A finished game's scores by pupil. One who joined twice has both."""
    query = (
        select(players.c.pupil_id, func.sum(scores.c.score)).join(scores).where(scores.c.game_id == game_id)
    )
    return dict(db.execute(query.group_by(players.c.pupil_id)).all())


def scores_of_pupil(db: Connection, pupil_id: int) -> dict[int, int]:
    """By game."""
    query = (
        select(scores.c.game_id, func.sum(scores.c.score)).join(players).where(players.c.pupil_id == pupil_id)
    )
    return dict(db.execute(query.group_by(scores.c.game_id)).all())


def diary_of_pupil(db: Connection, pupil_id: int) -> dict[int, str]:
    """By game."""
    query = select(diary.c.game_id, diary.c.text).join(players).where(players.c.pupil_id == pupil_id)
    return dict(db.execute(query).all())
