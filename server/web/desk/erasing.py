"""Names that no class and no game shows."""

from typing import Any

from flask import Blueprint

from ...services import erasing
from ..access import desk
from ..site import timestamp

blueprint = Blueprint("erasing", __name__)

_LISTED = 200


@blueprint.get("/api/stray-names")
def list_stray_names() -> dict[str, Any]:
    strays = erasing.stray_names(desk())
    names = [
        {
            "id": s.player,
            "name": s.name,
            "room": s.room,
            "class": s.class_name,
            "used_at": timestamp(s.used_at),
        }
        for s in strays[:_LISTED]
    ]
    return {"names": names, "more": len(strays) > _LISTED}


@blueprint.delete("/api/stray-names")
def erase_stray_names() -> dict[str, Any]:
    return {"erased": erasing.erase_stray_names(desk())}
