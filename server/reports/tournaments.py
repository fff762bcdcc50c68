"""What a tournament's export holds. A CSV file is the first sheet alone. None has a hand or an answer."""

from collections.abc import Iterator, Sequence

from ..text import Text
from ..tournaments.shapes import Standings
from ..tournaments.titles import STAGES
from .spreadsheets import Sheet, Value

_GROUP, _PLACE, _NAME, _CLASS = Text("Age group"), Text("Place"), Text("Name"), Text("Class")
_POINTS, _SEED, _STAGE = Text("Points"), Text("Seed"), Text("Round")
_RULINGS = {
    "void": Text("Hand voided"),
    "correct": Text("Score corrected"),
    "replace": Text("Pupil replaced"),
}


def tournament_sheets(standings: Standings) -> Iterator[Sheet]:
    groups = {group["id"]: group["name"] or None for group in standings["groups"]}
    heats = [Text("Heat {n}", n=n) for n in range(1, standings["heats"] + 1)]
    header = (_NAME, _CLASS, _GROUP, _POINTS, _PLACE, _SEED, Text("Reached"), Text("Corrections"), *heats)
    yield Sheet(Text("Pupils"), header, _pupils(standings, groups))
    yield Sheet(
        Text("League"),
        (_CLASS, _GROUP, Text("Average"), _PLACE, Text("Pupils who played")),
        (
            (c["name"], groups[c["group"]], c["average"] and round(c["average"], 2), c["place"], c["played"])
            for c in standings["classes"]
        ),
    )
    header = (_GROUP, _STAGE, Text("Table"), _NAME, _CLASS, _SEED, Text("Cards won"), _PLACE)
    yield Sheet(Text("Semi-finals and final"), header, _knockouts(standings))
    if standings["rulings"]:
        yield Sheet(
            Text("Rulings"),
            (_GROUP, _STAGE, Text("Ruling"), Text("Hand"), _NAME, _POINTS, Text("Replaced by")),
            (
                (
                    groups[each["group"]],
                    Text("Heat {n}", n=each["heat"]) if each["heat"] else STAGES[each["stage"]],
                    _RULINGS[each["kind"]],
                    each["hand"],
                    each["pupil"]["name"] if each["pupil"] else None,
                    each["points"],
                    each["by"]["name"] if each["by"] else None,
                )
                for each in standings["rulings"]
            ),
        )


def _pupils(standings: Standings, groups: dict[int, str | None]) -> Iterator[Sequence[Value]]:
    classes, reached = {each["id"]: each["name"] for each in standings["classes"]}, dict[int, Text]()
    for group in standings["groups"]:
        for key, stage in (("semi", group["semi"]), ("final", group["final"])):
            for table in stage["tables"] if stage and stage["state"] != "waiting" else ():
                reached |= {entrant["id"]: STAGES[key] for entrant in table["pupils"]}
        if group["champion"]:
            reached[group["champion"]["id"]] = Text("Champion")
    for line in standings["pupils"]:
        about = line["name"], classes[line["class"]], groups[line["group"]]
        result = line["points"], line["place"], line["seed"], reached.get(line["id"], STAGES["heat"])
        yield *about, *result, line["corrected"], *line["heats"]
    played = {line["id"] for line in standings["pupils"]}
    for each in standings["classes"]:  # with blanks, since zeros would pull an average down
        for child in each["heats"][0]["absent"]:
            if child["id"] not in played:
                about = child["name"], each["name"], groups[each["group"]]
                yield *about, None, None, None, Text("Absent"), None, *[None] * standings["heats"]


def _knockouts(standings: Standings) -> Iterator[Sequence[Value]]:
    for group in standings["groups"]:
        for key, stage in (("semi", group["semi"]), ("final", group["final"])):
            for table in stage["tables"] if stage and stage["state"] != "waiting" else ():
                for each in table["pupils"]:
                    where = group["name"] or None, STAGES[key], table["number"]
                    yield *where, each["name"], each["class_name"], each["seed"], each["score"], each["place"]
