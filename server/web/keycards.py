"""The teacher's side of pupils' keycards, which users call cards."""

import segno
from flask import Blueprint, request
from markupsafe import Markup
from msgspec import Struct

from ..services import home_pages, keycards
from ..services.keycards import Issued
from .access import desk
from .desk.common import ID, draw
from .network import origins_here
from .site import Json, body, site

blueprint = Blueprint("keycards", __name__)


class Requiring(Struct):
    required: bool


@blueprint.get(f"/api/classes/<{ID}:class_id>/cards")
def list_keycards(class_id: int) -> Json:
    required, issued = keycards.of_class(desk(), class_id)
    return {"required": required, "pupils": list(map(_view, issued))}


@blueprint.post(f"/api/classes/<{ID}:class_id>/cards")
def issue_keycards(class_id: int) -> Json:
    keycards.issue(desk(), class_id)
    return list_keycards(class_id)


@blueprint.patch(f"/api/classes/<{ID}:class_id>/cards")
def require_keycards(class_id: int) -> Json:
    keycards.require(desk(), class_id, body(Requiring).required)
    return list_keycards(class_id)


@blueprint.post(f"/api/pupils/<{ID}:pupil_id>/card")
def replace_keycard(pupil_id: int) -> tuple[Json, int]:
    return _view(keycards.replace(desk(), pupil_id)), 201


@blueprint.get(f"/teacher/classes/<{ID}:class_id>/cards")
@blueprint.get(f"/teacher/pupils/<{ID}:pupil_id>/card")
def print_keycards(class_id: int | None = None, pupil_id: int | None = None) -> str:
    own = desk()
    whose = home_pages.readers(own, class_id, pupil_id)
    issued, choices = keycards.issue(own, whose.school_class.id, pupil_id), origins_here()
    asked = request.args.get("origin")
    origin = asked if asked in choices else next(iter(choices), request.host_url.rstrip("/"))
    drawings = own.loop.aside(lambda: [_qr_code(f"{origin}{_path(each)}") for each in issued])
    return draw(
        "keycards.html",
        whose=whose,
        keycards=list(zip(issued, drawings, strict=True)),
        origin=origin,
        origins=choices,
        fixed=bool(site().options.public_url) or (site().is_district and site().options.behind_proxy),
    )


def _path(issued: Issued) -> str | None:
    """A browser sends what follows the # to no server, so it is in no log and no Referer."""
    return f"/me#k={issued.keycard.secret}" if issued.keycard else None


def _view(issued: Issued) -> Json:
    code = issued.keycard.code if issued.keycard else None
    return {"id": issued.pupil.id, "name": issued.pupil.shown, "code": code, "path": _path(issued)}


def _qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=3))
