"""How a class got on with the practice that was set."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec

from ..course.sources import title_of
from ..course.tasks import ALL_HINTS, HandTask, Task, court_cards
from ..store.homework import LevelledHand
from ..store.practice import Assignment, Work
from ..text import Text
from .at_level import hands_at_level, title_at_level
from .clock import school_day
from .own_hands import own_title

Mark = Literal["alone", "helped", "shown", "guessed", "trying", "untried"]
_SOLVED = "alone", "helped"  # Neither copying the last hint nor guessing counts.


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


def task_of(hand: LevelledHand) -> HandTask:
    return msgspec.json.decode(hand.task, type=HandTask)


def is_done(work: Work) -> bool:
    return work.solved or work.hints >= ALL_HINTS


def marks_of(works: list[Work]) -> list[Mark]:
    """A guess of "no solution" is right about as often as wrong, so each wrong call cancels a right one."""
    marks = list(map(_mark_of, works))
    calls = [place for place, work in enumerate(works) if work.called and marks[place] in _SOLVED]
    for place in calls[: sum(work.wrong_call for work in works)]:
        marks[place] = "guessed"
    return marks


def _mark_of(work: Work) -> Mark:
    if work.hints >= ALL_HINTS:
        return "shown"
    if work.solved:
        return "helped" if work.hints else "alone"
    return "trying" if work.hints or work.wrong else "untried"


@dataclass(frozen=True)
class PupilResults:
    id: int
    name: str
    work: list[Work]  # one for each task
    labels: list[str]  # likewise; empty for a hand that has yet to be dealt
    finished_at: datetime | None = None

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
    def done(self) -> int:
        return sum(map(is_done, self.work))

    @property
    def finished(self) -> bool:
        return self.done == len(self.work)


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    tasks: list[Task]  # none where each pupil is dealt their own
    pupils: list[PupilResults]

    @property
    def levelled(self) -> int:
        return hands_at_level(self.assignment.source)

    @property
    def count(self) -> int:
        return self.levelled or len(self.tasks)

    def is_late(self, pupil: PupilResults) -> bool:
        """They finished after the school's day on which it was due."""
        due_on = self.assignment.due_on
        return bool(due_on and pupil.finished_at and school_day(pupil.finished_at) > due_on)

    @property
    def title(self) -> Text | str:
        if self.levelled:
            return title_at_level(self.levelled)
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
    assignment: Assignment,
    names: Mapping[int, str],
    work: Mapping[tuple[int, int], Work],
    handed_in: Mapping[int, datetime] | None = None,
) -> Results:
    """For those in `names` whom it was set for. `work` is by pupil and place."""
    tasks, times = tasks_of(assignment), handed_in or {}
    labels, places = [task.label for task in tasks], range(len(tasks))
    pupils = [
        PupilResults(
            pupil, name, [work.get((pupil, place), Work()) for place in places], labels, times.get(pupil)
        )
        for pupil, name in names.items()
        if assignment.is_for(pupil)
    ]
    return Results(assignment, tasks, pupils)


def levelled_results_of(
    assignment: Assignment,
    names: Mapping[int, str],
    dealt: Mapping[int, list[LevelledHand]],
    handed_in: Mapping[int, datetime],
) -> Results:
    count, pupils = hands_at_level(assignment.source), []
    for pupil in filter(assignment.is_for, names):
        hands = dealt.get(pupil, [])[:count]  # A merge can leave more.
        to_come = count - len(hands)
        work = [hand.work for hand in hands] + [Work()] * to_come
        labels = [f"{task.label} → {task.target}" for task in map(task_of, hands)] + [""] * to_come
        pupils.append(PupilResults(pupil, names[pupil], work, labels, handed_in.get(pupil)))
    return Results(assignment, [], pupils)
