"""The teacher's solver."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from ...maths.cards import Faces
from ...maths.methods import method_view
from ...services.solver import solve_hand
from ..access import desk
from ..pages import desk_page
from ..site import Json, body, words

blueprint = Blueprint("solver", __name__)


class Question(Struct):
    cards: str
    faces: Faces = "standard"
    target: Annotated[int, Meta(ge=1, le=999)] = 24


@blueprint.get("/teacher/solver")
def solver_page() -> str:
    desk()
    return desk_page("solver", "cards", "reveal", "setup", "learn")


@blueprint.post("/api/solve")
def solve() -> Json:
    own, asked = desk(), body(Question)
    task, methods, level = solve_hand(own, asked.cards, asked.faces, asked.target)
    return {
        "cards": task.view()["cards"],
        "target": asked.target,
        "level": level,
        "methods": [method_view(method) | {"tip": words(method.strategy.tip)} for method in methods],
    }
