"""The pages of a room. Each is a shell that one script in `static/js/pages/` fills."""

from typing import Annotated, Any

from flask import Blueprint, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from ..locales import LANGUAGES
from ..text import Refusal, Text
from .access import is_key, require_teacher, sign_in, teacher_only
from .rooms import find_room
from .site import LANGUAGE_COOKIE, body, language, words

blueprint = Blueprint("pages", __name__)

_TABLE = ("cards", "pad", "puzzle", "reveal")
_A_YEAR = 365 * 86_400


class Choice(Struct):
    language: Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})\\Z")]


def page(script: str, *styles: str, **data: object) -> str:
    return render_template("page.html", script=script, styles=styles, data=data)


def desk_page(script: str, *styles: str, **data: object) -> str:
    """A teacher's page, under the desk's menu."""
    return render_template("desk.html", script=script, styles=("desk", *styles), data=data)


@blueprint.app_template_global()
def t(english: str, /, **values: str | int | Text) -> str:
    return words(Text(english, **values))


@blueprint.app_context_processor
def languages() -> dict[str, Any]:
    return {"language": language(), "languages": LANGUAGES, "words": words}


@blueprint.get("/healthz")
def health() -> dict[str, Any]:
    return {"ok": True}


@blueprint.get("/")
@blueprint.get("/join")
def enter_code() -> str:
    return page("code", "cards", "tablet")


@blueprint.get("/join/<code>")
def tablet(code: str) -> ResponseReturnValue:
    try:
        find_room(code)
    except Refusal as refusal:
        if refusal.code != "no_such_room":
            raise
        return page("code", "cards", "tablet", message=words(refusal.reason)), 404
    return page("tablet", *_TABLE, "tablet", "tablet-formats", code=code)


@blueprint.get("/teacher")
def home() -> ResponseReturnValue:
    if "key" not in request.args:
        require_teacher()
        return desk_page("home", "cards", "setup")
    if not is_key(request.args["key"]):
        raise Refusal("not_signed_in", Text("That is not the teacher’s key."))
    sign_in()
    room = request.args.get("room", "")
    return redirect(f"/rooms/{room}/projector" if room.isdecimal() else "/teacher")


@blueprint.get("/rooms/<code>/projector")
@teacher_only
def projector(code: str) -> str:
    stage = "projector", "stage", "stage-formats", "finale"
    return page("projector", *_TABLE, "setup", "controls", *stage, code=find_room(code).code)


@blueprint.get("/rooms/<code>/remote")
@teacher_only
def remote(code: str) -> str:
    return page("remote", *_TABLE, "setup", "controls", code=find_room(code).code)


@blueprint.post("/api/language")
def choose_language() -> Response:
    response, chosen = jsonify({}), body(Choice).language
    response.set_cookie(
        LANGUAGE_COOKIE, chosen, _A_YEAR, httponly=True, samesite="Lax", secure=request.is_secure
    )
    return response
