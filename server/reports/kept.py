"""One pupil's part of a game or a practice, as it is kept once the rest has been erased.

Unlike a digest it cannot be made again, so what is stored here must go on being read.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime

import msgspec

from ..course.tasks import Task
from ..store.classes import Pupil
from ..store.history import PastGame
from ..store.practice import Assignment, Work
from .practice import PupilResults, Results
from .progress import Logbook
from .tally import Chance, Played, Tally


class _Game(msgspec.Struct):
    id: int
    format: str
    lesson: int | None
    started_at: datetime | None
    finished_at: datetime | None
    no_tablets: bool
    tally: Tally | None
    hands: list[tuple[str, str, bool]]  # each one's level and strategy, and whether they solved it
    score: int | None
    diary: str | None


class _Practice(msgspec.Struct):
    source: str
    name: str | None
    set_at: datetime
    tasks: list[Task]
    work: list[Work]
    labels: list[str]


def parts_of_game(played: Played, logbooks: Mapping[int, Logbook]) -> dict[int, str]:
    """For each of these pupils who was in it."""
    game, parts = played.game, {}
    for pupil, (scores, diary) in logbooks.items():
        own = played.tallies.get(pupil), scores.get(game.id), diary.get(game.id)
        if own != (None, None, None):
            hands = [(c.level, c.strategy, pupil in c.solvers) for c in played.chances if pupil in c.people]
            about = game.id, game.format, game.lesson, game.started_at, game.finished_at, played.no_tablets
            parts[pupil] = msgspec.json.encode(_Game(*about, own[0], hands, own[1], own[2])).decode()
    return parts


def games_of(pupil: int, stored: Iterable[str], since: datetime | None) -> tuple[list[Played], Logbook]:
    """The games have no room and no class."""
    played, book, alone = {}, Logbook({}, {}), frozenset([pupil])
    for part in (msgspec.json.decode(each, type=_Game) for each in stored):
        if since and part.started_at and part.started_at < since:
            continue
        game = PastGame(
            part.id, "", part.format, part.lesson, part.started_at, part.finished_at, False, None, None, 0
        )
        chances = [
            Chance(part.id, level, strategy, alone, alone if solved else frozenset())
            for level, strategy, solved in part.hands
        ]
        tallies = {pupil: part.tally} if part.tally else {}
        played[part.id] = Played(game, tallies, chances, no_tablets=part.no_tablets)
        if part.score is not None:
            book.scores[part.id] = part.score
        if part.diary:
            book.diary[part.id] = part.diary
    return list(played.values()), book


def part_of_practice(results: Results) -> str:
    """From results that have one pupil."""
    given, (theirs,) = results.assignment, results.pupils
    part = _Practice(given.source, given.name, given.set_at, results.tasks, theirs.work, theirs.labels)
    return msgspec.json.encode(part).decode()


def practice_of(pupil: Pupil, stored: Iterable[str]) -> list[Results]:
    """The assignments have no code and no class."""
    return [
        Results(
            Assignment(0, "", None, part.source, part.name, "[]", True, part.set_at),
            part.tasks,
            [PupilResults(pupil.id, pupil.shown, part.work, part.labels)],
        )
        for part in (msgspec.json.decode(each, type=_Practice) for each in stored)
    ]
