"""The lessons, and how far a class has got."""

from typing import Any

from flask import Blueprint
from msgspec import Struct, field

from ...course import Lesson, lesson, lessons
from ...course.games import lesson_games
from ...game.reading import Id
from ...maths.cards import card_view, with_suits
from ...reports.pace import breathe
from ...store import teaching
from ..access import teacher_only
from ..pages import desk_page, page
from ..site import body, language, site, timestamp
from .common import asked_class, class_list, require_class

blueprint = Blueprint("course", __name__)


class Marking(Struct):
    taught: bool
    class_id: Id | None = field(default=None, name="class")


@blueprint.get("/teacher/course")
@teacher_only
def course_page() -> str:
    return desk_page("course", "cards", "setup", "learn", classes=class_list())


@blueprint.get("/teacher/course/<int:number>")
@teacher_only
def lesson_page(number: int) -> str:
    return desk_page("lesson", "cards", "setup", "learn", lesson=read_lesson(number), classes=class_list())


@blueprint.get("/teacher/course/<int:number>/projector")
@teacher_only
def slides_page(number: int) -> str:
    styles = "cards", "controls", "projector", "slides"
    return page("slides", *styles, lesson=read_lesson(number), classes=class_list())


@blueprint.get("/api/lessons")
@teacher_only
def list_lessons() -> dict[str, Any]:
    class_id = asked_class()
    with site().engine.connect() as db:
        require_class(db, class_id)
        taught = {n: timestamp(at) for n, at in teaching.lessons_taught(db, class_id).items()}
    listed = [_heading(each) | {"taught_at": taught.get(each.number)} for each in lessons()]
    # A class may start in the middle, so the next lesson follows the furthest one taught.
    following = max((each.number for each in lessons() if each.number in taught), default=0) + 1
    return {"lessons": listed, "next": following if following <= len(lessons()) else None}


@blueprint.get("/api/lessons/<int:number>")
@teacher_only
def read_lesson(number: int) -> dict[str, Any]:
    this, tag = lesson(number), language()
    settings = this.game.settings
    return _heading(this) | {
        "note": this.note.in_language(tag),
        "last": number == len(lessons()),
        "target": settings.target,
        "warm_up": [{"ask": each.ask.in_language(tag), "answer": each.answer} for each in this.warm_up],
        "steps": [{"say": step.say.in_language(tag), "sum": step.sum} for step in this.example.steps],
        "hands": [
            [card_view(card, settings.faces) for card in with_suits(ranks)] for ranks in settings.hands
        ],
        "games": lesson_games(number, breathe),
    }


@blueprint.put("/api/lessons/<int:number>/taught")
@teacher_only
def mark_lesson(number: int) -> dict[str, Any]:
    marking = body(Marking)
    with site().engine.begin() as db:
        require_class(db, marking.class_id)
        teaching.mark_lesson(db, marking.class_id, lesson(number).number, marking.taught)
    return {}


def _heading(this: Lesson) -> dict[str, Any]:
    return {
        "number": this.number,
        "grade": this.grade,
        "title": this.title.in_language(language()),
        "aim": this.aim.in_language(language()),
        "example": [card_view(card, this.game.settings.faces) for card in with_suits(this.example.cards)],
    }
