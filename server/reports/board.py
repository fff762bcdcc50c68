"""What a game at the board can report: what the teacher heard, and nothing of those who were not asked."""

from collections.abc import Iterator
from dataclasses import replace

from ..game.formats.board import RaceAtBoard
from ..game.hand import Hand
from .record import Deal, Try


def as_heard(deals: list[Deal], game: RaceAtBoard) -> list[Deal]:
    """With their tries, which are for showing and not for counting. None has a time."""
    hands = (game.hands[deal.dealt.deal] for deal in deals)
    return [
        replace(deal, tries=list(_tries(game, hand)), closed=hand.closed, skipped=False, fair=False)
        for deal, hand in zip(deals, hands, strict=True)
    ]


def _tries(game: RaceAtBoard, hand: Hand) -> Iterator[Try]:
    for heard in game.heard:
        if heard.deal == hand.id and heard.mistake and (heard.expression or heard.mistake == "wrong_call"):
            yield Try(None, None, None, heard.expression, None, None, heard.mistake)
    strategies = {str(method): method.strategy.value for method in game.dealer.methods(hand.cards)}
    for given in (award.given for award in game.awards_for(hand)):
        strategy = strategies.get(given.method or "")
        yield Try(given.player, given.team, None, given.expression, given.method, strategy, None)
