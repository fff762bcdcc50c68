"""The HTTP API of rooms: opening, listing and joining."""

from typing import Any

from flask import Blueprint
from msgspec import Struct, field, to_builtins

from ..game.formats import FORMATS
from ..game.reading import Id, read
from ..game.settings import Settings
from ..maths.cards import read_hands
from ..rooms import door
from ..rooms.commands import CloseRoom, JoinRequest, NewGame
from ..rooms.room import Room
from ..store import rooms
from ..text import Refusal
from .access import teacher_only
from .errors import status_of
from .site import body, language, site, timestamp, words

blueprint = Blueprint("rooms", __name__)


class NewRoom(Struct):
    format: str = "race"
    settings: dict[str, Any] = field(default_factory=dict)
    class_id: Id | None = field(default=None, name="class")
    naming: rooms.Naming = "typed"
    demo: bool = False


class TypedHands(Struct):
    text: str


def find_room(code: str) -> Room:
    codes = site().codes
    codes.check(code[:7])
    try:
        room = site().school.room(code)
    except Refusal as refusal:
        if refusal.code == "no_such_room":
            codes.wrong()
        raise
    codes.right(code)
    return room


@blueprint.post("/api/rooms")
@teacher_only
def open_room() -> tuple[dict[str, Any], int]:
    new = body(NewRoom)
    code = site().school.open_room(new.format, new.settings, new.class_id, new.naming, new.demo)
    site().codes.right(code)
    return {"code": code}, 201


@blueprint.get("/api/rooms")
@teacher_only
def list_rooms() -> dict[str, Any]:
    with site().engine.connect() as db:
        found, classes = rooms.open_rooms(db), rooms.class_names(db)
    listed = [
        {
            "code": row.code,
            "title": words(FORMATS[row.format].title),
            "class": row.class_name,
            "class_id": row.class_id,
            "pupils": row.pupils,
            "demo": row.demo,
            "state": "finished" if row.finished_at else "started" if row.started_at else "lobby",
            "used_at": timestamp(row.used_at),
        }
        for row in found
    ]
    return {"rooms": listed, "classes": [{"id": key, "name": name} for key, name in classes.items()]}


@blueprint.get("/api/rooms/<code>")
def about_room(code: str) -> dict[str, Any]:
    return door.sign_on_door(find_room(code).state)


@blueprint.delete("/api/rooms/<code>")
@teacher_only
def close_room(code: str) -> tuple[dict[str, Any], int]:
    return _as_http(find_room(code).order(CloseRoom(), language()), 200)


@blueprint.post("/api/rooms/<code>/games")
@teacher_only
def next_game(code: str) -> tuple[dict[str, Any], int]:
    command = body(NewGame)
    return _as_http(find_room(code).order(command, language()), 201)


@blueprint.get("/api/formats")
@teacher_only
def default_settings() -> dict[str, Any]:
    return {name: to_builtins(read(dict(kind.defaults), Settings)) for name, kind in FORMATS.items()}


@blueprint.post("/api/rooms/<code>/players")
def join(code: str) -> tuple[dict[str, Any], int]:
    request = body(JoinRequest)
    return _as_http(find_room(code).join(request, language()), 201)


@blueprint.post("/api/hands")
@teacher_only
def read_typed_hands() -> dict[str, Any]:
    return {"hands": read_hands(body(TypedHands).text)}


def _as_http(reply: dict[str, Any], status: int) -> tuple[dict[str, Any], int]:
    return reply, status if reply.pop("ok") else status_of(reply["error"])
