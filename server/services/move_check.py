"""What a teacher would read of a school, by name, so that it can be compared before and after a move.

It asks the services that the pages ask, and knows nothing of how ids were changed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from ..reports.exports import game_sheets
from ..store import classes, history
from ..store.database import Database, Write
from ..store.move.tables import Contents
from ..text import Refusal, Text
from . import assignments, levels
from .games import game_report
from .school import Desk, Teacher
from .tournament_records import results_of


class Finding(NamedTuple):
    about: Text
    digest: bytes | None  # none if it cannot be read


class _Within(Database):
    """Reads inside one transaction, and stores none of what it derives."""

    def __init__(self, database: Database, db: Connection) -> None:
        super().__init__(database.store)
        self._db = db

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        yield self._db

    def save(self, writes: list[Write], tenure: str | None = None) -> None:
        pass


def findings(desk: Desk, db: Connection, teacher: Teacher, contents: Contents) -> Iterator[Finding]:
    """As this teacher sees them, through this connection."""
    desk = replace(desk, database=_Within(desk.database, db)).desk_of(teacher)
    for key, name in contents.classes:
        yield _finding(Text("the pupils of {name}", name=name), _pupils, desk, key)
    for key, code in contents.games:
        yield _finding(Text("a game in room {code}", code=code), _game, desk, key)
    for _, code in contents.practice:
        yield _finding(Text("the practice with code {code}", code=code), _practice, desk, code)
    for key, name in contents.tournaments:
        yield _finding(Text("the tournament {name}", name=name), _tournament, desk, key)


def _finding(about: Text, read: Callable[..., Iterator[object]], desk: Desk, key: int | str) -> Finding:
    try:
        lines = sorted(repr(line).replace(r"\x00", "\ufffd") for line in read(desk, key))  # as PostgreSQL
    except (Refusal, ValueError, LookupError, AssertionError):  # One damaged game must not keep a school out.
        return Finding(about, None)
    return Finding(about, sha256("\n".join(lines).encode(errors="replace")).digest())


def _pupils(desk: Desk, class_id: int) -> Iterator[object]:
    with desk.database.reading() as db:
        names = {pupil.id: pupil.shown for pupil in classes.pupils_of(db, class_id)}
    for key, profile in levels.levels_of_class(desk, class_id).items():
        yield (
            names[key],
            profile.level.number,
            profile.rating,
            profile.stars,
            profile.animal,
            profile.card_back,
        )
        yield names[key], profile.learner.badges(), profile.learner.bests, profile.learner.support


def _game(desk: Desk, game_id: int) -> Iterator[object]:
    report = game_report(desk, game_id)
    yield report.about.class_name, report.about.started_at, report.about.tournament
    yield from map(tuple, next(game_sheets(report)).rows)
    yield from ((team.name, team.score, team.place) for team in report.teams)
    with desk.database.reading() as db:
        yield from ((row.name, row.score, row.stars) for row in history.final_scores(db, game_id))


def _practice(desk: Desk, code: str) -> Iterator[object]:
    found = assignments.results(desk, code)
    yield found.title, found.assignment.due_on, found.assignment.closed
    yield from ((each.name, each.work, each.labels, each.finished_at) for each in found.pupils)


def _tournament(desk: Desk, tournament_id: int) -> Iterator[object]:
    results = results_of(desk, tournament_id)
    names = {key: child.name for key, child in results.records.children.items()}
    for key, each in results.standings.items():
        yield names[key], results.class_name(key), each.points, each.place, each.seed
    for group, bracket in results.brackets.items():
        for played in filter(None, (bracket.semi, bracket.final)):
            for table, places in played.tables().items():
                yield (
                    group,
                    played.state,
                    table,
                    [(names[p.pupil], played.scores.get(p.pupil)) for p in places],
                )
