"""The standings, for teachers, and the display, which is for a hall and tells of nobody who did badly."""

from collections.abc import Container, Sequence

from ..game.settings import POINTS, Settings
from ..game.shapes import Who
from ..maths.cards import card_view, with_suits
from . import shapes
from .bracket import Round
from .marks import Mark
from .plan import Stage
from .records import Place, Ruling
from .results import Results
from .standings import LeagueLine, Standing

_RESERVES = 12
_LEADERS = 10
_SOLUTIONS = 3


def standings_view(
    results: Results, may_change: bool, own_classes: Container[int], unnamed: Container[int] = ()
) -> shapes.Standings:
    """`unnamed` are the classes of other schools."""
    tournament, plan = results.tournament, results.plan
    classes = [
        _class_line(results, line, line.class_id in own_classes, line.class_id in unnamed)
        for league in results.leagues.values()
        for line in league
    ]
    return {
        "id": tournament.id,
        "name": tournament.name,
        "heats": len(plan.heats),
        "hands": plan.hands,
        "seconds": plan.groups[0].rules.shared_seconds,
        "semi_finalists": tournament.semi_finalists,
        "each_class": tournament.each_class,
        "may_change": may_change,
        "spans_schools": results.records.spans_schools,
        "pupils": [_pupil_line(results, standing) for standing in results.standings.values()],
        "classes": classes,
        "groups": [_group(results, group, classes) for group in results.brackets],
        "rulings": [
            {
                "id": ruling.id,
                "kind": ruling.kind,
                "stage": ruling.stage,
                "group": ruling.group,
                "heat": ruling.heat,
                "hand": ruling.hand,
                "points": ruling.points,
                "pupil": _who(results, ruling.pupil),
                "by": _who(results, _stand_in(results, ruling)),
            }
            for ruling in results.records.rulings
        ],
    }


def display_view(results: Results) -> shapes.Display:
    groups: list[shapes.ShownGroup] = [
        {
            "id": group,
            "name": results.plan.group(group).name,
            "stage": bracket.stage,
            "league": [_in_league(results, line) for line in results.leagues[group]],
            "leaders": [
                {**_named(results, each.pupil), "points": each.points, "place": each.place}
                for each in leaders(results.ranked[group])
            ],
            "semi": _shown(results, bracket.semi) if bracket.semi else None,
            "final": _shown(results, bracket.final),
            "champion": _named(results, bracket.champion) if bracket.champion else None,
        }
        for group, bracket in results.brackets.items()
    ]
    return {"id": results.tournament.id, "name": results.tournament.name, "groups": groups}


