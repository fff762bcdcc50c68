"""A contest's certificates."""

from typing import NamedTuple

from ..game.scoreboard import is_honoured
from ..text import Text
from .entries import Attendance
from .game import GameReport


class Certificate(NamedTuple):
    name: str  # empty on a team's own
    team: str | Text
    place: int  # or 0, if it is no prize
    attendance: Attendance

    @property
    def earned(self) -> bool:
        """The teacher has the last word."""
        return self.attendance not in (Attendance.REMOVED, Attendance.WRONG_NAME)


def certificates_of(report: GameReport) -> list[Certificate]:
    """One for each pupil, or for each team where there were no tablets."""
    scores, certificates = [team.score for team in report.teams], []
    for team in sorted(report.teams, key=lambda team: team.place):
        place = team.place if is_honoured(team.score, scores) else 0
        members = [(line.name, line.attendance) for line in report.pupils if line.team == team]
        for name, attendance in members or [("", Attendance.PLAYED)]:
            certificates.append(Certificate(name, team.name, place, attendance))
    return certificates
