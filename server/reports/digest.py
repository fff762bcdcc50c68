"""A game's counts in a form that can be stored, so that a year's report need not read a year's events.

A digest is derived, and knows players by number alone. Who they are is looked up each time that it is
used, so a rename, a merge or an erasure needs no change to it.
"""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from ..game.events import Event, Joined, Left, Opened
from ..store.history import PastGame
from .record import deals_in
from .tally import Chance, Played, Tally, count

EDITION = 5  # Raise it whenever the same events would be counted differently: every digest is then remade.


class _FairHand(msgspec.Struct, array_like=True, gc=False):
    level: str
    strategy: str
    players: tuple[int, ...]
    solvers: tuple[int, ...]


class Digest(msgspec.Struct):
    first_entry: dict[int, int]  # for each player who counts: one child's entries are counted under the first
    tallies: dict[int, Tally]
    hands: list[_FairHand]
    wrong_names: frozenset[int]
    no_tablets: bool

    def fits(self, pupil_of: Mapping[int, int]) -> bool:
        """False once two of its entries have turned out to be one child, or one child's have been parted."""
        return self.first_entry == _first_entries(self.first_entry, pupil_of)

    def by_pupil(self, game: PastGame, pupil_of: Mapping[int, int]) -> Played:
        """Guests are left out."""
        known = {player: pupil_of[player] for player in self.tallies if player in pupil_of}

        def pupils(players: tuple[int, ...]) -> frozenset[int]:
            return frozenset(filter(None, map(known.get, players)))

        groups = {players: pupils(players) for players in {hand.players for hand in self.hands}}
        chances = [
            Chance(game.id, hand.level, hand.strategy, people, pupils(hand.solvers))
            for hand in self.hands
            if (people := groups[hand.players])
        ]
        tallies = {pupil: self.tallies[player] for player, pupil in known.items()}
        return Played(game, tallies, chances, self.wrong_names, self.no_tablets)


_DECODER = msgspec.msgpack.Decoder(Digest)


def digest_of(game: PastGame, log: Sequence[tuple[float, Event]], pupil_of: Mapping[int, int]) -> Digest:
    deals = deals_in(log)
    latest = {event.player: event for _, event in log if isinstance(event, (Joined, Left))}
    wrong_names = frozenset(p for p, event in latest.items() if isinstance(event, Left) and event.wrong_pupil)
    first_entry = _first_entries(set[int]().union(*(deal.players for deal in deals)) - wrong_names, pupil_of)
    typed = any(isinstance(event, Opened) and event.settings.hands for _, event in log)
    played = count(game, deals, first_entry, typed)
    hands = [
        _FairHand(c.level, c.strategy, (*sorted(c.people),), (*sorted(c.solvers),)) for c in played.chances
    ]
    no_tablets = any(isinstance(event, Opened) and event.settings.no_tablets for _, event in log)
    return Digest(first_entry, played.tallies, hands, wrong_names, no_tablets)


def encode(digest: Digest) -> bytes:
    return msgspec.msgpack.encode(digest)


def decode(data: bytes) -> Digest:
    return _DECODER.decode(data)


def _first_entries(players: Iterable[int], pupil_of: Mapping[int, int]) -> dict[int, int]:
    first: dict[int, int] = {}
    return {p: first.setdefault(pupil_of[p], p) if p in pupil_of else p for p in sorted(players)}
