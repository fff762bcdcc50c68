"""What the exports hold. A CSV file is the first sheet alone.

Teachers' own spreadsheets read these columns by position, so a new one goes at the end.
"""

from collections.abc import Iterator, Mapping, Sequence

from ..levels.profile import Profile
from ..maths.cards import show_hand
from ..maths.difficulty import LEVEL_TITLES
from ..maths.puzzles import puzzle_view
from ..maths.strategies import STRATEGIES
from ..rosters.teams import team_title
from ..text import Text
from .entries import Attendance
from .game import GameReport, strategy_title, title_of
from .mistakes import KINDS
from .progress import ClassReport, Logbook, local
from .record import Deal, Try
from .spreadsheets import Sheet, Value
from .tally import Tally

_NAME, _TEAM, _SCORE, _HAND = Text("Name"), Text("Team"), Text("Score"), Text("Hand")
_DIARY, _ATTENDANCE = Text("Maths diary"), Text("Attendance")
_HINTS, _TARGET = Text("Hints"), Text("Target")
_FIGURES = (
    Text("Hands"),
    Text("Hands solved"),
    Text("Answers"),
    Text("Right answers"),
    Text("Accuracy %"),
    Text("Median seconds"),
)
_ABOUT_A_HAND = (_HAND, Text("Cards"), Text("Level"), Text("Easiest strategy"))
_OWN = (
    Text("Hands in the Climb"),
    Text("Solved in the Climb"),
    Text("Pupil’s level, 1 to 10"),
    Text("Pupil’s level"),
    Text("Stars"),
)
_MISTAKES = tuple(kind.title for kind in KINDS.values())


def game_sheets(report: GameReport) -> Iterator[Sheet]:
    header = (_NAME, _TEAM, _SCORE, Text("Stars"), *_FIGURES, *_MISTAKES, _DIARY, _ATTENDANCE, Text("Guest"))
    yield Sheet(Text("Pupils"), (*header, _HINTS), _pupil_by_pupil(report))
    if report.teams:
        rows = ((team.name, team.score, team.place, *team.points) for team in report.teams)
        yield Sheet(Text("Teams"), (_TEAM, _SCORE, Text("Place"), *report.columns), rows)
    yield _hands_climbed(report) if report.played.is_climb else _hands_shared(report)
    yield Sheet(
        Text("Answers"),
        (
            _HAND,
            Text("Cards"),
            _NAME,
            Text("Answer given"),
            Text("Verdict"),
            Text("Strategy"),
            Text("Seconds"),
            _TARGET,
        ),
        (
            (
                number,
                _cards(deal),
                None if report.at_board and attempt.mistake else report.who(attempt.player, attempt.team),
                _given(attempt, deal),
                KINDS[attempt.mistake].title if attempt.mistake else Text("Right"),
                strategy_title(attempt.strategy),
                _tenths(attempt.seconds),
                deal.puzzle.puzzle.target if deal.puzzle else deal.target,
            )
            for number, deal in enumerate(report.shown_deals, 1)
            for attempt in deal.tries
        ),
    )
    if tables := report.tables:
        champions = ((table.number, name, table.cards) for table in tables for name in table.champions)
        yield Sheet(Text("Table champions"), (Text("Table"), _NAME, Text("Cards won")), champions)


def _given(attempt: Try, deal: Deal) -> Value:
    """At the board a hand can be won with no sum entered."""
    is_call = attempt.mistake or not deal.dealt.solvable
    return attempt.expression or (Text("No solution") if is_call else None)


def _hands_shared(report: GameReport) -> Sheet:
    rows = (
        (
            *_about(hand.number, hand.deal),
            *((None, None) if report.at_board else (hand.solved.of, hand.solved.done)),
            "; ".join(method.text for method in hand.methods),
        )
        for hand in report.hands()
    )
    return Sheet(Text("Hands"), (*_ABOUT_A_HAND, Text("Pupils"), Text("Solved by"), Text("Methods")), rows)


def _hands_climbed(report: GameReport) -> Sheet:
    """A row for each hand that a pupil solved or skipped."""
    rows = (
        (
            *_about(number, deal),
            deal.target,
            report.who(player, None),
            Text("Solved") if deal.found else Text("Skipped"),
            deal.hints[player],
        )
        for number, deal in enumerate(report.shown_deals, 1)
        for player in deal.counted
    )
    return Sheet(Text("Hands"), (*_ABOUT_A_HAND, _TARGET, _NAME, Text("Verdict"), _HINTS), rows)


