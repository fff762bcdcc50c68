"""The teacher's puzzles: the sets, solving a typed one, and keeping it."""

from flask import Blueprint
from msgspec import to_builtins

from ...game.settings import ProvedPuzzle
from ...maths.puzzles import puzzle_view
from ...services import puzzles
from ...services.puzzles import TypedPuzzle
from ..access import cover_too, desk
from ..desk.common import ID
from ..pages import desk_page
from ..site import Json, body, words
from .common import class_list
from .sharing import Sharing, whose_view

blueprint = Blueprint("puzzles", __name__)


@blueprint.get("/teacher/puzzles")
@cover_too
def puzzles_page() -> str:
    return desk_page("puzzles", "cards", "setup", "learn", classes=class_list(desk()))


@blueprint.get("/api/puzzles")
@cover_too
def list_puzzles() -> Json:
    return {
        "sets": [
            {"id": shelf.id, "title": words(shelf.title), "puzzles": _shelved(shelf)}
            for shelf in puzzles.shelves(desk())
        ]
    }


@blueprint.post("/api/puzzles/solve")
def solve() -> Json:
    puzzle, solution = puzzles.solve(desk(), body(TypedPuzzle))
    return {"puzzle": puzzle_view(puzzle), "solution": solution}


@blueprint.post("/api/puzzles")
def add_puzzle() -> tuple[Json, int]:
    return _view(*puzzles.add_puzzle(desk(), body(TypedPuzzle))), 201


@blueprint.delete(f"/api/puzzles/<{ID}:puzzle_id>")
def drop_puzzle(puzzle_id: int) -> Json:
    puzzles.drop_puzzle(desk(), puzzle_id)
    return {}


@blueprint.patch(f"/api/puzzles/<{ID}:puzzle_id>")
def share_puzzle(puzzle_id: int) -> Json:
    puzzles.share_puzzle(desk(), puzzle_id, body(Sharing).shared)
    return {}


def _shelved(shelf: puzzles.Shelf) -> list[Json]:
    return [
        _view(key, proved) | (whose_view(shelf.whose[key]) if shelf.whose else {})
        for key, proved in shelf.puzzles.items()
    ]


def _view(key: int, proved: ProvedPuzzle) -> Json:
    """`proved` is what a game's `puzzles` setting takes."""
    return {"id": key, "puzzle": puzzle_view(proved.puzzle), "proved": to_builtins(proved)}
