"""Making a tournament, changing it, and reading how it stands."""

from collections.abc import Collection, Container, Mapping, Sequence
from functools import partial
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace
from sqlalchemy import Connection

from ..game.formats.climb_state import USUAL_SECONDS
from ..game.moment import Json
from ..game.reading import Id, read
from ..game.settings import Settings
from ..levels.keepsakes import animal_of
from ..locales import translate
from ..names import optional_name, tidy_name
from ..reports.tournaments import tournament_sheets
from ..store import classes, fixtures, schools, tournaments
from ..store.classes import SchoolClass
from ..text import Refusal, Text
from ..tournaments import shapes, views
from ..tournaments.plan import USUAL_HANDS, USUAL_HEATS, Group, Plan, plan_group
from ..tournaments.records import Tournament
from ..tournaments.results import Results
from ..tournaments.veil import veiled
from .classes import load_classes
from .reports import Download, Kind, as_file
from .school import Desk
from .tournament_records import (
    group_number,
    load_tournament,
    may_change,
    only_the_organiser,
    results_of,
    stage_begun,
)
from .tournament_rooms import close_rooms, follow_standings, settings_of, taught_hands

_NAME = 60  # characters

Classes = Annotated[list[Id], Meta(max_length=1000)]
SemiFinalists = Annotated[int, Meta(ge=2, le=32)]


class NewGroup(Struct):
    classes: Classes
    name: str = ""
    age: Annotated[int, Meta(ge=5, le=14)] | None = None  # none for that of its youngest class


class NewTournament(Struct):
    name: str
    classes: Classes = field(default_factory=list)
    heats: Annotated[int, Meta(ge=1, le=6)] | None = None
    hands: Annotated[int, Meta(ge=1, le=50)] | None = None
    settings: dict[str, Any] | None = None
    groups: Annotated[list[NewGroup], Meta(max_length=12)] = field(default_factory=list)
    semi_finalists: SemiFinalists | None = None
    each_class: bool = False


def create(desk: Desk, new: NewTournament) -> int:
    """Any class of the school can be entered, whoever teaches it. Only the owner enters other schools'."""
    name, chosen = tidy_name(new.name, _NAME), new.settings or {}
    groups = new.groups or [NewGroup(new.classes)]
    group_of = _group_of_each_class(groups, new.classes)
    usual_age = read(chosen, Settings).age
    with desk.database.reading() as db:
        offered = {each.id: each for each in _enterable(desk, db)}
    if group_of.keys() - offered.keys():
        raise classes.no_such_class()
    age_of = {key: offered[key].age for key in group_of}
    host = offered[next(iter(group_of))].school_id if desk.teacher.lists_all else desk.teacher.school_id
    planned, random, seen = list[Group](), Random(), taught_hands()
    for number, group in enumerate(groups, 1):
        age = group.age or usual_age or min(filter(None, map(age_of.get, group.classes)), default=None)
        title = optional_name(group.name, _NAME) or ("" if len(groups) == 1 else str(number))
        if any(each.name == title for each in planned):
            raise Refusal("bad_group", Text("Give each age group a name of its own."))
        heats = new.heats or USUAL_HEATS
        planned.append(desk.loop.aside(plan_group, title, age, chosen, heats, new.hands, random, seen))
        # One group's solutions can be on show while another is still playing.
        seen.update(*(planned[-1].values_in(heat) for heat in range(1, heats + 1)))
    plan = Plan(tuple(planned), random.getrandbits(48))
    with desk.database.writing() as db:
        made = tournaments.add_tournament(
            db, name, desk.teacher.id, new.semi_finalists, new.each_class, plan, host
        )
        tournaments.enter_classes(db, made, {classes.find_class(db, c).id: n for c, n in group_of.items()})
    return made


def _enterable(desk: Desk, db: Connection) -> list[SchoolClass]:
    if desk.teacher.is_cover:
        return load_classes(desk, db)
    return classes.all_classes(db, None if desk.teacher.is_owner else desk.teacher.school_id)


