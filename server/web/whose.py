"""Saying whose a thing is, to a teacher who sees others' things too."""

from collections.abc import Iterable
from typing import Any

from ..services import teachers
from ..services.classes import ClassSummary
from ..services.school import Desk, Teacher
from ..text import Text
from .site import words


def name_of(teacher: Teacher) -> str:
    return teacher.name or words(Text("The owner"))


def classes_view(desk: Desk, summaries: Iterable[ClassSummary]) -> list[dict[str, Any]]:
    """The teacher's own come first. The others say who teaches them, since two may have one name."""
    taught = teachers.teachers_of_classes(desk) if desk.teacher.is_admin else {}

    def others(class_id: int) -> str | None:
        found = taught.get(class_id, [desk.teacher])
        if any(each.id == desk.teacher.id for each in found):
            return None
        return " / ".join(map(name_of, found)) or words(Text("No teacher"))

    listed = [each._asdict() | {"taught_by": others(each.id)} for each in summaries]
    return sorted(listed, key=lambda each: each["taught_by"] is not None)
