"""Games: their events, and their final scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from ..game.events import Finished, Started
from ..game.game import Game
from ..game.play import Happened, fold
from . import codec
from .database import utc_now
from .schema import events, games, players, rooms, scores, team_scores

_RECENT_SCORES = 20  # games that count towards a pupil's strength
_ADD_EVENTS = insert(events)
_SET_CLOCK = update(games).where(games.c.id == bindparam("game")).values(clock=bindparam("now"))


@dataclass
class StoredGame:
    id: int
    game: Game
    seq: int  # of its last event
    clock: float = 0
    diary_open: bool = False


def add_game(db: Connection, code: str, game: Game, after_seq: int = 0) -> StoredGame:
    row = {"format": game.opened.format, "lesson": game.settings.lesson, "clock": 0, "diary_open": False}
    game_id = db.execute(insert(games).values(room_code=code, **row).returning(games.c.id)).scalar_one()
    db.execute(update(rooms).where(rooms.c.code == code).values(used_at=utc_now()))
    stored = StoredGame(game_id, game, after_seq)
    append(db, stored, [Happened(0, game.opened)])
    return stored


def drop_game(db: Connection, game_id: int) -> None:
    db.execute(delete(games).where(games.c.id == game_id))


def append(db: Connection, stored: StoredGame, log: Sequence[Happened]) -> None:
    if not log:
        return
    rows = [
        {"game_id": stored.id, "seq": seq, "at": at, **codec.encode(event)}
        for seq, (at, event) in enumerate(log, stored.seq + 1)
    ]
    db.execute(_ADD_EVENTS, rows)
    stored.seq += len(log)
    for _, event in log:
        if isinstance(event, Started | Finished):
            column = "started_at" if isinstance(event, Started) else "finished_at"
            db.execute(update(games).where(games.c.id == stored.id).values({column: utc_now()}))
    if stored.game.finished:
        _save_scores(db, stored)


def read_log(db: Connection, game_id: int) -> list[Happened]:
    columns = events.c.at, events.c.type, events.c.version, events.c.data
    rows = db.execute(select(*columns).where(events.c.game_id == game_id).order_by(events.c.seq))
    return [Happened(at, codec.decode(kind, version, data)) for at, kind, version, data in rows]


def latest_game(db: Connection, code: str) -> StoredGame | None:
    row = db.execute(
        select(games).where(games.c.room_code == code).order_by(games.c.id.desc()).limit(1)
    ).first()
    if row is None:
        return None
    game = fold(read_log(db, row.id))
    seq = db.execute(select(func.max(events.c.seq)).where(events.c.game_id == row.id)).scalar_one()
    return StoredGame(row.id, game, seq, max(row.clock, game.now), row.diary_open)


def save_clock(db: Connection, game_id: int, now: float) -> None:
    db.execute(_SET_CLOCK, {"game": game_id, "now": now})


def open_diary(db: Connection, game_id: int, is_open: bool) -> None:
    db.execute(update(games).where(games.c.id == game_id).values(diary_open=is_open))


def strengths(db: Connection, code: str) -> dict[int, float]:
    """Stars a hand, for each player of a room: in its earlier games, and in their class's."""
    past = players.alias()
    rows = db.execute(
        select(players.c.id, scores.c.stars, scores.c.hands)
        .join(past, or_(past.c.id == players.c.id, past.c.pupil_id == players.c.pupil_id))
        .join(scores, scores.c.player_id == past.c.id)
        .where(players.c.room_code == code, scores.c.hands > 0)
        .order_by(scores.c.game_id)
    )
    rates: dict[int, list[float]] = {}
    for player, stars, hands in rows:
        rates.setdefault(player, []).append(min(1, stars / hands))
    return {p: sum(r[-_RECENT_SCORES:]) / len(r[-_RECENT_SCORES:]) for p, r in rates.items()}


def _save_scores(db: Connection, stored: StoredGame) -> None:
    game, board = stored.game, stored.game.scores
    code = select(games.c.room_code).where(games.c.id == stored.id).scalar_subquery()
    not_erased = set(db.scalars(select(players.c.id).where(players.c.room_code == code)))
    tables = [hand.dealt.table for hand in game.hands.values() if not hand.voided]
    by_player = [
        {"player_id": p.id, "team": p.team, "score": p.score, "stars": p.stars, "answers": p.answers}
        | {"hands": tables.count(game.channel_of(p.id))}
        for p in board.listed()
        if p.id in not_erased
    ]
    by_team = [
        {"team": team, "name": str(board.teams[team].name), "score": score}
        for team, score in board.team_scores().items()
    ]
    for table, rows in ((scores, by_player), (team_scores, by_team)):
        db.execute(delete(table).where(table.c.game_id == stored.id))
        if rows:
            db.execute(insert(table).values(game_id=stored.id), rows)