def _group_of_each_class(groups: Sequence[NewGroup], entered: Sequence[int]) -> dict[int, int]:
    if not all(group.classes for group in groups):
        raise Refusal("no_classes", Text("Choose at least one class, and one for each age group."))
    group_of = {class_id: number for number, group in enumerate(groups, 1) for class_id in group.classes}
    if sum(len({*group.classes}) for group in groups) > len(group_of) or {*entered} - group_of.keys():
        raise Refusal("bad_group", Text("Put each class in one age group."))
    return group_of


def change(desk: Desk, tournament_id: int, changes: Mapping[str, Any]) -> None:
    """`changes` has any of `name`, `semi_finalists` and `each_class`."""
    results = results_of(desk, tournament_id, to_change=True)
    changes = {key: value for key, value in changes.items() if value != getattr(results.tournament, key)}
    if "name" in changes:
        changes["name"] = tidy_name(changes["name"], _NAME)
    if changes.keys() - {"name"} and any(f.started and not f.heat for f in results.records.fixtures):
        raise stage_begun()
    with desk.database.writing() as db:
        tournaments.change_tournament(db, tournament_id, changes)
        codes = tournaments.open_rooms_of(db, tournament_id)
    desk.rooms.rooms_changed(codes)


def enter_class(desk: Desk, tournament_id: int, class_id: int, group: int | None) -> None:
    """Or move one that has not played to another group."""
    results = results_of(desk, tournament_id, to_change=True)
    group, entered = group_number(results, group), results.records.classes.get(class_id)
    if entered and entered.group == group:
        return
    with desk.database.reading() as db:
        found = classes.find_class(db, class_id)
        if not (entered or desk.teacher.is_owner or found.school_id == desk.teacher.school_id):
            raise classes.no_such_class()
        classes.require_current(db, class_id)
    _withdraw(desk, results, class_id)
    with desk.database.writing() as db:
        load_tournament(desk, db, tournament_id, to_change=True)
        tournaments.enter_classes(db, tournament_id, {classes.find_class(db, class_id).id: group})


def withdraw_class(desk: Desk, tournament_id: int, class_id: int) -> bool:
    """Others can enter a class, so its own teachers can take it out. Gives whether the organiser did."""
    results = results_of(desk, tournament_id)
    organising = may_change(desk, results.tournament)
    if not (organising or class_id in _own_classes(desk, results)):
        raise only_the_organiser()
    _withdraw(desk, results, class_id)
    return organising


def _withdraw(desk: Desk, results: Results, class_id: int) -> None:
    theirs = [fixture for fixture in results.records.fixtures if fixture.class_id == class_id]
    if any(fixture.marks for fixture in theirs):
        raise Refusal("has_played", Text("That class has already played a heat."))
    codes = [fixture.code for fixture in theirs]
    close_rooms(desk, codes)
    with desk.database.writing() as db:
        fixtures.drop_fixtures(db, codes)
        tournaments.withdraw_classes(db, results.tournament.id, [class_id])


def delete(desk: Desk, tournament_id: int) -> None:
    """Its rooms close. Its games stay in the reports, and in the pupils' levels."""
    with desk.database.reading() as db:
        codes = tournaments.open_rooms_of(db, load_tournament(desk, db, tournament_id, to_change=True).id)
    close_rooms(desk, codes)
    with desk.database.writing() as db:
        tournaments.drop_tournament(db, tournament_id)


def list_tournaments(desk: Desk) -> Json:
    """Those that this teacher may see, and the classes from which to make one."""
    with desk.database.reading() as db:
        own, offered = {each.id for each in load_classes(desk, db)}, _enterable(desk, db)
        sizes = classes.class_sizes(db, (each.id for each in offered))
        listed = [
            _listed(desk, db, each, own & sizes.keys())
            for each in tournaments.tournaments_for(db, desk.teacher)
        ]
        named = schools.school_names(db) if desk.teacher.is_owner else {}
    return {
        "tournaments": listed,
        "classes": [
            {"id": c.id, "name": c.name, "age": c.age, "pupils": sizes.get(c.id, 0), "own": c.id in own}
            | ({"school": {"id": c.school_id, "name": named[c.school_id]}} if len(named) > 1 else {})
            for c in offered
        ],
        "defaults": {"heats": USUAL_HEATS, "hands": USUAL_HANDS, "seconds": USUAL_SECONDS},
    }


