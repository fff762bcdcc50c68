"""Pairing a phone. The class can see the code too, so it works once, and the laptop has the last word."""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, current_app, session
from msgspec import Struct

from ..text import Refusal, Text
from .access import sign_in, teacher_only
from .pages import page
from .site import body

blueprint = Blueprint("pairing", __name__)
_LASTS = 300


@dataclass
class Pairing:
    code: str
    room: str
    expires: float
    phone: str | None = None  # a secret in the cookie of the phone that claimed the code
    number: int | None = None  # shown on both, so that the teacher knows which phone it is
    confirmed: bool = False


class NewPairing(Struct):
    room: str


def _pairing(code: str) -> Pairing:
    """There is one at a time: a new code ends the last."""
    pairing: Pairing | None = current_app.extensions.get("pairing")
    if pairing is None or pairing.code != code or time.monotonic() > pairing.expires:
        raise _used()
    return pairing


def _used() -> Refusal:
    return Refusal("no_such_pairing", Text("That code is used or too old. Ask the laptop for a new one."))


@blueprint.post("/api/pairings")
@teacher_only
def begin() -> tuple[dict[str, Any], int]:
    pairing = Pairing(secrets.token_urlsafe(9), body(NewPairing).room, time.monotonic() + _LASTS)
    current_app.extensions["pairing"] = pairing
    return {"code": pairing.code}, 201


@blueprint.get("/api/pairings/<code>")
@teacher_only
def watch(code: str) -> dict[str, Any]:
    return {"number": _pairing(code).number}


@blueprint.post("/api/pairings/<code>/confirm")
@teacher_only
def confirm(code: str) -> dict[str, Any]:
    pairing = _pairing(code)
    if pairing.phone is None:
        raise Refusal("not_claimed", Text("No phone has scanned the code yet."))
    pairing.confirmed = True
    return {}


@blueprint.get("/pair/<code>")
def phone_page(code: str) -> str:
    return page("pair", code=code)


@blueprint.post("/api/pairings/<code>/claim")
def claim(code: str) -> dict[str, Any]:
    """The phone asks again and again, until it is let in."""
    pairing = _pairing(code)
    if pairing.phone is None:
        pairing.phone = session["phone"] = secrets.token_urlsafe()
        pairing.number = 10 + secrets.randbelow(90)
    if session.get("phone") != pairing.phone:
        raise _used()
    if pairing.confirmed:
        sign_in()
        del current_app.extensions["pairing"]
    return {"number": pairing.number, "room": pairing.room if pairing.confirmed else None}
