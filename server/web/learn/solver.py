"""The teacher's solver."""

from typing import Annotated, Any

from flask import Blueprint
from msgspec import Meta, Struct

from ...course.tasks import HandTask
from ...maths.cards import Faces, read_hand, with_suits
from ...maths.difficulty import level_of
from ...maths.methods import method_view
from ..access import teacher_only
from ..pages import desk_page
from ..site import body, words

blueprint = Blueprint("solver", __name__)


class Question(Struct):
    cards: str
    faces: Faces = "standard"
    target: Annotated[int, Meta(ge=1, le=999)] = 24


@blueprint.get("/teacher/solver")
@teacher_only
def solver_page() -> str:
    return desk_page("solver", "cards", "reveal", "setup", "learn")


@blueprint.post("/api/solve")
@teacher_only
def solve() -> dict[str, Any]:
    asked = body(Question)
    hand = HandTask(with_suits(read_hand(asked.cards)), asked.faces, asked.target)
    methods = hand.methods()
    return {
        "cards": hand.view()["cards"],
        "target": asked.target,
        "level": level_of(hand.values, target=asked.target) if methods else None,
        "methods": [method_view(method) | {"tip": words(method.strategy.tip)} for method in methods],
    }
