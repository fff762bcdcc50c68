"""Whose a set of hands or a puzzle is."""

from msgspec import Struct

from ...services.sharing import Whose, is_own, may_change
from ...text import Text
from ..access import desk
from ..site import Json, words


class Sharing(Struct):
    shared: bool


def whose_view(whose: Whose) -> Json:
    """`by` is empty for the teacher's own."""
    nameless = Text("The owner") if whose.teacher_id else Text("A former teacher")
    by = None if is_own(desk(), whose) else words(whose.teacher_name or nameless)
    return {"by": by, "shared": whose.shared, "may_change": may_change(desk(), whose)}
