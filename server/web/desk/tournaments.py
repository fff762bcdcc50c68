"""The API of tournaments. A change answers with the standings that it leads to."""

from typing import Any, Literal

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType, field, json, to_builtins

from ...bad_requests import missing
from ...game.reading import Id
from ...services import tournament_rooms, tournament_rulings, tournaments
from ...services.reports import Kind
from ...services.tournament_rulings import Correct, Replace, Void
from ...tournaments.plan import Knockout, Stage
from ...tournaments.shapes import Display, Standings
from ..access import cover_too, desk
from ..site import Json, body, language, query, site
from .common import ID
from .downloads import send_download

blueprint = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")

_ONE = f"/<{ID}:tournament_id>"
_RULINGS: dict[str, type[Void | Correct | Replace]] = {"void": Void, "correct": Correct, "replace": Replace}


class Changes(Struct):
    name: str | UnsetType = UNSET
    semi_finalists: tournaments.SemiFinalists | UnsetType | None = UNSET
    each_class: bool | UnsetType = UNSET


class InGroup(Struct):
    group: Id | None = None


class Heats(InGroup):
    heat: Id | None = None
    force: bool = False


class NewRoom(InGroup):
    stage: Stage = "heat"
    class_id: Id | None = field(default=None, name="class")
    heat: Id | None = None
    settings: dict[str, Any] = field(default_factory=dict)


class WhichRuling(Struct):
    kind: Literal["void", "correct", "replace"]


@blueprint.get("")
@cover_too
def list_tournaments() -> Json:
    return tournaments.list_tournaments(desk())


@blueprint.post("")
def create() -> tuple[Json, int]:
    return {"id": tournaments.create(desk(), body(tournaments.NewTournament))}, 201


@blueprint.get(_ONE)
def standings(tournament_id: int) -> Response:
    return _as_json(tournaments.standings(desk(), tournament_id, language()))


@blueprint.patch(_ONE)
def change(tournament_id: int) -> Response:
    tournaments.change(desk(), tournament_id, to_builtins(body(Changes)))
    return _changed(tournament_id)


@blueprint.delete(_ONE)
def delete(tournament_id: int) -> Json:
    tournaments.delete(desk(), tournament_id)
    return {}


@blueprint.put(f"{_ONE}/classes/<{ID}:class_id>")
def enter_class(tournament_id: int, class_id: int) -> Response:
    tournaments.enter_class(desk(), tournament_id, class_id, body(InGroup).group)
    return _changed(tournament_id)


@blueprint.delete(f"{_ONE}/classes/<{ID}:class_id>")
def withdraw_class(tournament_id: int, class_id: int) -> Response | Json:
    """A teacher who takes out their only class can no longer read the standings."""
    return _changed(tournament_id) if tournaments.withdraw_class(desk(), tournament_id, class_id) else {}


@blueprint.post(f"{_ONE}/rooms")
@cover_too
def open_room(tournament_id: int) -> tuple[Json, int]:
    own, new = desk(), body(NewRoom)
    if new.stage != "heat":
        room = tournament_rooms.open_knockout(own, tournament_id, new.stage, new.group, new.settings)
    elif new.class_id is None:
        tournaments.require_tournament(own, tournament_id)
        raise missing("class")
    else:
        room = tournament_rooms.open_heat(own, tournament_id, new.class_id, new.heat)
    site().codes.right(room.code)
    return room._asdict(), 201


@blueprint.post(f"{_ONE}/close")
def close_heats(tournament_id: int) -> Response:
    own, asked = desk(), body(Heats)
    tournament_rooms.close_heats(own, tournament_id, asked.group, asked.heat, asked.force)
    return _changed(tournament_id)


@blueprint.post(f"{_ONE}/reopen")
def reopen_heats(tournament_id: int) -> Response:
    own, asked = desk(), body(Heats)
    tournament_rooms.reopen_heats(own, tournament_id, asked.group, asked.heat)
    return _changed(tournament_id)


@blueprint.delete(f"{_ONE}/stages/<any(semi, final):stage>")
def forget_stage(tournament_id: int, stage: Knockout) -> Response:
    tournament_rooms.forget_stage(desk(), tournament_id, stage, query(InGroup).group)
    return _changed(tournament_id)


@blueprint.post(f"{_ONE}/rulings")
def rule(tournament_id: int) -> Response:
    tournament_rulings.rule(desk(), tournament_id, body(_RULINGS[body(WhichRuling).kind]))
    return _changed(tournament_id)


@blueprint.delete(f"{_ONE}/rulings/<{ID}:ruling_id>")
def undo_ruling(tournament_id: int, ruling_id: int) -> Response:
    tournament_rulings.undo(desk(), tournament_id, ruling_id)
    return _changed(tournament_id)


@blueprint.get(f"{_ONE}/hands")
def hands(tournament_id: int) -> Json:
    return {"rounds": tournaments.hands(desk(), tournament_id, query(InGroup).group)}


@blueprint.get(f"{_ONE}/display")
def display(tournament_id: int) -> Response:
    return _as_json(tournaments.display(desk(), tournament_id, language()))


@blueprint.get(f"{_ONE}/results.<any(csv, xlsx):kind>")
def export(tournament_id: int, kind: Kind) -> Response:
    return send_download(tournaments.export(desk(), tournament_id, kind, language()), kind)


def _changed(tournament_id: int) -> Response:
    return _as_json(tournaments.standings_after_change(desk(), tournament_id, language()))


def _as_json(view: Standings | Display) -> Response:
    """Flask's own encoder would hold the loop up for a district's standings."""
    return Response(json.encode(view), mimetype="application/json")
