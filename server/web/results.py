"""A room's scores."""

from typing import Any

from flask import Blueprint

from ..reports.game import team_lines
from ..rooms.state import no_such_room
from ..store import games, rooms
from .access import teacher_only
from .site import site, words

blueprint = Blueprint("results", __name__)


@blueprint.get("/api/rooms/<code>/results")
@teacher_only
def results(code: str) -> dict[str, Any]:
    with site().engine.connect() as db:
        stored, names = games.latest_game(db, code), {p.id: p.name for p in rooms.room_players(db, code)}
    if stored is None:
        raise no_such_room()
    players = [
        {
            "id": p.id,
            "name": names[p.id],
            "team": p.team,
            "score": p.score,
            "stars": p.stars,
            "answers": p.answers,
        }
        for p in stored.game.scores.listed()
        if p.id in names
    ]
    teams = [
        {"id": team.id, "name": words(team.name), "score": team.score, "place": team.place}
        for team in team_lines(stored.game)
    ]
    return {"players": players, "teams": teams}
