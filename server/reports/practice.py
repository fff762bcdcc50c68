"""How a class got on with the practice that was set."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec

from ..course.sources import title_of
from ..course.tasks import Task, court_cards
from ..store.practice import Assignment, Work
from ..text import Text
from .own_hands import own_title

Mark = Literal["alone", "helped", "shown", "guessed", "trying", "untried"]
_SOLVED = "alone", "helped"  # Neither copying the last hint nor guessing counts.
_ALL_HINTS = 3  # the last one is the answer


class Symbol(NamedTuple):
    sign: str
    meaning: Text


_SYMBOLS: dict[Mark, Symbol] = {
    "alone": Symbol("★", Text("Solved alone")),
    "helped": Symbol("✓", Text("Solved with hints")),
    "shown": Symbol("○", Text("Was shown the answer")),
    "guessed": Symbol("?", Text("A right “no solution”, cancelled by a wrong one")),
    "trying": Symbol("…", Text("Still trying")),
    "untried": Symbol("", Text("Not tried")),
}


def tasks_of(assignment: Assignment) -> list[Task]:
    return msgspec.json.decode(assignment.tasks, type=list[Task])


def marks_of(works: list[Work]) -> list[Mark]:
    """A guess of "no solution" is right about as often as wrong, so each wrong call cancels a right one."""
    marks = list(map(_mark_of, works))
    calls = [place for place, work in enumerate(works) if work.called and marks[place] in _SOLVED]
    for place in calls[: sum(work.wrong_call for work in works)]:
        marks[place] = "guessed"
    return marks


def _mark_of(work: Work) -> Mark:
    if work.hints >= _ALL_HINTS:
        return "shown"
    if work.solved:
        return "helped" if work.hints else "alone"
    return "trying" if work.hints or work.wrong else "untried"


@dataclass(frozen=True)
class PupilResults:
    id: int
    name: str
    work: list[Work]  # one for each task

    @cached_property
    def marks(self) -> list[Mark]:
        return marks_of(self.work)

    @property
    def solved(self) -> int:
        return sum(mark in _SOLVED for mark in self.marks)

    @property
    def started(self) -> bool:
        return any(mark != "untried" for mark in self.marks)

    @property
    def finished(self) -> bool:
        return all(mark not in ("trying", "untried") for mark in self.marks)


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    tasks: list[Task]
    pupils: list[PupilResults]

    @property
    def title(self) -> Text | str:
        return own_title(self.assignment.source) or title_of(self.assignment.source, self.assignment.name)

    @property
    def only_for(self) -> PupilResults | None:
        return self.pupils[0] if self.assignment.pupil_id and self.pupils else None

    @property
    def court_cards(self) -> Text | None:
        return court_cards(self.tasks)

    @property
    def started(self) -> int:
        return sum(pupil.started for pupil in self.pupils)

    @property
    def finished(self) -> int:
        return sum(pupil.finished for pupil in self.pupils)

    @property
    def symbols(self) -> dict[Mark, Symbol]:
        return _SYMBOLS

    def hardest(self, most: int = 3) -> list[tuple[Task, int]]:
        """The tasks that most pupils tried and could not do alone, each with their number."""
        stuck = [
            (task, sum(pupil.marks[place] not in ("alone", "untried") for pupil in self.pupils))
            for place, task in enumerate(self.tasks)
        ]
        return sorted((each for each in stuck if each[1]), key=lambda each: -each[1])[:most]


def results_of(
    assignment: Assignment, names: Mapping[int, str], work: Mapping[tuple[int, int], Work]
) -> Results:
    """For those in `names` whom it was set for. `work` is by pupil and place."""
    tasks = tasks_of(assignment)
    pupils = [
        PupilResults(pupil, name, [work.get((pupil, place), Work()) for place in range(len(tasks))])
        for pupil, name in names.items()
        if assignment.is_for(pupil)
    ]
    return Results(assignment, tasks, pupils)
