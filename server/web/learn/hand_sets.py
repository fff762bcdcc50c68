"""The teacher's own sets of hands."""

from flask import Blueprint
from msgspec import to_builtins

from ...maths.cards import card_view, show_hand, with_suits
from ...services import hand_sets
from ...services.hand_sets import SavedSet, TypedSet
from ..access import cover_too, desk
from ..desk.common import ID
from ..site import Json, body
from .sharing import Sharing, whose_view

blueprint = Blueprint("hand_sets", __name__)


@blueprint.get("/api/hand-sets")
@cover_too
def list_hand_sets() -> Json:
    return {"sets": list(map(_view, hand_sets.hand_sets(desk())))}


@blueprint.post("/api/hand-sets")
def add_hand_set() -> tuple[Json, int]:
    return {"id": hand_sets.add_hand_set(desk(), body(TypedSet))}, 201


@blueprint.put(f"/api/hand-sets/<{ID}:set_id>")
def save_hand_set(set_id: int) -> Json:
    hand_sets.save_hand_set(desk(), set_id, body(TypedSet))
    return {"id": set_id}


@blueprint.delete(f"/api/hand-sets/<{ID}:set_id>")
def drop_hand_set(set_id: int) -> Json:
    hand_sets.drop_hand_set(desk(), set_id)
    return {}


@blueprint.patch(f"/api/hand-sets/<{ID}:set_id>")
def share_hand_set(set_id: int) -> Json:
    hand_sets.share_hand_set(desk(), set_id, body(Sharing).shared)
    return {}


def _view(saved: SavedSet) -> Json:
    hand_set = saved.hand_set
    return {
        "id": saved.id,
        "name": saved.name,
        "text": "\n".join(map(show_hand, hand_set.hands)),
        "settings": {key: value for key, value in to_builtins(hand_set).items() if key != "hands"},
        "hands": [[card_view(c, hand_set.faces) for c in with_suits(ranks)] for ranks in hand_set.hands],
        "games": hand_set.games(),
    } | whose_view(saved.whose)
