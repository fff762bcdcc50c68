"""The reports of a game, a class and a pupil, with their exports and certificates."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from typing import Literal, NamedTuple

from ..levels import backlog
from ..locales import translate
from ..reports import pages
from ..reports.certificates import Certificate, certificates_of
from ..reports.exports import class_sheets, game_sheets
from ..reports.game import title_of
from ..reports.growth import Journey, journey_of
from ..reports.progress import ClassReport, Logbook, local
from ..reports.spreadsheets import Sheet, as_csv, as_xlsx
from ..store import classes, history
from ..store.classes import Pupil
from ..store.database import utc_now
from . import levels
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
    report = class_report(desk, pupil.class_id, days)
    logbook, practice = _logbook(desk, report, pupil.id), class_practice(desk, pupil.class_id, pupil.id)
    return desk.loop.aside(pages.pupil_page, report, pupil_journey(desk, pupil, days), logbook, practice)


def pupil_journey(desk: Desk, pupil: Pupil, days: int | None = None) -> Journey:
    points = levels.growth_of_pupil(desk, pupil.id).points
    return journey_of(pupil, levels.level_of_pupil(desk, pupil.id), points, _since(days))


def class_journeys(desk: Desk, class_id: int, listed: list[Pupil], days: int | None = None) -> list[Journey]:
    """Without any of the `listed` who has been erased meanwhile."""
    backlog.catch_up(desk.keeper, class_id)
    found, since = desk.keeper.standings([pupil.id for pupil in listed]), _since(days)
    known = [(pupil, *found[pupil.id]) for pupil in listed if pupil.id in found]
    return desk.loop.aside(
        lambda: [journey_of(pupil, profile, standing.points, since) for pupil, profile, standing in known]
    )


def class_report(desk: Desk, class_id: int, days: int | None = None) -> ClassReport:
    """Over so many days, or all time."""
    with desk.database.reading() as db:
        school_class, listed = load_class(desk, db, class_id), classes.pupils_of(db, class_id)
    return ClassReport.of(school_class, listed, class_history(desk, class_id, _since(days)))


def certificates(desk: Desk, game_id: int) -> tuple[list[Certificate], datetime]:
    """And when the game was played."""
    report = game_report(desk, game_id)
    return certificates_of(report), local(report.about)


def export_game(desk: Desk, game_id: int, kind: Kind, language: str) -> Download:
    report = game_report(desk, game_id)
    game = report.about
    title = f"{game.class_name or game.code} {translate(title_of(game), language)} {local(game):%Y-%m-%d}"
    return Download(title, _file(desk, game_sheets(report), kind, language))


def export_class(desk: Desk, class_id: int, days: int | None, kind: Kind, language: str) -> Download:
    report = class_report(desk, class_id, days)
    pupils = report.listed if kind == "xlsx" else []  # Only the workbook goes game by game.
    logbooks = {pupil.id: _logbook(desk, report, pupil.id) for pupil in desk.loop.paced(pupils)}
    profiles = levels.levels_of_class(desk, class_id)
    content = _file(desk, class_sheets(report, logbooks, profiles), kind, language)
    return Download(f"{report.school_class.name} {date.today()}", content)


def _since(days: int | None) -> datetime | None:
    return None if days is None else utc_now() - timedelta(min(days, _MOST_DAYS))


def _logbook(desk: Desk, report: ClassReport, pupil_id: int) -> Logbook:
    with desk.database.reading() as db:
        return report.logbook(history.scores_of_pupil(db, pupil_id), history.diary_of_pupil(db, pupil_id))


def _file(desk: Desk, sheets: Iterator[Sheet], kind: Kind, language: str) -> bytes:
    words = partial(translate, language=language)
    return desk.loop.aside(lambda: as_csv(next(sheets), words) if kind == "csv" else as_xlsx(sheets, words))
