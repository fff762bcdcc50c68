"""One thing to work on alone, on a tablet or on paper: a hand or a puzzle.

Assignments store tasks as JSON: add fields with defaults, never rename.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ..game.moment import Json
from ..game.racing import HAS_A_SOLUTION, HAS_NO_SOLUTION
from ..game.settings import ProvedPuzzle, Settings
from ..maths.cards import Card, card_view, show_hand
from ..maths.hints import HINTS_WITHOUT_A_SOLUTION, method_hints, pointers
from ..maths.methods import Method
from ..maths.puzzles import Puzzle, check_puzzle, puzzle_hints, puzzle_view
from ..maths.rules import HandRules
from ..maths.working import Working
from ..text import Text
from .taught import in_teaching_order

ALL_HINTS = 3  # of a task: the last is the answer


class Judged(NamedTuple):
    verdict: str
    reason: Text
    expression: str = ""
    method: Method | None = None
    working: Working | None = None  # the steps of this very sum, where it is right


class HandTask(HandRules, frozen=True, tag="hand"):
    cards: tuple[Card, ...]
    calls: bool = False  # "no solution" is a possible answer
    entry: str = "either"
    fill_results: bool = False
    lesson: int | None = None

    @property
    def values(self) -> tuple[int, ...]:
        return self.values_of(self.cards)

    @property
    def label(self) -> str:
        return show_hand(card.rank for card in self.cards)

    def methods(self) -> list[Method]:
        found = self.methods_of(self.cards)
        return in_teaching_order(found, self.lesson) if self.lesson else found

    def view(self) -> Json:
        return {
            "cards": [card_view(card, self.faces) for card in self.cards],
            "rules": {key: getattr(self, key) for key in ("target", "signs", "entry", "fill_results")},
            "calls": self.calls,
        }

    def judge(self, text: str) -> Judged:
        result = self.check_answer(self.cards, text)
        working = self.working_of(result.expression) if result.verdict == "correct" else None
        return Judged(result.verdict, result.reason, result.expression, result.method, working)

    def judge_call(self) -> Judged:
        return Judged("wrong_call", HAS_A_SOLUTION) if self.methods() else Judged("correct", HAS_NO_SOLUTION)

    def hints(self) -> list[Text]:
        methods = self.methods()
        if not methods:
            return list(HINTS_WITHOUT_A_SOLUTION)
        hints = method_hints(methods[0])
        if len(self.cards) < 4:  # They are for pupils who read little.
            hints[:2] = [pointer.text for pointer in pointers(methods[0], self.values)]
        return hints


class PuzzleTask(Struct, frozen=True, tag="puzzle"):
    puzzle: Puzzle
    solution: str

    @property
    def label(self) -> str:
        return f"{puzzle_view(self.puzzle)['text']} = {self.puzzle.target}"

    def view(self) -> Json:
        return {"cards": [], "puzzle": puzzle_view(self.puzzle)}

    def judge(self, text: str) -> Judged:
        result = check_puzzle(self.puzzle, text)
        return Judged(result.verdict, result.reason, result.expression)

    def hints(self) -> list[Text]:
        return puzzle_hints(self.puzzle, self.solution)


Task = HandTask | PuzzleTask


def hand_tasks(hands: Iterable[tuple[Card, ...]], settings: Settings) -> list[Task]:
    shared = {
        key: getattr(settings, key)
        for key in (*HandRules.__struct_fields__, "entry", "fill_results", "lesson")
    }
    return [HandTask(cards, calls=settings.unsolvable == "call", **shared) for cards in hands]


def court_cards(tasks: Iterable[Task]) -> Text | None:
    """What J, Q and K are worth, if any is among these tasks."""
    for task in tasks:
        if isinstance(task, HandTask) and any(card.rank > 10 for card in task.cards):
            return task.faces_note(task.cards) or Text("J counts as 11, Q as 12 and K as 13.")
    return None


def puzzle_tasks(puzzles: Iterable[ProvedPuzzle]) -> list[Task]:
    return [PuzzleTask(proved.puzzle, proved.solution) for proved in puzzles]
