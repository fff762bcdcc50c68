"""Reaching a tournament, and reading all that is stored of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from ..game.events import Scored
from ..levels.keepsakes import animal_of
from ..names import labelled
from ..store import fixtures, history, tournaments
from ..store.history import PastGame
from ..store.tournaments import StoredFixture
from ..text import Refusal, Text
from ..tournaments.records import Child, Records, Tournament
from ..tournaments.results import Results
from .school import Desk


def load_tournament(desk: Desk, db: Connection, tournament_id: int, to_change: bool = False) -> Tournament:
    """The one way from a teacher to a tournament. Refuses with `no_such_tournament`."""
    found = tournaments.find_tournament(db, tournament_id)
    if found and may_change(desk, found):
        return found
    if not (found and tournaments.classes_within_reach(db, found.id, desk.teacher)):
        raise Refusal("no_such_tournament", Text("There is no such tournament."))
    if to_change:
        raise only_the_organiser()
    return found


def may_change(desk: Desk, tournament: Tournament) -> bool:
    teacher = desk.teacher
    hosting = teacher.is_admin and teacher.school_id == tournament.host
    return teacher.is_owner or hosting or tournament.organiser == teacher.id


def only_the_organiser() -> Refusal:
    return Refusal("not_allowed", Text("Only the tournament’s organiser can do that."))


def require_may_erase(desk: Desk, db: Connection, game: PastGame) -> None:
    """Erasing a heat gives its class a second go at the same hands."""
    billing = fixtures.billing_of(db, game.code)
    if billing is None or may_change(desk, tournament := load_tournament(desk, db, billing.tournament)):
        return
    if history.undecoded_events(db, game.id, [Scored.kind]):
        reason = Text("This game’s points count in a tournament. Ask an admin of the school to erase it.")
        if tournament.host != desk.teacher.school_id:
            reason = Text(
                "This game’s points count in a tournament of several schools. Ask the owner to erase it."
            )
        raise Refusal("not_allowed", reason)


def results_of(desk: Desk, tournament_id: int, to_change: bool = False) -> Results:
    with desk.database.reading() as db:
        tournament = load_tournament(desk, db, tournament_id, to_change)
        stored = tournaments.fixtures_in(db, tournament_id)
        records = Records(
            tournament,
            tournaments.classes_in(db, tournament_id),
            children={},
            pupil_of=dict(tournaments.players_in(db, tournament_id)),
            fixtures=(),
            closed=tournaments.closed_in(db, tournament_id),
            rulings=tournaments.rulings_in(db, tournament_id),
        )
        pupils = tournaments.pupils_in(db, tournament_id)
    return desk.loop.aside(_worked_out, records, stored, pupils)


def _worked_out(
    records: Records, stored: Sequence[StoredFixture], pupils: Sequence[Sequence[Any]]
) -> Results:
    children = {
        key: Child(key, labelled(name, label), None if left else of, animal_of(key, animal))
        for key, name, label, of, animal, left in pupils
    }
    played = [
        fixture._replace(
            marks=fixtures.marks_from(marks),
            line_up=[place for place in fixture.line_up if place.pupil in children],
        )
        for fixture, marks in stored
    ]
    return Results(replace(records, children=children, fixtures=played))


def group_number(results: Results, group: int | None) -> int:
    """It may be left out where there is only one."""
    if group is None and len(results.brackets) == 1:
        return 1
    if group is None or group not in results.brackets:
        raise Refusal("bad_group", Text("Choose one of the tournament’s age groups."))
    return group


def heat_number(results: Results, heat: int | None) -> int:
    """It may be left out where there is only one."""
    heats = results.plan.heats
    if heat is None and len(heats) == 1:
        return 1
    if heat is None or heat not in heats:
        raise Refusal("bad_heat", Text("Choose a heat from 1 to {n}.", n=len(heats)))
    return heat


def stage_begun() -> Refusal:
    return Refusal("stage_begun", Text("That can no longer be changed, since the next round has started."))
