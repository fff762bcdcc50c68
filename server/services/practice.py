"""Practice for pupils: with no room, and no help with whatever a room is playing.

A `visitor` is the pupil who is signed in with their keycard, if any is.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from ..course import ladder, puzzle_sets
from ..course.sources import no_such_source
from ..course.tasks import HandTask, Judged, Task, puzzle_tasks
from ..course.tickets import AtLevel, FromAssignment, FromLadder, FromSet, Ticket
from ..levels import backlog
from ..levels.entries import NOTHING, encode, entry_of_work
from ..levels.keepsakes import animal_of
from ..levels.profile import Profile
from ..maths.methods import Method
from ..reports.at_level import hands_at_level
from ..reports.practice import Results, is_done, task_of, tasks_of
from ..rooms.keycard_joining import keycard_needed
from ..store import classes, homework, keycards, ledger, practice, profiles
from ..store.database import utc_now
from ..store.practice import Assignment, Work
from ..text import Refusal, Text
from . import levelled
from .assignments import names_for, no_such_assignment
from .practice_results import has_finished, load_results
from .school import School
from .withheld import withheld


class Given(NamedTuple):
    task: Task
    ticket: Ticket


class Opened(NamedTuple):
    names: dict[int, str]
    results: Results  # of the pupil who asked, or of nobody
    tasks: list[Given] | None  # none until a pupil of the class says who they are
    animals: dict[int, str]
    profile: Profile | None
    needs_keycard: bool


def next_hand(
    school: School, standing: int, last: ladder.Outcome | None, seen: Iterable[Iterable[int]]
) -> tuple[int, Given]:
    """Where the last hand leaves the pupil, and a hand for that level."""
    standing = ladder.after(standing, last) if last else standing
    level = standing // ladder.RUNGS
    avoid = withheld(school).hands | {tuple(sorted(values)) for values in seen}
    ticket = FromLadder(level, school.loop.aside(ladder.fresh_seed, level, Random(), avoid))
    return standing, Given(_redeem(school, ticket), ticket)


def puzzle_set(set_id: str) -> list[Given]:
    for each in puzzle_sets():
        if each.id == set_id:
            return [
                Given(task, FromSet(set_id, place)) for place, task in enumerate(puzzle_tasks(each.puzzles))
            ]
    raise no_such_source()


def open_assignment(school: School, code: str, pupil: int | None, visitor: int | None = None) -> Opened:
    with school.database.reading() as db:
        assignment = _find_open(db, code)
        guarded, names = keycards.are_required(db, assignment.class_id), names_for(db, assignment)
        chosen = profiles.animals_in(db, assignment.class_id)
        if pupil is None:
            results = Results(assignment, tasks_of(assignment), [])
        else:
            _admit(db, code, pupil, visitor)
            results = load_results(db, assignment, {pupil: names[pupil]}, pupil)
    unnamed = pupil is None and not (names or guarded or assignment.chosen is not None or results.levelled)
    if guarded:
        names = {key: name for key, name in names.items() if key == pupil}
    tasks = [Given(task, FromAssignment(code, pupil, place)) for place, task in enumerate(results.tasks)]
    animals, profile = {key: animal_of(key, chosen.get(key)) for key in names}, None
    if pupil is not None:
        backlog.catch_up(school.keeper, assignment.class_id)
        profile = school.keeper.pupils([pupil]).get(pupil)
    return Opened(names, results, tasks if unnamed or pupil is not None else None, animals, profile, guarded)


def carry_on(school: School, code: str | None, pupil: int, visitor: int | None) -> levelled.Run:
    """With the hands at their level that were set, or with no `code` their own."""
    with school.database.reading() as db:
        assignment = _admit_to_levelled(db, code, pupil, visitor)
    return levelled.carry_on(school, assignment, pupil)


def answer(
    school: School, ticket: Ticket, expression: str, visitor: int | None = None, again: bool = False
) -> tuple[Judged, list[Method]]:
    """With the hand's other methods, if it is right. `again`: it was sent before, and may have counted."""
    task = _redeem(school, ticket, visitor)
    judged = task.judge(expression)
    right = judged.verdict == "correct"
    if judged.verdict != "unreadable":
        _note(
            school,
            ticket,
            task,
            Work(wrong=int(not right), solved=right, expression=judged.expression),
            visitor,
            again,
        )
    # A pupil's own answer gives nothing away, but the other methods would.
    methods = []
    if right and isinstance(task, HandTask) and not _in_play(school, ticket, task, visitor):
        methods = task.methods()
    return judged, [method for method in methods if method != judged.method]


