"""The certificates of a tournament: for its winners, and for all who took part."""

from collections.abc import Iterator

from ..text import Plural, Text
from ..tournaments.shapes import Standings
from .certificates import PLACES, Certificate

_SEMI_FINALIST = Text("Semi-finalist")
_LEAGUE_PLACES = {
    1: Text("First in the class league"),
    2: Text("Second in the class league"),
    3: Text("Third in the class league"),
}


def for_winners(standings: Standings) -> list[Certificate]:
    """Of the rounds that are over: the finalists, the semi-finalists and the league's leading classes."""
    honours, found = _honours(standings), []
    for pupil in standings["pupils"]:
        if pupil["id"] in honours:
            place, honour = honours[pupil["id"]]
            found.append(Certificate(pupil["name"], honour, _details(standings, pupil["class"]), place))
    found.sort(key=lambda each: (not each.place, each.place, each.honour == _SEMI_FINALIST))
    return [*found, *_for_classes(standings)]


def for_class(standings: Standings, class_id: int) -> list[Certificate]:
    """By name, so that the pile tells of nobody's place."""
    honours, details, found = _honours(standings), _details(standings, class_id), []
    pupils = (pupil for pupil in standings["pupils"] if pupil["class"] == class_id)
    for pupil in sorted(pupils, key=lambda pupil: pupil["name"].casefold()):
        points = pupil["points"]
        won = Plural("For winning {n} point for the class", "For winning {n} points for the class", points)
        place, honour = honours.get(pupil["id"], (0, won if points > 0 else Text("For taking part")))
        found.append(Certificate(pupil["name"], honour, details, place))
    return found


def _details(standings: Standings, class_id: int) -> list[str | Text]:
    entered = next(each for each in standings["classes"] if each["id"] == class_id)
    group = next(each for each in standings["groups"] if each["id"] == entered["group"])
    return [name for name in (standings["name"], group["name"], entered["name"]) if name]


def _honours(standings: Standings) -> dict[int, tuple[int, Text]]:
    """Each pupil's highest. Whoever is last in the final is a finalist, and has no place."""
    honours: dict[int, tuple[int, Text]] = {}
    for group in standings["groups"]:
        for stage, title in ((group["semi"], _SEMI_FINALIST), (group["final"], Text("Finalist"))):
            if stage and stage["state"] != "waiting":
                honours |= {pupil["id"]: (0, title) for table in stage["tables"] for pupil in table["pupils"]}
        if group["champion"]:
            placed = {
                p["id"]: p["place"]
                for table in group["final"]["tables"]
                for p in table["pupils"]
                if p["place"]
            }
            last = max(placed.values())
            honours |= {
                pupil: (n, PLACES[n]) for pupil, n in placed.items() if n in PLACES and (n < last or n < 3)
            }
            honours[group["champion"]["id"]] = (1, Text("Tournament champion"))
    return honours


def _for_classes(standings: Standings) -> Iterator[Certificate]:
    for group in standings["groups"]:
        league = [each for each in standings["classes"] if each["group"] == group["id"] and each["average"]]
        if group["stage"] == "heats" or len(league) < 2:
            continue
        for entered in sorted(league, key=lambda each: each["place"] or 0):
            place = entered["place"] or 0
            if place in _LEAGUE_PLACES and place < len(league):
                yield Certificate(
                    entered["name"], _LEAGUE_PLACES[place], _details(standings, entered["id"])[:-1], place
                )
