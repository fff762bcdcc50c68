"""Past games: listing them, erasing them, giving them to a class, and playing on from them."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct, field

from ...game.reading import Id
from ...reports.game import title_of
from ...services import erasing, games
from ..access import desk
from ..site import Json, body, query, timestamp, words
from .common import ID

blueprint = Blueprint("games", __name__)

PAGE = 30


class Listing(Struct):
    class_id: Id | None = field(default=None, name="class")
    before: Id | None = None
    limit: Annotated[int, Meta(ge=1)] = PAGE


class Adoption(Struct):
    class_id: Id | None = field(default=None, name="class")
    name: str = ""  # of a new class, if no class is given


def game_view(summary: games.Summary) -> Json:
    game = summary.game
    return {
        "id": game.id,
        "code": game.code,
        "format": game.format,
        "title": words(title_of(game)),
        "lesson": game.lesson,
        "class": game.class_name,
        "started_at": game.started_at and timestamp(game.started_at),
        "finished": game.finished_at is not None,
        "pupils": summary.pupils,
        "at_board": summary.at_board,
        "leaders": [leader._asdict() for leader in summary.leaders],
        "teams": [team._asdict() | {"name": words(team.name)} for team in summary.teams],
        "solved": summary.together,
    }


@blueprint.get("/api/games")
def list_games() -> Json:
    asked = query(Listing)
    found, more = games.past_games(desk(), asked.class_id, asked.before, min(asked.limit, PAGE))
    return {"games": list(map(game_view, found)), "more": more}


@blueprint.delete(f"/api/games/<{ID}:game_id>")
def erase_game(game_id: int) -> Json:
    erasing.erase_game(desk(), game_id)
    return {}


@blueprint.delete(f"/api/players/<{ID}:player_id>")
def erase_player(player_id: int) -> Json:
    erasing.erase_player(desk(), player_id)
    return {}


@blueprint.post(f"/api/games/<{ID}:game_id>/class")
def give_to_class(game_id: int) -> Json:
    adoption = body(Adoption)
    return {"class": games.give_to_class(desk(), game_id, adoption.class_id, adoption.name)}


@blueprint.post(f"/api/games/<{ID}:game_id>/usual-teams")
def keep_teams(game_id: int) -> Json:
    return {"class": games.keep_teams(desk(), game_id)}


@blueprint.get(f"/api/games/<{ID}:game_id>/follow-up/<topic>")
def follow_up_game(game_id: int, topic: str) -> Json:
    return games.follow_up_game(desk(), game_id, topic)
