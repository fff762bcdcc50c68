"""The certificates of a contest or a Climb."""

from typing import NamedTuple

from ..game.scoreboard import is_honoured
from ..text import Text
from .entries import Attendance
from .game import GameReport, PupilLine


class Certificate(NamedTuple):
    name: str  # empty on a team's own
    team: str | Text  # empty in a Climb with no teams
    place: int  # or 0, if it is no prize
    attendance: Attendance
    climbed: int | None = None  # hands solved, if it was a Climb

    @property
    def earned(self) -> bool:
        """The teacher has the last word."""
        return self.attendance not in (Attendance.REMOVED, Attendance.WRONG_NAME)


def certificates_of(report: GameReport) -> list[Certificate]:
    """One for each pupil, or for each team where there were no tablets."""
    if report.played.is_climb:
        return [_for_climber(line, report) for line in report.pupils]
    scores, certificates = [team.score for team in report.teams], []
    for team in sorted(report.teams, key=lambda team: team.place):
        place = team.place if is_honoured(team.score, scores) else 0
        members = [(line.name, line.attendance) for line in report.pupils if line.team == team]
        for name, attendance in members or [("", Attendance.PLAYED)]:
            certificates.append(Certificate(name, team.name, place, attendance))
    return certificates


def _for_climber(line: PupilLine, report: GameReport) -> Certificate:
    team, scores = line.team, [team.score for team in report.teams]
    place = team.place if team and is_honoured(team.score, scores) else 0
    return Certificate(line.name, team.name if team else "", place, line.attendance, line.tally.hands_solved)
