"""The teacher's puzzles: the sets, solving a typed one, and keeping it."""

from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..course import puzzle_sets
from ..course.sources import OWN_PUZZLES, SCHOOLS_PUZZLES
from ..game.settings import ProvedPuzzle
from ..maths.puzzles import Puzzle, check_puzzle, read_puzzle, solve_puzzle
from ..store import teaching
from ..text import Refusal, Text
from .school import Desk
from .sharing import Whose, is_own, require_own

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


class Shelf(NamedTuple):
    id: str
    title: Text
    puzzles: dict[int, ProvedPuzzle]
    whose: dict[int, Whose]  # of those that teachers made


def own_puzzles(desk: Desk) -> dict[int, ProvedPuzzle]:
    return _kept(desk)[0].puzzles


def schools_puzzles(desk: Desk) -> dict[int, ProvedPuzzle]:
    """Other teachers': those that are shared, or for an admin all."""
    return _kept(desk)[1].puzzles


def shelves(desk: Desk) -> list[Shelf]:
    """The sets that come with Class24, the teacher's own puzzles, and other teachers' if there are any."""
    shipped = [Shelf(each.id, each.title, dict(enumerate(each.puzzles)), {}) for each in puzzle_sets()]
    own, others = _kept(desk)
    return [*shipped, own, *([others] if others.puzzles else [])]


def solve(desk: Desk, typed: TypedPuzzle) -> tuple[Puzzle, str | None]:
    puzzle = typed.read()
    return puzzle, desk.loop.aside(solve_puzzle, puzzle)


def add_puzzle(desk: Desk, typed: TypedPuzzle) -> tuple[int, ProvedPuzzle]:
    proved = desk.loop.aside(_prove, typed)
    try:
        with desk.database.writing() as db:
            puzzle_id = teaching.add_own_puzzle(db, desk.teacher, proved)
            if teaching.count_own_puzzles(db, desk.teacher) > _MOST_OWN:
                reason = Text("You can keep {limit} puzzles. Erase one first.", limit=_MOST_OWN)
                raise Refusal("too_many_puzzles", reason)
    except IntegrityError:
        raise Refusal("same_puzzle", Text("That puzzle is already among yours.")) from None
    return puzzle_id, proved


def drop_puzzle(desk: Desk, puzzle_id: int) -> None:
    with desk.database.writing() as db:
        teaching.drop_own_puzzle(db, _load_own(desk, db, puzzle_id))


def share_puzzle(desk: Desk, puzzle_id: int, shared: bool) -> None:
    with desk.database.writing() as db:
        teaching.share_puzzle(db, _load_own(desk, db, puzzle_id), shared)


def _load_own(desk: Desk, db: Connection, puzzle_id: int) -> int:
    for found in teaching.puzzles_for(db, desk.teacher, puzzle_id):
        require_own(desk, found.whose)
        return found.id
    raise Refusal("no_such_puzzle", Text("There is no such puzzle."))


def _kept(desk: Desk) -> tuple[Shelf, Shelf]:
    own, others = Shelf("own", OWN_PUZZLES, {}, {}), Shelf("school", SCHOOLS_PUZZLES, {}, {})
    with desk.database.reading() as db:
        for key, proved, whose in teaching.puzzles_for(db, desk.teacher):
            shelf = own if is_own(desk, whose) else others
            shelf.puzzles[key], shelf.whose[key] = proved, whose
    return own, others


def _prove(typed: TypedPuzzle) -> ProvedPuzzle:
    puzzle = typed.read()
    if typed.solution.strip():
        result = check_puzzle(puzzle, typed.solution)
        if result.verdict != "correct":
            raise Refusal("wrong_solution", Text("Your answer is not right: {why}", why=result.reason))
        return ProvedPuzzle(puzzle, result.expression)
    if (solution := solve_puzzle(puzzle)) is None:
        raise Refusal("no_solution", Text("This puzzle has no solution."))
    return ProvedPuzzle(puzzle, solution)
