"""The certificates of a game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..game.scoreboard import is_honoured
from ..game.views import leaders
from ..text import Plural, Text
from .entries import Attendance
from .game import GameReport, PupilLine, TeamLine, title_of

PLACES = {1: Text("First place"), 2: Text("Second place"), 3: Text("Third place")}
_CONTEST_PLACES = {
    1: Text("First place in the team contest"),
    2: Text("Second place in the team contest"),
    3: Text("Third place in the team contest"),
}


class Certificate(NamedTuple):
    name: str | Text  # a pupil's, or a team's on its own
    honour: Text
    details: list[str | Text]
    place: int = 0  # 1 to 3, or 0 if it is no prize
    attendance: Attendance = Attendance.PLAYED
    usual: bool = True  # it is printed unless the teacher says otherwise

    @property
    def printed_name(self) -> str | Text:
        """Without the number that tells namesakes apart, which is no part of a name."""
        return re.sub(r" \(\d+\)$", "", self.name) if isinstance(self.name, str) else self.name

    @property
    def earned(self) -> bool:
        """The teacher has the last word."""
        return self.attendance not in (Attendance.REMOVED, Attendance.WRONG_NAME)


def certificates_of(report: GameReport) -> list[Certificate]:
    """One for each pupil, and for each team that had no tablets."""
    if report.played.is_climb:
        return [_for_climber(line, report) for line in report.pupils]
    if report.columns:
        return list(_for_contest(report))
    own = _own_prizes(report) if report.game.finished else {}
    found = [_for_player(line, report, own.get(line.id)) for line in report.pupils]
    playing = (team for team in report.teams if team.score or not report.pupils)
    found += [_for_team(team, report) for team in playing if not _members(team, report)]
    won = any(each.place and each.earned for each in found)
    marked = (each._replace(usual=bool(each.place) or not won) for each in found)
    return sorted(marked, key=lambda each: (not each.place, each.place))


def _members(team: TeamLine, report: GameReport) -> list[PupilLine]:
    return [line for line in report.pupils if line.team == team]


def _place_of(team: TeamLine | None, report: GameReport) -> int:
    scores = [each.score for each in report.teams]
    return team.place if team and team.place in PLACES and is_honoured(team.score, scores) else 0


def _team_of(line: PupilLine) -> list[str | Text]:
    return [Text("Team: {team}", team=line.team.name)] if line.team else []


def _for_contest(report: GameReport) -> Iterator[Certificate]:
    for team in sorted(report.teams, key=lambda team: team.place):
        place, members = _place_of(team, report), _members(team, report)
        honour = _CONTEST_PLACES.get(place, Text("For fine thinking in the team contest"))
        yield from (
            Certificate(line.name, honour, _team_of(line), place, line.attendance) for line in members
        )
        if not members:
            yield Certificate(team.name, honour, [], place)


def _for_climber(line: PupilLine, report: GameReport) -> Certificate:
    if report.about.heat:  # Its points and places are the tournament's to tell, once rulings count.
        return Certificate(line.name, Text("For taking part"), [title_of(report.about)], 0, line.attendance)
    place, solved = _place_of(line.team, report), line.tally.hands_solved
    honour = Plural("For solving {n} hand in the Climb", "For solving {n} hands in the Climb", solved)
    details = [*_team_of(line), *[Text("Highest on the mountain")] * (place == 1)]
    return Certificate(
        line.name, honour if solved else Text("For taking part in the Climb"), details, place, line.attendance
    )


def _own_prizes(report: GameReport) -> dict[int, tuple[int, Text]]:
    """Whom the projector honoured by name, by their line: table champions, or else the podium."""
    game, person_of = report.game, report.person_of
    if champions := game.champions():
        return {
            person_of[player]: (1, Text("Champion of table {n}", n=table))
            for table, players, _ in champions
            for player in players
            if player in person_of
        }
    if report.teams and report.about.format == "methods":
        return {}
    podium = leaders(game.scores.listed(), dict.fromkeys(game.scores.players, ""))
    return {
        person_of[leader["id"]]: (leader["place"], PLACES[leader["place"]])
        for leader in reversed(podium)  # The better of a child's two entries stands.
        if leader["place"] in PLACES and leader["id"] in person_of
    }


def _has_won(team: TeamLine | None, report: GameReport) -> bool:
    return report.game.finished and _place_of(team, report) == 1


def _for_player(line: PupilLine, report: GameReport, own: tuple[int, Text] | None) -> Certificate:
    with_team = (1, Text("In the winning team")) if _has_won(line.team, report) else None
    place, honour = own or with_team or (0, Text("For taking part"))
    return Certificate(line.name, honour, [title_of(report.about), *_team_of(line)], place, line.attendance)


def _for_team(team: TeamLine, report: GameReport) -> Certificate:
    place = _place_of(team, report) if report.game.finished else 0
    return Certificate(team.name, PLACES.get(place, Text("For taking part")), [title_of(report.about)], place)
