"""How a class got on with the practice that was set."""

from dataclasses import dataclass
from typing import Literal

import msgspec
from sqlalchemy import Connection

from ..course.tasks import Task
from ..store import practice, rooms
from ..store.practice import Assignment, Work

Mark = Literal["alone", "helped", "shown", "trying", "untried"]
_ALL_HINTS = 3  # the last one is the answer


def tasks_of(assignment: Assignment) -> list[Task]:
    return msgspec.json.decode(assignment.tasks, type=list[Task])


def mark_of(work: Work) -> Mark:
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

    @property
    def marks(self) -> list[Mark]:
        return list(map(mark_of, self.work))

    @property
    def solved(self) -> int:
        """Copying the answer from the last hint does not count."""
        return sum(mark in ("alone", "helped") for mark in self.marks)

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

    def hardest(self, most: int = 3) -> list[tuple[Task, int]]:
        """The tasks that most pupils tried and could not do alone, each with their number."""
        marks = [pupil.marks for pupil in self.pupils]
        stuck = [
            (task, sum(own[place] not in ("alone", "untried") for own in marks))
            for place, task in enumerate(self.tasks)
        ]
        return sorted((each for each in stuck if each[1]), key=lambda each: -each[1])[:most]


def results_of(db: Connection, assignment: Assignment, pupil_id: int | None = None) -> Results:
    """For the whole class, or for one pupil of it."""
    tasks = tasks_of(assignment)
    work = practice.work_on(db, assignment.id, **({"pupil_id": pupil_id} if pupil_id else {}))
    pupils = [
        PupilResults(pupil.id, pupil.name, [work.get((pupil.id, n), Work()) for n in range(len(tasks))])
        for pupil in rooms.class_pupils(db, assignment.class_id).values()
        if pupil_id in (None, pupil.id)
    ]
    return Results(assignment, tasks, pupils)
