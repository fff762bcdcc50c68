"""The pages of a room. Each is a shell that one script in `static/js/pages/` fills."""

from typing import Annotated, Any

from flask import Blueprint, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from ..locales import LANGUAGES
from ..services import rooms
from ..text import Refusal, Text
from .access import cover_too, desk, pass_for_key, require_teacher, sign_in
from .rooms import guessing_at
from .site import LANGUAGE_COOKIE, body, language, school, site, words

blueprint = Blueprint("pages", __name__)

_TABLE = ("cards", "pad", "puzzle", "reveal")
_A_YEAR = 365 * 86_400


class Choice(Struct):
    language: Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})\\Z")]


def page(script: str, *styles: str, **data: object) -> str:
    return render_template("page.html", script=script, styles=styles, data=data)


def desk_page(script: str, *styles: str, **data: object) -> str:
    """A teacher's page, under the bar."""
    return render_template("desk.html", script=script, styles=("desk", *styles), data=data)


@blueprint.app_template_global()
def t(english: str, /, **values: str | int | Text) -> str:
    return words(Text(english, **values))


@blueprint.app_context_processor
def languages() -> dict[str, Any]:
    return {"language": language(), "languages": LANGUAGES, "words": words}


@blueprint.get("/")
@blueprint.get("/join")
def enter_code() -> str:
    return page("code", "cards", "tablet")


@blueprint.get("/join/<code>")
def tablet(code: str) -> ResponseReturnValue:
    try:
        with guessing_at(code):
            rooms.require_awake(school(), code)
    except Refusal as refusal:
        if refusal.code != "no_such_room":
            raise
        return page("code", "cards", "tablet", message=words(refusal.reason)), 404
    screens = "tablet", "tablet-formats", "tablet-own", "tablet-climb", "tablet-tournament"
    return page("tablet", *_TABLE, *screens, "keycard-keys", code=code)


@blueprint.get("/teacher")
@cover_too
def home() -> ResponseReturnValue:
    if "key" not in request.args:
        require_teacher()
        return desk_page("home", "cards", "setup", "tournament", "tablet-test")
    if not (held := pass_for_key(request.args["key"])):
        raise Refusal("not_signed_in", Text("That is not the teacher’s key."))
    sign_in(held, by_key=True)
    room = request.args.get("room", "")
    return redirect(f"/rooms/{room}/projector" if room.isdecimal() else "/teacher")


@blueprint.get("/rooms/<code>/projector")
@cover_too
def projector(code: str) -> str:
    stage = "projector", "stage", "stage-formats", "finale", "mountain", "climb-stage", "hall", "at-board"
    styles = *_TABLE, "setup", "controls", *stage, "tablet-test"
    return page("projector", *styles, code=_entered(code), class_name=rooms.class_name(desk(), code))


@blueprint.get("/rooms/<code>/remote")
@cover_too
def remote(code: str) -> str:
    tools = "setup", "controls", "needs", "at-board", "tablet-test"
    return page("remote", *_TABLE, *tools, code=_entered(code))


def _entered(code: str) -> str:
    """The teacher's own address has had the code right, whatever pupils who share it go on to guess."""
    rooms.enter_room(desk(), code)
    site().codes.right(code)
    return code


@blueprint.post("/api/language")
def choose_language() -> Response:
    response, chosen = jsonify({}), body(Choice).language
    response.set_cookie(
        LANGUAGE_COOKIE, chosen, _A_YEAR, httponly=True, samesite="Lax", secure=request.is_secure
    )
    return response
