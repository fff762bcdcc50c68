"""The new school year, the classes of past years, and leavers."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct, field, to_builtins

from ...game.reading import Id
from ...services import leavers, new_year, past_classes, teachers, year_preview
from ...services.class_steps import Line
from ..access import desk
from ..pages import desk_page
from ..site import Json, body, timestamp
from ..whose import name_of
from .lists import Listed, allow_a_list
from .several_classes import MOST_CLASSES

blueprint = Blueprint("years", __name__)


class NewList(Struct):
    name: str
    pupils: list[Listed]


class NewLists(Struct):
    classes: Annotated[list[NewList], Meta(max_length=MOST_CLASSES)]


class Placed(Struct):
    name: str
    pupil: Id | None  # It has no default, so that no line is taken for a new child unasked.
    team: str | None = None


class NewClass(Struct):
    name: str
    pupils: list[Placed]
    age: Annotated[int, Meta(ge=5, le=14)] | None = None
    teachers: list[Id] = field(default_factory=list)


class NewYear(Struct):
    version: str
    classes: Annotated[list[NewClass], Meta(max_length=MOST_CLASSES)]
    ending: list[Id]


class LeaverRule(Struct):
    erase_after_days: Annotated[int, Meta(ge=1, le=3660)] | None


@blueprint.get("/teacher/school/year")
def year_page() -> str:
    started = new_year.last_started_at(desk())
    return desk_page("school-year", "classes", "school-year", started_at=started and timestamp(started))


@blueprint.post("/api/school-year/preview")
def preview() -> Json:
    desk().require_admin()
    allow_a_list()
    lists = [
        year_preview.NewList(each.name, [p.name for p in each.pupils]) for each in body(NewLists).classes
    ]
    found = year_preview.preview(desk(), lists)
    return {
        "version": found.version,
        "classes": [
            {"pupils": [line._asdict() for line in each.found], "age": each.age, "teachers": each.teachers}
            for each in found.proposals
        ],
        "old": [each._asdict() for each in found.old],
        "pupils": [
            {"id": p.id, "shown": p.shown, "class": p.class_id, "class_name": found.class_names[p.class_id]}
            | {"left_at": left_at and timestamp(left_at)}
            for p, left_at in found.pupils
        ],
        "teachers": [{"id": each.id, "name": name_of(each)} for each in teachers.colleagues(desk())],
    }


@blueprint.post("/api/school-year")
def start() -> tuple[Json, int]:
    desk().require_admin()
    allow_a_list()
    year = body(NewYear)
    classes = [
        new_year.NewClass(
            each.name,
            [new_year.Placed(Line(p.name, p.team), p.pupil) for p in each.pupils],
            each.age,
            each.teachers,
        )
        for each in year.classes
    ]
    return to_builtins(new_year.start(desk(), new_year.Plan(year.version, classes, year.ending))), 201


@blueprint.get("/api/past-classes")
def list_past_classes() -> Json:
    past = past_classes.list_past_classes(desk())
    return {"classes": [each._asdict() | {"archived_at": timestamp(each.archived_at)} for each in past]}


@blueprint.get("/api/leavers")
def list_leavers() -> Json:
    found = leavers.list_leavers(desk())
    return {
        "erase_after_days": found.days,
        "leavers": [
            {"id": each.pupil.id, "shown": each.pupil.shown, "class": each.pupil.class_id}
            | {"class_name": each.class_name, "left_at": timestamp(each.left_at)}
            | {"erased_at": (when := found.erased_at(each)) and timestamp(when)}
            for each in found.listed
        ],
    }


@blueprint.patch("/api/leavers")
def set_leaver_rule() -> Json:
    desk().require_admin()
    leavers.keep_for(desk(), body(LeaverRule).erase_after_days)
    return list_leavers()
