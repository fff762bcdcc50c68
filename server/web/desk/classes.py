"""Classes and their pupils."""

from typing import Annotated, Any

from flask import Blueprint
from msgspec import UNSET, Meta, Struct, UnsetType, field
from sqlalchemy import Connection

from ...game.reading import Id, name_key
from ...game.scoreboard import TEAM_NAMES
from ...store import classes, history
from ...store import erasing as erase
from ...text import Refusal, Text
from ..pages import desk_page
from ..site import body, site, words
from .common import ID, changing, erasing
from .lists import allow_a_list

blueprint = Blueprint("classes", __name__)

Json = dict[str, Any]


class NewPupil(Struct):
    name: str
    team: str | None = None


class NewClass(Struct):
    name: str
    pupils: list[NewPupil] = field(default_factory=list)


class Renaming(Struct):
    name: str


class MorePupils(Struct):
    pupils: list[NewPupil]
    namesakes: bool = False  # a name that the class already has is another child


class PupilChange(Struct):
    name: str | UnsetType = UNSET
    label: str | UnsetType | None = UNSET
    team: str | UnsetType | None = UNSET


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
    with site().engine.connect() as db:
        return desk_page("class", "classes", id=classes.find_class(db, class_id).id)


@blueprint.get("/api/classes")
def list_classes() -> Json:
    with site().engine.connect() as db:
        sizes = classes.class_sizes(db)
        return {
            "classes": [
                each._asdict() | {"pupils": sizes.get(each.id, 0), "teams": classes.usual_teams(db, each.id)}
                for each in classes.all_classes(db)
            ]
        }


@blueprint.post("/api/classes")
def add_class() -> tuple[Json, int]:
    allow_a_list()
    new = body(NewClass)
    with site().engine.begin() as db:
        added = classes.add_class(db, new.name)
        classes.add_pupils(db, added.id, [(pupil.name, pupil.team) for pupil in new.pupils])
        return _class_view(db, added.id), 201


@blueprint.get(f"/api/classes/<{ID}:class_id>")
def show_class(class_id: int) -> Json:
    with site().engine.connect() as db:
        return _class_view(db, class_id)


@blueprint.patch(f"/api/classes/<{ID}:class_id>")
def rename_class(class_id: int) -> Json:
    name = body(Renaming).name
    with site().engine.begin() as db:
        classes.rename_class(db, class_id, name)
        return _class_view(db, class_id)


@blueprint.delete(f"/api/classes/<{ID}:class_id>")
def erase_class(class_id: int) -> Json:
    with erasing() as db:
        erase.erase_class(db, class_id)
    return {}


@blueprint.post(f"/api/classes/<{ID}:class_id>/pupils")
def add_pupils(class_id: int) -> tuple[Json, int]:
    allow_a_list()
    more = body(MorePupils)
    with changing(class_id) as db:
        added = classes.add_pupils(db, class_id, [(p.name, p.team) for p in more.pupils], more.namesakes)
        return _class_view(db, class_id) | {"added": added}, 201


@blueprint.post(f"/api/classes/<{ID}:class_id>/teams")
def make_teams(class_id: int) -> Json:
    count = body(Teams).count
    if count == 1:
        raise Refusal("bad_settings", Text("A game has two to eight teams, or none."))
    with changing(class_id) as db:
        if count:
            classes.balance_teams(db, class_id, count)
        else:
            classes.set_teams(db, dict.fromkeys(pupil.id for pupil in classes.pupils_of(db, class_id)))
        return _class_view(db, class_id)


@blueprint.post(f"/api/classes/<{ID}:class_id>/guests")
def enrol_guest(class_id: int) -> Json:
    guest = body(Guest)
    with changing(class_id) as db:
        players = classes.guests_of(db, class_id).get(guest.name)
        if not players:
            raise Refusal("no_such_player", Text("Nobody here has that name."))
        number = guest.pupil or classes.add_pupils(db, class_id, [(guest.name, None)], namesakes=True)[0]
        pupil = classes.find_pupil(db, number)
        if pupil.class_id != class_id:
            raise Refusal("bad_merge", Text("Choose another pupil of the same class."))
        classes.enrol(db, players, pupil)
        return _class_view(db, class_id)


@blueprint.patch(f"/api/pupils/<{ID}:pupil_id>")
def change_pupil(pupil_id: int) -> Json:
    change = body(PupilChange)
    with changing(_class_of(pupil_id)) as db:
        old = classes.find_pupil(db, pupil_id)
        classes.change_pupil(
            db,
            pupil_id,
            old.name if change.name is UNSET else change.name,
            old.label if change.label is UNSET else change.label,
            old.team if change.team is UNSET else change.team,
        )
        return _class_view(db, old.class_id)


@blueprint.post(f"/api/pupils/<{ID}:pupil_id>/merge")
def merge_pupil(pupil_id: int) -> Json:
    into = body(Merge).into
    with changing(_class_of(pupil_id)) as db:
        classes.merge_pupils(db, pupil_id, into)
        return _class_view(db, classes.find_pupil(db, into).class_id)


@blueprint.delete(f"/api/pupils/<{ID}:pupil_id>")
def erase_pupil(pupil_id: int) -> Json:
    with erasing() as db:
        erase.erase_pupil(db, pupil_id)
    return {}


def _class_of(pupil_id: int) -> int:
    with site().engine.connect() as db:
        return classes.find_pupil(db, pupil_id).class_id


def _class_view(db: Connection, class_id: int) -> Json:
    found, listed = classes.find_class(db, class_id), classes.pupils_of(db, class_id)
    spelling = {name_key(name): name for name in classes.team_names(listed)}  # "red" and "Red" are one team
    listed = [pupil._replace(team=spelling.get(name_key(pupil.team or ""))) for pupil in listed]
    return found._asdict() | {
        "pupils": [
            {"id": p.id, "name": p.name, "label": p.label, "shown": p.shown, "team": p.team} for p in listed
        ],
        "teams": [
            {"name": name, "title": words(classes.team_title(name))} for name in classes.team_names(listed)
        ],
        "guests": classes.guest_names(db, class_id),
        "games": len(history.past_games(db, class_id)),
    }
