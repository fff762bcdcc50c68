"""The teacher's solver."""

from typing import NamedTuple

from ..course.tasks import HandTask
from ..maths.cards import Faces, read_hand, with_suits
from ..maths.difficulty import Level
from ..maths.methods import Method
from .school import Desk


class Solved(NamedTuple):
    task: HandTask
    methods: list[Method]
    level: Level | None


def solve_hand(desk: Desk, cards: str, faces: Faces, target: int) -> Solved:
    return desk.loop.aside(_solve, HandTask(with_suits(read_hand(cards)), faces=faces, target=target))


def _solve(task: HandTask) -> Solved:
    methods = task.methods()
    return Solved(task, methods, task.level_of(task.cards) if methods else None)
