"""A pupil's games and practice from the classes that they have left, even from one that has been erased."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from ..levels import backlog
from ..reports import kept
from ..reports.practice import Results
from ..reports.progress import Logbook, logbook_of
from ..reports.tally import Played
from ..store import history, kept_work, practice, rolls
from ..store.classes import Pupil
from .digests import class_history
from .practice_results import load_results
from .school import School


class Earlier(NamedTuple):
    games: list[Played]
    logbook: Logbook  # of the games that have been erased
    practice: list[Results]


class Keeping(NamedTuple):
    """What those who have left a class will keep of it, as it is to be stored."""

    pupils: set[int]
    games: dict[int, dict[int, str]]  # by game, and by pupil
    practice: list[dict[int, str]]

    def keep_game(self, db: Connection, game_id: int) -> None:
        """In the transaction that erases it, so that nothing is kept twice."""
        if self.pupils and history.has_game(db, game_id):
            kept_work.add(db, "game", self.games.get(game_id, {}))
            kept_work.keep_ledger(db, game_id, self.pupils)

    def keep_practice(self, db: Connection, class_id: int) -> None:
        if self.practice and practice.assignments_of(db, class_id):
            for each in self.practice:
                kept_work.add(db, "practice", each)


def earlier_record(school: School, pupil: Pupil, since: datetime | None) -> Earlier:
    with school.database.reading() as db:
        former = {stay.pupil.class_id for stay in rolls.former_stays(db, pupil.id)} - {pupil.class_id}
        games, work = kept_work.of_pupil(db, pupil.id, "game"), kept_work.of_pupil(db, pupil.id, "practice")
        scored = {game for game, _, _ in history.scores_of_pupil(db, pupil.id)} if former else set()
    played, logbook = school.loop.aside(kept.games_of, pupil.id, games, since)
    results = school.loop.aside(kept.practice_of, pupil, work)
    for class_id in former:
        theirs = class_history(school, class_id, since)
        played += [each for each in theirs if pupil.id in each.tallies or each.game.id in scored]
        for worked in _practice(school, class_id, {pupil.id: pupil.shown}):
            results += worked.values()
    return Earlier(played, logbook, results)


def to_keep(school: School, class_id: int) -> Keeping:
    """Call it before the class's games are erased."""
    with school.database.reading() as db:
        gone = rolls.gone_from(db, class_id)
    if not gone:
        return Keeping(gone, {}, [])
    backlog.catch_up(school.keeper, class_id)
    played, logbooks = class_history(school, class_id), {}
    for pupil in school.loop.paced(gone):
        with school.database.reading() as db:
            logbooks[pupil] = logbook_of(
                played, history.scores_of_pupil(db, pupil), history.diary_of_pupil(db, pupil)
            )
    worked = _practice(school, class_id, dict.fromkeys(gone, ""))
    return school.loop.aside(
        lambda: Keeping(
            gone,
            {each.game.id: kept.parts_of_game(each, logbooks) for each in played},
            [{pupil: kept.part_of_practice(results) for pupil, results in each.items()} for each in worked],
        )
    )


def _practice(school: School, class_id: int, names: Mapping[int, str]) -> list[dict[int, Results]]:
    """For each practice that the class was set, the results of each of these who started it."""
    with school.database.reading() as db:
        assignments = practice.assignments_of(db, class_id)
    found = []
    for assignment in assignments:
        each = {}
        for pupil, name in school.loop.paced(names.items()):
            with school.database.reading() as db:
                each[pupil] = load_results(db, assignment, {pupil: name}, pupil)
        found.append({pupil: results for pupil, results in each.items() if results.started})
    return found
