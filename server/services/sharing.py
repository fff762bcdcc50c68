"""Sets of hands and puzzles that are shared with the school: anybody may use them, but not change them."""

from ..store.teaching import Whose as Whose
from ..text import Refusal, Text
from .school import Desk


def is_own(desk: Desk, whose: Whose) -> bool:
    return whose.teacher_id == desk.teacher.id


def may_change(desk: Desk, whose: Whose) -> bool:
    return desk.teacher.is_admin or is_own(desk, whose)


def require_own(desk: Desk, whose: Whose) -> None:
    if not may_change(desk, whose):
        raise Refusal("not_allowed", Text("Only the teacher who shared this can change it."))
