"""Something true and good to tell each pupil at the end."""

from collections import Counter
from typing import TYPE_CHECKING

from ..maths.strategies import Strategy
from ..text import Plural, Text
from .events import Feat
from .hand import Hand
from .rating.learner import Learner
from .scoreboard import is_honoured, place_of
from .shapes import Praise

if TYPE_CHECKING:
    from .game import Game

_MOST = 3


def feat_of(game: "Game", player: int, learner: Learner) -> Feat | None:
    """What takes the pupil's record to know. That has this game's strategies in it, but not its score."""
    solutions = [hand.solution_by(player) for hand in game.hands_of(player) if not hand.voided]
    used = Counter(solution.strategy for solution in solutions if solution and solution.strategy)
    new = next((strategy for strategy, n in used.items() if learner.strategies.get(strategy) == n), None)
    before = learner.bests.get(game.best_key)
    best = before is not None and game.solved_by(player) > before
    return Feat(player, best, new) if best or new else None


def praise_for(game: "Game", player: int) -> list[Praise]:
    """Best first, and never none."""
    feat, solved = game.feats.get(player), game.solved_by(player)
    tried = sum(_had_a_go(hand, player) for hand in game.hands_of(player) if not hand.voided)
    said: list[tuple[str, Text]] = []
    if solved and feat and feat.best:
        said.append(("best", Text("You solved {n}, your best yet!", n=solved)))
    elif solved:
        said.append(("solved", Plural("You solved {n} hand!", "You solved {n} hands!", solved)))
    if solved and feat and feat.strategy:
        said.append(("strategy", Text("A new strategy: {strategy}", strategy=Strategy(feat.strategy).title)))
    if game.finished and (shared := game.shared_feat(player)):
        said.append(shared)
    if tried and not solved:
        text = Plural(
            "You had a go at {n} hand. That is how you learn!",
            "You had a go at {n} hands. That is how you learn!",
            tried,
        )
        said.append(("tries", text))
    said = said or [
        ("part", Text("Thank you for joining in. Every hand that you see teaches you something!"))
    ]
    strategy = feat.strategy if feat else None
    return [
        {"kind": kind, "text": text.as_json(), "strategy": strategy if kind == "strategy" else None}
        for kind, text in said[:_MOST]
    ]


def _had_a_go(hand: Hand, player: int) -> bool:
    """Asking for a hint is trying too. Being sent one is not."""
    return player in hand.last_try or not all(hand.hints.get(player, ()))


def team_feat(game: "Game", player: int) -> tuple[str, Text] | None:
    scores, team = game.scores.team_scores(), game.scores.team_of(player)
    if team is not None and is_honoured(scores[team], scores.values()):
        if place_of(scores[team], scores.values()) == 1:
            return "team", Text("Your team came first!")
        return "team", Text("Your team scored {n} together!", n=scores[team])
    if total := game.class_total:
        return "class", Plural("Your class found {n} answer!", "Your class found {n} answers!", total)
    return None
