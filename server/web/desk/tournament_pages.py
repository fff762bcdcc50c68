"""The pages of tournaments."""

from datetime import datetime
from typing import Annotated

from flask import Blueprint, abort
from msgspec import Meta, Struct, field

from ...names import counting_order
from ...reports.tournament_certificates import for_class, for_winners
from ...services import tournaments
from ..access import desk
from ..pages import desk_page, page
from ..site import language, query
from .common import ID, draw

blueprint = Blueprint("tournament_pages", __name__)


class Batch(Struct):
    class_id: Annotated[int, Meta(ge=1)] | None = field(default=None, name="class")


@blueprint.get("/teacher/tournaments")
def index() -> str:
    return desk_page("tournaments", "tournament")


@blueprint.get(f"/teacher/tournaments/<{ID}:tournament_id>")
def tournament(tournament_id: int) -> str:
    tournaments.require_tournament(desk(), tournament_id)
    return desk_page("tournament", "cards", "tournament", id=tournament_id)


@blueprint.get(f"/teacher/tournaments/<{ID}:tournament_id>/display")
def display(tournament_id: int) -> str:
    tournaments.require_tournament(desk(), tournament_id)
    return page("display", "projector", "stage", "hall", "display", id=tournament_id)


@blueprint.get(f"/teacher/tournaments/<{ID}:tournament_id>/certificates")
def certificates(tournament_id: int) -> str:
    """The winners', or one class's. Until there are winners, the first class's."""
    standings, chosen = tournaments.standings(desk(), tournament_id, language()), query(Batch).class_id
    classes = [each for each in standings["classes"] if each["may_run"]]
    classes.sort(key=lambda each: counting_order(each["name"]))
    if chosen and all(each["id"] != chosen for each in classes):
        abort(404)
    winners = for_winners(standings)
    if classes and not (chosen or winners):
        chosen = max(classes, key=lambda each: each["played"] > 0)["id"]
    return draw(
        "tournament_certificates.html",
        awards=for_class(standings, chosen) if chosen else winners,
        played=datetime.now().astimezone(),
        standings=standings,
        classes=classes,
        chosen=chosen,
        has_winners=bool(winners),
    )
