"""Tables: groups of four, each with its own deck and its own pace."""

from dataclasses import dataclass
from itertools import islice
from math import inf
from statistics import fmean
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict

from ...maths.cards import Card, new_deck, with_suits
from ...maths.expression import ALL_SIGNS
from ...text import Text
from .. import commands
from ..dealer import Cards
from ..game import Game
from ..hand import Hand
from ..moment import Decision, Events, Moment
from ..play_off import between, tied_first
from ..rating.hands import rate_hand
from ..reading import Id
from .tables_seating import SEATS, Seating
from .tables_state import DealtAtTable, PacksDealt, Seated, Table, TableFinished, TablesArranged, TablesState

_TRIES = 20  # times that all take their card back, before any cards that make a hand will do


class ArrangeTables(commands.Command, frozen=True):
    kind = "arrange_tables"
    by: Literal["random", "results"] = "random"


class MoveToTable(commands.Command, frozen=True):
    kind = "seat"
    player: Id
    table: Annotated[int, Meta(ge=1, le=200)]
    swap_with: Id | None = None  # at that table


@dataclass
class Tables(TablesState):
    title = Text("Tables")
    defaults = {"reveal_seconds": 8}  # noqa: RUF012

    def obstacle(self) -> Text | None:
        if len(self.scores.seated()) < 2:
            return Text("Tables need at least two pupils.")
        return None

    def inherit(self, earlier: Game) -> Events:
        for table in earlier.tables.values() if isinstance(earlier, Tables) else ():
            yield from (Seated(p, table.number) for p in table.seats[:SEATS] if p in self.scores.players)
        if isinstance(earlier, Tables) and earlier.alike:
            yield TablesArranged(alike=True)

    def deadline(self) -> float | None:
        times = (super().deadline(), self.clock.ends if self.clock else None)
        return min((time for time in times if time is not None), default=None)

    def admit(self, player: int, team: int | None, moment: Moment) -> Events:
        yield from super().admit(player, team, moment)
        yield from Seating(self, moment).bring_back(player)

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case ArrangeTables(by):
                self.require_lobby()
                yield from Seating(self, moment).arrange(by)
            case MoveToTable(moved, table, swap_with):
                yield from Seating(self, moment).move(moved, table, swap_with)
            case _:
                return (yield from super().decide(command, player, moment))
        return None

    def begin(self, moment: Moment) -> Events:
        if not self.table_of:
            yield from Seating(self, moment).arrange("random")
        yield self.set_clock(None, self.settings.shared_seconds, moment)

    def settle(self, moment: Moment) -> Events:
        if self.clock and self.clock.ends is not None and moment.now >= self.clock.ends:
            yield from self.finish(moment)
            return
        yield from Seating(self, moment).settle()
        # New tables first, while the one that their pupils came from still says how far the game has got.
        for table in sorted(self.playing(), key=lambda table: bool(table.hands)):
            yield from self._keep_going(table, moment)
        yield from super().settle(moment)
        if self.scores.seated() and not self.playing():  # An empty room may only be changing tablets.
            yield from self.finish(moment)

    def move_on(self, moment: Moment) -> Events:
        yield from super().move_on(moment) if self.playing() else self.finish(moment)

    def follow(self, hand: Hand, moment: Moment) -> Events:
        yield from self._deal(self.table_at(hand), moment)

    def _keep_going(self, table: Table, moment: Moment) -> Events:
        if not table.seats:
            if table.hand and not table.hand.closed:
                yield from self.close(table.hand, moment)
            yield TableFinished(table.number)
        elif table.hand is None:
            yield self._first_packs(table, moment)
            yield from self._deal(table, moment)
        elif set(table.packs) != set(table.seats):
            yield self._share(table, table.cards())

    def _first_packs(self, table: Table, moment: Moment) -> PacksDealt:
        """A table that starts late has only as much to play as the slowest of the others."""
        rules, begun = self.settings, [other for other in self.tables.values() if other.hands]
        others = [other for other in begun if not other.finished] or begun[-1:]
        missed = min((other.played - 1 for other in others), default=0)
        if missed <= 0 or rules.shared_seconds:
            return self._share(table, self._new_deck(moment))
        if rules.hands:
            return self._share(table, self._new_deck(moment)[sum(map(len, rules.hands[:missed])) :], missed)
        deck = self._new_deck(moment)
        first = self.dealer.deal(deck, moment.random) or ()  # so that there is one hand at least
        rest = [card for card in deck if card not in first][: max(len(other.cards()) for other in others)]
        return self._share(table, [*first, *rest], missed)

    def _new_deck(self, moment: Moment) -> list[Card]:
        if self.settings.hands:
            return [card for ranks in self.settings.hands for card in with_suits(ranks)]
        return moment.random.sample(new_deck(self.settings.deck), self.settings.deck)

    def _share(self, table: Table, cards: list[Card], missed: int = 0) -> PacksDealt:
        count = len(table.seats)
        packs = {player: tuple(cards[place::count]) for place, player in enumerate(table.seats)}
        return PacksDealt(table.number, packs, missed)

    def _deal(self, table: Table, moment: Moment) -> Events:
        over, won = table.played >= (self.settings.max_hands or inf), table.won()
        tied = tied_first(self.settings, {player: won[player] for player in table.seats}) if over else ()
        enough = over and not tied
        cards = None if enough else self._draw(table, moment)
        if not (cards or enough) and self.settings.shared_seconds:
            yield self._share(table, self._new_deck(moment))
            cards = self._draw(table, moment)
        if not cards:
            yield TableFinished(table.number)
            return
        givers = tuple(next(p for p, pack in table.packs.items() if card in pack) for card in cards)
        dealt = between(tied, self.deal(cards, moment.here(table.seats)))
        yield DealtAtTable(**asdict(dealt), table=table.number, givers=givers)
        yield self.set_clock(dealt.deal, self.settings.seconds, moment)

    def _draw(self, table: Table, moment: Moment) -> Cards | None:
        """Packs lie face down and shuffled, so the top card is a random one."""
        pile, typed, dealer = table.cards(), self.settings.hands, self.dealer_after(table.hands)
        if typed:
            return with_suits(typed[table.deals % len(typed)]) if pile else None
        if not dealer.can_deal(pile, moment.random):
            return None
        draws = (self._put_in(table, moment) for _ in range(_TRIES))
        hands = filter(dealer.may_deal, draws)
        cards = next(hands, None) or dealer.deal(pile, moment.random)
        if self.fitted and cards and dealer.allows(cards):  # A hand with no solution comes as often as ever.
            return self._best_fit(table, [cards, *filter(dealer.allows, islice(hands, self._choice))], moment)
        return cards

    def _put_in(self, table: Table, moment: Moment) -> Cards:
        """All give one and take turns for the rest: a fuller pack first, so that all run out together."""
        packs = [moment.random.sample(pack, len(pack)) for pack in table.packs.values() if pack]
        turn = table.deals % len(packs)
        packs = sorted(packs[turn:] + packs[:turn], key=len, reverse=True)
        layers = (pack[depth] for depth in range(SEATS) for pack in packs if depth < len(pack))
        return tuple(layers)[: self.settings.hand_size]

    @property
    def _choice(self) -> int:
        """Hands to choose among: fewer where each must be solved to be rated."""
        return _TRIES if (self.settings.target, self.settings.signs) == (24, ALL_SIGNS) else _TRIES // 4

    def _best_fit(self, table: Table, hands: list[Cards], moment: Moment) -> Cards:
        rules = self.settings
        rating = fmean(moment.learner(player).working_rating(rules.age) for player in table.seats)
        return min(
            hands,
            key=lambda cards: abs(rate_hand(rules.values_of(cards), rules.target, rules.signs) - rating),
        )
