"""The teacher's own sets of hands."""

from typing import Any

import msgspec
from flask import Blueprint

from ...course.games import HandSet
from ...game.reading import read, tidy_name
from ...maths.cards import card_view, label_of, read_hands, with_suits
from ...store import teaching
from ..access import teacher_only
from ..site import body, site
from .sources import find_hand_set

blueprint = Blueprint("hand_sets", __name__)


class TypedSet(msgspec.Struct):
    name: str
    text: str
    settings: dict[str, Any] = msgspec.field(default_factory=dict)


@blueprint.get("/api/hand-sets")
@teacher_only
def list_hand_sets() -> dict[str, Any]:
    with site().engine.connect() as db:
        rows = teaching.all_hand_sets(db).values()
    return {"sets": [_view(r.id, r.name, msgspec.json.decode(r.settings, type=HandSet)) for r in rows]}


@blueprint.post("/api/hand-sets")
@teacher_only
def add_hand_set() -> tuple[dict[str, Any], int]:
    name, settings = _typed_set()
    with site().engine.begin() as db:
        return {"id": teaching.add_hand_set(db, name, settings)}, 201


@blueprint.put("/api/hand-sets/<int:set_id>")
@teacher_only
def save_hand_set(set_id: int) -> dict[str, Any]:
    name, settings = _typed_set()
    with site().engine.begin() as db:
        find_hand_set(db, set_id)
        teaching.save_hand_set(db, set_id, name, settings)
    return {"id": set_id}


@blueprint.delete("/api/hand-sets/<int:set_id>")
@teacher_only
def drop_hand_set(set_id: int) -> dict[str, Any]:
    with site().engine.begin() as db:
        find_hand_set(db, set_id)
        teaching.drop_hand_set(db, set_id)
    return {}


def _typed_set() -> tuple[str, str]:
    typed = body(TypedSet)
    hand_set = read(typed.settings | {"hands": read_hands(typed.text)}, HandSet)
    hand_set.check()
    return tidy_name(typed.name), msgspec.json.encode(hand_set).decode()


def _view(set_id: int, name: str, hand_set: HandSet) -> dict[str, Any]:
    return {
        "id": set_id,
        "name": name,
        "text": "\n".join(" ".join(map(label_of, ranks)) for ranks in hand_set.hands),
        "settings": {key: value for key, value in msgspec.to_builtins(hand_set).items() if key != "hands"},
        "hands": [[card_view(c, hand_set.faces) for c in with_suits(ranks)] for ranks in hand_set.hands],
        "games": hand_set.games(),
    }
