"""Previewing a class list before it is saved."""

from typing import Any

from flask import Blueprint, request
from msgspec import to_builtins
from werkzeug.exceptions import RequestEntityTooLarge

from ...rosters import MAX_BYTES, WhichColumn, WhichSheet, read_roster
from ...rosters.rows import too_large
from ...text import Refusal
from ..site import words

blueprint = Blueprint("lists", __name__)

_FORM_OVERHEAD = 16_000


def allow_a_list() -> None:
    request.max_content_length = request.max_form_memory_size = MAX_BYTES + _FORM_OVERHEAD


@blueprint.post("/api/class-lists")
def preview() -> dict[str, Any]:
    """A form with `file` or `text`, and perhaps `sheet` and one or two of `column`. Nothing is stored."""
    allow_a_list()
    try:
        form, file = request.form, request.files.get("file")
    except RequestEntityTooLarge:
        raise too_large() from None
    source = form.get("text", "") if file is None else file.read()
    try:
        return dict(to_builtins(read_roster(source, form.getlist("column", int), form.get("sheet"))))
    except WhichColumn as refusal:
        return _question(refusal) | {"columns": to_builtins(refusal.columns)}
    except WhichSheet as refusal:
        return _question(refusal) | {"sheets": refusal.sheets}


def _question(refusal: Refusal) -> dict[str, Any]:
    """A preview with no pupils yet, which a choice of column or sheet may settle."""
    return {"pupils": [], "problem": refusal.code, "message": words(refusal.reason)}