def leaders(ranked: Sequence[Standing]) -> list[Standing]:
    """Ten at most, from the top half alone, so that being left out says little. Never one who is last."""
    top = ranked[: min(_LEADERS, len(ranked) // 2)]
    return [standing for standing in top if standing.points > max(ranked[-1].points, 0)]


def hands_view(
    stage: Stage,
    heat: int | None,
    rules: Settings,
    marks: Sequence[Mark],
    voided: Container[int],
    shown: bool,
) -> shapes.RoundOfHands:
    hands: list[shapes.HandLine] = []
    for number, cards in enumerate(map(with_suits, rules.hands), 1):
        solved, level = sum(mark.points[number - 1] > 0 for mark in marks), rules.level_of(cards)
        if solved or number <= (rules.max_hands or number):
            hands.append(
                {
                    "number": number,
                    "points": POINTS[level] if stage == "heat" else len(cards),
                    "level": level,
                    "solved": solved,
                    "voided": number in voided,
                    "cards": [card_view(card, rules.faces) for card in cards] if shown else None,
                    "solutions": list(map(str, rules.methods_of(cards)[:_SOLUTIONS])) if shown else None,
                }
            )
    return {"stage": stage, "heat": heat, "shown": shown, "hands": hands}


def _pupil_line(results: Results, standing: Standing) -> shapes.PupilLine:
    heats = standing.heats
    return {
        "id": standing.pupil,
        "name": results.records.children[standing.pupil].name,
        "class": standing.class_id,
        "group": standing.group,
        "points": standing.points,
        "place": standing.place,
        "seed": standing.seed,
        "heats": [heats[heat].points if heat in heats else None for heat in results.plan.heats],
        "corrected": standing.corrected,
    }


def _in_league(results: Results, line: LeagueLine) -> shapes.InLeague:
    return {
        "id": line.class_id,
        "name": results.records.classes[line.class_id].name,
        "average": None if line.average is None else float(line.average),
        "place": line.place,
        "played": line.played,
    }


def _class_line(results: Results, line: LeagueLine, may_run: bool, unnamed: bool) -> shapes.ClassLine:
    class_id, size = line.class_id, len(results.members(line.class_id))
    # Anybody can enter a class, so its list is its teachers' alone until one of them has run a heat.
    named = may_run or any(results.has_played(class_id, heat) for heat in results.plan.heats)
    heats: list[shapes.ClassHeat] = []
    for heat in results.plan.heats:
        absent, room = results.absent(class_id, heat), results.open_room(class_id, heat)
        heats.append(
            {
                "heat": heat,
                "sat": results.sat(class_id, heat),
                "absent": [{"id": child.id, "name": child.name} for child in absent if named and not unnamed],
                "played": results.has_played(class_id, heat),
                "room": room.code if room and may_run else None,
                "running": bool(room and room.started),
            }
        )
    return {
        **_in_league(results, line),
        "group": results.records.classes[class_id].group,
        "size": size,
        "may_run": may_run,
        "heats": heats,
        "next_heat": results.next_heat(class_id),
    }


def _group(results: Results, group: int, classes: Sequence[shapes.ClassLine]) -> shapes.GroupView:
    bracket, planned = results.brackets[group], results.plan.group(group)
    final = _stage(results, bracket.final)
    finalists = (entrant for table in final["tables"] for entrant in table["pupils"])
    theirs = [each for each in classes if each["group"] == group]
    unfinished = {h["heat"] for c in theirs for h in c["heats"] if h["sat"] < c["size"] or h["running"]}
    return {
        "id": group,
        "name": planned.name,
        "age": planned.rules.age,
        "stage": bracket.stage,
        "heats": [
            {
                "heat": heat,
                "closed": (group, heat) in results.records.closed,
                "complete": heat not in unfinished,
            }
            for heat in results.plan.heats
        ],
        "semi": _stage(results, bracket.semi) if bracket.semi else None,
        "final": final,
        "champion": next((entrant for entrant in finalists if entrant["id"] == bracket.champion), None),
    }


def _stage(results: Results, stage: Round) -> shapes.StageView:
    orders = stage.results()

    def entrant(place: Place) -> shapes.Entrant:
        order, standing = orders.get(place.table, []), results.standings.get(place.pupil)
        return {
            **_named(results, place.pupil),
            "class": standing.class_id if standing else None,
            "seed": place.seed,
            "heat_points": place.heat_points,
            "score": stage.scores.get(place.pupil),
            "place": order.index(place.pupil) + 1 if place.pupil in order else None,
        }

    reserves = [] if stage.begun else [results.standings[pupil] for pupil in stage.reserves[:_RESERVES]]
    return {
        "state": stage.state,
        "room": stage.fixture.code if stage.fixture else None,
        "game": stage.fixture.game if stage.fixture else None,
        "outdated": stage.outdated,
        "tables": [
            {"number": n, "pupils": list(map(entrant, table)), "winner": next(iter(orders.get(n, ())), None)}
            for n, table in stage.tables().items()
        ],
        "reserves": [entrant(Place(each.pupil, each.seed, 0, each.points)) for each in reserves],
    }


def _shown(results: Results, stage: Round) -> shapes.ShownStage:
    """In the order of their names, which says nothing of who came last."""
    orders = stage.results()
    tables: list[shapes.ShownTable] = [
        {
            "number": number,
            "pupils": sorted((_named(results, place.pupil) for place in table), key=lambda p: p["name"]),
            "winner": next(iter(orders.get(number, ())), None),
        }
        for number, table in stage.tables().items()
        if stage.state != "waiting"
    ]
    return {"state": stage.state, "room": stage.fixture.code if stage.fixture else None, "tables": tables}


def _named(results: Results, pupil: int) -> shapes.Named:
    child = results.records.children[pupil]
    return {"id": pupil, "name": child.name, "class_name": results.class_name(pupil), "animal": child.animal}


def _stand_in(results: Results, ruling: Ruling) -> int | None:
    """Whom a replacement called, which for "the next in line" only the bracket knows."""
    stage = results.brackets[ruling.group].round(ruling.stage) if ruling.kind == "replace" else None
    return stage.called.get(ruling.pupil or 0, ruling.by) if stage and not stage.outdated else ruling.by


def _who(results: Results, pupil: int | None) -> Who | None:
    child = results.records.children.get(pupil or 0)
    return {"id": child.id, "name": child.name} if child else None
