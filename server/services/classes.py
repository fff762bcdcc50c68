"""A teacher's classes, their pupils and their usual teams."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec import to_builtins
from sqlalchemy import Connection

from ..game.rating.learner import Support
from ..game.reading import read
from ..game.teams import balance
from ..levels import backlog
from ..levels.keepsakes import animal_of
from ..names import name_key
from ..rosters.teams import OUR_TEAMS, team_title
from ..store import classes, history, profiles, teachers
from ..store.classes import Pupil, SchoolClass
from ..text import Refusal, Text
from . import class_steps as steps
from . import pupil_moves
from .class_steps import Line
from .school import Desk


class ClassSummary(NamedTuple):
    id: int
    name: str
    pupils: int
    teams: int | list[str] | None  # as a game's setting
    age: int | None
    school: int


class ClassDetails(NamedTuple):
    id: int
    name: str
    pupils: list[Pupil]
    teams: dict[str, str | Text]  # in their order: as stored, and as shown
    guests: list[str]
    games: int
    age: int | None
    animals: dict[int, str]  # by pupil
    support: dict[int, Support]


def load_class(desk: Desk, db: Connection, class_id: int) -> SchoolClass:
    """The one way from a teacher to a class. Refuses with `no_such_class`."""
    if not teachers.has_class(db, desk.teacher, class_id):
        raise classes.no_such_class()
    return classes.find_class(db, class_id)


def load_classes(desk: Desk, db: Connection, archived: bool = False) -> list[SchoolClass]:
    """All that this teacher may see: this year's, or else those of past years."""
    return classes.classes_for(db, desk.teacher, archived)


def new_class(desk: Desk, db: Connection, name: str) -> SchoolClass:
    """This teacher's, in the school where they are working."""
    return steps.add_class(db, name, [desk.teacher.id], desk.teacher.school_id)


def load_pupil(desk: Desk, db: Connection, pupil_id: int) -> Pupil:
    """The one way from a teacher to a pupil. Refuses with `no_such_pupil`."""
    pupil = classes.find_pupil(db, pupil_id)
    if not teachers.has_class(db, desk.teacher, pupil.class_id):
        raise classes.no_such_pupil()
    return pupil


def find_class(desk: Desk, class_id: int) -> SchoolClass:
    with desk.database.reading() as db:
        return load_class(desk, db, class_id)


def list_classes(desk: Desk) -> list[ClassSummary]:
    with desk.database.reading() as db:
        listed = load_classes(desk, db)
        sizes = classes.class_sizes(db, (each.id for each in listed))
        return [
            ClassSummary(c.id, c.name, sizes.get(c.id, 0), steps.usual_teams(db, c.id), c.age, c.school_id)
            for c in listed
        ]


def class_details(desk: Desk, class_id: int) -> ClassDetails:
    with desk.database.reading() as db:
        found, teams = load_class(desk, db, class_id), steps.team_names(db, class_id)
        spelling = {name_key(name): name for name in teams}
        return ClassDetails(
            id=found.id,
            name=found.name,
            pupils=[
                p._replace(team=spelling.get(name_key(p.team or ""))) for p in classes.pupils_of(db, class_id)
            ],
            teams={name: team_title(name) for name in teams},
            guests=classes.guest_names(db, class_id),
            games=len(history.past_games(db, class_id)),
            age=found.age,
            animals={
                key: animal_of(key, chosen) for key, chosen in profiles.animals_in(db, class_id).items()
            },
            support=profiles.support_in(db, class_id),
        )


def add_class(desk: Desk, name: str, lines: Iterable[Line]) -> int:
    with desk.database.writing() as db:
        added = new_class(desk, db, name)
        steps.add_pupils(db, added.id, lines)
    return added.id


def change_class(desk: Desk, class_id: int, changes: Mapping[str, Any]) -> None:
    """`changes` has any of `name` and `age`."""
    with _changing(desk, class_id) as db:
        if "name" in changes:
            steps.rename_class(db, class_id, changes["name"])
        if "age" in changes:
            classes.set_class_age(db, class_id, changes["age"])


def add_pupils(desk: Desk, class_id: int, lines: Iterable[Line], update_teams: bool) -> list[int]:
    with _changing(desk, class_id) as db:
        return steps.add_pupils(db, class_id, lines, update_teams)


