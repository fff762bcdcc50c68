"""Opening a tournament's rooms, closing its heats, and keeping each line-up in step with the standings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..course import lessons
from ..faults import NotSaved
from ..game.events import Opened
from ..game.settings import Settings
from ..maths.cards import with_suits
from ..maths.routes import Values
from ..rooms.commands import CloseRoom
from ..rooms.fixtures import heat_closed
from ..store import fixtures, history, rooms, tournaments
from ..store.database import utc_now
from ..store.store import DESKS
from ..text import Refusal, Text
from ..tournaments.plan import FORMATS, Knockout, Stage, heat_settings, knockout_settings
from ..tournaments.records import Fixture, Place
from ..tournaments.results import Results
from .classes import load_class
from .school import Desk
from .tournament_records import (
    group_number,
    heat_number,
    results_of,
    stage_begun,
)


class OpenRoom(NamedTuple):
    code: str
    stage: Stage
    heat: int | None


def open_heat(desk: Desk, tournament_id: int, class_id: int, heat: int | None = None) -> OpenRoom:
    return _once_more_if_beaten(lambda: _open_heat(desk, tournament_id, class_id, heat))


def open_knockout(
    desk: Desk, tournament_id: int, stage: Knockout, group: int | None, chosen: Mapping[str, object]
) -> OpenRoom:
    return _once_more_if_beaten(lambda: _open_knockout(desk, tournament_id, stage, group, chosen))


def _once_more_if_beaten(opening: Callable[[], OpenRoom]) -> OpenRoom:
    """Of two who ask at once, the second finds the first one's room."""
    try:
        return opening()
    except IntegrityError:
        return opening()


def _open_heat(desk: Desk, tournament_id: int, class_id: int, heat: int | None) -> OpenRoom:
    results = results_of(desk, tournament_id)
    if class_id not in results.records.classes:
        raise not_entered()
    with desk.database.reading() as db:
        school_class = load_class(desk, db, class_id)
    if heat is not None:
        heat_number(results, heat)
    if room := results.open_room(class_id, heat):
        return _woken(desk, room)
    asked = [heat] if heat else results.plan.heats
    if all(results.is_closed(class_id, each) for each in asked):
        raise heat_closed()
    if not results.members(class_id):
        raise Refusal("no_pupils", Text("{name} has no pupils on its list.", name=school_class.name))
    heat = heat or results.next_heat(class_id)
    if heat is None or not results.absent(class_id, heat):
        raise Refusal("all_sat", Text("Everybody in {name} has already played.", name=school_class.name))
    group = results.records.classes[class_id].group
    settings = heat_settings(results.plan.group(group), heat, school_class.age)
    return _open(desk, results, "heat", group, settings, heat, class_id)


def _open_knockout(
    desk: Desk, tournament_id: int, stage: Knockout, group: int | None, chosen: Mapping[str, object]
) -> OpenRoom:
    results = follow_standings(desk, tournament_id)
    group = group_number(results, group)
    bracket = results.brackets[group]
    if not results.records.heats_closed(group):
        raise Refusal("heats_open", Text("Close the heats first."))
    if (due := bracket.round(stage)) is None:
        raise Refusal("no_semis", Text("Those who go through fit one table, so go straight to the final."))
    if due.state == "finished":
        raise Refusal("stage_played", Text("That round has already been played."))
    if due.fixture:
        return _woken(desk, due.fixture)
    if not due.ready:
        raise Refusal("semis_first", Text("Play the semi-finals first."))
    if len(due.line_up) < 2:
        raise Refusal("too_few", Text("Fewer than two pupils have gone through."))
    plan, seen = results.plan, taught_hands()
    seen.update(*(each.values_in(heat) for each in plan.groups for heat in plan.heats))
    for fixture in results.records.fixtures:
        if fixture.started and not fixture.heat:
            rules = settings_of(desk, fixture)
            seen.update(rules.values_of(with_suits(ranks)) for ranks in rules.hands)
    settings = desk.loop.aside(knockout_settings, plan.group(group), stage, chosen, Random(), seen)
    return _open(desk, results, stage, group, settings, line_up=due.line_up)


def _open(
    desk: Desk,
    results: Results,
    stage: Stage,
    group: int,
    settings: Mapping[str, object],
    heat: int | None = None,
    class_id: int | None = None,
    line_up: Sequence[Place] = (),
) -> OpenRoom:
    def attach(db: Connection, code: str) -> None:
        slot = f"{stage}:{class_id or group}:{heat}"
        fixtures.add_fixture(db, code, results.tournament.id, stage, group, heat, slot)
        fixtures.set_line_up(db, code, line_up)

    # A room with no class is its teacher's alone, so an admin opens it for the organiser.
    whose = desk.teacher.id if class_id else results.tournament.organiser or desk.teacher.id
    code = desk.rooms.open_room(
        FORMATS[stage],
        settings,
        class_id,
        school_id=results.tournament.host,
        teacher_id=whose,
        attach=attach,
        turn=DESKS,  # with the rulings
    )
    return OpenRoom(code, stage, heat)


