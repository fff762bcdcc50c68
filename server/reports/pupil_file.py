"""All that is held about one pupil, in words for their family."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from ..game.rating.scale import LEVELS, level_at
from ..levels.keepsakes import TITLES
from ..levels.profile import Profile
from ..levels.standing import Point
from ..maths.strategies import Strategy
from ..rosters.teams import team_title
from ..store.classes import Pupil
from ..store.history import PastGame
from ..store.practice import Work
from ..store.rolls import Stay
from ..text import Text
from ..tournaments.titles import STAGES
from .game import title_of
from .own_play import OwnPlay
from .practice import Results
from .progress import Logbook
from .tally import Played, Tally

Cell = str | int | Text | date | Sequence[str | Text | date] | None  # a time is in UTC
Row = Sequence[Cell]

_YES, _NO = Text("Yes"), Text("No")
_DATE, _GAME = Text("Date"), Text("Game")


class Part(NamedTuple):
    title: Text
    about: Text | None
    heads: Sequence[Text]  # none where each row is a label and its value
    rows: list[Row]


class PupilFile(NamedTuple):
    name: str
    parts: list[Part]


class GamePlayed(NamedTuple):
    about: PastGame
    play: OwnPlay
    score: int | None
    stars: int | None
    diary: list[str]


class TaskTried(NamedTuple):
    practice: Text | str
    cards: str
    work: Work
    at: datetime | None


def who_they_are(pupil: Pupil, class_name: str, profile: Profile, more: Iterable[Row]) -> Part:
    rows: list[Row] = [
        (Text("Name"), pupil.shown),
        (Text("Class"), class_name),
        (Text("Usual team"), _team(pupil)),
        (Text("Animal"), TITLES[profile.animal]),
        (Text("Card back"), TITLES[profile.card_back]),
    ]
    return Part(Text("Who they are"), None, (), [*rows, *more])


def former_classes(stays: Iterable[tuple[str, Stay]]) -> Part:
    heads = Text("Class"), Text("Came to it"), Text("Left it"), Text("Name"), Text("Usual team")
    rows: list[Row] = [(name, at.since, at.until, at.pupil.shown, _team(at.pupil)) for name, at in stays]
    return Part(Text("Former classes"), None, heads, rows)


def standing(profile: Profile) -> Part:
    learner, level = profile.learner, profile.level
    rows: list[Row] = [
        (Text("Pupil’s level"), [_level(level.number), level.can] if profile.has_record else None),
        (Text("Rating"), round(profile.rating) if profile.has_record else None),
        (Text("Stars"), profile.stars),
        (Text("Badges"), [Strategy(each).title for each in learner.badges()]),
        (Text("Most hands solved in one game"), max(learner.bests.values(), default=None)),
    ]
    about = Text(
        "Class24 works out a rating from their answers, with 100 points to each of ten levels, and uses it "
        "to choose hands that suit them. Pupils see only the level’s name."
    )
    return Part(Text("Level and stars"), about, (), rows)


def support(profile: Profile) -> Part:
    given = profile.learner.support
    rows: list[Row] = [
        (Text("Starting level"), given.start_level and _level(given.start_level)),
        (Text("Highest level"), given.highest_level and _level(given.highest_level)),
        (Text("Hide the timer"), yes_or_no(given.hide_timer)),
        (Text("Fill in the results"), yes_or_no(given.fill_results)),
        (Text("Plain numerals"), yes_or_no(given.plain_numerals)),
        (Text("Read aloud"), yes_or_no(given.read_aloud)),
    ]
    return Part(Text("Support that the teacher has set"), None, (), rows)


def levels_over_time(points: Sequence[Point]) -> Part:
    return Part(
        Text("Level over time"),
        Text("After each game, and each day of practice."),
        (_DATE, Text("Hands"), Text("Hands solved"), Text("Pupil’s level"), Text("Rating")),
        [(p.at, p.hands, p.solved, _level(level_at(p.rating).number), round(p.rating)) for p in points],
    )


def games(played: Sequence[GamePlayed]) -> Part:
    heads = _DATE, _GAME, Text("Class"), Text("Score"), Text("Stars"), Text("Points from the teacher")
    rows: list[Row] = [
        (*_which(game), game.about.class_name, game.score, game.stars, sum(game.play.corrections) or None)
        for game in played
    ]
    return Part(Text("Games"), None, heads, rows)


def diary(played: Sequence[GamePlayed]) -> Part:
    rows: list[Row] = [(*_which(game), text) for game in played for text in game.diary]
    return Part(Text("Maths diary"), None, (_DATE, _GAME, Text("What they wrote")), rows)


def hands(played: Sequence[GamePlayed]) -> Part:
    return Part(
        Text("Every hand in those games"),
        Text("The aim is to use each card once, with + − × ÷, to make the target."),
        (_DATE, Text("Cards"), Text("Target"), Text("What they did")),
        [(game.about.started_at, *hand) for game in played for hand in game.play.hands],
    )


def kept_games(pupil: int, played: Sequence[Played], logbook: Logbook) -> Part:
    heads = Text("Score"), Text("Hands"), Text("Hands solved"), Text("Hints"), Text("Wrong answers")
    rows = list[Row]()
    for each in played:
        game, tally = each.game, each.tallies.get(pupil, Tally())
        wrong = [str(sum(tally.mistakes.values())), *tally.examples.values()]
        counts = logbook.scores.get(game.id), tally.hands, tally.hands_solved, tally.hints, wrong
        rows.append((game.started_at, title_of(game), *counts, logbook.diary.get(game.id)))
    return Part(
        Text("Games in classes that have been erased"),
        Text("Only a summary of their own part is kept."),
        (_DATE, _GAME, *heads, Text("Maths diary")),
        rows,
    )


def practice_set(each_and_finished: Iterable[tuple[Results, datetime | None]]) -> Part:
    rows: list[Row] = [
        (each.assignment.set_at, each.title, each.assignment.due_on, at) for each, at in each_and_finished
    ]
    heads = _DATE, Text("Practice"), Text("Due date"), Text("When they finished")
    return Part(Text("Practice and homework"), None, heads, rows)


def practice(tried: Sequence[TaskTried]) -> Part:
    heads = Text("Practice"), Text("Cards"), Text("Solved"), Text("Last answer"), Text("Wrong answers")
    rows: list[Row] = [
        (at, title, cards, yes_or_no(work.solved), _answer(work), work.wrong, work.hints)
        for title, cards, work, at in tried
    ]
    return Part(Text("Their work in practice"), None, (_DATE, *heads, Text("Hints")), rows)


def tournaments(notes: Iterable[tuple[str, str, Text]]) -> Part:
    """Each is a tournament's name, a stage, and what happened. Its games are among the others."""
    rows: list[Row] = [(name, STAGES[stage], what) for name, stage, what in notes]
    return Part(Text("Tournaments"), None, (Text("Name"), Text("Round"), Text("What happened")), rows)


def yes_or_no(it_is: object) -> Text:
    return _YES if it_is else _NO


def _team(pupil: Pupil) -> Cell:
    return pupil.team and team_title(pupil.team)


def _answer(work: Work) -> Cell:
    return work.expression or (Text("No solution") if work.called or work.wrong_call else None)


def _which(game: GamePlayed) -> Row:
    return game.about.started_at, title_of(game.about)


def _level(number: int) -> Text:
    return Text("{n} of {of}: {name}", n=number, of=len(LEVELS), name=LEVELS[number - 1].name)