def change_pupil(desk: Desk, pupil_id: int, changes: Mapping[str, Any]) -> int:
    """`changes` has any of `name`, `label`, `team`, `class`, `left` and `support`. Gives their class."""
    if "class" in changes:  # Their new class would not look for the old one's games that levels still lack.
        with desk.database.reading() as db:
            leaving = load_pupil(desk, db, pupil_id).class_id
        backlog.catch_up(desk.keeper, leaving)
    with _changing_pupil(desk, pupil_id) as (db, was):
        old = was
        if "class" in changes or changes.get("left") is False:
            to = load_class(desk, db, changes.get("class", was.class_id))
            if to.school_id != classes.school_of(db, was.class_id):  # Their record names their old classes.
                raise Refusal("other_school", Text("A pupil cannot be moved to another school."), "class")
            old = pupil_moves.move_pupil(db, was, to.id)
        if "support" in changes:
            _change_support(db, old, changes["support"])
        name = changes.get("name", old.name) or ""
        steps.change_pupil(db, old, name, changes.get("label", old.label), changes.get("team", old.team))
        if changes.get("left"):
            pupil_moves.mark_left(db, old)
    if old.class_id != was.class_id:
        desk.rooms.class_changed(old.class_id)
    return old.class_id


def merge_pupils(desk: Desk, pupil_id: int, into: int) -> int:
    """Gives their class."""
    with _changing_pupil(desk, pupil_id) as (db, gone):
        steps.merge_pupils(db, gone.id, load_pupil(desk, db, into).id)
    return gone.class_id


def enrol_guest(desk: Desk, class_id: int, name: str, pupil_id: int | None) -> None:
    """The guest's games become those of this pupil, or else of a new one."""
    with _changing(desk, class_id) as db:
        players = classes.guests_of(db, class_id).get(name)
        if not players:
            raise Refusal("no_such_player", Text("Nobody here has that name."))
        pupil = load_pupil(
            desk, db, pupil_id or steps.add_pupils(db, class_id, [Line(name, namesake=True)])[0]
        )
        if pupil.class_id != class_id:
            raise steps.not_a_classmate()
        classes.enrol(db, players, pupil)


def make_teams(desk: Desk, class_id: int, count: int) -> None:
    """Evenly matched by level, and named as now if there are as many. A count of 0 leaves none."""
    if count != 0 and not 2 <= count <= len(OUR_TEAMS):
        raise Refusal("bad_settings", Text("A game has two to eight teams, or none."))
    with desk.database.reading() as db:
        listed = [pupil.id for pupil in classes.pupils_of(db, load_class(desk, db, class_id).id)]
        names = steps.team_names(db, class_id)
    backlog.catch_up(desk.keeper, class_id)
    known = {key: pupil.rating for key, pupil in desk.keeper.pupils(listed).items() if pupil.is_placed}
    names = names if len(names) == count else list(OUR_TEAMS)[:count]
    teams = balance([[pupil] for pupil in listed], names, known) if count else {}
    with _changing(desk, class_id) as db:
        steps.set_teams(db, class_id, {pupil: teams.get(pupil) for pupil in listed})


def _change_support(db: Connection, pupil: Pupil, changes: Mapping[str, object] | None) -> None:
    """What is left out stays, and `None` takes all support away."""
    old = profiles.support_in(db, pupil.class_id)[pupil.id]
    new = Support() if changes is None else read({**to_builtins(old), **changes}, Support)
    if new.start_level and new.highest_level and new.start_level > new.highest_level:
        raise Refusal("bad_support", Text("The starting level cannot be above the highest level."))
    profiles.set_support(db, pupil.id, new)
    if (new.start_level, new.highest_level) != (old.start_level, old.highest_level):
        profiles.rewrite(db, [pupil.id])


@contextmanager
def _changing(desk: Desk, class_id: int) -> Iterator[Connection]:
    """One transaction, of which the class's live rooms then hear."""
    with desk.database.writing() as db:
        load_class(desk, db, class_id)
        yield db
    desk.rooms.class_changed(class_id)


@contextmanager
def _changing_pupil(desk: Desk, pupil_id: int) -> Iterator[tuple[Connection, Pupil]]:
    with desk.database.writing() as db:
        pupil = load_pupil(desk, db, pupil_id)
        yield db, pupil
    desk.rooms.class_changed(pupil.class_id)
