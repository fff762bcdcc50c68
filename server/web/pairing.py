"""Pairing a phone, which then acts as the teacher who paired it."""

import secrets
from typing import Any

from flask import Blueprint, session
from msgspec import Struct

from ..services import pairing
from .access import cover_too, desk, pass_here, sign_in
from .pages import page
from .site import body, school

blueprint = Blueprint("pairing", __name__)


class NewPairing(Struct):
    room: str


@blueprint.post("/api/pairings")
@cover_too
def begin() -> tuple[dict[str, Any], int]:
    return {"code": pairing.begin(desk(), pass_here(), body(NewPairing).room)}, 201


@blueprint.get("/api/pairings/<code>")
@cover_too
def watch(code: str) -> dict[str, Any]:
    return {"number": pairing.number_shown(desk(), code)}


@blueprint.post("/api/pairings/<code>/confirm")
@cover_too
def confirm(code: str) -> dict[str, Any]:
    pairing.confirm(desk(), code)
    return {}


@blueprint.get("/pair/<code>")
def phone_page(code: str) -> str:
    return page("pair", code=code)


@blueprint.post("/api/pairings/<code>/claim")
def claim(code: str) -> dict[str, Any]:
    phone = session.get("phone") or secrets.token_urlsafe()
    claimed = pairing.claim(school(), code, phone)
    if claimed.laptop:
        sign_in(claimed.laptop)
    elif "phone" not in session:
        session["phone"] = phone
    return {"number": claimed.number, "room": claimed.room}
