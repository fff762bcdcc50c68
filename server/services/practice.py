"""Practice for pupils: public, with no room, and no help with whatever a room is playing."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from ..course import ladder, puzzle_sets
from ..course.sources import no_such_source
from ..course.tasks import HandTask, Judged, Task, puzzle_tasks
from ..course.tickets import FromAssignment, FromLadder, FromSet, Ticket
from ..levels import backlog
from ..levels.entries import NOTHING, encode, entry_of_work
from ..levels.keepsakes import animal_of
from ..levels.profile import Profile
from ..maths.methods import Method
from ..reports.practice import Results, results_of, tasks_of
from ..store import classes, ledger, practice, profiles
from ..store.database import utc_now
from ..store.practice import Assignment, Work
from ..text import Refusal, Text
from .assignments import names_for, no_such_assignment
from .school import School
from .tournament_records import secret_hands


class Given(NamedTuple):
    task: Task
    ticket: Ticket


class Opened(NamedTuple):
    names: dict[int, str]
    results: Results  # of the pupil who asked, or of nobody
    tasks: list[Given] | None  # none until a pupil of the class says who they are
    animals: dict[int, str]
    profile: Profile | None


def next_hand(
    school: School, standing: int, last: ladder.Outcome | None, seen: Iterable[Iterable[int]]
) -> tuple[int, Given]:
    """Where the last hand leaves the pupil, and a hand for that level."""
    standing = ladder.after(standing, last) if last else standing
    level = standing // ladder.RUNGS
    avoid = school.rooms.in_play().hands | secret_hands(school) | {tuple(sorted(values)) for values in seen}
    ticket = FromLadder(level, school.loop.aside(ladder.fresh_seed, level, Random(), avoid))
    return standing, Given(_redeem(school, ticket), ticket)


def puzzle_set(set_id: str) -> list[Given]:
    for each in puzzle_sets():
        if each.id == set_id:
            return [
                Given(task, FromSet(set_id, place)) for place, task in enumerate(puzzle_tasks(each.puzzles))
            ]
    raise no_such_source()


def open_assignment(school: School, code: str, pupil: int | None) -> Opened:
    with school.database.reading() as db:
        assignment = _find_open(db, code)
        names = names_for(db, assignment)
        chosen = profiles.animals_in(db, assignment.class_id)
        if pupil is None:
            results = results_of(assignment, {}, {})
        else:
            _require_pupil(names, pupil)
            results = results_of(
                assignment, {pupil: names[pupil]}, practice.work_on(db, assignment.id, pupil)
            )
    tasks = [Given(task, FromAssignment(code, pupil, place)) for place, task in enumerate(results.tasks)]
    animals, profile = {key: animal_of(key, chosen.get(key)) for key in names}, None
    if pupil is not None:
        backlog.catch_up(school.keeper, assignment.class_id)
        profile = school.keeper.pupils([pupil]).get(pupil)
    return Opened(names, results, None if names and pupil is None else tasks, animals, profile)


def answer(school: School, ticket: Ticket, expression: str) -> tuple[Judged, list[Method]]:
    """With the hand's other methods, if it is right."""
    task = _redeem(school, ticket)
    judged = task.judge(expression)
    right = judged.verdict == "correct"
    if judged.verdict != "unreadable":
        _note(school, ticket, task, Work(wrong=int(not right), solved=right, expression=judged.expression))
    # A pupil's own answer gives nothing away, but the other methods would.
    methods = task.methods() if right and isinstance(task, HandTask) and not _in_play(school, task) else []
    return judged, [method for method in methods if method != judged.method]


def call_no_solution(school: School, ticket: Ticket) -> Judged:
    task = _redeem(school, ticket)
    if not (isinstance(task, HandTask) and task.calls):
        raise Refusal("no_calls", Text("Every hand in this game has a solution."))
    _require_not_in_play(school, task)
    judged = task.judge_call()
    _note(
        school,
        ticket,
        task,
        Work(solved=True) if judged.verdict == "correct" else Work(wrong=1, wrong_call=True),
    )
    return judged


def hints(school: School, ticket: Ticket, count: int) -> list[Text]:
    task = _redeem(school, ticket)
    _require_not_in_play(school, task)
    _note(school, ticket, task, Work(hints=count))
    return task.hints()[:count]


def _redeem(school: School, ticket: Ticket) -> Task:
    if isinstance(ticket, FromLadder):
        return school.loop.aside(ladder.deal, ticket.level, ticket.seed)
    if isinstance(ticket, FromSet):
        tasks = [given.task for given in puzzle_set(ticket.id)]
    else:
        with school.database.reading() as db:
            tasks = tasks_of(_admit(db, ticket))
    if ticket.place >= len(tasks):
        raise no_such_source()
    return tasks[ticket.place]


def _note(school: School, ticket: Ticket, task: Task, more: Work) -> None:
    if not isinstance(ticket, FromAssignment) or ticket.pupil is None:
        return
    # A hand's rating is remembered, so no room waits for the solver while this holds the writer.
    school.loop.aside(entry_of_work, task, Work(wrong=1, solved=True), None)
    with school.database.writing() as db:
        assignment = _admit(db, ticket)  # again, since the teacher may have closed it or erased the pupil
        before = practice.work_on(db, assignment.id, ticket.pupil).get((ticket.pupil, ticket.place), Work())
        if before.then(more) == before:
            return
        key, age = (
            (assignment.id, ticket.pupil, ticket.place),
            classes.find_class(db, assignment.class_id or 0).age,
        )
        practice.add_work(db, *key, more)
        old, new = entry_of_work(task, before, age), entry_of_work(task, before.then(more), age)
        if new != old:
            ledger.adding([ledger.practice_line(*key, encode(new), utc_now(), amends=old != NOTHING)])(db)


def _admit(db: Connection, ticket: FromAssignment) -> Assignment:
    """Where there are names, nothing is judged or hinted but on a pupil's record."""
    assignment = _find_open(db, ticket.code)
    names = names_for(db, assignment)
    if names or ticket.pupil is not None:
        _require_pupil(names, ticket.pupil)
    return assignment


def _find_open(db: Connection, code: str) -> Assignment:
    assignment = practice.find_assignment(db, code)
    if assignment is None:
        raise no_such_assignment()
    if assignment.closed:
        raise Refusal("closed", Text("Your teacher has closed this practice."))
    return assignment


def _require_pupil(names: dict[int, str], pupil: int | None) -> None:
    if pupil is None:
        raise Refusal("no_such_pupil", Text("Open this practice again, and tap your name."))
    if pupil not in names:
        raise Refusal("no_such_pupil", Text("That name is not on the class list."))


def _in_play(school: School, task: Task) -> bool:
    in_play = school.rooms.in_play()
    if isinstance(task, HandTask):
        return task.values in in_play.hands or task.values in secret_hands(school)
    return any(
        (each.given, each.target) == (task.puzzle.given, task.puzzle.target) for each in in_play.puzzles
    )


def _require_not_in_play(school: School, task: Task) -> None:
    if _in_play(school, task):
        raise Refusal("in_play", Text("A class is playing this one right now, so help must wait."))
