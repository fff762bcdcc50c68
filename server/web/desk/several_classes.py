"""A list of several classes: its preview, and saving it."""

from typing import Annotated, Any

from flask import Blueprint
from msgspec import Meta, Struct, field, to_builtins

from ...game.reading import Id
from ...rosters import WhichColumn
from ...services import several_classes
from ..access import desk
from ..site import body, words
from .lists import Listed, allow_a_list, uploaded

blueprint = Blueprint("several_classes", __name__)

MOST_CLASSES = 200


class ListedClass(Struct):
    name: str = ""
    pupils: list[Listed] = field(default_factory=list)
    id: Id | None = None
    teachers: list[Id] = field(default_factory=list)


class Several(Struct):
    classes: Annotated[list[ListedClass], Meta(min_length=1, max_length=MOST_CLASSES)]


@blueprint.post("/api/class-lists/several")
def preview() -> dict[str, Any]:
    """The form of `/api/class-lists`, with perhaps one or two of `class_column`."""
    source, form = uploaded()
    choices = form.getlist("column", int), form.getlist("class_column", int), form.get("encoding")
    try:
        lists = several_classes.read_lists(desk(), source, *choices)
    except WhichColumn as refusal:
        question = {"problem": refusal.code, "message": words(refusal.reason)}
        return question | {"classes": [], "columns": to_builtins(refusal.columns)}
    return {
        "classes": [
            {"name": each.name, "pupils": to_builtins(each.pupils), "left_out": each.left_out}
            | {"doubt": each.doubt and words(each.doubt)}
            for each in lists.classes
        ],
        "columns": to_builtins(lists.columns),
        "name_columns": lists.name_columns,
        "class_columns": lists.class_columns,
        "left_out": lists.left_out,
    }


@blueprint.post("/api/classes/several")
def save() -> tuple[dict[str, Any], int]:
    allow_a_list()
    lists = [
        several_classes.Listed(each.name, [pupil.line() for pupil in each.pupils], each.id, each.teachers)
        for each in body(Several).classes
    ]
    return {"classes": several_classes.save_lists(desk(), lists)}, 201
