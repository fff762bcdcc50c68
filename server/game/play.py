"""Opening a game, running a decision against it, and folding it back from its events."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from ..names import name_key, tidy_name
from ..text import Refusal, Text
from .events import Event, Opened
from .formats import AT_THE_BOARD, FORMATS
from .game import Game
from .moment import Decision, Json, Moment
from .reading import read
from .settings import Settings


class Happened(NamedTuple):
    at: float
    event: Event


def open_game(format: str, chosen: Mapping[str, object], moment: Moment, first_deal: int = 1) -> Game:
    if format not in FORMATS:
        raise Refusal("bad_format", Text("The format must be one of: {formats}.", formats=", ".join(FORMATS)))
    settings = read({**FORMATS[format].defaults, **chosen}, Settings)
    no_tablets = settings.no_tablets and format in AT_THE_BOARD
    settings = replace(settings, teams=_teams(settings.teams), no_tablets=no_tablets)
    game = _new_game(Opened(format, settings, first_deal, at_board=no_tablets))
    game.check_settings(moment)
    return game


def _new_game(opened: Opened) -> Game:
    kinds = FORMATS | AT_THE_BOARD if opened.at_board else FORMATS
    return kinds[opened.format](opened)


def carried_over(settings: Settings, changes: Mapping[str, object]) -> dict[str, object]:
    """A game's settings with some changed. A grace time that only followed the clock goes on doing so."""
    kept: dict[str, object] = to_builtins(settings)
    if settings.grace_seconds == settings.usual_grace:
        del kept["grace_seconds"]
    return {**kept, **changes}


def _teams(teams: int | tuple[str, ...]) -> int | tuple[str, ...]:
    if (teams if isinstance(teams, int) else len(teams)) == 1:
        raise Refusal("bad_settings", Text("A game has two to eight teams, or none."))
    if isinstance(teams, int):
        return teams
    names = tuple(map(tidy_name, teams))
    if len(set(map(name_key, names))) < len(names):
        raise Refusal("bad_settings", Text("Two teams have the same name."))
    return names


def run(game: Game, decision: Decision, now: float, log: list[Happened]) -> Json | Refusal | None:
    """Apply each event as it is decided, and add it to the log."""
    while True:
        try:
            event = next(decision)
        except StopIteration as stop:
            outcome: Json | Refusal | None = stop.value
            return outcome
        game.now = now
        game.apply(event)
        log.append(Happened(now, event))


def settle(game: Game, moment: Moment, log: list[Happened]) -> None:
    """One thing that falls due can make another due, as when a reveal lasts no time."""
    length = None
    while game.running and length != len(log):
        length = len(log)
        run(game, game.settle(moment), moment.now, log)


def fold(log: Iterable[Happened]) -> Game:
    happenings = iter(log)
    opened = next(happenings).event
    assert isinstance(opened, Opened)
    game = _new_game(opened)
    for game.now, event in happenings:
        game.apply(event)
    return game
