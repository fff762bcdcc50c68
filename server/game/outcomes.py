"""What a game says of each pupil's level: as it is played, and from its stored events."""

from collections.abc import Iterable

from . import events
from .game import Game
from .hand import Hand
from .rating.hands import rate_hand
from .rating.learner import Outcome, credit_for

Key = tuple[int, int]  # a deal and a player


def outcomes(game: Game) -> dict[Key, Outcome]:
    """In the order dealt."""
    found = (
        ((hand.id, player), outcome_of(game, hand, player))
        for hand in game.hands.values()
        for player in sorted(hand.players)
    )
    return {key: outcome for key, outcome in found if outcome}


def changes(game: Game, applied: Iterable[events.Event]) -> dict[Key, Outcome | None]:
    """Each outcome that these events, just applied, have made, and none for each that they took back."""
    made, taken_back = set[Key](), set[Key]()
    for event in applied:
        match event:
            case events.Answered(deal, int(player)) if game.hands[deal].solution_by(player) is event:
                made.add((deal, player))
            case events.Closed(deal):
                hand = game.hands[deal]
                made.update((deal, player) for player in hand.players if player not in hand.efforts)
            case events.Voided(deal):
                taken_back.update((deal, player) for player in game.hands[deal].players)
            case events.Left(player, wrong_pupil=True):
                taken_back.update((hand.id, player) for hand in game.hands_of(player))
            case events.Joined(player) if player in game.doubted:
                made.update((hand.id, player) for hand in game.hands_of(player))
    now = {key: outcome_of(game, game.hands[key[0]], key[1]) for key in sorted(made | taken_back)}
    return {key: outcome for key, outcome in now.items() if outcome or key in taken_back}


def outcome_of(game: Game, hand: Hand, player: int) -> Outcome | None:
    if hand.voided or not (hand.cards and hand.dealt.solvable) or game.scores.players[player].wrong_pupil:
        return None
    solution = hand.solution_by(player)
    weight = game.weight_of(hand, player)
    if not (solution or weight):
        return None
    rules, credit = game.rules_of(hand), 0.0
    values = rules.values_of(hand.cards)
    if solution:
        credit = credit_for(*hand.efforts[player])
    rating = rate_hand(values, rules.target, rules.signs)
    strategy = solution.strategy if solution else None
    return Outcome(values, rules.target, rating, credit, weight, bool(solution), strategy, game.settings.age)