def call_no_solution(
    school: School, ticket: Ticket, visitor: int | None = None, again: bool = False
) -> Judged:
    task = _redeem(school, ticket, visitor)
    if not (isinstance(task, HandTask) and task.calls):
        raise Refusal("no_calls", Text("Every hand in this game has a solution."))
    _require_not_in_play(school, ticket, task, visitor)
    judged = task.judge_call()
    _note(
        school,
        ticket,
        task,
        Work(solved=True) if judged.verdict == "correct" else Work(wrong=1, wrong_call=True),
        visitor,
        again,
    )
    return judged


def hints(school: School, ticket: Ticket, count: int, visitor: int | None = None) -> list[Text]:
    task = _redeem(school, ticket, visitor)
    _require_not_in_play(school, ticket, task, visitor)
    _note(school, ticket, task, Work(hints=count), visitor)
    return task.hints()[:count]


def _redeem(school: School, ticket: Ticket, visitor: int | None = None) -> Task:
    if isinstance(ticket, FromLadder):
        return school.loop.aside(ladder.deal, ticket.level, ticket.seed)
    if isinstance(ticket, AtLevel):
        with school.database.reading() as db:
            assignment = _admit_to_levelled(db, ticket.code, ticket.pupil, visitor)
            return task_of(levelled.load_hand(db, assignment, ticket.pupil, ticket.hand))
    if isinstance(ticket, FromSet):
        tasks = [given.task for given in puzzle_set(ticket.id)]
    else:
        with school.database.reading() as db:
            tasks = tasks_of(_admit(db, ticket.code, ticket.pupil, visitor))
    if ticket.place >= len(tasks):
        raise no_such_source()
    return tasks[ticket.place]


def _note(
    school: School, ticket: Ticket, task: Task, more: Work, visitor: int | None, again: bool = False
) -> None:
    if not isinstance(ticket, FromAssignment | AtLevel) or (pupil := ticket.pupil) is None:
        return
    # A hand's rating is remembered, so no room waits for the solver while this holds the writer.
    school.loop.aside(entry_of_work, task, Work(wrong=1, solved=True), None)

    # They are admitted again, since the teacher may have closed it or erased the pupil.
    def add(db: Connection) -> None:
        if isinstance(ticket, AtLevel):
            assignment = _admit_to_levelled(db, ticket.code, pupil, visitor)
            one_more_done = levelled.add_work(db, assignment, pupil, ticket.hand, more, again)
        else:
            assignment = _admit(db, ticket.code, pupil, visitor)
            one_more_done = _add_work(db, assignment, pupil, ticket.place, task, more, again)
        if assignment and one_more_done and has_finished(db, assignment, pupil):
            homework.hand_in(db, assignment.id, pupil, utc_now())

    school.database.write(f"pupil {pupil}", add)


def _add_work(
    db: Connection, assignment: Assignment, pupil: int, place: int, task: Task, more: Work, again: bool
) -> bool:
    """Whether that makes the task done."""
    before = practice.work_on(db, assignment.id, pupil).get((pupil, place), Work())
    if (after := before.then(more)) == before or (again and levelled.ends_with(before, more)):
        return False
    key, age = (assignment.id, pupil, place), classes.find_class(db, assignment.class_id or 0).age
    practice.add_work(db, *key, more)
    old, new = entry_of_work(task, before, age), entry_of_work(task, after, age)
    if new != old:
        ledger.adding([ledger.practice_line(*key, encode(new), utc_now(), amends=old != NOTHING)])(db)
    return is_done(after) and not is_done(before)


def _admit(db: Connection, code: str, pupil: int | None, visitor: int | None) -> Assignment:
    """Where there are names, nothing is judged or hinted but on a pupil's record."""
    assignment = _find_open(db, code)
    if (visitor is None or pupil != visitor) and keycards.are_required(db, assignment.class_id):
        raise keycard_needed()
    names = names_for(db, assignment)
    if names or pupil is not None:
        _require_pupil(names, pupil)
    return assignment


def _admit_to_levelled(
    db: Connection, code: str | None, pupil: int, visitor: int | None
) -> Assignment | None:
    if code is None:
        if pupil != visitor:
            raise keycard_needed()
        return None
    assignment = _admit(db, code, pupil, visitor)
    if not hands_at_level(assignment.source):
        raise no_such_source()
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
        raise classes.no_such_pupil()


def _in_play(school: School, ticket: Ticket, task: Task, visitor: int | None) -> bool:
    in_play = withheld(school, ticket.code if isinstance(ticket, FromAssignment | AtLevel) else None, visitor)
    if isinstance(task, HandTask):
        return task.values in in_play.hands
    return any(
        (each.given, each.target) == (task.puzzle.given, task.puzzle.target) for each in in_play.puzzles
    )


def _require_not_in_play(school: School, ticket: Ticket, task: Task, visitor: int | None) -> None:
    if _in_play(school, ticket, task, visitor):
        raise Refusal("in_play", Text("A class is playing this one right now, so help must wait."))
