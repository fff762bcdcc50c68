"""The three views of a game, built from permitted fields only.

`shared` goes to every tablet on a channel, `private` to one pupil, `overview` to the teacher's pages.
"""

from typing import cast

from ..maths.cards import card_view
from ..maths.methods import method_view
from ..maths.puzzles import puzzle_view
from ..text import Text
from .events import ClockSet
from .game import Game
from .hand import Hand
from .moment import Json, Names
from .praise import praise_for
from .scoreboard import Player, Scoreboard, is_honoured, place_of
from .shapes import (
    ClockView,
    DealView,
    Ending,
    Leader,
    Member,
    Offer,
    PlayerView,
    PupilView,
    Reveal,
    SharedPart,
    Standings,
    TeachersPart,
    TeamView,
    Who,
    Words,
)

_LEADERS = 5
# The interface promises these in every view, though only a contest fills them.
_ALWAYS_PRESENT: Json = {"round": None, "floor": None, "board": None}


def shared(game: Game, channel: int | None, names: Names) -> Json:
    phase, rules = game.phase(channel), game.settings
    hand = game.hand_on_show(channel)
    played_by = game.rules_of(hand) if hand else rules
    part: SharedPart = {
        "format": game.opened.format,
        "phase": phase,
        "paused": game.paused,
        "deal": deal_view(game, hand) if hand else None,
        "clock": clock_view(game.clock_on_show(hand)) if hand else None,
        "solvers": len(hand.found_by) if hand else 0,
        "calls_at": hand.dealt_at + rules.call_seconds if hand and game.takes_calls() else None,
        "reveal": _reveal(game, hand, names) if hand and hand.closed and not game.paused else None,
        "rules": {
            "target": played_by.target,
            "signs": played_by.signs,
            "faces": rules.faces,
            "entry": rules.entry,
            "fill_results": rules.fill_results,
            "cards": not rules.puzzles,
            "hints": rules.hints,
            "solutions": rules.solutions,
        },
        "teams": [{"id": team.id, "name": words(team.name)} for team in game.scores.teams.values()],
    }
    view: Json = {**_ALWAYS_PRESENT, **part, **game.shared_view(channel, names)}
    return {**view, **_standings(game, game.scores, names), **_ending(game)} if game.finished else view


def private(game: Game, player: int, names: Names) -> PupilView:
    view = cast(
        PupilView, {**_player(game.scores.players[player], names), **game.private_view(player, names)}
    )
    if game.phase(game.channel_of(player)) == "finished":
        view["praise"] = praise_for(game, player)
    return view


def overview(game: Game, names: Names) -> Json:
    scores = game.scores.without(award for hand in game.live_hands() for award in game.secret_awards(hand))
    obstacle = None if game.started or game.finished else game.obstacle()
    part: TeachersPart = {
        "step": game.step,
        "obstacle": words(obstacle) if obstacle else None,
        "players": [_player(player, names) for player in scores.players.values() if player.seated],
        "corrections": len(game.scores.corrections),
    }
    return {
        **shared(game, None, names),
        **_standings(game, scores, names),
        **part,
        **game.teacher_view(names),
    }


def take_home(game: Game) -> list[DealView]:
    return [deal_view(game, hand) for hand in game.take_home()]


def _ending(game: Game) -> Ending:
    note = game.settings.faces_note(card for hand in game.take_home() for card in hand.cards)
    return {"take_home": take_home(game), "take_home_note": words(note) if note else None}


def deal_view(game: Game, hand: Hand) -> DealView:
    view: DealView = {"id": hand.id, "cards": []}
    if (player := game.player_of(hand)) is not None:
        view["player"] = player
    if (points := game.points_for(hand)) is not None:
        view["points"] = points
    if hand.dealt.play_off:
        view["play_off"] = list(hand.dealt.play_off)
    if game.paused:
        return view
    view["cards"] = [card_view(card, game.settings.faces) for card in hand.cards]
    if proved := game.puzzle_of(hand):
        view["puzzle"] = puzzle_view(proved.puzzle)
    return view