def _about(number: int, deal: Deal) -> tuple[Value, ...]:
    return number, _cards(deal), _level(deal.dealt.level), strategy_title(deal.dealt.strategy)


def _pupil_by_pupil(report: GameReport) -> Iterator[Sequence[Value]]:
    for line in report.pupils:
        counts = (*_figures(line.tally), *_mistakes(line.tally))
        yield (
            line.name,
            line.team and line.team.name,
            *((None, None) if report.at_board and not line.was_heard else (line.score, line.stars)),
            *(None if report.at_board else count for count in counts),
            line.diary,
            line.attendance.value,
            Text("Guest") if report.is_guest(line) else None,
            None if report.at_board else line.tally.hints,
        )
    for pupil in report.absent:  # with blanks, since zeros would pull the class's averages down
        blanks = [None for _ in (_TEAM, _SCORE, "stars", *_FIGURES, *_MISTAKES, _DIARY)]
        yield (pupil.shown, *blanks, Attendance.ABSENT.value, None, None)


def class_sheets(
    report: ClassReport, logbooks: Mapping[int, Logbook], profiles: Mapping[int, Profile]
) -> Iterator[Sheet]:
    levels = [Text("{level}: solved %", level=title) for title in LEVEL_TITLES.values()]
    yield Sheet(
        Text("Pupils"),
        (_NAME, _TEAM, Text("Games"), *_FIGURES, *levels, *_MISTAKES, *_OWN),
        (
            (
                line.pupil.shown,
                line.pupil.team and team_title(line.pupil.team),
                line.games,
                *_figures(line.tally),
                *(rate.percent for rate in line.levels.values()),
                *_mistakes(line.tally),
                line.climbed.of,
                line.climbed.done,
                *_record(profiles.get(line.pupil.id)),
            )
            for line in report.pupils
        ),
    )
    yield Sheet(
        Text("Strategies"),
        (_NAME, *(strategy.title for strategy in STRATEGIES)),
        (
            (line.pupil.shown, *(line.tally.strategies.get(strategy, 0) for strategy in STRATEGIES))
            for line in report.pupils
        ),
    )
    header = (Text("Date"), Text("Game"), _NAME, _SCORE, *_FIGURES, _DIARY, _ATTENDANCE)
    yield Sheet(Text("Games"), header, _game_by_game(report, logbooks))


def _game_by_game(report: ClassReport, logbooks: Mapping[int, Logbook]) -> Iterator[Sequence[Value]]:
    for played in sorted(report.played + report.at_board, key=lambda played: played.game.id):
        game, tallies = played.game, played.tallies
        day, title = local(game), title_of(game)
        for pupil in report.listed:
            score, written = logbooks[pupil.id].scores.get(game.id), logbooks[pupil.id].diary.get(game.id)
            if pupil.id in tallies:
                figures, attendance = _figures(tallies[pupil.id]), Attendance.PLAYED
            elif played.no_tablets:
                if not (score or written):
                    continue
                figures, attendance = (None,) * len(_FIGURES), Attendance.AT_BOARD
            elif score is not None or written:
                figures, attendance = _figures(Tally()), Attendance.AWAY
            elif report.expected(game, pupil.id):
                figures, attendance = (None,) * len(_FIGURES), Attendance.ABSENT
            else:
                continue
            yield day, title, pupil.shown, score, *figures, written, attendance.value


def _record(profile: Profile | None) -> tuple[Value, ...]:
    """A starting level is no result."""
    if profile and profile.has_record:
        return profile.level.number, profile.level.name, profile.stars
    return None, None, profile and profile.stars


def _figures(tally: Tally) -> tuple[Value, ...]:
    answers = tally.accuracy
    return tally.hands, tally.hands_solved, answers.of, answers.done, answers.percent, _tenths(tally.speed)


def _mistakes(tally: Tally) -> list[int]:
    return [tally.mistakes.get(kind, 0) for kind in KINDS]


def _cards(deal: Deal) -> str:
    if deal.puzzle is None:
        return show_hand(card.rank for card in deal.dealt.cards)
    view = puzzle_view(deal.puzzle.puzzle)
    return f"{view['text']} = {view['target']}"


def _level(level: str | None) -> Text | None:
    return next((title for key, title in LEVEL_TITLES.items() if key == level), None)


def _tenths(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 1)