def _listed(desk: Desk, db: Connection, tournament: Tournament, own: Container[int]) -> Json:
    entered = tournaments.classes_in(db, tournament.id)
    closed, played = tournaments.closed_in(db, tournament.id), tournaments.played_in(db, tournament.id)
    had, waiting = {(row.class_id, row.heat) for row in played}, []
    for each in (each for each in entered.values() if each.id in own):
        left = (n for n in tournament.plan.heats if (each.id, n) not in had and (each.group, n) not in closed)
        if heat := next(left, None):
            waiting.append({"class": each.id, "name": each.name, "heat": heat})
    return {
        "id": tournament.id,
        "name": tournament.name,
        "created_at": f"{tournament.created_at.isoformat(timespec='seconds')}Z",
        "classes": len(entered),
        "may_change": may_change(desk, tournament),
        "waiting": waiting,
        "done": sum(row.stage == "final" for row in played) == len(tournament.plan.groups),
    }


def require_tournament(desk: Desk, tournament_id: int) -> None:
    with desk.database.reading() as db:
        load_tournament(desk, db, tournament_id)


def standings(desk: Desk, tournament_id: int, language: str) -> shapes.Standings:
    return _standings(desk, results_of(desk, tournament_id), language)


def standings_after_change(desk: Desk, tournament_id: int, language: str) -> shapes.Standings:
    return _standings(desk, follow_standings(desk, tournament_id), language)


def _standings(desk: Desk, results: Results, language: str) -> shapes.Standings:
    """Every page, export and certificate is made from this or from `display`."""
    teacher, own = desk.teacher, _own_classes(desk, results)
    entered = () if teacher.is_owner else results.records.classes.values()
    others = {each.id for each in entered if each.school != teacher.school_id}
    seen = _veiled(desk, results, others, language)
    return desk.loop.aside(views.standings_view, seen, may_change(desk, results.tournament), own, others)


def display(desk: Desk, tournament_id: int, language: str) -> shapes.Display:
    """Any school may be in the hall, whoever has put it on the screen."""
    results = results_of(desk, tournament_id)
    unnamed = results.records.classes if results.records.spans_schools else ()
    return desk.loop.aside(views.display_view, _veiled(desk, results, unnamed, language))


def _own_classes(desk: Desk, results: Results) -> set[int]:
    with desk.database.reading() as db:
        return tournaments.classes_within_reach(db, results.tournament.id, desk.teacher)


def _veiled(desk: Desk, results: Results, unnamed: Collection[int], language: str) -> Results:
    def stand_in(seed: int) -> tuple[str, str]:
        return translate(Text("Pupil {n}", n=seed), language), animal_of(seed, None)

    return desk.loop.aside(veiled, results, unnamed, stand_in) if unnamed else results


def hands(desk: Desk, tournament_id: int, group: int | None) -> list[shapes.RoundOfHands]:
    """With no cards while anybody may have them to come: not even the organiser can read ahead."""
    results = results_of(desk, tournament_id)
    group, records = group_number(results, group), results.records
    planned, rounds = results.plan.group(group), []
    sittings = [sitting for standing in results.standings.values() for sitting in standing.marks]
    for heat in results.plan.heats:
        rules = replace(planned.rules, hands=planned.heats[heat - 1], max_hands=None)
        marks = [mark for of, number, mark in sittings if (of, number) == (group, heat)]
        voided, shown = records.voided("heat", group, heat), not results.is_secret(group, heat)
        rounds.append(desk.loop.aside(views.hands_view, "heat", heat, rules, marks, voided, shown))
    for fixture in records.fixtures:
        if fixture.group == group and fixture.started and not fixture.heat:
            stage, rules = fixture.stage, settings_of(desk, fixture)
            view = partial(views.hands_view, stage, None, rules, fixture.marks)
            rounds.append(desk.loop.aside(view, records.voided(stage, group), fixture.over))
    return rounds


def export(desk: Desk, tournament_id: int, kind: Kind, language: str) -> Download:
    found = standings(desk, tournament_id, language)
    return Download(found["name"], as_file(desk, tournament_sheets(found), kind, language))
