"""Past games: listing them, reading one, giving it to a class, and playing on from it."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from ..faults import no_such_room
from ..game.events import Opened
from ..game.formats import FORMATS
from ..game.formats.climb_events import DealtToClimber
from ..reports.entries import child_key
from ..reports.follow_up import as_climbed, follow_up
from ..reports.game import GameReport, report_of
from ..rosters.teams import team_title
from ..store import classes, fixtures, games, history, rolls, rooms
from ..store.history import PastGame
from ..text import Refusal, Text
from . import class_steps
from .classes import load_class, new_class
from .school import Desk

_LEADERS = 3


class Leader(NamedTuple):
    name: str
    score: int


class TeamScore(NamedTuple):
    id: int
    name: str | Text
    score: int


class Summary(NamedTuple):
    """The scores are the final ones, so a game still in play has none."""

    game: PastGame
    pupils: int
    leaders: list[Leader]
    teams: list[TeamScore]
    together: int | None  # all the pupils' solves, in place of leaders in a game that ranks none
    at_board: bool = False  # so nobody knows how many played


def load_game(desk: Desk, db: Connection, game_id: int) -> PastGame:
    """Every use case reaches a game through here."""
    desk.refuse_cover()
    return history.find_game(db, game_id, desk.teacher)


def latest_in_room(desk: Desk, code: str) -> int:
    with desk.database.reading() as db:
        game_id = history.latest_in_room(db, code) if rooms.has_room(db, desk.teacher, code) else None
    if game_id is None:
        raise no_such_room()
    return game_id


def past_games(
    desk: Desk, class_id: int | None, before: int | None, limit: int
) -> tuple[list[Summary], bool]:
    """The newest first, and whether there are more."""
    with desk.database.reading() as db:
        if class_id is not None:
            load_class(desk, db, class_id)
        found = history.past_games(db, class_id, before=before, limit=limit + 1, teacher=desk.teacher)
    return [_summary(desk, game) for game in desk.loop.paced(found[:limit])], len(found) > limit


def _summary(desk: Desk, game: PastGame) -> Summary:
    with desk.database.reading() as db:
        entries, teams = history.final_scores(db, game.id), history.final_team_scores(db, game.id)
        at_board = history.has_no_tablets(db, game.id)
    scores, names = Counter[int | str](), {}
    for entry in entries:
        child = child_key(entry.name, entry.pupil_id)
        scores[child] += entry.score
        names[child] = entry.name
    leaders = [Leader(names[child], score) for child, score in scores.most_common(_LEADERS) if score > 0]
    by_team = [TeamScore(t.team, team_title(t.name), t.score) for t in teams]
    if FORMATS[game.format].ranks_pupils:
        return Summary(game, len(scores), leaders, by_team, None, at_board)
    solves = sum(entry.stars for entry in entries) if game.heat else scores.total()  # A heat scores by level.
    return Summary(game, len(scores), [], by_team, solves if game.finished_at else None)


def game_report(desk: Desk, game_id: int) -> GameReport:
    with desk.database.reading() as db:
        about, log = load_game(desk, db, game_id), games.read_log(db, game_id)
        entries, diary = history.entries_in(db, about.code), history.diary_of(db, game_id)
        class_list = rolls.expected_at(db, about)
        secret = fixtures.is_secret(db, about.code)
    return replace(desk.loop.aside(report_of, about, log, entries, diary, class_list), secret=secret)


def give_to_class(desk: Desk, game_id: int, class_id: int | None, name: str) -> int:
    """With every other game of its room. With no class, to a new one of this name, made from its players."""
    report = game_report(desk, game_id)
    with desk.database.writing() as db:
        game = load_game(desk, db, game_id)
        if game.class_id or game.demo:
            raise Refusal("has_class", Text("That game is a rehearsal, or already belongs to a class."))
        if fixtures.billing_of(db, game.code):
            raise Refusal("has_class", Text("That game belongs to a tournament."))
        if class_id:
            load_class(desk, db, class_id)
        else:
            class_id = new_class(desk, db, name).id
            joined = sorted(report.pupils, key=lambda line: line.id)
            class_steps.add_pupils(
                db, class_id, [(p.name, str(p.team.name) if p.team else None) for p in joined]
            )
        class_steps.adopt_room(db, game.code, class_id)
    desk.rooms.rooms_changed([game.code])
    desk.rooms.class_changed(class_id)
    return class_id


def keep_teams(desk: Desk, game_id: int) -> int:
    """As the usual teams of its class, whose id it gives. A pupil who was away keeps a team that it had."""
    report = game_report(desk, game_id)
    class_id, names = report.about.class_id, [str(team.name) for team in report.teams]
    if not (class_id and names):
        raise Refusal("no_teams", Text("That game has no class, or no teams."))
    played = {line.pupil: str(line.team.name) for line in report.pupils if line.pupil and line.team}
    with desk.database.writing() as db:
        kept = {p.id: p.team if p.team in names else None for p in classes.pupils_of(db, class_id)}
        class_steps.set_teams(db, class_id, kept | played, order=names)
    desk.rooms.class_changed(class_id)
    return class_id


def follow_up_game(desk: Desk, game_id: int, topic: str) -> dict[str, object]:
    """What opens a room for the same class, on hands for a topic of "Teach next"."""
    with desk.database.reading() as db:
        game = load_game(desk, db, game_id)
        (_, opened), *log = history.some_events(db, game_id, [Opened.kind, DealtToClimber.kind])
    assert isinstance(opened, Opened)
    like = as_climbed(
        topic, opened.settings, [event for _, event in log if isinstance(event, DealtToClimber)]
    )
    return desk.loop.aside(follow_up, topic, like, Random()) | {"class": game.class_id}
