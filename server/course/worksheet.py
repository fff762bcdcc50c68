"""Tasks laid out on pages, with their answer key."""

from dataclasses import dataclass
from typing import NamedTuple

from ..maths.expression import show_signs
from ..maths.methods import Method
from ..text import Text
from .tasks import HandTask, Task, court_cards

HANDS_A_PAGE, _PUZZLES_A_PAGE, _ANSWERS_A_PAGE = 12, 10, 20


class Item(NamedTuple):
    number: int
    task: Task
    methods: list[Method]  # none for a puzzle, which carries its solution


@dataclass(frozen=True)
class Worksheet:
    title: Text | str
    instructions: list[Text]
    court_cards: Text | None
    pages: list[list[Item]]
    key_pages: list[list[Item]]
    shortfall: Text | None  # for the teacher, where there are fewer hands than were asked for


def lay_out(title: Text | str, tasks: list[Task], asked: int) -> Worksheet:
    """`asked` is how many hands the teacher asked for, or 0 for all that a source has."""
    items = [
        Item(number, task, task.methods() if isinstance(task, HandTask) else [])
        for number, task in enumerate(tasks, 1)
    ]

    def pages_of(size: int) -> list[list[Item]]:
        return [items[at : at + size] for at in range(0, len(items), size)]

    shortfall = Text(
        "You asked for {asked} hands, but there are only {n} different ones of this kind.",
        asked=asked,
        n=len(tasks),
    )
    return Worksheet(
        title,
        _instructions(tasks[0]),
        court_cards(tasks),
        pages_of(HANDS_A_PAGE if isinstance(tasks[0], HandTask) else _PUZZLES_A_PAGE),
        pages_of(_ANSWERS_A_PAGE),
        shortfall if len(tasks) < asked else None,
    )


def _instructions(first: Task) -> list[Text]:
    """The hands of a source share their rules. A puzzle carries its own."""
    if not isinstance(first, HandTask):
        return [Text("Make each line true. There may be more than one way.")]
    signs = show_signs(first.signs)
    said = [Text("Use each card once to make {target}. Signs: {signs}", target=first.target, signs=signs)]
    if first.calls:
        said.append(Text("Some hands cannot be done: write “no solution”."))
    return said
