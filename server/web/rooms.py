"""The HTTP API of rooms: opening, listing, joining and scores."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from flask import Blueprint
from msgspec import Meta, Struct, field, to_builtins

from ..game.formats import FORMATS
from ..game.reading import Id, read
from ..game.scoreboard import place_of
from ..game.settings import Settings
from ..maths.cards import read_hands
from ..services import rooms
from ..text import Refusal
from .access import cover_too, desk, teacher_only
from .errors import status_of
from .site import Json, body, language, query, school, site, timestamp, words
from .whose import name_of

blueprint = Blueprint("rooms", __name__)
_TOO_LONG = 9  # for any room or practice, so no more of a guess need be kept


class NewRoom(Struct):
    format: str = "race"
    settings: dict[str, Any] = field(default_factory=dict)
    class_id: Id | None = field(default=None, name="class")
    naming: rooms.Naming = "typed"
    demo: bool = False


class Listing(Struct):
    limit: Annotated[int, Meta(ge=1, le=5000)] = 50


class TypedHands(Struct):
    text: str


@contextmanager
def guessing_at(code: str, refusal_if_wrong: str = "no_such_room") -> Iterator[None]:
    """A code shows a class's names, so an address may have only so many wrong."""
    codes = site().codes
    codes.check(code[:_TOO_LONG])
    try:
        yield
    except Refusal as refusal:
        if refusal.code == refusal_if_wrong:
            codes.wrong(code[:_TOO_LONG])
        raise
    codes.right(code)


@blueprint.post("/api/rooms")
@cover_too
def open_room() -> tuple[Json, int]:
    own, new = desk(), body(NewRoom)
    code = rooms.open_room(own, new.format, new.settings, new.class_id, new.naming, new.demo)
    site().codes.right(code)
    return {"code": code}, 201


@blueprint.get("/api/rooms")
@cover_too
def list_rooms() -> Json:
    own, limit = desk(), query(Listing).limit
    found = rooms.list_rooms(own, limit + 1)
    listed = [
        {
            "code": room.code,
            "title": words(room.title),
            "class": room.class_name,
            "class_id": room.class_id,
            "pupils": room.pupils,
            "demo": room.demo,
            "state": room.state,
            "used_at": timestamp(room.used_at),
            "asleep": room.asleep,
            "diary_open": room.diary_open,
            "by": room.by and name_of(room.by),
        }
        for room in found[:limit]
    ]
    classes = [each._asdict() for each in rooms.list_classes(own)]
    return {"rooms": listed, "more": len(found) > limit, "classes": classes}


@blueprint.get("/api/rooms/<code>")
def about_room(code: str) -> Json:
    with guessing_at(code):
        return rooms.about_room(school(), code)


@blueprint.delete("/api/rooms/<code>")
@cover_too
def close_room(code: str) -> tuple[Json, int]:
    return _as_http(rooms.close_room(desk(), code, language()), 200)


@blueprint.post("/api/rooms/<code>/games")
@cover_too
def next_game(code: str) -> tuple[Json, int]:
    return _as_http(rooms.next_game(desk(), code, body(rooms.NewGame), language()), 201)


@blueprint.post("/api/rooms/<code>/players")
def join(code: str) -> tuple[Json, int]:
    request = body(rooms.JoinRequest)
    with guessing_at(code):
        return _as_http(rooms.join(school(), code, request, language()), 201)


@blueprint.get("/api/rooms/<code>/results")
def results(code: str) -> Json:
    game, names = rooms.latest_game(desk(), code)
    totals = game.scores.team_scores()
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
    teams = [
        {
            "id": team,
            "name": words(game.scores.teams[team].name),
            "score": score,
            "place": place_of(score, totals.values()),
        }
        for team, score in totals.items()
    ]
    return {"players": players, "teams": teams}


@blueprint.get("/api/formats")
@teacher_only
@cover_too
def default_settings() -> Json:
    return {name: to_builtins(read(dict(kind.defaults), Settings)) for name, kind in FORMATS.items()}


@blueprint.post("/api/hands")
@teacher_only
@cover_too
def read_typed_hands() -> Json:
    return {"hands": read_hands(body(TypedHands).text)}


def _as_http(reply: Json, status: int) -> tuple[Json, int]:
    return reply, status if reply.pop("ok") else status_of(reply["error"])
