"""Games: their events, and their final scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import starmap
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from ..game.events import Finished, Joined, Opened, Started
from ..game.game import Game
from ..game.play import Happened, fold
from . import codec
from .database import Rows, Write, utc_now
from .history import StoredEvent
from .schema import diary, events, games, players, pupils, rooms, scores, team_scores

_TIMED = {Started.kind: "started_at", Finished.kind: "finished_at"}
_LAST_PUPIL = select(func.coalesce(func.max(pupils.c.id), 0)).scalar_subquery()
_ADD_EVENTS = insert(events)
_SET_CLOCK = update(games).where(games.c.id == bindparam("game")).values(clock=bindparam("now"))


@dataclass
class StoredGame:
    id: int
    game: Game
    seq: int  # of its last event
    clock: float = 0
    diary_open: bool = False


class _FinalScores(NamedTuple):
    by_player: list[dict[str, Any]]
    by_team: list[dict[str, Any]]
    wrong_pupils: set[int]


def add_game(db: Connection, code: str, game: Game, reserved: int | None = None) -> StoredGame:
    """A room's first."""
    stored = StoredGame(add_game_row(db, code, game.opened, reserved), game, 0)
    append(db, stored, [Happened(0, game.opened)])
    return stored


def add_game_row(db: Connection, code: str, opened: Opened, reserved: int | None) -> int:
    row: dict[str, object] = {"room_code": code, "format": opened.format, "lesson": opened.settings.lesson}
    row |= {"clock": 0, "diary_open": False, "last_pupil": _LAST_PUPIL} | (
        {"id": reserved} if reserved else {}
    )
    return int(db.execute(insert(games).values(row).returning(games.c.id)).scalar_one())


def drop_game(db: Connection, game_id: int) -> None:
    db.execute(delete(games).where(games.c.id == game_id))


def append(db: Connection, stored: StoredGame, log: Sequence[Happened]) -> None:
    for write in appending(stored, log) if log else ():
        write(db)


def appending(stored: StoredGame, log: Sequence[Happened]) -> list[Write]:
    """Numbers the events now, and gives the writes, which no later change to the game affects."""
    rows = [
        {"game_id": stored.id, "seq": seq, "at": at, **codec.encode(event)}
        for seq, (at, event) in enumerate(log, stored.seq + 1)
    ]
    stored.seq += len(log)
    writes: list[Write] = [Rows(_ADD_EVENTS, rows)]
    if times := {_TIMED[event.kind]: utc_now() for _, event in log if event.kind in _TIMED}:
        timing = update(games).filter_by(id=stored.id).values(last_pupil=_LAST_PUPIL, **times)
        writes.append(lambda db: db.execute(timing))
    if stored.game.finished:
        writes.append(partial(_save_scores, game_id=stored.id, final=_final_scores(stored.game)))
        key, total = stored.game.best_key, stored.game.class_total
        writes.append(partial(save_class_result, game_id=stored.id, best_key=key, total=total))
    return writes


def read_log(db: Connection, game_id: int) -> list[Happened]:
    return log_of(undecoded_log(db, game_id))


def undecoded_log(db: Connection, game_id: int) -> Sequence[StoredEvent]:
    columns = events.c.at, events.c.type, events.c.version, events.c.data
    return db.execute(select(*columns).where(events.c.game_id == game_id).order_by(events.c.seq)).all()


def log_of(rows: Sequence[StoredEvent]) -> list[Happened]:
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


def save_class_result(db: Connection, game_id: int, best_key: str, total: int) -> None:
    db.execute(update(games).filter_by(id=game_id).values(best_key=best_key, class_total=total))


def class_bests(db: Connection, class_id: int | None, code: str | None = None) -> dict[str, int]:
    """Of a class's finished games, or with no class of a room's."""
    whose = rooms.c.code == code if class_id is None else rooms.c.class_id == class_id
    query = select(games.c.best_key, func.max(games.c.class_total)).select_from(games.join(rooms))
    query = query.where(whose, ~rooms.c.demo, games.c.class_total > 0)
    return dict(db.execute(query.group_by(games.c.best_key)).all())


def played_before(db: Connection, player: int, game_id: int) -> bool:
    earlier = (
        select(t).where(t.c.player_id == player, t.c.game_id < game_id).exists() for t in (scores, diary)
    )
    return bool(db.scalar(select(or_(*earlier))))


def was_in(db: Connection, player: int, game_id: int) -> bool:
    columns = events.c.type, events.c.version, events.c.data
    rows = db.execute(select(*columns).filter_by(game_id=game_id, type=Joined.kind)).all()
    return any(isinstance(event, Joined) and event.player == player for event in starmap(codec.decode, rows))


def _final_scores(game: Game) -> _FinalScores:
    board = game.scores
    by_player = [
        {"player_id": p.id, "team": p.team, "score": p.score, "stars": p.stars, "answers": p.answers}
        | {"hands": game.hands_dealt_to(p.id)}
        for p in board.listed()
    ]
    by_team = [
        {"team": team, "name": str(board.teams[team].name), "score": score}
        for team, score in board.team_scores().items()
    ]
    return _FinalScores(by_player, by_team, {p.id for p in board.players.values() if p.wrong_pupil})


def _save_scores(db: Connection, game_id: int, final: _FinalScores) -> None:
    """Nothing is kept for one who has been erased, or under a pupil who was not the one playing."""
    code = select(games.c.room_code).filter_by(id=game_id).scalar_subquery()
    links = db.execute(select(players.c.id, players.c.pupil_id).where(players.c.room_code == code))
    kept = {player for player, pupil in links if not (pupil and player in final.wrong_pupils)}
    by_player = [row for row in final.by_player if row["player_id"] in kept]
    for table, rows in ((scores, by_player), (team_scores, final.by_team)):
        db.execute(delete(table).filter_by(game_id=game_id))
        if rows:
            db.execute(insert(table).values(game_id=game_id), rows)