def clock_view(clock: ClockSet | None) -> ClockView | None:
    return {"ends": clock.ends, "seconds": clock.seconds or 0} if clock and clock.ends is not None else None


def _reveal(game: Game, hand: Hand, names: Names) -> Reveal:
    answer, proved = next(iter(hand.solutions), None), game.puzzle_of(hand)
    rules = game.rules_of(hand)
    first = None if hand.voided else answer or hand.call
    found = () if hand.voided else hand.solutions + hand.suggested
    # The last, since an earlier one may only have refunded a penalty.
    points = (award.points for award in reversed(hand.awards) if award.points > 0)
    reveal: Reveal = {
        "voided": hand.voided,
        "solvable": hand.dealt.solvable,
        "for_home": game.goes_home(hand),
        "winner": credit(game, first.player, first.team, names) if first else None,
        "points": next(points, 0) if first else 0,
        "expression": None,
        "method": None,
        "worked": None,
        "methods": [],
        "solution": None,
        "found": [],
    }
    if not game.settings.solutions:
        return reveal
    return reveal | {
        "expression": answer.expression if answer else None,
        "method": answer.method if answer else None,
        "worked": method_view(rules.working_of(answer.expression)) if answer and not proved else None,
        "methods": [] if proved else [method_view(method) for method in rules.methods_of(hand.cards)],
        "solution": proved.solution if proved else None,
        "found": sorted({each.method or "" for each in found}),
    }


def _standings(game: Game, scores: Scoreboard, names: Names) -> Standings:
    totals = scores.team_scores()
    stars = {team: scores.stars_a_member(team) for team in totals}
    teams: list[TeamView] = [
        {
            "id": team.id,
            "name": words(team.name),
            "score": totals[team.id],
            "place": place_of(totals[team.id], totals.values()),
            "honoured": is_honoured(totals[team.id], totals.values()),
            "most_stars": 0 < stars[team.id] == max(stars.values()),
        }
        for team in scores.teams.values()
    ]
    return {"teams": teams, "leaders": leaders(scores.listed(), names) if game.ranks_pupils else []}


def leaders(players: list[Player], names: Names) -> list[Leader]:
    """The top few, and all who share a step of the podium. Whoever is last is never among them."""
    scores = {player.score for player in players}
    floor = max(min(scores), 0) if len(scores) > 1 else 0
    ahead = sorted(
        (p for p in players if p.score > floor and not p.removed), key=lambda p: (-p.score, -p.stars)
    )
    shown = [player.score for player in ahead]
    placed = ((player, shown.index(player.score) + 1) for player in ahead)
    return [
        {**_player(player, names), "place": place}
        for index, (player, place) in enumerate(placed)
        if index < _LEADERS or place <= 3
    ]


def _player(player: Player, names: Names) -> PlayerView:
    return {
        "id": player.id,
        "name": names.get(player.id, ""),
        "team": player.team,
        "score": player.score,
        "stars": player.stars,
    }


def who(game: Game, player: int, names: Names) -> Who:
    """A pupil may have been removed for their name, so it is shown no more."""
    return {"id": player, "name": "" if game.scores.players[player].removed else names.get(player, "")}


def credit(game: Game, player: int | None, team: int | None, names: Names) -> Member | None:
    """Whom to name for an answer: the pupil, or else their team, or else nobody."""
    if player is not None and not game.scores.players[player].removed:
        return {"id": player, "name": names.get(player, ""), "team": team}
    return {"id": None, "name": "", "team": team} if team else None


def offer(game: Game, player: int, expression: str, names: Names) -> Offer:
    return {**who(game, player, names), "expression": expression}


def words(text: str | Text) -> Words:
    return text.as_json() if isinstance(text, Text) else text
