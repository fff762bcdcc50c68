"""The lessons, and how far a class has got."""

from flask import Blueprint
from msgspec import Struct, field

from ...course import Lesson, lessons
from ...game.reading import Id
from ...maths.cards import CardView, card_view, with_suits
from ...services.lessons import lesson_with_games, mark_lesson, progress
from ..access import cover_too, desk
from ..pages import desk_page, page
from ..site import Json, body, timestamp
from .common import asked_class, class_list, in_words

blueprint = Blueprint("course", __name__)


class Marking(Struct):
    taught: bool
    class_id: Id | None = field(default=None, name="class")


@blueprint.get("/teacher/course")
@cover_too
def course_page() -> str:
    return desk_page("course", "cards", "setup", "learn", classes=class_list(desk()))


@blueprint.get("/teacher/course/<int:number>")
@cover_too
def lesson_page(number: int) -> str:
    styles = "cards", "setup", "learn"
    return desk_page("lesson", *styles, lesson=read_lesson(number), classes=class_list(desk()))


@blueprint.get("/teacher/course/<int:number>/projector")
@cover_too
def slides_page(number: int) -> str:
    styles = "cards", "setup", "controls", "projector", "slides"
    return page("slides", *styles, lesson=read_lesson(number), classes=class_list(desk()))


@blueprint.get("/api/lessons")
@cover_too
def list_lessons() -> Json:
    taught, following = progress(desk(), asked_class())
    dates = {number: timestamp(at) for number, at in taught.items()}
    listed = [_heading(each) | {"taught_at": dates.get(each.number)} for each in lessons()]
    return in_words({"lessons": listed, "next": following})


@blueprint.get("/api/lessons/<int:number>")
@cover_too
def read_lesson(number: int) -> Json:
    this, games = lesson_with_games(desk(), number)
    settings = this.game.settings
    plan = {
        "note": this.note,
        "last": number == len(lessons()),
        "target": settings.target,
        "warm_up": this.warm_up,
        "steps": this.example.steps,
        "hands": [_cards(this, ranks) for ranks in settings.hands],
        "games": games,
    }
    return in_words(_heading(this) | plan)


@blueprint.put("/api/lessons/<int:number>/taught")
def mark_taught(number: int) -> Json:
    own, marking = desk(), body(Marking)
    mark_lesson(own, marking.class_id, number, marking.taught)
    return {}


def _heading(this: Lesson) -> Json:
    return {
        "number": this.number,
        "grade": this.grade,
        "title": this.title,
        "aim": this.aim,
        "example": _cards(this, this.example.cards),
    }


def _cards(this: Lesson, ranks: tuple[int, ...]) -> list[CardView]:
    return [card_view(card, this.game.settings.faces) for card in with_suits(ranks)]
