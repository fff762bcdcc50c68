"""Previewing a class list before it is saved."""

from typing import Any

from flask import Blueprint, request
from msgspec import to_builtins
from werkzeug.exceptions import RequestEntityTooLarge

from ...rosters import MAX_BYTES, WhichColumn, WhichSheet
from ...rosters.rows import too_large
from ...services.class_lists import read_list
from ...text import Refusal
from ..access import desk
from ..site import words

blueprint = Blueprint("lists", __name__)

_FORM_OVERHEAD = 16_000


def allow_a_list() -> None:
    request.max_content_length = request.max_form_memory_size = MAX_BYTES + _FORM_OVERHEAD


@blueprint.post("/api/class-lists")
def preview() -> dict[str, Any]:
    """A form with `file` or `text`, and perhaps `sheet`, `encoding` and one or two of `column`."""
    allow_a_list()
    try:
        form, file = request.form, request.files.get("file")
    except RequestEntityTooLarge:
        raise too_large() from None
    source = form.get("text", "") if file is None else file.read()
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


def _question(refusal: Refusal) -> dict[str, Any]:
    """A preview with no pupils yet, which a choice of column or sheet may settle."""
    return {"pupils": [], "problem": refusal.code, "message": words(refusal.reason)}
