"""Classes and their pupils."""

from typing import Annotated, Any

from flask import Blueprint
from msgspec import UNSET, Meta, Struct, UnsetType, field, to_builtins

from ...game.reading import Id
from ...game.scoreboard import TEAM_NAMES
from ...services import classes, erasing, levels, past_classes
from ..access import cover_too, desk
from ..pages import desk_page
from ..site import Json, body, timestamp, words
from ..whose import classes_view
from .common import ID
from .lists import Listed, allow_a_list

blueprint = Blueprint("classes", __name__)


class NewClass(Struct):
    name: str
    pupils: list[Listed] = field(default_factory=list)


class ClassChange(Struct):
    name: str | UnsetType = UNSET
    age: Annotated[int, Meta(ge=5, le=14)] | UnsetType | None = UNSET


class MorePupils(Struct):
    pupils: list[Listed]
    namesakes: bool = False  # as if each had `namesake`
    update_teams: bool = False


class PupilChange(Struct):
    name: str | UnsetType = UNSET
    label: str | UnsetType | None = UNSET
    team: str | UnsetType | None = UNSET
    support: dict[str, Any] | UnsetType | None = UNSET
    class_id: Id | UnsetType = field(default=UNSET, name="class")
    left: bool | UnsetType = UNSET


class Merge(Struct):
    into: Id


class Teams(Struct):
    count: Annotated[int, Meta(ge=0, le=len(TEAM_NAMES))]


class Guest(Struct):
    name: str
    pupil: Id | None = None  # none to add them as a new pupil


@blueprint.get("/teacher/classes")
def classes_page() -> str:
    return desk_page("classes", "classes")


@blueprint.get(f"/teacher/classes/<{ID}:class_id>")
def class_page(class_id: int) -> str:
    found = classes.find_class(desk(), class_id)
    return desk_page("past-class" if found.archived_at else "class", "classes", "teachers", id=found.id)


@blueprint.get("/api/classes")
@cover_too
def list_classes() -> Json:
    return {"classes": classes_view(desk(), classes.list_classes(desk()))}


@blueprint.post("/api/classes")
def add_class() -> tuple[Json, int]:
    allow_a_list()
    new = body(NewClass)
    return show_class(classes.add_class(desk(), new.name, [pupil.line() for pupil in new.pupils])), 201


@blueprint.get(f"/api/classes/<{ID}:class_id>")
def show_class(class_id: int) -> Json:
    found = classes.class_details(desk(), class_id)
    details, gone = found._asdict(), past_classes.gone_from(desk(), class_id)
    animals, support = details.pop("animals"), details.pop("support")
    return details | {
        "pupils": [
            {"id": p.id, "name": p.name, "label": p.label, "shown": p.shown, "team": p.team}
            | {"animal": animals[p.id], "support": to_builtins(support[p.id])}
            for p in found.pupils
        ],
        "archived_at": gone.archived_at and timestamp(gone.archived_at),
        "leavers": [{"id": each.pupil.id, "shown": each.pupil.shown} for each in gone.leavers],
        "moved_on": gone.moved_on,
        "teams": [{"name": name, "title": words(title)} for name, title in found.teams.items()],
    }


@blueprint.patch(f"/api/classes/<{ID}:class_id>")
def change_class(class_id: int) -> Json:
    classes.change_class(desk(), class_id, to_builtins(body(ClassChange)))
    return show_class(class_id)


@blueprint.delete(f"/api/classes/<{ID}:class_id>")
def erase_class(class_id: int) -> Json:
    erasing.erase_class(desk(), class_id)
    return {}


@blueprint.post(f"/api/classes/<{ID}:class_id>/pupils")
def add_pupils(class_id: int) -> tuple[Json, int]:
    allow_a_list()
    more = body(MorePupils)
    lines = [pupil.line(more.namesakes) for pupil in more.pupils]
    added = classes.add_pupils(desk(), class_id, lines, more.update_teams)
    return show_class(class_id) | {"added": added}, 201


@blueprint.post(f"/api/classes/<{ID}:class_id>/teams")
def make_teams(class_id: int) -> Json:
    classes.make_teams(desk(), class_id, body(Teams).count)
    return show_class(class_id)


@blueprint.post(f"/api/classes/<{ID}:class_id>/guests")
def enrol_guest(class_id: int) -> Json:
    guest = body(Guest)
    classes.enrol_guest(desk(), class_id, guest.name, guest.pupil)
    return show_class(class_id)


@blueprint.get(f"/api/pupils/<{ID}:pupil_id>")
def show_pupil(pupil_id: int) -> Json:
    pupil, found = levels.pupil_with_level(desk(), pupil_id)
    return {
        "id": pupil.id,
        "name": pupil.name,
        "class": pupil.class_id,
        "level": found.level.number,
        "rating": found.rating,
        "stars": found.stars,
        "badges": found.learner.badges(),
        "support": to_builtins(found.learner.support),
    }


@blueprint.patch(f"/api/pupils/<{ID}:pupil_id>")
def change_pupil(pupil_id: int) -> Json:
    return show_class(classes.change_pupil(desk(), pupil_id, to_builtins(body(PupilChange))))


@blueprint.post(f"/api/pupils/<{ID}:pupil_id>/merge")
def merge_pupil(pupil_id: int) -> Json:
    return show_class(classes.merge_pupils(desk(), pupil_id, body(Merge).into))


@blueprint.delete(f"/api/pupils/<{ID}:pupil_id>")
def erase_pupil(pupil_id: int) -> Json:
    erasing.erase_pupil(desk(), pupil_id)
    return {}
