"""Past games: listing them, erasing them, giving them to a class, and playing on from them."""

from random import Random
from typing import Annotated, Any

from flask import Blueprint
from msgspec import Meta, Struct, field
from sqlalchemy import Connection

from ...game.events import Opened
from ...game.reading import Id
from ...reports.follow_up import follow_up
from ...reports.game import GameReport, game_report, title_of
from ...store import classes, history
from ...store import erasing as erase
from ...store.history import PastGame
from ...text import Refusal, Text
from ..site import body, query, site, timestamp, words
from .common import ID, changing, erasing

blueprint = Blueprint("games", __name__)

Json = dict[str, Any]
PAGE = 30


class Listing(Struct):
    class_id: Id | None = field(default=None, name="class")
    before: Id | None = None
    limit: Annotated[int, Meta(ge=1)] = PAGE


_LEADERS = 3


class Adoption(Struct):
    class_id: Id | None = field(default=None, name="class")
    name: str = ""  # of a new class, if no class is given


def game_view(db: Connection, game: PastGame) -> Json:
    """The scores are the final ones, so a game still in play has none."""
    scores = history.final_scores(db, game.id)
    return {
        "id": game.id,
        "code": game.code,
        "format": game.format,
        "title": words(title_of(game)),
        "lesson": game.lesson,
        "class": game.class_name,
        "started_at": game.started_at and timestamp(game.started_at),
        "finished": game.finished_at is not None,
        "pupils": len(scores),
        "leaders": [{"name": row.name, "score": row.score} for row in scores[:_LEADERS] if row.score > 0],
        "teams": [
            {"id": row.team, "name": words(classes.team_title(row.name)), "score": row.score}
            for row in history.final_team_scores(db, game.id)
        ],
    }


@blueprint.get("/api/games")
def list_games() -> Json:
    asked = query(Listing)
    limit = min(asked.limit, PAGE)
    with site().engine.connect() as db:
        found = history.past_games(db, asked.class_id, before=asked.before, limit=limit + 1)
        return {"games": [game_view(db, game) for game in found[:limit]], "more": len(found) > limit}


@blueprint.delete(f"/api/games/<{ID}:game_id>")
def erase_game(game_id: int) -> Json:
    with erasing() as db:
        erase.erase_game(db, game_id)
    return {}


@blueprint.delete(f"/api/players/<{ID}:player_id>")
def erase_player(player_id: int) -> Json:
    with erasing() as db:
        if not erase.erase_players(db, [player_id]):
            raise Refusal("no_such_player", Text("That pupil is not in this game."))
    return {}


@blueprint.post(f"/api/games/<{ID}:game_id>/class")
def give_to_class(game_id: int) -> Json:
    adoption, report = body(Adoption), game_report(site().engine, game_id)
    if report.about.class_id or report.about.demo:
        raise Refusal("has_class", Text("That game is a rehearsal, or already belongs to a class."))
    with changing() as db:
        class_id = adoption.class_id or classes.add_class(db, adoption.name).id
        if not adoption.class_id:
            teams = {line.name: str(line.team.name) if line.team else None for line in sorted(report.pupils)}
            classes.add_pupils(db, class_id, teams.items())
        classes.adopt_room(db, report.about.code, class_id)
    return {"class": class_id}


@blueprint.post(f"/api/games/<{ID}:game_id>/usual-teams")
def keep_teams(game_id: int) -> Json:
    report = game_report(site().engine, game_id)
    if not (report.about.class_id and report.teams):
        raise Refusal("no_teams", Text("That game has no class, or no teams."))
    with changing(report.about.class_id) as db:
        classes.set_teams(db, _teams_in(report))
    return {"class": report.about.class_id}


@blueprint.get(f"/api/games/<{ID}:game_id>/follow-up/<topic>")
def follow_up_game(game_id: int, topic: str) -> Json:
    with site().engine.connect() as db:
        game = history.find_game(db, game_id)
        [(_, opened)] = history.some_events(db, game_id, [Opened.kind])
    assert isinstance(opened, Opened)
    return follow_up(topic, opened.settings, Random()) | {"class": game.class_id}


def _teams_in(report: GameReport) -> dict[int, str | None]:
    """A pupil who was away keeps their team if the game had it."""
    names = {str(team.name) for team in report.teams}
    away: dict[int, str | None] = {pupil.id: None for pupil in report.absent if pupil.team not in names}
    return away | {line.pupil: str(line.team.name) for line in report.pupils if line.pupil and line.team}
