"""Past games, as reports ask for them."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, func, select

from ..game.events import Event, Opened
from ..text import Refusal, Text
from . import codec
from .schema import classes, diary, events, games, players, rooms, scores, team_scores
from .teachers import Teacher, in_view, within_reach
from .tournament_schema import BILLED, with_billing

StoredEvent = tuple[float, str, int, str]  # when, its kind, its version, and its JSON

LAST_SEQ = select(func.max(events.c.seq)).where(events.c.game_id == games.c.id).scalar_subquery()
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
    last_pupil: int | None = None  # the highest pupil's id at the time; the oldest games do not say
    tournament: str | None = None  # its name
    stage: str | None = None
    heat: int | None = None

    def expected(self, pupil_id: int) -> bool:
        """A pupil who was added later did not miss it."""
        return self.last_pupil is None or pupil_id <= self.last_pupil


class Entry(NamedTuple):
    """A player of a room. A guest is no pupil."""

    id: int
    name: str
    pupil: int | None


def _games() -> Select[Any]:
    columns = (games.c[name] for name in ("id", "room_code", "format", "lesson", "started_at", "finished_at"))
    return select(
        *columns, rooms.c.demo, rooms.c.class_id, classes.c.name, LAST_SEQ, games.c.last_pupil, *BILLED
    ).select_from(with_billing(games.join(rooms).outerjoin(classes)))


def _games_of(teacher: Teacher | None) -> Select[Any]:
    return _games().where(within_reach(teacher, rooms)) if teacher else _games()


def find_game(db: Connection, game_id: int, teacher: Teacher | None = None) -> PastGame:
    row = db.execute(_games_of(teacher).where(games.c.id == game_id)).first()
    if row is None:
        raise Refusal("no_such_game", Text("There is no such game. It may have been erased."))
    return PastGame._make(row)


def has_game(db: Connection, game_id: int) -> bool:
    return db.scalar(select(games.c.id).filter_by(id=game_id)) is not None


def latest_in_room(db: Connection, code: str) -> int | None:
    latest: int | None = db.scalar(select(func.max(games.c.id)).where(games.c.room_code == code))
    return latest


def past_games(
    db: Connection,
    class_id: int | None = None,
    since: datetime | None = None,
    before: int | None = None,
    limit: int | None = None,
    teacher: Teacher | None = None,
) -> list[PastGame]:
    """The newest first. Rehearsals are left out, and so are games that never started."""
    query = _games_of(teacher).where(~rooms.c.demo, games.c.started_at >= (since or datetime.min))
    if class_id is not None:
        query = query.where(rooms.c.class_id == class_id)
    elif teacher:
        query = query.where(in_view(teacher, rooms))
    if before is not None:
        query = query.where(games.c.id < before)
    return [PastGame._make(row) for row in db.execute(query.order_by(games.c.id.desc()).limit(limit))]


def has_no_tablets(db: Connection, game_id: int) -> bool:
    first = select(events.c.type, events.c.version, events.c.data).filter_by(game_id=game_id)
    row = db.execute(first.order_by(events.c.seq).limit(1)).first()
    opened = row and codec.decode(*row)
    return isinstance(opened, Opened) and opened.settings.no_tablets


def some_events(db: Connection, game_id: int, kinds: Collection[str]) -> list[tuple[float, Event]]:
    return decoded(undecoded_events(db, game_id, kinds))


def undecoded_events(db: Connection, game_id: int, kinds: Collection[str]) -> Sequence[StoredEvent]:
    return db.execute(_SOME_EVENTS, {"game": game_id, "kinds": list(kinds)}).all()


def decoded(rows: Sequence[StoredEvent]) -> list[tuple[float, Event]]:
    return [(at, codec.decode(kind, version, data)) for at, kind, version, data in rows]


def entries_in(db: Connection, code: str) -> list[Entry]:
    query = select(players.c.id, players.c.name, players.c.pupil_id).filter_by(room_code=code)
    return [Entry(*row) for row in db.execute(query.order_by(players.c.id))]


def pupil_of_players(db: Connection, codes: Collection[str]) -> dict[int, int]:
    """For the players of these rooms who are not guests."""
    query = select(players.c.id, players.c.pupil_id).where(players.c.room_code.in_(codes))
    return dict(db.execute(query.where(players.c.pupil_id.is_not(None))).all())


def final_scores(db: Connection, game_id: int) -> list[Row[Any]]:
    """The highest first."""
    query = (
        select(scores, players.c.name, players.c.pupil_id).join(players).where(scores.c.game_id == game_id)
    )
    return list(db.execute(query.order_by(scores.c.score.desc(), players.c.id)).all())


def final_team_scores(db: Connection, game_id: int) -> list[Row[Any]]:
    query = select(team_scores).filter_by(game_id=game_id)
    return list(db.execute(query.order_by(team_scores.c.score.desc(), team_scores.c.team)))


def diary_of(db: Connection, game_id: int) -> dict[int, str]:
    """By player."""
    query = select(diary.c.player_id, diary.c.text).filter_by(game_id=game_id)
    return dict(db.execute(query.order_by(diary.c.player_id)).all())


def scores_of_pupil(db: Connection, pupil_id: int) -> Sequence[tuple[int, int, int]]:
    """Each game, the pupil's player in it, and the final score."""
    query = select(scores.c.game_id, players.c.id, scores.c.score).join(players)
    return db.execute(query.where(players.c.pupil_id == pupil_id).order_by(*scores.primary_key)).all()


def diary_of_pupil(db: Connection, pupil_id: int) -> Sequence[tuple[int, int, str]]:
    """Each game, the pupil's player in it, and what they wrote."""
    query = select(diary.c.game_id, players.c.id, diary.c.text).join(players)
    return db.execute(query.where(players.c.pupil_id == pupil_id).order_by(players.c.id)).all()
