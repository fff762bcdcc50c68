"""The teacher's puzzles: the sets, solving a typed one, and keeping it."""

from typing import Any

from flask import Blueprint
from msgspec import Struct, to_builtins

from ...course import puzzle_sets
from ...game.settings import ProvedPuzzle
from ...maths.puzzles import Puzzle, check_puzzle, puzzle_view, read_puzzle, solve_puzzle
from ...reports.pace import breathe
from ...store import teaching
from ...text import Refusal, Text
from ..access import teacher_only
from ..pages import desk_page
from ..site import body, site, words
from .common import class_list
from .sources import OWN_PUZZLES

blueprint = Blueprint("puzzles", __name__)

_MOST_OWN = 200


class TypedPuzzle(Struct):
    kind: str
    given: str
    target: int
    join: bool = False
    brackets: bool = True
    max_operators: int | None = None
    solution: str = ""  # the teacher's own, which proves a puzzle that the search gives up on

    def read(self) -> Puzzle:
        return read_puzzle(
            self.kind,
            self.given,
            self.target,
            join=self.join,
            brackets=self.brackets,
            max_operators=self.max_operators,
        )


@blueprint.get("/teacher/puzzles")
@teacher_only
def puzzles_page() -> str:
    return desk_page("puzzles", "cards", "setup", "learn", classes=class_list())


@blueprint.get("/api/puzzles")
@teacher_only
def list_puzzles() -> dict[str, Any]:
    with site().engine.connect() as db:
        own = teaching.all_own_puzzles(db)
    sets = [(each.id, each.title, dict(enumerate(each.puzzles))) for each in puzzle_sets()]
    return {
        "sets": [
            {"id": key, "title": words(title), "puzzles": [_view(n, proved) for n, proved in puzzles.items()]}
            for key, title, puzzles in (*sets, ("own", OWN_PUZZLES, own))
        ]
    }


@blueprint.post("/api/puzzles/solve")
@teacher_only
def solve() -> dict[str, Any]:
    puzzle = body(TypedPuzzle).read()
    return {"puzzle": puzzle_view(puzzle), "solution": solve_puzzle(puzzle, breathe=breathe)}


@blueprint.post("/api/puzzles")
@teacher_only
def add_puzzle() -> tuple[dict[str, Any], int]:
    proved = _prove(body(TypedPuzzle))
    with site().engine.begin() as db:
        own = teaching.all_own_puzzles(db)
        if any(each.puzzle == proved.puzzle for each in own.values()):
            raise Refusal("same_puzzle", Text("That puzzle is already among yours."))
        if len(own) >= _MOST_OWN:
            reason = Text("You can keep {limit} puzzles. Delete one first.", limit=_MOST_OWN)
            raise Refusal("too_many_puzzles", reason)
        return _view(teaching.add_own_puzzle(db, proved), proved), 201


@blueprint.delete("/api/puzzles/<int:puzzle_id>")
@teacher_only
def drop_puzzle(puzzle_id: int) -> dict[str, Any]:
    with site().engine.begin() as db:
        if puzzle_id not in teaching.all_own_puzzles(db):
            raise Refusal("no_such_puzzle", Text("There is no such puzzle."))
        teaching.drop_own_puzzle(db, puzzle_id)
    return {}


def _prove(typed: TypedPuzzle) -> ProvedPuzzle:
    puzzle = typed.read()
    if typed.solution.strip():
        result = check_puzzle(puzzle, typed.solution)
        if result.verdict != "correct":
            raise Refusal("wrong_solution", Text("Your answer is not right: {why}", why=result.reason))
        return ProvedPuzzle(puzzle, result.expression)
    if (solution := solve_puzzle(puzzle, breathe=breathe)) is None:
        raise Refusal("no_solution", Text("This puzzle has no solution."))
    return ProvedPuzzle(puzzle, solution)


def _view(key: int, proved: ProvedPuzzle) -> dict[str, Any]:
    """`proved` is what a game's `puzzles` setting takes."""
    return {"id": key, "puzzle": puzzle_view(proved.puzzle), "proved": to_builtins(proved)}
