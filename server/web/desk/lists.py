"""Previewing a class list before it is saved."""

from typing import Any

from flask import Blueprint, request
from msgspec import Struct, to_builtins
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from ...rosters import MAX_BYTES, WhichColumn, WhichSheet
from ...rosters.rows import too_large
from ...services.class_lists import compare_list, look_alikes, read_list
from ...services.class_steps import Line
from ...text import Refusal
from ..access import desk
from ..site import body, words
from .common import ID

blueprint = Blueprint("lists", __name__)

_FORM_OVERHEAD = 16_000


class Listed(Struct):
    name: str
    team: str | None = None
    namesake: bool = False

    def line(self, namesake: bool = False) -> Line:
        return Line(self.name, self.team, self.namesake or namesake)


class Draft(Struct):
    pupils: list[Listed]


def allow_a_list() -> None:
    request.max_content_length = request.max_form_memory_size = MAX_BYTES + _FORM_OVERHEAD


def uploaded() -> tuple[bytes | str, MultiDict[str, str]]:
    """The list, and the rest of its form."""
    allow_a_list()
    try:
        form, file = request.form, request.files.get("file")
    except RequestEntityTooLarge:
        raise too_large() from None
    return form.get("text", "") if file is None else file.read(), form


@blueprint.post("/api/class-lists")
def preview() -> dict[str, Any]:
    """A form with `file` or `text`, and perhaps `sheet`, `encoding` and one or two of `column`."""
    source, form = uploaded()
    choices = form.getlist("column", int), form.get("sheet"), form.get("encoding")
    try:
        return dict(to_builtins(read_list(desk(), source, *choices)))
    except WhichColumn as refusal:
        return _question(refusal) | {
            "columns": to_builtins(refusal.columns),
            "rest": to_builtins(refusal.rest),
        }
    except WhichSheet as refusal:
        return _question(refusal) | {"sheets": refusal.sheets}


@blueprint.post(f"/api/classes/<{ID}:class_id>/pupils/preview")
def compare(class_id: int) -> dict[str, Any]:
    allow_a_list()
    own, lines = desk(), [pupil.line() for pupil in body(Draft).pupils]
    found = compare_list(own, class_id, lines)
    return {
        "known": [each and each._asdict() | {"team": each.team and words(each.team)} for each in found],
        "alike": look_alikes(own, class_id, lines, found),
    }


def _question(refusal: Refusal) -> dict[str, Any]:
    """A preview with no pupils yet, which a choice of column or sheet may settle."""
    return {"pupils": [], "problem": refusal.code, "message": words(refusal.reason)}
