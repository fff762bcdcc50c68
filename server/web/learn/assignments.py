"""Setting practice for a class, and seeing how it went."""

from random import Random
from typing import Annotated, Any

import msgspec
from flask import Blueprint, render_template, request
from msgspec import Meta, Struct, field
from sqlalchemy import Connection

from ...game.reading import Id
from ...reports.practice import Results, results_of
from ...store import history, practice, rooms
from ...store.practice import Assignment
from ...text import Refusal, Text
from ..access import teacher_only
from ..pages import desk_page
from ..site import body, site, timestamp
from .common import asked_class, class_list, require_class
from .sources import find_source, offered, title_of

blueprint = Blueprint("assignments", __name__)


class NewAssignment(Struct):
    source: Annotated[str, Meta(max_length=40)]
    class_id: Id | None = field(default=None, name="class")


class Closing(Struct):
    closed: bool


def find_assignment(db: Connection, code: str) -> Assignment:
    if found := practice.find_assignment(db, code):
        return found
    raise Refusal("no_such_assignment", Text("There is no practice with that code. Ask your teacher."))


@blueprint.get("/teacher/course/practice")
@teacher_only
def assignments_page() -> str:
    game, class_id = request.args.get("game"), asked_class()
    source = f"game:{game}" if game else request.args.get("source")
    with site().engine.connect() as db:
        groups = offered(db)
        if source and source.startswith("game:"):
            find_source(db, source, Random())
            title = title_of(source)
            groups.insert(0, {"title": title, "sources": [{"id": source, "title": title}]})
            class_id = class_id or history.find_game(db, int(source.partition(":")[2])).class_id
    data = {"groups": groups, "source": source, "class": class_id, "classes": class_list()}
    return desk_page("assignments", "setup", "learn", **data)


@blueprint.get("/teacher/course/practice/<code>")
@teacher_only
def assignment_page(code: str) -> str:
    with site().engine.connect() as db:
        results = results_of(db, find_assignment(db, code))
        class_name = rooms.class_names(db).get(results.assignment.class_id or 0)
    return render_template(
        "learn/assignment.html",
        script="assignment",
        styles=("desk", "learn", "practice-results"),
        data=_summary(results) | {"class_name": class_name},
        results=results,
    )


@blueprint.get("/api/assignments")
@teacher_only
def list_assignments() -> dict[str, Any]:
    return {"assignments": list(map(_summary, practice_results(asked_class())))}


@blueprint.post("/api/assignments")
@teacher_only
def add_assignment() -> tuple[dict[str, Any], int]:
    new = body(NewAssignment)
    with site().engine.connect() as db:
        tasks, name = find_source(db, new.source, Random())
    with site().engine.begin() as db:
        require_class(db, new.class_id)
        code = practice.add_assignment(
            db, new.class_id, new.source, name, msgspec.json.encode(tasks).decode()
        )
    return {"code": code}, 201


@blueprint.get("/api/assignments/<code>")
@teacher_only
def read_assignment(code: str) -> dict[str, Any]:
    with site().engine.connect() as db:
        results = results_of(db, find_assignment(db, code))
    pupils = [
        {
            "id": pupil.id,
            "name": pupil.name,
            "solved": pupil.solved,
            "work": [work._asdict() | {"mark": m} for work, m in zip(pupil.work, pupil.marks, strict=True)],
        }
        for pupil in results.pupils
    ]
    return _summary(results) | {"results": pupils, "labels": [task.label for task in results.tasks]}


@blueprint.patch("/api/assignments/<code>")
@teacher_only
def close_assignment(code: str) -> dict[str, Any]:
    closed = body(Closing).closed
    with site().engine.begin() as db:
        practice.close_assignment(db, find_assignment(db, code).id, closed)
    return {}


@blueprint.delete("/api/assignments/<code>")
@teacher_only
def drop_assignment(code: str) -> dict[str, Any]:
    with site().engine.begin() as db:
        practice.drop_assignment(db, find_assignment(db, code).id)
    return {}


@blueprint.app_template_global()
def practice_results(class_id: int | None, pupil_id: int | None = None) -> list[Results]:
    """For `learn/practice_results.html`, which the reports include."""
    with site().engine.connect() as db:
        return [results_of(db, each, pupil_id) for each in practice.assignments_of(db, class_id)]


@blueprint.app_template_global()
def practice_title(assignment: Assignment) -> str:
    return title_of(assignment.source, assignment.name)


def _summary(results: Results) -> dict[str, Any]:
    assignment = results.assignment
    return {
        "code": assignment.code,
        "title": practice_title(assignment),
        "class": assignment.class_id,
        "closed": assignment.closed,
        "set_at": timestamp(assignment.set_at),
        "tasks": len(results.tasks),
        "pupils": len(results.pupils),
        "started": sum(pupil.started for pupil in results.pupils),
        "finished": sum(pupil.finished for pupil in results.pupils),
    }
