"""What the exports hold. A CSV file is the first sheet alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Engine

from ..game.game import Game
from ..maths.cards import label_of
from ..maths.difficulty import LEVEL_TITLES
from ..maths.puzzles import puzzle_view
from ..maths.strategies import STRATEGIES
from ..store import classes, history
from ..text import Text
from .game import GameReport, strategy_title, title_of
from .mistakes import KINDS
from .progress import ClassReport, local
from .record import Deal
from .spreadsheets import Sheet, Value
from .tally import Tally

_NAME, _TEAM, _SCORE, _HAND = Text("Name"), Text("Team"), Text("Score"), Text("Hand")
_FIGURES = (
    Text("Hands"),
    Text("Hands solved"),
    Text("Answers"),
    Text("Right answers"),
    Text("Accuracy %"),
    Text("Median seconds"),
)
_MISTAKES = tuple(kind.title for kind in KINDS.values())


def game_sheets(report: GameReport) -> Iterator[Sheet]:
    yield Sheet(
        Text("Pupils"),
        (_NAME, _TEAM, _SCORE, Text("Stars"), *_FIGURES, *_MISTAKES, Text("Maths diary")),
        (
            (
                p.name,
                p.team and p.team.name,
                p.score,
                p.stars,
                *_figures(p.tally),
                *_mistakes(p.tally),
                p.diary,
            )
            for p in report.pupils
        ),
    )
    if report.teams:
        rounds = [Text("Round {n}", n=n + 1) for n in range(len(report.teams[0].rounds))]
        rows = ((team.name, team.score, team.place, *team.rounds) for team in report.teams)
        yield Sheet(Text("Teams"), (_TEAM, _SCORE, Text("Place"), *rounds), rows)
    yield Sheet(
        Text("Hands"),
        (
            _HAND,
            Text("Cards"),
            Text("Level"),
            Text("Easiest strategy"),
            Text("Pupils"),
            Text("Solved by"),
            Text("Methods"),
        ),
        (
            (
                hand.number,
                _cards(report.game, hand.deal),
                _level(hand.deal.dealt.level),
                strategy_title(hand.deal.dealt.strategy),
                hand.solved.of,
                hand.solved.done,
                "; ".join(method.text for method in hand.methods),
            )
            for hand in report.hands()
        ),
    )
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
        ),
        (
            (
                number,
                _cards(report.game, deal),
                report.who(attempt.player, attempt.team),
                attempt.expression or Text("No solution"),
                KINDS[attempt.mistake].title if attempt.mistake else Text("Right"),
                strategy_title(attempt.strategy),
                _tenths(attempt.seconds),
            )
            for number, deal in enumerate(report.deals, 1)
            for attempt in deal.tries
        ),
    )


def class_sheets(engine: Engine, report: ClassReport) -> Iterator[Sheet]:
    levels = [Text("{level}: solved %", level=title) for title in LEVEL_TITLES.values()]
    yield Sheet(
        Text("Pupils"),
        (_NAME, _TEAM, Text("Games"), *_FIGURES, *levels, *_MISTAKES),
        (
            (
                line.pupil.shown,
                line.pupil.team and classes.team_title(line.pupil.team),
                line.games,
                *_figures(line.tally),
                *(rate.percent for rate in line.levels.values()),
                *_mistakes(line.tally),
            )
            for line in report.pupils
        ),
    )
    yield Sheet(
        Text("Strategies"),
        (_NAME, *(strategy.title for strategy in STRATEGIES)),
        (
            (line.pupil.shown, *map(Counter(line.tally.strategies).__getitem__, STRATEGIES))
            for line in report.pupils
        ),
    )
    header = (Text("Date"), Text("Game"), _NAME, _SCORE, *_FIGURES, Text("Maths diary"))
    yield Sheet(Text("Games"), header, _game_by_game(engine, report))


def _game_by_game(engine: Engine, report: ClassReport) -> Iterator[Sequence[Value]]:
    for game, tallies, _ in report.played:
        with engine.connect() as db:
            scores, diary = history.pupil_scores(db, game.id), history.diary_of(db, game.id)
        written = {line.pupil: line.text for line in diary}
        for pupil in report.listed:
            if pupil.id in tallies or pupil.id in written:
                figures = _figures(tallies.get(pupil.id, Tally()))
                yield (
                    local(game),
                    title_of(game),
                    pupil.shown,
                    scores.get(pupil.id),
                    *figures,
                    written.get(pupil.id),
                )


def _figures(tally: Tally) -> tuple[Value, ...]:
    answers = tally.accuracy
    return tally.hands, tally.hands_solved, answers.of, answers.done, answers.percent, _tenths(tally.speed)


def _mistakes(tally: Tally) -> list[int]:
    counts = tally.mistake_counts
    return [counts[kind] for kind in KINDS]


def _cards(game: Game, deal: Deal) -> str:
    if deal.dealt.puzzle is None:
        return " ".join(label_of(card.rank) for card in deal.dealt.cards)
    view = puzzle_view(game.settings.puzzles[deal.dealt.puzzle].puzzle)
    return f"{view['text']} = {view['target']}"


def _level(level: str | None) -> Text | None:
    return next((title for key, title in LEVEL_TITLES.items() if key == level), None)


def _tenths(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 1)
