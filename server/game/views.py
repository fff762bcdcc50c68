"""The three views of a game, built from permitted fields only.

`shared` goes to every tablet on a channel, `private` to one pupil, `overview` to the teacher's pages.
"""

from ..maths.cards import card_view
from ..maths.methods import method_view
from ..maths.puzzles import puzzle_view
from ..text import Text
from .events import ClockSet
from .game import Game
from .hand import Hand
from .moment import Json, Names
from .scoreboard import Player, is_honoured, place_of

_LEADERS = 5


def shared(game: Game, channel: int | None, names: Names) -> Json:
    phase, rules = game.phase(channel), game.settings
    hand = game.hand_on(channel) if phase not in ("lobby", "picking", "finished") else None
    view: Json = {
        "format": game.opened.format,
        "phase": phase,
        "paused": game.paused,
        "deal": hand and deal_view(game, hand),
        "clock": hand and clock_view(hand.clock),
        "round": None,
        "floor": None,
        "board": None,
        "solvers": len(hand.methods_of) if hand else 0,
        "calls_at": hand.dealt_at + rules.call_seconds if hand and game.takes_calls() else None,
        "reveal": _reveal(game, hand, names) if hand and hand.closed and not game.paused else None,
        "rules": {key: getattr(rules, key) for key in ("target", "signs", "entry", "fill_results")}
        | {"cards": not rules.puzzles},
        "teams": [{"id": team.id, "name": _words(team.name)} for team in game.scores.teams.values()],
    }
    if game.finished:
        view |= _standings(game, names) | {"take_home": take_home(game)}
    return view | game.shared_view(channel, names)


def private(game: Game, player: int, names: Names) -> Json:
    return _player(game.scores.players[player], names) | game.private_view(player, names)


def overview(game: Game, names: Names) -> Json:
    scores = game.scores
    obstacle = None if game.started or game.finished else game.obstacle()
    return (
        shared(game, None, names)
        | _standings(game, names)
        | {
            "step": game.step,
            "obstacle": obstacle and obstacle.as_json(),
            "players": [_player(p, names) for p in scores.players.values() if p.seated],
            "corrections": len(scores.corrections),
        }
        | game.teacher_view(names)
    )


def take_home(game: Game) -> list[Json]:
    return [deal_view(game, hand) for hand in game.take_home()]


def deal_view(game: Game, hand: Hand) -> Json:
    if game.paused:
        return {"id": hand.id, "cards": []}
    view: Json = {"id": hand.id, "cards": [card_view(card, game.settings.faces) for card in hand.cards]}
    if hand.dealt.puzzle is not None:
        view["puzzle"] = puzzle_view(game.settings.puzzles[hand.dealt.puzzle].puzzle)
    return view


def clock_view(clock: ClockSet | None) -> Json | None:
    return {"ends": clock.ends, "seconds": clock.seconds} if clock and clock.ends is not None else None


def _reveal(game: Game, hand: Hand, names: Names) -> Json:
    first = None if hand.voided else hand.solutions[0] if hand.solutions else hand.call
    awards = (award for award in game.scores.awards if award.deal == hand.id and award.points > 0)
    puzzle = hand.dealt.puzzle
    return {
        "voided": hand.voided,
        "solvable": hand.dealt.solvable,
        "for_home": hand.for_home,
        "winner": first and {**who(first.player, names), "team": first.team},
        "points": next((award.points for award in awards), 0),
        "expression": hand.solutions[0].expression if hand.solutions else None,
        "method": hand.solutions[0].method if hand.solutions else None,
        "methods": [method_view(method) for method in game.dealer.methods(hand.cards)] if hand.cards else [],
        "solution": None if puzzle is None else game.settings.puzzles[puzzle].solution,
        "found": sorted({answer.method or "" for answer in hand.solutions + hand.suggested}),
    }


def _standings(game: Game, names: Names) -> Json:
    scores, totals = game.scores, game.scores.team_scores()
    most_stars = max(map(scores.stars_a_member, totals), default=0)
    teams = [
        {
            "id": team.id,
            "name": _words(team.name),
            "score": totals[team.id],
            "place": place_of(totals[team.id], totals.values()),
            "honoured": is_honoured(totals[team.id], totals.values()),
            "most_stars": 0 < most_stars == scores.stars_a_member(team.id),
        }
        for team in scores.teams.values()
    ]
    return {"teams": teams, "leaders": leaders(scores.listed(), names)}


def leaders(players: list[Player], names: Names) -> list[Json]:
    """The top few. Whoever is last is never among them, however small the class."""
    scores = [player.score for player in players]
    floor = max(min(scores), 0) if len(set(scores)) > 1 else 0
    ahead = sorted(
        (p for p in players if p.score > floor and not p.removed), key=lambda p: (-p.score, -p.stars)
    )
    placed = ((player, place_of(player.score, scores)) for player in ahead)
    return [
        _player(player, names) | {"place": place}
        for index, (player, place) in enumerate(placed)
        if index < _LEADERS or place <= 3
    ]


def _player(player: Player, names: Names) -> Json:
    return {
        "id": player.id,
        "name": names.get(player.id, ""),
        "team": player.team,
        "score": player.score,
        "stars": player.stars,
    }


def who(player: int | None, names: Names) -> Json:
    return {"id": player, "name": "" if player is None else names.get(player, "")}


def _words(name: str | Text) -> object:
    return name.as_json() if isinstance(name, Text) else name
