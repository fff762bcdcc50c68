"""The report pages. They are drawn on the server, so that they print as they are."""

from typing import Any

from flask import Blueprint, render_template

from ...game.rating.scale import LEVELS
from ...maths.difficulty import LEVEL_TITLES
from ...reports.follow_up import LESSONS, TOPICS
from ...reports.game import title_of
from ...reports.mistakes import mistakes_of
from ...reports.progress import local
from ...services import past_classes, reports
from ..access import desk
from ..pages import desk_page
from ..site import query, words
from .common import ID, Span, draw

blueprint = Blueprint("reports", __name__)


@blueprint.get("/teacher/reports")
def index() -> str:
    return desk_page("reports", "classes")


@blueprint.get(f"/teacher/reports/games/<{ID}:game_id>")
def game(game_id: int) -> str:
    page = reports.game_page(desk(), game_id)
    report = page.report
    data = {
        "game": game_id,
        "class": report.about.class_id,
        "demo": report.about.demo,
        "teams": [{"id": team.id, "name": words(team.name)} for team in report.teams],
        "guests": [{"id": guest.id, "name": guest.name} for guest in report.guests],
    }
    return _draw("game", **page._asdict(), data=data)


@blueprint.get(f"/teacher/reports/classes/<{ID}:class_id>")
def school_class(class_id: int) -> str:
    page = reports.class_page(desk(), class_id, query(Span).days)
    return _draw("class", **page._asdict(), class_id=class_id, pupil_id=None)


@blueprint.get(f"/teacher/reports/pupils/<{ID}:pupil_id>")
def pupil(pupil_id: int) -> str:
    page = reports.pupil_page(desk(), pupil_id, query(Span).days)
    class_id = page.report.school_class.id
    data = {"pupil": {"id": pupil_id, "shown": page.journey.pupil.shown}}
    return _draw(
        "pupil",
        **page._asdict(),
        class_id=class_id,
        pupil_id=pupil_id,
        data=data,
        opens=past_classes.within_reach(desk()),
    )


@blueprint.get(f"/teacher/reports/games/<{ID}:game_id>/certificates")
def certificates(game_id: int) -> str:
    awards, played = reports.certificates(desk(), game_id)
    return render_template("certificates.html", awards=awards, played=played)


@blueprint.get("/api/levels")
def levels() -> dict[str, Any]:
    return {"levels": [{"number": n, "name": words(name), "can": words(can)} for n, name, can in LEVELS]}


def _draw(name: str, **values: Any) -> str:
    return draw(
        f"reports/{name}.html",
        script="report",
        styles=("desk", "cards", "report", "levels"),
        days=query(Span).days,
        title_of=title_of,
        local=local,
        mistakes_of=mistakes_of,
        level_titles=LEVEL_TITLES,
        scale=LEVELS,
        playable=TOPICS,
        lessons=LESSONS,
        **values,
    )