def _woken(desk: Desk, fixture: Fixture) -> OpenRoom:
    with desk.database.writing() as db:
        rooms.change_room(db, fixture.code, {"used_at": utc_now()})
    desk.rooms.rooms_changed([fixture.code])
    return OpenRoom(fixture.code, fixture.stage, fixture.heat)


def close_heats(desk: Desk, tournament_id: int, group: int | None, heat: int | None, force: bool) -> None:
    """Their rooms close first, so that no solution is shown while one is playing."""
    results = results_of(desk, tournament_id, to_change=True)
    heats = _heats(results, group, heat)
    unfinished = [f for f in results.records.fixtures if (f.group, f.heat) in heats and not f.over]
    if not force and (running := next((fixture for fixture in unfinished if fixture.started), None)):
        name = results.records.classes[running.class_id or 0].name
        raise Refusal("heat_running", Text("{name} is in the middle of this heat.", name=name))
    close_rooms(desk, [fixture.code for fixture in unfinished])
    with desk.database.writing() as db:
        tournaments.set_closed(db, tournament_id, heats, True)
        others = tournaments.open_rooms_of(db, tournament_id)
    desk.rooms.rooms_changed(others)


def reopen_heats(desk: Desk, tournament_id: int, group: int | None, heat: int | None) -> None:
    results = results_of(desk, tournament_id, to_change=True)
    heats = _heats(results, group, heat)
    groups = {number for number, _ in heats}
    later = [f for f in results.records.fixtures if f.group in groups and not f.heat]
    if any(fixture.started for fixture in later):
        raise stage_begun()
    close_rooms(desk, [fixture.code for fixture in later])
    with desk.database.writing() as db:
        tournaments.set_closed(db, tournament_id, heats, False)
        others = tournaments.open_rooms_of(db, tournament_id)
    desk.rooms.rooms_changed(others)


def forget_stage(desk: Desk, tournament_id: int, stage: Knockout, group: int | None) -> None:
    """With its voids and corrections, and what was arranged for the final. Its game is not erased."""
    results = results_of(desk, tournament_id, to_change=True)
    group, records = group_number(results, group), results.records
    if stage == "semi" and results.brackets[group].final.begun:
        raise stage_begun()
    codes = [f.code for f in records.fixtures if f.group == group and f.stage in (stage, "final")]
    ruled = records.ruled("void", stage, group) + records.ruled("correct", stage, group)
    if stage == "semi":
        ruled += records.ruled("replace", "final", group)
    close_rooms(desk, codes)
    with desk.database.writing() as db:
        fixtures.drop_fixtures(db, codes)
        tournaments.drop_rulings(db, [ruling.id for ruling in ruled])


def follow_standings(desk: Desk, tournament_id: int) -> Results:
    """After any change: a room that has not started takes the line-up that the standings now give."""
    results = results_of(desk, tournament_id, to_change=True)
    behind = [r for r in results.rounds if r.state == "lobby" and (r.line_up != r.due or not r.ready)]
    for each in behind:
        assert each.fixture
        if each.ready:
            with desk.database.writing() as db:
                fixtures.set_line_up(db, each.fixture.code, each.due)
            desk.rooms.rooms_changed([each.fixture.code])
        else:  # A final that now has semi-finals before it
            close_rooms(desk, [each.fixture.code])
    return results_of(desk, tournament_id) if behind else results


def close_rooms(desk: Desk, codes: Iterable[str]) -> None:
    """The organiser's doing, whoever's rooms they are."""
    for code in codes:
        try:
            reply = desk.rooms.ask(code, CloseRoom(), "en")
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                raise
        else:
            if not reply["ok"] and reply["error"] != "no_such_room":
                raise NotSaved


def settings_of(desk: Desk, fixture: Fixture) -> Settings:
    with desk.database.reading() as db:
        ((_, opened),) = history.some_events(db, fixture.game, [Opened.kind])
    assert isinstance(opened, Opened)
    return opened.settings


def taught_hands() -> set[Values]:
    """The course shows how these are done, so they would favour a class that has had the lesson."""
    return {tuple(sorted(h)) for each in lessons() for h in (each.example.cards, *each.game.settings.hands)}


def not_entered() -> Refusal:
    return Refusal("no_such_class", Text("That class is not in this tournament."))


def _heats(results: Results, group: int | None, heat: int | None) -> list[tuple[int, int]]:
    """What is left out means all."""
    groups = results.brackets if group is None else [group_number(results, group)]
    heats = results.plan.heats if heat is None else [heat_number(results, heat)]
    return [(each, number) for each in groups for number in heats]
