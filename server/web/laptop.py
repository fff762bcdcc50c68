"""Quitting, and the offer of an icon: for the owner, at the computer that Class24 runs on."""

from typing import Any

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from ..text import Refusal, Text
from .access import cover_too, desk
from .network import is_from_this_machine
from .pages import desk_page
from .site import Laptop, body, site

blueprint = Blueprint("laptop", __name__)


class Answer(Struct):
    wanted: bool


def _laptop() -> Laptop | None:
    options, is_owner = site().options, desk().teacher.is_owner
    return options.laptop if is_owner and not options.behind_proxy and is_from_this_machine() else None


def _refused() -> Refusal:
    return Refusal("not_allowed", Text("That can be done only at the computer that Class24 runs on."))


@blueprint.app_template_global()
def can_quit() -> bool:
    laptop = site().options.laptop
    return bool(laptop and laptop.can_quit and _laptop())


@blueprint.get("/api/laptop")
@cover_too
def about() -> dict[str, Any]:
    laptop = _laptop()
    return {"can_quit": can_quit(), "offers_icon": bool(laptop and laptop.offers_icon())}


@blueprint.post("/api/laptop/icon")
def answer_offer() -> dict[str, Any]:
    if not (laptop := _laptop()):
        raise _refused()
    laptop.answer_offer(body(Answer).wanted)
    return {}


@blueprint.get("/teacher/quit")
def quit_page() -> str:
    _quitting()
    return desk_page("quit")


@blueprint.post("/api/laptop/quit")
def quit_class24() -> Response:
    response = jsonify({})
    response.call_on_close(_quitting().quit)
    return response


def _quitting() -> Laptop:
    if not (laptop := _laptop()):
        raise _refused()
    if not laptop.can_quit:
        raise Refusal(
            "not_allowed", Text("Class24 was not started from its icon. Stop it where it was started.")
        )
    return laptop
