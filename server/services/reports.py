"""The reports of a game, a class and a pupil, with their exports and certificates."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from typing import Literal, NamedTuple

from ..levels import backlog
from ..levels.profile import Profile
from ..levels.standing import Standing
from ..locales import translate
from ..reports import pages
from ..reports.certificates import Certificate, certificates_of
from ..reports.exports import class_sheets, game_sheets
from ..reports.game import title_of
from ..reports.growth import Journey, journey_of
from ..reports.practice import Results
from ..reports.progress import ClassReport, Logbook, local
from ..reports.spreadsheets import Sheet, as_csv, as_xlsx
from ..store import history, rolls
from ..store.classes import Pupil
from ..store.database import utc_now
from ..store.rolls import Roll
from . import levels, records
from .assignments import class_practice
from .classes import load_class, load_pupil
from .digests import class_history
from .games import game_report
from .school import Desk

Kind = Literal["csv", "xlsx"]

_MOST_DAYS = 36_500


class Download(NamedTuple):
    title: str
    content: bytes


def game_page(desk: Desk, game_id: int) -> pages.GamePage:
    return desk.loop.aside(pages.game_page, game_report(desk, game_id))


def class_page(desk: Desk, class_id: int, days: int | None = None) -> pages.ClassPage:
    report = class_report(desk, class_id, days)
    journeys = class_journeys(desk, class_id, report.listed, days)
    return desk.loop.aside(pages.class_page, report, journeys, class_practice(desk, class_id))


def pupil_page(desk: Desk, pupil_id: int, days: int | None = None) -> pages.PupilPage:
    with desk.database.reading() as db:
        pupil = load_pupil(desk, db, pupil_id)
    now, earlier = class_report(desk, pupil.class_id, days), records.earlier_record(desk, pupil, _since(days))
    played = sorted([*earlier.games, *now.played, *now.at_board], key=lambda each: each.game.id)
    report = ClassReport.of(now.school_class, now.listed, played, now.roll)
    scores, diary = _logbook(desk, report, pupil.id)
    logbook = Logbook(earlier.logbook.scores | scores, earlier.logbook.diary | diary)
    here = [
        each for each in class_practice(desk, pupil.class_id, pupil.id) if _was_theirs(each, pupil, now.roll)
    ]
    practice = sorted(here + earlier.practice, key=lambda each: each.assignment.set_at, reverse=True)
    return desk.loop.aside(pages.pupil_page, report, pupil_journey(desk, pupil, days), logbook, practice)


def pupil_journey(desk: Desk, pupil: Pupil, days: int | None = None) -> Journey:
    profile, standing = levels.standing_of_pupil(desk, pupil.id)
    return journey_of(pupil, profile, standing.points, _since(days))


def class_journeys(desk: Desk, class_id: int, listed: list[Pupil], days: int | None = None) -> list[Journey]:
    """Without any of the `listed` who has been erased meanwhile."""
    found, since = _standings(desk, class_id, listed), _since(days)
    known = [(pupil, *found[pupil.id]) for pupil in listed if pupil.id in found]
    return desk.loop.aside(
        lambda: [journey_of(pupil, profile, standing.points, since) for pupil, profile, standing in known]
    )


def class_report(desk: Desk, class_id: int, days: int | None = None) -> ClassReport:
    """Over so many days, or all time."""
    with desk.database.reading() as db:
        school_class = load_class(desk, db, class_id)
        listed, roll = rolls.reported_on(db, school_class), rolls.roll_of(db, class_id)
    return ClassReport.of(school_class, listed, class_history(desk, class_id, _since(days)), roll)


def certificates(desk: Desk, game_id: int) -> tuple[list[Certificate], datetime]:
    """And when the game was played."""
    report = game_report(desk, game_id)
    return certificates_of(report), local(report.about)


def export_game(desk: Desk, game_id: int, kind: Kind, language: str) -> Download:
    report = game_report(desk, game_id)
    game = report.about
    title = f"{game.class_name or game.code} {translate(title_of(game), language)} {local(game):%Y-%m-%d}"
    return Download(title, as_file(desk, game_sheets(report), kind, language))


def export_class(desk: Desk, class_id: int, days: int | None, kind: Kind, language: str) -> Download:
    report = class_report(desk, class_id, days)
    pupils = report.listed if kind == "xlsx" else []  # Only the workbook goes game by game.
    logbooks = {pupil.id: _logbook(desk, report, pupil.id) for pupil in desk.loop.paced(pupils)}
    profiles = {key: profile for key, (profile, _) in _standings(desk, class_id, report.listed).items()}
    content = as_file(desk, class_sheets(report, logbooks, profiles), kind, language)
    return Download(f"{report.school_class.name} {date.today()}", content)


def _standings(desk: Desk, class_id: int, listed: list[Pupil]) -> dict[int, tuple[Profile, Standing]]:
    """A past year's class shows its pupils as they were when it ended."""
    with desk.database.reading() as db:
        ended, ids = load_class(desk, db, class_id).archived_at, [pupil.id for pupil in listed]
    backlog.catch_up(desk.keeper, class_id)
    return desk.keeper.standings_at(ids, ended) if ended else desk.keeper.standings(ids)


def _was_theirs(results: Results, pupil: Pupil, roll: Roll | None) -> bool:
    """Not if it was over before they came to the class."""
    set_for = {each.id for each in roll.at(results.assignment.set_at)} if roll else {pupil.id}
    return bool(pupil.id in set_for or results.started or not results.assignment.closed)


def _since(days: int | None) -> datetime | None:
    return None if days is None else utc_now() - timedelta(min(days, _MOST_DAYS))


def _logbook(desk: Desk, report: ClassReport, pupil_id: int) -> Logbook:
    with desk.database.reading() as db:
        return report.logbook(history.scores_of_pupil(db, pupil_id), history.diary_of_pupil(db, pupil_id))


def as_file(desk: Desk, sheets: Iterator[Sheet], kind: Kind, language: str) -> bytes:
    words = partial(translate, language=language)
    return desk.loop.aside(lambda: as_csv(next(sheets), words) if kind == "csv" else as_xlsx(sheets, words))
