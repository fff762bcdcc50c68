"""Practice for pupils: public, with no room, and no help with whatever a room is playing."""

import time
from random import Random
from typing import Annotated, Any

from flask import Blueprint, request
from msgspec import Meta, Struct, to_builtins

from ...course import ladder, puzzle_sets
from ...course.tasks import HandTask, Task
from ...maths.methods import method_view
from ...reports.practice import mark_of, tasks_of
from ...rooms.limits import Allowance
from ...store import practice, rooms
from ...store.practice import Work
from ...text import Refusal, Text
from ..pages import page
from ..site import body, site, words
from .assignments import practice_title
from .tickets import Assigned, Dealt, FromSet, Ticket, open_assignment, redeem, require_pupil, set_tasks

blueprint = Blueprint("practice", __name__)

_STYLES = "cards", "pad", "reveal", "puzzle", "tablet", "practice"
# For each address, which a whole school may share.
_requests = Allowance(a_second=50, burst=500, monotonic=time.monotonic)


class NextHand(Struct):
    standing: Annotated[int, Meta(ge=0, le=ladder.TOP)] = 0
    last: ladder.Outcome | None = None
    seen: Annotated[tuple[tuple[int, ...], ...], Meta(max_length=20)] = ()


class Attempt(Struct):
    ticket: Ticket
    expression: str = ""
    no_solution: bool = False


class Asking(Struct):
    ticket: Ticket
    hints: Annotated[int, Meta(ge=1, le=3)] = 1


@blueprint.before_request
def keep_a_pace() -> None:
    if not _requests.take(request.remote_addr):
        raise Refusal("too_fast", Text("Wait a moment, then try again."))


@blueprint.get("/practice")
@blueprint.get("/practice/<code>")
def practice_page(code: str | None = None) -> str:
    sets = [{"id": each.id, "title": words(each.title), "tasks": len(each.puzzles)} for each in puzzle_sets()]
    levels = [words(title) for title, _ in ladder.LEVELS]
    return page("practice", *_STYLES, assignment=code, sets=sets, levels=levels, rungs=ladder.RUNGS)


@blueprint.post("/api/practice/hands")
def next_hand() -> dict[str, Any]:
    asked = body(NextHand)
    standing = ladder.after(asked.standing, asked.last) if asked.last else asked.standing
    avoid = site().school.hands_in_play() | {tuple(sorted(values)) for values in asked.seen}
    level = standing // ladder.RUNGS
    seed = ladder.fresh_seed(level, Random(), avoid)
    return {"standing": standing, "task": _offer(ladder.deal(level, seed), Dealt(level, seed))}


@blueprint.get("/api/practice/puzzles/<set_id>")
def puzzle_set(set_id: str) -> dict[str, Any]:
    return {"tasks": [_offer(task, FromSet(set_id, place)) for place, task in enumerate(set_tasks(set_id))]}


@blueprint.get("/api/practice/assignments/<code>")
def assignment(code: str) -> dict[str, Any]:
    """For a class it gives the names, and the tasks only once `pupil` says whose they are."""
    pupil = request.args.get("pupil", type=int)
    with site().engine.connect() as db:
        found = open_assignment(db, code)
        pupils = [{"id": p.id, "name": p.name} for p in rooms.class_pupils(db, found.class_id).values()]
        reply = {"title": practice_title(found), "pupils": pupils, "tasks": None}
        if pupil is None and pupils:
            return reply
        if pupil is not None:
            require_pupil(db, found, pupil)
        done = practice.work_on(db, found.id, pupil_id=pupil or 0)
    tasks = []
    for place, task in enumerate(tasks_of(found)):
        work = done.get((pupil or 0, place), Work())
        progress = {"hints": work.hints, "solved": work.solved, "mark": mark_of(work)}
        tasks.append(_offer(task, Assigned(code, pupil, place)) | progress)
    return reply | {"tasks": tasks}


@blueprint.post("/api/practice/answer")
def answer() -> dict[str, Any]:
    attempt = body(Attempt)
    with site().engine.begin() as db:
        held = redeem(db, attempt.ticket)
        task = held.task
        if not attempt.no_solution:
            judged = task.judge(attempt.expression)
        elif isinstance(task, HandTask) and task.calls:
            _require_not_in_play(task)
            judged = task.judge_call()
        else:
            raise Refusal("no_calls", Text("Every hand in this game has a solution."))
        right = judged.verdict == "correct"
        if judged.verdict != "unreadable":
            held.note(db, Work(wrong=int(not right), solved=right, expression=judged.expression or None))
    # A pupil's own answer gives nothing away, but the other methods would.
    others = task.methods() if right and isinstance(task, HandTask) and not _in_play(task) else []
    return {
        "verdict": judged.verdict,
        "message": words(judged.reason),
        "expression": judged.expression,
        "method": judged.method and method_view(judged.method),
        "others": [method_view(method) for method in others if method != judged.method],
    }


@blueprint.post("/api/practice/hints")
def hints() -> dict[str, Any]:
    asking = body(Asking)
    with site().engine.begin() as db:
        held = redeem(db, asking.ticket)
        _require_not_in_play(held.task)
        held.note(db, Work(hints=asking.hints))
    return {"hints": list(map(words, held.task.hints()[: asking.hints]))}


def _offer(task: Task, ticket: Ticket) -> dict[str, Any]:
    return task.view() | {"ticket": to_builtins(ticket)}


def _in_play(task: Task) -> bool:
    school = site().school
    if isinstance(task, HandTask):
        return task.values in school.hands_in_play()
    raced = (
        game.settings.puzzles[hand.dealt.puzzle].puzzle
        for game in (room.state.game for room in school.live.values())
        for hand in game.live_hands()
        if hand.dealt.puzzle is not None and not hand.closed
    )
    return any((puzzle.given, puzzle.target) == (task.puzzle.given, task.puzzle.target) for puzzle in raced)


def _require_not_in_play(task: Task) -> None:
    if _in_play(task):
        raise Refusal("in_play", Text("A class is playing this one right now, so help must wait."))
