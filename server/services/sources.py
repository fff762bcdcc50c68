"""The tasks that a teacher can print or set, and worksheets of them."""

from typing import NamedTuple

from ..course.sources import (
    Group,
    Source,
    groups_on_offer,
    no_such_source,
    shipped_tasks,
    take_home_tasks,
    title_of,
    typed_tasks,
)
from ..course.tasks import Task, puzzle_tasks
from ..course.worksheet import HANDS_A_PAGE, Worksheet, lay_out
from ..game.play import fold
from ..store import games
from .games import load_game
from .hand_sets import hand_sets, load_hand_set
from .puzzles import own_puzzles, schools_puzzles
from .school import Desk
from .sharing import is_own


class Drawn(NamedTuple):
    tasks: list[Task]
    own_title: str | None = None  # of a set of hands
    class_id: int | None = None  # that played the game


def offered(desk: Desk) -> list[Group]:
    sets, shelves = hand_sets(desk), {"own": own_puzzles(desk), "school": schools_puzzles(desk)}
    return groups_on_offer(
        {each.id: each.name for each in sets if is_own(desk, each.whose)},
        {each.id: each.name for each in sets if not is_own(desk, each.whose)},
        [key for key, puzzles in shelves.items() if puzzles],
    )


def draw(desk: Desk, name: str, seed: int | None = None, count: int = HANDS_A_PAGE) -> Drawn:
    """`seed` and `count` are for a source that deals."""
    match source := Source.named(name):
        case "set", _:
            with desk.database.reading() as db:
                saved = load_hand_set(desk, db, source.number)
            drawn = Drawn(typed_tasks(saved.hand_set.settings()), own_title=saved.name)
        case "game", _:
            with desk.database.reading() as db:
                game = load_game(desk, db, source.number)
                log = games.read_log(db, game.id)
            drawn = Drawn(take_home_tasks(desk.loop.aside(fold, log)), class_id=game.class_id)
        case "puzzles", "own":
            drawn = Drawn(puzzle_tasks(own_puzzles(desk).values()))
        case "puzzles", "school":
            drawn = Drawn(puzzle_tasks(dict.fromkeys(schools_puzzles(desk).values())))
        case _:
            drawn = Drawn(desk.loop.aside(shipped_tasks, source, seed, count))
    if not drawn.tasks:
        raise no_such_source()
    return drawn


def worksheet(desk: Desk, name: str, seed: int | None, pages: int) -> Worksheet:
    asked = pages * HANDS_A_PAGE if Source.named(name).deals else 0
    drawn = draw(desk, name, seed, asked)
    return desk.loop.aside(lay_out, title_of(name, drawn.own_title), drawn.tasks, asked)
