"""The organiser's rulings. Each is a row that the standings read, so undoing one is deleting it."""

from typing import Annotated

from msgspec import Meta, Struct

from ..game.reading import Id
from ..store import tournaments
from ..text import Refusal, Text
from ..tournaments.bracket import Round
from ..tournaments.plan import Knockout, Stage
from ..tournaments.records import Ruling
from ..tournaments.results import Results
from .school import Desk
from .tournament_records import group_number, heat_number, load_tournament, results_of, stage_begun
from .tournament_rooms import settings_of


class Void(Struct):
    hand: Id
    stage: Stage = "heat"
    group: Id | None = None
    heat: Id | None = None


class Correct(Struct):
    pupil: Id
    points: Annotated[int, Meta(ge=-1000, le=1000)]
    stage: Stage = "heat"


class Replace(Struct):
    pupil: Id
    stage: Knockout = "final"
    by: Id | None = None  # none for the next in line


def rule(desk: Desk, tournament_id: int, asked: Void | Correct | Replace) -> None:
    """The same void or replacement a second time changes nothing."""
    results = results_of(desk, tournament_id, to_change=True)
    match asked:
        case Void():
            ruling = _void(desk, results, asked)
        case Correct():
            ruling = _correction(results, asked)
        case Replace():
            ruling = _replacement(results, asked)
    with desk.database.writing() as db:
        load_tournament(desk, db, tournament_id, to_change=True)
        if ruling.kind == "correct" or not _stands(ruling, tournaments.rulings_in(db, tournament_id)):
            tournaments.add_ruling(db, tournament_id, ruling)


def undo(desk: Desk, tournament_id: int, ruling_id: int) -> None:
    results = results_of(desk, tournament_id, to_change=True)
    if ruling := next((each for each in results.records.rulings if each.id == ruling_id), None):
        stage = results.brackets[ruling.group].round(ruling.stage)
        if ruling.kind == "replace" and stage and stage.begun:
            raise stage_begun()
        with desk.database.writing() as db:
            tournaments.drop_rulings(db, [ruling.id])


def _stands(ruling: Ruling, made: list[Ruling]) -> bool:
    return any(each._replace(id=0, by=ruling.by) == ruling for each in made)


def _void(desk: Desk, results: Results, asked: Void) -> Ruling:
    group, heat, hands = group_number(results, asked.group), None, results.plan.hands
    if asked.stage == "heat":
        heat = heat_number(results, asked.heat)
    else:
        fixture = _begun(results, asked.stage, group).fixture
        hands = len(settings_of(desk, fixture).hands) if fixture else 0
    if not 1 <= asked.hand <= hands:
        raise Refusal("bad_hand", Text("Choose a hand from 1 to {n}.", n=hands))
    return Ruling(0, "void", asked.stage, group, heat, asked.hand)


def _correction(results: Results, asked: Correct) -> Ruling:
    group = _group_of(results, asked.pupil)
    if asked.stage != "heat" and asked.pupil not in _begun(results, asked.stage, group).scores:
        raise _did_not_play()
    if not asked.points:
        raise Refusal("bad_points", Text("Give the points to add or to take away."))
    return Ruling(0, "correct", asked.stage, group, pupil=asked.pupil, points=asked.points)


def _replacement(results: Results, asked: Replace) -> Ruling:
    group = _group_of(results, asked.pupil)
    stage = results.brackets[group].round(asked.stage)
    ruling = Ruling(0, "replace", asked.stage, group, pupil=asked.pupil, by=asked.by)
    if _stands(ruling, list(results.records.rulings)):
        return ruling
    if stage and stage.begun:
        raise stage_begun()
    if stage is None or all(place.pupil != asked.pupil for place in stage.due):
        raise Refusal("not_through", Text("That pupil has no place in this round."))
    if asked.by is not None and asked.by not in stage.reserves:
        raise Refusal(
            "not_a_reserve", Text("Choose a pupil who played in the round before, and is not through.")
        )
    return ruling


def _group_of(results: Results, pupil: int) -> int:
    if pupil not in results.standings:
        raise _did_not_play()
    return results.standings[pupil].group


def _begun(results: Results, stage: str, group: int) -> Round:
    found = results.brackets[group].round(stage)
    if not (found and found.begun):
        raise Refusal("not_started", Text("The game has not started yet."))
    return found


def _did_not_play() -> Refusal:
    return Refusal("no_such_pupil", Text("That pupil has not played in this round."))
