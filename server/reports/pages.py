"""All that each report page shows, worked out before any of it is drawn."""

from typing import NamedTuple

from ..maths.strategies import Strategy
from .advice import Advice, advise, advise_on
from .entries import Attendance
from .game import GameReport, HandLine
from .growth import ClassLevels, Journey, class_levels
from .mistakes import Mistake, mistakes_of
from .practice import Results
from .progress import ClassReport, Logbook, Period, PupilSummary, StrategyLine
from .tally import Played, Rate, Tally

People = dict[int, tuple[str, int | None]]  # for each person whom advice may name: their name and pupil's id


class GamePage(NamedTuple):
    report: GameReport
    hands: list[HandLine]
    advice: Advice
    mistakes: list[Mistake]
    people: People
    strategies: list[StrategyLine]  # that were used in a Climb; who used them would hint at levels


class ClassPage(NamedTuple):
    report: ClassReport
    total: Tally
    shared: Tally  # without the Climbs
    levels: ClassLevels
    advice: Advice
    periods: list[Period]
    strategies: list[StrategyLine]
    mistakes: list[Mistake]
    people: People
    practice: list[Results]


class PupilPage(NamedTuple):
    report: ClassReport
    summary: PupilSummary
    journey: Journey
    games: list[Played]
    advice: Advice
    periods: list[Period]
    strategies: list[StrategyLine]
    mistakes: list[Mistake]
    logbook: Logbook
    practice: list[Results]


def game_page(report: GameReport) -> GamePage:
    people = {p.id: (p.name, p.pupil) for p in report.pupils if p.attendance is not Attendance.WRONG_NAME}
    mistakes = mistakes_of(line.tally for line in report.pupils)
    used = report.total.strategies if report.played.is_climb else {}
    strategies = [StrategyLine(each, used[each], [], Rate()) for each in Strategy if each in used]
    return GamePage(report, report.hands(), advise([report.played], people), mistakes, people, strategies)


def class_page(report: ClassReport, journeys: list[Journey], practice: list[Results]) -> ClassPage:
    tallies = [line.tally for line in report.pupils]
    people: People = {pupil.id: (pupil.shown, pupil.id) for pupil in report.listed}
    total = Tally.total(tallies)
    return ClassPage(
        report,
        total,
        Tally.total(line.shared for line in report.pupils) if report.has_climbs else total,
        class_levels(journeys),
        advise(report.played, people),
        report.periods(),
        report.strategies(report.pupils),
        mistakes_of(tallies),
        people,
        practice,
    )


def pupil_page(report: ClassReport, journey: Journey, logbook: Logbook, practice: list[Results]) -> PupilPage:
    pupil = journey.pupil
    summary = report.summary(pupil)
    return PupilPage(
        report,
        summary,
        journey,
        [played for played in report.played if pupil.id in played.tallies],
        advise_on(report.played, pupil.id),
        report.periods(pupil.id),
        report.strategies([summary], pupil.id),
        mistakes_of([summary.tally]),
        logbook,
        practice,
    )
