"""Playing on while first place is tied."""

from collections.abc import Mapping

from msgspec.structs import replace

from .events import Dealt
from .settings import Settings


def tied_first(settings: Settings, scores: Mapping[int, int]) -> tuple[int, ...]:
    """Nobody, in a game that has no play-off or has one leader."""
    best = max(scores.values(), default=0)
    tied = tuple(player for player, score in scores.items() if score == best)
    return tied if settings.play_off and len(tied) > 1 else ()


def between(tied: tuple[int, ...], dealt: Dealt) -> Dealt:
    """The others only watch, so it is no miss of theirs."""
    if not tied:
        return dealt
    return replace(dealt, play_off=tied, players=tuple(p for p in dealt.players or () if p in tied))
