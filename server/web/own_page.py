"""A pupil's own page, which their keycard opens."""

from typing import Annotated

from flask import Blueprint, Response, jsonify
from msgspec import Meta, Struct

from ..reports.clock import today
from ..reports.practice import Results
from ..services import visits
from ..services.visits import KeycardJoin, Token
from .errors import status_of
from .learn.common import in_words
from .pages import page
from .site import Json, body, language, school
from .visiting import COOKIE, holder_of_typed, keep_visit, visit, visit_token

blueprint = Blueprint("own_page", __name__)

_STYLES = "cards", "pad", "reveal", "puzzle", "tablet", "tablet-own", "practice"
Short = Annotated[str, Meta(max_length=40, pattern=r"^[^\x00]*\Z")]


class Showing(Struct):
    code: Short = ""  # typed
    secret: Short = ""  # scanned
    tablet: Short = ""  # a name that the browser has made up for itself


class Leaving(Struct):
    seat: bool = False


class Choosing(Struct):
    animal: Short | None = None
    card_back: Short | None = None


class Sitting(Struct):
    room: Short
    token: Token | None = None
    held: Annotated[tuple[Token, ...], Meta(max_length=12)] = ()
    share: bool | None = None
    code: Short | None = None  # of a keycard that is typed for this seat alone
    tablet: Short = ""


@blueprint.get("/me")
def own_page() -> str:
    return page("own", *_STYLES, "levelled", "keycard-keys", "own-page")


@blueprint.post("/api/own")
def sign_in() -> tuple[Response, int]:
    shown = body(Showing)
    if shown.secret:  # Too long to guess, so scanning works whatever has been typed at this address.
        holder = visits.holder_of_secret(school(), shown.secret)
    else:
        holder = holder_of_typed(shown.code, shown.tablet)
    if holder is None:
        raise visits.no_such_keycard()
    response = jsonify({"id": holder.pupil_id})
    keep_visit(response, visits.sign_in(school(), holder, visit_token()))
    return response, 201


@blueprint.delete("/api/own")
def sign_out() -> Response:
    visits.sign_out(school(), visit_token(), body(Leaving).seat)
    response = jsonify({})
    response.delete_cookie(COOKIE)
    return response


@blueprint.get("/api/own")
def about_me() -> Json:
    name, profile, work = visits.own_page(school(), visit().holder)
    own = profile.own_view(profile.learner.working_rating(profile.age))
    listed = list(map(_set_work, work))
    return in_words({"id": profile.id, "name": name, "own": own, "today": today(), "work": listed})


@blueprint.patch("/api/own")
def choose() -> Json:
    holder, chosen = visit().holder, body(Choosing)
    visits.choose(school(), holder, chosen.animal, chosen.card_back)
    return {}


@blueprint.post("/api/own/stay")
def stay() -> Json:
    visits.stay(school(), visit())
    return {}


@blueprint.get("/api/own/room")
def open_room() -> Json:
    """The page asks this every few seconds, so it keeps no visit alive."""
    holder = visit().holder
    room = visits.open_room(school(), holder)
    return {"id": holder.pupil_id, "room": room._asdict() if room else None}


@blueprint.post("/api/own/seats")
def take_seat() -> tuple[Json, int]:
    asked = body(Sitting)
    signed_in = visit() if asked.code is None else None
    holder = signed_in.holder if signed_in else holder_of_typed(asked.code or "", asked.tablet)
    request = KeycardJoin(token=asked.token, held=asked.held, share=asked.share)
    reply = visits.take_seat(school(), holder, signed_in, asked.room, request, language())
    if not reply.pop("ok"):
        return reply, status_of(str(reply["error"]))
    return reply, 201 if reply.get("token") else 200


def _set_work(results: Results) -> Json:
    assignment, own = results.assignment, results.pupils[0]
    about = {"code": assignment.code, "title": results.title, "due": assignment.due_on}
    return about | {"tasks": results.count, "done": own.done, "finished": own.finished}
