"""Who needs the teacher just now. It is for the teacher's own phone, and never for the projector."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from .game import Game
from .hand import Hand
from .moment import Moment
from .shapes import DealView
from .views import deal_view

Why = Literal["stuck", "guessing", "silent"]

_GUESSES = 3  # wrong answers at one hand, or hands skipped unread in a row
_UNREAD_SECONDS = 5
_STUCK_SECONDS = 60
_MISSES = 2  # in a row, each of them tried
_SILENT_SECONDS = 120
_LOOK_BACK = 10  # hands


class Need(TypedDict):
    id: int
    name: str
    why: Why
    since: float
    deal: DealView
    target: int
    last_try: str | None
    wrong: int
    skipped: int  # since their last solve
    hints: int
    can_hint: bool
    can_ease: bool


def needs_help(game: Game, moment: Moment) -> list[Need]:
    """Those who have waited longest come first."""
    needs: list[Need] = []
    for player in moment.here(game.scores.seated()) if game.running else ():
        hand = game.hand_before(player)
        if hand is None or hand.voided or hand.solution_by(player):
            continue
        earlier = [h for h in game.hands_of(player)[-_LOOK_BACK:] if h is not hand and not h.voided]
        unsolved = _since_last_solve(player, [*earlier, hand])
        if found := _why(player, unsolved, moment.now):
            proved = game.puzzle_of(hand)
            needs.append(
                {
                    "id": player,
                    "name": moment.names.get(player, ""),
                    "why": found[0],
                    "since": found[1],
                    "deal": _without_its_worth(deal_view(game, hand)),
                    "target": proved.puzzle.target if proved else game.rules_of(hand).target,
                    "last_try": hand.last_try.get(player) or None,
                    "wrong": hand.wrong[player],
                    "skipped": sum(each.gave_up for each in unsolved),
                    "hints": len(hand.hints.get(player, ())),
                    "can_hint": game.hints_left(hand, player) > 0,
                    "can_ease": game.can_ease(hand),
                }
            )
    return sorted(needs, key=lambda need: need["since"])


def _since_last_solve(player: int, hands: Sequence[Hand]) -> Sequence[Hand]:
    solved = [place for place, each in enumerate(hands) if each.solution_by(player)]
    return hands[solved[-1] + 1 :] if solved else hands


def _without_its_worth(deal: DealView) -> DealView:
    """That can follow from the pupil's level, and a cover teacher's phone is told who needs help too."""
    deal.pop("points", None)
    return deal


def _why(player: int, unsolved: Sequence[Hand], now: float) -> tuple[Why, float] | None:
    hand = unsolved[-1]
    missed = [each for each in unsolved if each.closed and player in each.acted]
    unread = [each for each in missed if each.gave_up and each.open_for(now) < _UNREAD_SECONDS]
    if hand.wrong[player] >= _GUESSES:
        return "guessing", hand.dealt_at
    if len(unread) >= _GUESSES:
        return "guessing", unread[0].dealt_at
    # Only time at an open hand counts: not a reveal, nor a partner's turn.
    acted = [place for place, each in enumerate(unsolved) if player in each.acted]
    quiet = unsolved[acted[-1] + 1 :] if acted else unsolved
    if quiet and sum(each.open_for(now) for each in quiet) >= _SILENT_SECONDS:
        return "silent", quiet[0].dealt_at
    if len(missed) >= _MISSES:
        return "stuck", missed[0].dealt_at
    if not hand.closed and hand.open_for(now) >= _STUCK_SECONDS:
        return "stuck", hand.dealt_at
    return None
