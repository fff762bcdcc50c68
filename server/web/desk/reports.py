"""The report pages. They are drawn on the server, so that they print as they are."""

from typing import Any

from babel.dates import format_date, format_skeleton
from flask import Blueprint, current_app, render_template, stream_template

from ...game.scoreboard import is_honoured
from ...maths.difficulty import LEVEL_TITLES
from ...reports.advice import advise, advise_on
from ...reports.follow_up import LESSONS, TOPICS
from ...reports.game import game_report, title_of
from ...reports.mistakes import mistakes_of
from ...reports.pace import paced
from ...reports.progress import class_report, local
from ...reports.tally import Tally
from ...store import classes, history
from ..pages import desk_page
from ..site import language, query, site, words
from .common import ID, Span, since_asked

blueprint = Blueprint("reports", __name__)


@blueprint.get("/teacher/reports")
def index() -> str:
    return desk_page("reports", "classes")


@blueprint.get(f"/teacher/reports/games/<{ID}:game_id>")
def game(game_id: int) -> str:
    report = game_report(site().engine, game_id)
    return _page(
        "game",
        report=report,
        hands=report.hands(),
        advice=advise([report.played], [line.id for line in report.pupils]),
        mistakes=mistakes_of(line.tally for line in report.pupils),
        people={line.id: (line.name, line.pupil) for line in report.pupils},
        data={
            "game": game_id,
            "class": report.about.class_id,
            "demo": report.about.demo,
            "teams": bool(report.teams),
            "guests": [{"id": line.id, "name": line.name} for line in report.pupils if not line.pupil],
        },
    )


@blueprint.get(f"/teacher/reports/classes/<{ID}:class_id>")
def school_class(class_id: int) -> str:
    report = class_report(site().engine, class_id, since_asked())
    tallies = [line.tally for line in report.pupils]
    return _page(
        "class",
        report=report,
        total=Tally.total(tallies),
        advice=advise(report.played, [pupil.id for pupil in report.listed]),
        periods=report.periods(),
        strategies=report.strategies(report.pupils),
        mistakes=mistakes_of(tallies),
        people={pupil.id: (pupil.shown, pupil.id) for pupil in report.listed},
        class_id=class_id,
        pupil_id=None,
    )


@blueprint.get(f"/teacher/reports/pupils/<{ID}:pupil_id>")
def pupil(pupil_id: int) -> str:
    with site().engine.connect() as db:
        found = classes.find_pupil(db, pupil_id)
        scores, diary = history.scores_of_pupil(db, pupil_id), history.diary_of_pupil(db, pupil_id)
    report = class_report(site().engine, found.class_id, since_asked())
    summary = report.summary(found)
    return _page(
        "pupil",
        report=report,
        summary=summary,
        games=[played for played in report.played if pupil_id in played.tallies],
        advice=advise_on(report.played, pupil_id),
        periods=report.periods(pupil_id),
        strategies=report.strategies([summary], pupil_id),
        mistakes=mistakes_of([summary.tally]),
        scores=scores,
        diary=diary,
        class_id=found.class_id,
        pupil_id=pupil_id,
    )


def _page(name: str, **values: Any) -> str:
    locale = language().replace("-", "_")
    for part in paced(("desk", "reports/charts", "reports/parts", f"reports/{name}")):
        current_app.jinja_env.get_template(f"{part}.html")  # Compiling them all at once would stall a room.
    pieces = stream_template(
        f"reports/{name}.html",
        script="report",
        styles=("desk", "cards", "report"),
        days=query(Span).days,
        title_of=title_of,
        local=local,
        dated=lambda moment, skeleton: format_skeleton(skeleton, moment, locale=locale),
        mistakes_of=mistakes_of,
        level_titles=LEVEL_TITLES,
        playable=TOPICS,
        lessons=LESSONS,
        **values,
    )
    return "".join(paced(pieces))


@blueprint.get(f"/teacher/reports/games/<{ID}:game_id>/certificates")
def certificates(game_id: int) -> str:
    """One for each pupil, or for each team where there were no tablets."""
    report, awards = game_report(site().engine, game_id), []
    for team in sorted(report.teams, key=lambda team: team.place):
        place = team.place if is_honoured(team.score, [each.score for each in report.teams]) else 0
        members = [pupil.name for pupil in report.pupils if pupil.team == team]
        awards += [{"name": name, "team": words(team.name), "place": place} for name in members or [""]]
    day = format_date(local(report.about), "long", language().replace("-", "_"))
    return render_template("certificates.html", awards=awards, today=day)
