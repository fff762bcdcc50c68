"""Making a tournament, changing it, and reading how it stands."""

from collections.abc import Mapping, Sequence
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
from ..locales import translate
from ..names import optional_name, tidy_name
from ..reports.spreadsheets import as_csv, as_xlsx
from ..reports.tournaments import tournament_sheets
from ..store import classes, fixtures, tournaments
from ..text import Refusal, Text
from ..tournaments import shapes, views
from ..tournaments.plan import USUAL_HANDS, USUAL_HEATS, Group, Plan, Stage, plan_group
from ..tournaments.records import EnteredClass, Tournament
from ..tournaments.results import Results
from .reports import Download, Kind
from .rooms import enter_room
from .school import Desk
from .tournament_records import (
    group_number,
    load_tournament,
    may_change,
    own_classes,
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
    """Any class of the school can be entered, whoever teaches it."""
    name, chosen = tidy_name(new.name, _NAME), new.settings or {}
    groups = new.groups or [NewGroup(new.classes)]
    group_of = _group_of_each_class(groups, new.classes)
    usual_age = read(chosen, Settings).age
    with desk.database.reading() as db:
        age_of = {each.id: each.age for each in classes.all_classes(db)}
    if group_of.keys() - age_of.keys():
        raise _no_such_class()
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
        made = tournaments.add_tournament(db, name, desk.teacher.id, new.semi_finalists, new.each_class, plan)
        tournaments.enter_classes(db, made, {classes.find_class(db, c).id: n for c, n in group_of.items()})
    return made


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
        classes.require_current(db, classes.find_class(db, class_id).id)
    _withdraw(desk, results, class_id)
    with desk.database.writing() as db:
        load_tournament(desk, db, tournament_id, to_change=True)
        tournaments.enter_classes(db, tournament_id, {classes.find_class(db, class_id).id: group})


def withdraw_class(desk: Desk, tournament_id: int, class_id: int) -> None:
    _withdraw(desk, results_of(desk, tournament_id, to_change=True), class_id)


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
    """Those that this teacher may see, and the school's classes from which to make one."""
    with desk.database.reading() as db:
        own, sizes = own_classes(desk, db), classes.class_sizes(db)
        school = [each for each in classes.all_classes(db) if each.id in own or not desk.teacher.is_cover]
        current = {each.id for each in school if each.id in own and each.id in sizes}
        listed = [
            _listed(desk, db, each, [entered[key] for key in entered if key in current], len(entered))
            for each in tournaments.all_tournaments(db)
            if own & (entered := tournaments.classes_in(db, each.id)).keys() or may_change(desk, each)
        ]
    return {
        "tournaments": listed,
        "classes": [
            {"id": c.id, "name": c.name, "age": c.age, "pupils": sizes.get(c.id, 0), "own": c.id in own}
            for c in school
        ],
        "defaults": {"heats": USUAL_HEATS, "hands": USUAL_HANDS, "seconds": USUAL_SECONDS},
    }


def _listed(desk: Desk, db: Connection, tournament: Tournament, own: list[EnteredClass], size: int) -> Json:
    closed, played = tournaments.closed_in(db, tournament.id), tournaments.played_in(db, tournament.id)
    had, waiting = {(row.class_id, row.heat) for row in played}, []
    for each in own:
        left = (n for n in tournament.plan.heats if (each.id, n) not in had and (each.group, n) not in closed)
        if heat := next(left, None):
            waiting.append({"class": each.id, "name": each.name, "heat": heat})
    return {
        "id": tournament.id,
        "name": tournament.name,
        "created_at": f"{tournament.created_at.isoformat(timespec='seconds')}Z",
        "classes": size,
        "may_change": may_change(desk, tournament),
        "waiting": waiting,
        "done": sum(row.stage == "final" for row in played) == len(tournament.plan.groups),
    }


def name_of(desk: Desk, tournament_id: int) -> str:
    with desk.database.reading() as db:
        return load_tournament(desk, db, tournament_id).name


def stage_of_room(desk: Desk, code: str) -> Stage | None:
    code = enter_room(desk, code)
    with desk.database.reading() as db:
        billing = fixtures.billing_of(db, code)
    return billing.stage if billing else None


def standings(desk: Desk, tournament_id: int) -> shapes.Standings:
    return _standings(desk, results_of(desk, tournament_id))


def standings_after_change(desk: Desk, tournament_id: int) -> shapes.Standings:
    return _standings(desk, follow_standings(desk, tournament_id))


def _standings(desk: Desk, results: Results) -> shapes.Standings:
    with desk.database.reading() as db:
        own = own_classes(desk, db)
    return desk.loop.aside(views.standings_view, results, may_change(desk, results.tournament), own)


def display(desk: Desk, tournament_id: int) -> shapes.Display:
    return desk.loop.aside(views.display_view, results_of(desk, tournament_id))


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
    found, words = standings(desk, tournament_id), partial(translate, language=language)
    sheets = tournament_sheets(found)
    content = desk.loop.aside(
        lambda: as_csv(next(sheets), words) if kind == "csv" else as_xlsx(sheets, words)
    )
    return Download(found["name"], content)


def _no_such_class() -> Refusal:
    return Refusal("no_such_class", Text("There is no such class."))
