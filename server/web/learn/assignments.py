"""Setting practice and homework for a class, and seeing how it went."""

from datetime import date
from typing import Annotated

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct, field

from ...bad_requests import missing
from ...game.reading import Id
from ...reports.clock import today
from ...reports.practice import PupilResults, Results
from ...services import assignments
from ...services.classes import find_class
from ..access import desk
from ..desk.common import ID
from ..network import origins_here
from ..pages import desk_page
from ..reach import public_origin
from ..site import Json, body, timestamp
from .common import asked_class, class_list, in_words

blueprint = Blueprint("assignments", __name__)

_OF_WORK = "hints", "wrong", "solved", "expression"
_FOLLOWED = 12  # pieces of homework


class NewAssignment(Struct):
    source: Annotated[str, Meta(max_length=40)]
    class_id: Id | None = field(default=None, name="class")
    pupil: Id | None = None
    pupils: list[Id] | None = None
    due: date | None = None


class Changing(Struct):
    closed: bool | None = None
    due: date | None = None


@blueprint.get("/teacher/course/practice")
def assignments_page() -> str:
    game = request.args.get("game")
    source = f"game:{game}" if game else request.args.get("source", "")
    groups, class_id = assignments.choices(desk(), source, asked_class())
    data = in_words({"groups": groups, "source": source, "class": class_id})
    data |= {"public": public_origin(origins_here()), "followed": _FOLLOWED}
    return desk_page("assignments", "setup", "learn", "homework", classes=class_list(desk()), **data)


@blueprint.get(f"/teacher/classes/<{ID}:class_id>/homework")
def homework_page(class_id: int) -> ResponseReturnValue:
    find_class(desk(), class_id)
    return redirect(f"/teacher/course/practice?class={class_id}&homework")


@blueprint.get("/teacher/course/practice/<code>")
def assignment_page(code: str) -> str:
    data = in_words(_summary(assignments.results(desk(), code)))
    return desk_page("assignment", "learn", "practice-results", classes=class_list(desk()), **data)


@blueprint.get("/api/assignments")
def list_assignments() -> Json:
    found, names = (
        assignments.class_practice(desk(), asked_class()),
        assignments.pupils(desk(), asked_class()),
    )
    pupils = [{"id": key, "name": name} for key, name in names.items()]
    return in_words({"assignments": list(map(_summary, found)), "pupils": pupils, "today": today()})


@blueprint.post("/api/assignments")
def add_assignment() -> tuple[Json, int]:
    own, new = desk(), body(NewAssignment)
    code = assignments.set_practice(own, new.source, new.class_id, new.pupil, new.pupils, new.due)
    return {"code": code}, 201


@blueprint.get(f"/api/classes/<{ID}:class_id>/homework")
def list_homework(class_id: int) -> Json:
    listed = [
        _summary(results) | {"results": [_progress(results, pupil) for pupil in results.pupils]}
        for results in assignments.class_homework(desk(), class_id, _FOLLOWED)
    ]
    return in_words({"today": today(), "homework": listed})


@blueprint.get("/api/assignments/<code>")
def read_assignment(code: str) -> Json:
    results = assignments.results(desk(), code)
    details = {
        "results": [_progress(results, pupil) | _pupil(pupil) for pupil in results.pupils],
        "labels": [task.label for task in results.tasks] or [""] * results.count,
        "court_cards": results.court_cards,
        "hardest": [{"label": task.label, "pupils": stuck} for task, stuck in results.hardest()],
        "marks": [{"id": mark} | symbol._asdict() for mark, symbol in results.symbols.items()],
    }
    return in_words(_summary(results) | details)


@blueprint.patch("/api/assignments/<code>")
def close_assignment(code: str) -> Json:
    own, change = desk(), body(Changing)
    if change.due:
        assignments.move_due_date(own, code, change.due)
    elif change.closed is None:
        raise missing("closed")
    if change.closed is not None:
        assignments.close_assignment(own, code, change.closed)
    return {}


@blueprint.delete("/api/assignments/<code>")
def drop_assignment(code: str) -> Json:
    assignments.drop_assignment(desk(), code)
    return {}


def _summary(results: Results) -> Json:
    assignment, alone = results.assignment, results.only_for
    return {
        "code": assignment.code,
        "title": results.title,
        "class": assignment.class_id,
        "pupil": alone and {"id": alone.id, "name": alone.name},
        "closed": assignment.closed,
        "set_at": timestamp(assignment.set_at),
        "due": assignment.due_on,
        "for_chosen": assignment.chosen is not None,
        "at_level": bool(results.levelled),
        "tasks": results.count,
        "pupils": len(results.pupils),
        "started": results.started,
        "finished": results.finished,
    }


def _progress(results: Results, pupil: PupilResults) -> Json:
    return {
        "id": pupil.id,
        "name": pupil.name,
        "solved": pupil.solved,
        "done": pupil.done,
        "started": pupil.started,
        "finished": pupil.finished,
        "finished_at": pupil.finished_at and timestamp(pupil.finished_at),
        "late": results.is_late(pupil),
    }


def _pupil(pupil: PupilResults) -> Json:
    return {
        "labels": pupil.labels,
        "wrong_calls": [place for place, work in enumerate(pupil.work) if work.wrong_call],
        "work": [
            {key: getattr(work, key) for key in _OF_WORK} | {"mark": mark}
            for work, mark in zip(pupil.work, pupil.marks, strict=True)
        ],
    }
