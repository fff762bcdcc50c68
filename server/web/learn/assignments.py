"""Setting practice for a class, and seeing how it went."""

from typing import Annotated

from flask import Blueprint, request
from msgspec import Meta, Struct, field

from ...game.reading import Id
from ...reports.practice import PupilResults, Results
from ...services import assignments
from ..access import desk
from ..pages import desk_page
from ..site import body, timestamp
from .common import Json, asked_class, class_list, in_words

blueprint = Blueprint("assignments", __name__)

_OF_WORK = "hints", "wrong", "solved", "expression"


class NewAssignment(Struct):
    source: Annotated[str, Meta(max_length=40)]
    class_id: Id | None = field(default=None, name="class")
    pupil: Id | None = None


class Closing(Struct):
    closed: bool


@blueprint.get("/teacher/course/practice")
def assignments_page() -> str:
    game = request.args.get("game")
    source = f"game:{game}" if game else request.args.get("source", "")
    groups, class_id = assignments.choices(desk(), source, asked_class())
    data = in_words({"groups": groups, "source": source, "class": class_id})
    return desk_page("assignments", "setup", "learn", classes=class_list(desk()), **data)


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
    return in_words({"assignments": list(map(_summary, found)), "pupils": pupils})


@blueprint.post("/api/assignments")
def add_assignment() -> tuple[Json, int]:
    own, new = desk(), body(NewAssignment)
    return {"code": assignments.set_practice(own, new.source, new.class_id, new.pupil)}, 201


@blueprint.get("/api/assignments/<code>")
def read_assignment(code: str) -> Json:
    results = assignments.results(desk(), code)
    details = {
        "results": list(map(_pupil, results.pupils)),
        "labels": [task.label for task in results.tasks],
        "court_cards": results.court_cards,
        "hardest": [{"label": task.label, "pupils": stuck} for task, stuck in results.hardest()],
        "marks": [{"id": mark} | symbol._asdict() for mark, symbol in results.symbols.items()],
    }
    return in_words(_summary(results) | details)


@blueprint.patch("/api/assignments/<code>")
def close_assignment(code: str) -> Json:
    assignments.close_assignment(desk(), code, body(Closing).closed)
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
        "tasks": len(results.tasks),
        "pupils": len(results.pupils),
        "started": results.started,
        "finished": results.finished,
    }


def _pupil(pupil: PupilResults) -> Json:
    return {
        "id": pupil.id,
        "name": pupil.name,
        "solved": pupil.solved,
        "wrong_calls": [place for place, work in enumerate(pupil.work) if work.wrong_call],
        "work": [
            {key: getattr(work, key) for key in _OF_WORK} | {"mark": mark}
            for work, mark in zip(pupil.work, pupil.marks, strict=True)
        ],
    }
