"""Practice for pupils, who need sign in only where their class requires keycards."""

import time
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

from flask import Blueprint, request
from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from ...course import ladder, puzzle_sets
from ...course.tasks import HandTask
from ...course.tickets import AtLevel, FromAssignment, Ticket
from ...game.reading import Id
from ...game.settings import answering_at
from ...levels.profile import Profile
from ...limits import Allowance
from ...maths.methods import method_view
from ...reports.practice import Results, task_of
from ...services import practice
from ...text import Refusal, Text
from ..pages import page
from ..rooms import guessing_at
from ..site import Json, body, school, words
from ..visiting import visitor

blueprint = Blueprint("practice", __name__)

_STYLES = "cards", "pad", "reveal", "puzzle", "tablet", "practice", "levelled"
# For each address, which a whole school may share.
_requests = Allowance(a_second=50, burst=500, monotonic=time.monotonic)


class NextHand(Struct):
    standing: Annotated[int, Meta(ge=0, le=ladder.TOP)] = 0
    last: ladder.Outcome | None = None
    seen: Annotated[tuple[tuple[int, ...], ...], Meta(max_length=20)] = ()


class Answering(Struct):
    ticket: Ticket
    expression: str = ""
    no_solution: bool = False
    again: bool = False  # the last try at sending it got no verdict


class Asking(Struct):
    ticket: Ticket
    hints: Annotated[int, Meta(ge=1, le=3)] = 1


class CarryingOn(Struct):
    pupil: Id
    code: str | None = None


@blueprint.before_request
def limit_the_rate() -> None:
    if not _requests.take(request.remote_addr):
        raise Refusal("too_fast", Text("Wait a moment, then try again."))


@blueprint.get("/practice")
@blueprint.get("/practice/<code>")
def practice_page(code: str | None = None) -> str:
    sets = [{"id": each.id, "title": words(each.title), "tasks": len(each.puzzles)} for each in puzzle_sets()]
    levels = [words(title) for title, _ in ladder.LEVELS]
    return page("practice", *_STYLES, assignment=code, sets=sets, levels=levels, rungs=ladder.RUNGS)


@blueprint.post("/api/practice/hands")
def next_hand() -> Json:
    asked = body(NextHand)
    standing, given = practice.next_hand(school(), asked.standing, asked.last, asked.seen)
    return {"standing": standing, "task": _view(given)}


@blueprint.get("/api/practice/puzzles/<set_id>")
def puzzle_set(set_id: str) -> Json:
    return {"tasks": list(map(_view, practice.puzzle_set(set_id)))}


@blueprint.get("/api/practice/assignments/<code>")
def assignment(code: str) -> Json:
    """For a class it gives the names, and the tasks only once `pupil` says whose they are."""
    with _counting_guesses(code):
        opened = practice.open_assignment(school(), code, request.args.get("pupil", type=int), visitor())
    names, results, tasks, animals, profile, needs_keycard = opened
    return {
        "title": words(results.title),
        "pupils": [{"id": key, "name": name, "animal": animals[key]} for key, name in names.items()],
        "cards_required": needs_keycard,
        "levelled": results.levelled,
        "due": results.assignment.due_on and results.assignment.due_on.isoformat(),
        "own": profile and _own(profile),
        "tasks": tasks
        and [_view(given, profile) | _progress(results, place) for place, given in enumerate(tasks)],
    }


@blueprint.post("/api/practice/levelled")
def levelled_hand() -> Json:
    asked = body(CarryingOn)
    with _counting_guesses(asked.code):
        hand, marks, profile = practice.carry_on(school(), asked.code, asked.pupil, visitor())
    task = hand and _view(practice.Given(task_of(hand), AtLevel(asked.code, asked.pupil, hand.id)), profile)
    effort = hand and {"hints": hand.work.hints, "wrong": hand.work.wrong, "solved": False}
    return {"task": task, "effort": effort, "marks": marks, "own": _own(profile)}


@blueprint.post("/api/practice/answer")
def answer() -> Json:
    sent = body(Answering)
    with _counting_guesses(_code_of(sent.ticket)):
        judged, others = (
            (practice.call_no_solution(school(), sent.ticket, visitor(), sent.again), [])
            if sent.no_solution
            else practice.answer(school(), sent.ticket, sent.expression, visitor(), sent.again)
        )
    return {
        "verdict": judged.verdict,
        "message": words(judged.reason),
        "expression": judged.expression,
        "method": judged.method and method_view(judged.method),
        "working": judged.working and method_view(judged.working),
        "others": list(map(method_view, others)),
    }


@blueprint.post("/api/practice/hints")
def hints() -> Json:
    asking = body(Asking)
    with _counting_guesses(_code_of(asking.ticket)):
        given = practice.hints(school(), asking.ticket, asking.hints, visitor())
    return {"hints": list(map(words, given))}


def _counting_guesses(code: str | None) -> AbstractContextManager[None]:
    return nullcontext() if code is None else guessing_at(code, "no_such_assignment")


def _code_of(ticket: Ticket) -> str | None:
    return ticket.code if isinstance(ticket, FromAssignment | AtLevel) else None


def _view(given: practice.Given, profile: Profile | None = None) -> Json:
    """Where the way of answering is open, young pupils get the pad that they know from their games."""
    task = given.task
    if profile and isinstance(task, HandTask) and task.entry == "either":
        task = replace(task, **answering_at(profile.age))
    return task.view() | {"ticket": to_builtins(given.ticket)}


def _own(profile: Profile) -> Json:
    """Not their level, since anybody who has the code can tap a name."""
    kept = {key: getattr(profile, key) for key in ("animal", "card_back", "stars")}
    return kept | {"support": profile.support_view()}


def _progress(results: Results, place: int) -> Json:
    if not results.pupils:
        return {"hints": 0, "solved": False, "mark": "untried"}
    work, mark = results.pupils[0].work[place], results.pupils[0].marks[place]
    return {key: getattr(work, key) for key in ("hints", "solved", "called", "wrong_call")} | {"mark": mark}
