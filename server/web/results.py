"""A room's scores, and its certificates."""

from datetime import date
from typing import Any

from babel.dates import format_date
from flask import Blueprint, render_template

from ..game.game import Game
from ..game.moment import Names
from ..game.scoreboard import place_of
from ..rooms.state import no_such_room
from ..store import games, rooms
from ..text import Text
from .access import teacher_only
from .site import language, site, words

blueprint = Blueprint("results", __name__)


def _latest(code: str) -> tuple[Game, Names]:
    with site().engine.connect() as db:
        stored, players = games.latest_game(db, code), rooms.room_players(db, code)
    if stored is None:
        raise no_such_room()
    return stored.game, {player.id: player.name for player in players}


def _teams(game: Game) -> list[dict[str, Any]]:
    scores = game.scores.team_scores()
    return [
        {"id": team.id, "name": words(team.name) if isinstance(team.name, Text) else team.name}
        | {"score": scores[team.id], "place": place_of(scores[team.id], scores.values())}
        for team in game.scores.teams.values()
    ]


@blueprint.get("/api/rooms/<code>/results")
@teacher_only
def results(code: str) -> dict[str, Any]:
    game, names = _latest(code)
    players = [
        {
            "id": p.id,
            "name": names[p.id],
            "team": p.team,
            "score": p.score,
            "stars": p.stars,
            "answers": p.answers,
        }
        for p in game.scores.listed()
        if p.id in names
    ]
    return {"players": players, "teams": _teams(game)}


@blueprint.get("/rooms/<code>/certificates")
@teacher_only
def certificates(code: str) -> str:
    """One for each pupil, or for each team where there were no tablets."""
    game, names = _latest(code)
    awards = []
    for team in sorted(_teams(game), key=lambda team: team["place"]):
        members = [names[p.id] for p in game.scores.listed() if p.team == team["id"] and p.id in names]
        awards += [{"name": name, "team": team} for name in members or [""]]
    today = format_date(date.today(), "long", language().replace("-", "_"))
    return render_template("certificates.html", awards=awards, today=today)
