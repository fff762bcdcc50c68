"""Tables: groups of four, each with its own deck and its own pace."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from ...maths.cards import Card, new_deck, with_suits
from ...text import Refusal, Text
from .. import commands, events
from ..dealer import Cards
from ..game import Game
from ..hand import Hand
from ..moment import Decision, Events, Json, Moment, Names
from ..racing import Racing
from ..reading import Id
from ..scoreboard import Champions
from ..teams import strongest_first
from ..views import clock_view, deal_view, who

SEATS = 4
_TRIES = 20  # times that all take their card back, before any cards that make a hand will do


class ArrangeTables(commands.Command, frozen=True):
    kind = "arrange_tables"
    by: Literal["random", "results"] = "random"


class Seat(commands.Command, frozen=True):
    kind = "seat"
    player: Id
    table: Annotated[int, Meta(ge=1, le=200)]


class Seated(events.Event, frozen=True):
    kind = "seated"
    player: int
    table: int


class PacksDealt(events.Event, frozen=True):
    kind = "packs_dealt"
    table: int
    packs: dict[int, tuple[Card, ...]]


class TableFinished(events.Event, frozen=True):
    kind = "table_finished"
    table: int


@dataclass
class Table:
    number: int
    seats: list[int] = field(default_factory=list)
    packs: dict[int, list[Card]] = field(default_factory=dict)
    hand: Hand | None = None
    deals: int = 0
    finished: bool = False
    won: Counter[int] = field(default_factory=Counter)  # cards, by everybody who has sat here

    @property
    def between_hands(self) -> bool:
        return self.hand is None or self.hand.closed

    def cards(self) -> list[Card]:
        return [card for pack in self.packs.values() for card in pack]


@dataclass
class Tables(Racing):
    title = Text("Tables")
    defaults = {"reveal_seconds": 8}  # noqa: RUF012

    tables: dict[int, Table] = field(default_factory=dict)
    table_of: dict[int, int] = field(default_factory=dict)
    last_table: dict[int, int] = field(default_factory=dict)  # of those who have left
    corrected_at: list[int | None] = field(default_factory=list)  # the table, for each correction

    def obstacle(self) -> Text | None:
        if len(self.scores.seated()) < 2:
            return Text("Tables need at least two pupils.")
        return None

    def inherit(self, earlier: Game) -> Events:
        if isinstance(earlier, Tables):
            yield from (Seated(p, table) for p, table in earlier.table_of.items() if p in self.scores.players)

    def channel_of(self, player: int) -> int | None:
        return self.table_of.get(player)

    def hand_on(self, channel: int | None) -> Hand | None:
        return None if channel is None else self.tables[channel].hand

    def live_hands(self) -> list[Hand]:
        return [table.hand for table in self._playing() if table.hand and not self.finished]

    def contenders(self, hand: Hand) -> list[int]:
        return self._table(hand).seats

    def phase(self, channel: int | None = None) -> str:
        return "finished" if channel and self.tables[channel].finished else super().phase(channel)

    def deadline(self) -> float | None:
        times = (super().deadline(), self.clock.ends if self.clock else None)
        return min((time for time in times if time is not None), default=None)

    def champions(self) -> list[Champions]:
        found = (self._champions(table) for _, table in sorted(self.tables.items()))
        return [champions for champions in found if champions.players]

    def _champions(self, table: Table) -> Champions:
        won = {p: cards for p, cards in table.won.items() if not self.scores.players[p].removed}
        best = max([0, *won.values()])
        return Champions(table.number, [p for p, cards in won.items() if cards == best > 0], best)

    # Deciding

    def admit(self, player: int, team: int | None, moment: Moment) -> Events:
        yield from super().admit(player, team, moment)
        table = self.tables.get(self.last_table.get(player, 0))
        apart = any(
            self.table_of.get(other) != self.last_table.get(player) for other in moment.beside(player)
        )
        if table and len(table.seats) < SEATS and player not in self.table_of and not apart:
            yield Seated(player, table.number)

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case ArrangeTables(by):
                self.require_lobby()
                yield from self._arrange(by, moment)
            case Seat(moved, table):
                self.scores.find_player(moved)
                if self.finished or (table in self.tables and self.tables[table].finished):
                    raise Refusal("finished", Text("That table has finished."))
                yield from (Seated(p, table) for p in self._party(moved, moment))
            case _:
                return (yield from super().decide(command, player, moment))
        return None

    def begin(self, moment: Moment) -> Events:
        if not self.table_of:
            yield from self._arrange("random", moment)
        yield self.set_clock(None, self.settings.shared_seconds, moment)

    def settle(self, moment: Moment) -> Events:
        if self.clock and self.clock.ends is not None and moment.now >= self.clock.ends:
            yield from self.finish(moment)
            return
        for player in self.scores.seated():
            if player not in self.table_of:
                yield Seated(player, self._table_for(player, moment))
        for table in self._playing():
            if len(table.seats) == 1:
                yield from self._find_company(table, moment)
        for table in self._playing():
            yield from self._keep_going(table, moment)
        yield from super().settle(moment)
        if not self._playing():
            yield from self.finish(moment)

    def follow(self, hand: Hand, moment: Moment) -> Events:
        yield from self._deal(self._table(hand), moment)

    def _playing(self) -> list[Table]:
        return [table for table in self.tables.values() if not table.finished]

    def _table(self, hand: Hand) -> Table:
        return self.tables[hand.dealt.table or 0]

    def _party(self, player: int, moment: Moment) -> list[int]:
        """A tablet shows one table, so those who share it sit together."""
        seated = self.scores.seated()
        return [player, *(other for other in moment.beside(player) if other in seated)]

    def _arrange(self, by: str, moment: Moment) -> Events:
        players = self.scores.seated()
        count = -(-len(players) // SEATS)
        free = {number: len(players[number - 1 :: count]) for number in range(1, count + 1)}
        parties = strongest_first(moment.by_tablet(players), moment.strengths_by(by))
        for party in sorted(parties, key=len, reverse=True):
            fits = (number for number, seats in free.items() if seats >= len(party))
            empty = (number for number, seats in free.items() if seats == len(players[number - 1 :: count]))
            number = next(fits, None) or next(empty, None) or max(free) + 1
            free[number] = free.get(number, SEATS) - len(party)
            yield from (Seated(player, number) for player in party)

    def _table_for(self, player: int, moment: Moment) -> int:
        for other in moment.beside(player):
            if other in self.table_of:
                return self.table_of[other]
        table = self._free_table()
        return table.number if table else max(self.tables, default=0) + 1

    def _free_table(self, besides: Table | None = None) -> Table | None:
        free = (table for table in self._playing() if table is not besides and 0 < len(table.seats) < SEATS)
        return min(free, key=lambda table: len(table.seats), default=None)

    def _find_company(self, table: Table, moment: Moment) -> Events:
        """Join a table with a free seat, or be joined from a full one. Nobody moves while at a hand."""
        free = self._free_table(besides=table)
        full = [other for other in self._playing() if len(other.seats) >= SEATS]
        movable = [p for other in full for p in other.seats if len(self._party(p, moment)) == 1]
        if movable and not free:
            if ready := [p for p in movable if self.tables[self.table_of[p]].between_hands]:
                yield Seated(min(ready, key=lambda p: self.scores.players[p].score), table.number)
        elif (free or full) and table.between_hands:
            yield Seated(table.seats[0], (free or min(full, key=lambda other: len(other.seats))).number)

    def _keep_going(self, table: Table, moment: Moment) -> Events:
        if not table.seats:
            if table.hand and not table.hand.closed:
                yield from self.close(table.hand, moment)
            yield TableFinished(table.number)
        elif table.hand is None:
            yield self._share(table, self._new_deck(moment))
            yield from self._deal(table, moment)
        elif set(table.packs) != set(table.seats):
            yield self._share(table, table.cards())

    def _new_deck(self, moment: Moment) -> list[Card]:
        if self.settings.hands:
            return [card for ranks in self.settings.hands for card in with_suits(ranks)]
        return moment.random.sample(new_deck(self.settings.deck), self.settings.deck)

    def _share(self, table: Table, cards: list[Card]) -> PacksDealt:
        count = len(table.seats)
        return PacksDealt(table.number, {p: tuple(cards[i::count]) for i, p in enumerate(table.seats)})

    def _deal(self, table: Table, moment: Moment) -> Events:
        played = sum(hand.dealt.table == table.number and not hand.voided for hand in self.hands.values())
        enough = played == self.settings.max_hands
        cards = None if enough else self._draw(table, moment)
        if not (cards or enough) and self.settings.shared_seconds:
            yield self._share(table, self._new_deck(moment))
            cards = self._draw(table, moment)
        if not cards:
            yield TableFinished(table.number)
            return
        givers = tuple(next(p for p, pack in table.packs.items() if card in pack) for card in cards)
        dealt = self.deal(cards, moment.here(table.seats), table=table.number, givers=givers)
        yield dealt
        yield self.set_clock(dealt.deal, self.settings.seconds, moment)

    def _draw(self, table: Table, moment: Moment) -> Cards | None:
        """Packs lie face down and shuffled, so the top card is a random one."""
        pile, typed = table.cards(), self.settings.hands
        if typed:
            return with_suits(typed[table.deals % len(typed)]) if pile else None
        if not self.dealer.can_deal(pile, moment.random):
            return None
        for _ in range(_TRIES):
            packs = [moment.random.sample(pack, len(pack)) for pack in table.packs.values() if pack]
            # All give one and take turns for the rest: a fuller pack first, so that all run out together.
            turn = table.deals % len(packs)
            packs = sorted(packs[turn:] + packs[:turn], key=len, reverse=True)
            layers = (pack[depth] for depth in range(SEATS) for pack in packs if depth < len(pack))
            cards = tuple(layers)[: self.settings.hand_size]
            if self.dealer.may_deal(cards):
                return cards
        return self.dealer.deal(pile, moment.random)

    # Folding

    def apply(self, event: events.Event) -> None:
        self._count_winnings(event)
        super().apply(event)
        match event:
            case Seated(player, number):
                self._unseat(player)
                self.tables.setdefault(number, Table(number)).seats.append(player)
                self.table_of[player] = number
            case events.Left(player) if player in self.table_of:
                self.last_table[player] = self.table_of[player]
                self._unseat(player)
            case PacksDealt(number, shared):
                self.tables[number].packs = {player: list(pack) for player, pack in shared.items()}
            case events.Dealt(deal):
                table = self._table(self.hands[deal])
                table.hand, table.deals = self.hands[deal], table.deals + 1
                for giver, card in zip(event.givers, event.cards, strict=True):
                    table.packs[giver].remove(card)
            case events.Returned(deal, cards):
                hand = self.hands[deal]
                packs = self._table(hand).packs
                for card in cards:
                    giver = hand.dealt.givers[hand.cards.index(card)]
                    packs.get(giver, min(packs.values(), key=len)).append(card)
            case TableFinished(number):
                self.tables[number].finished = True

    def _count_winnings(self, event: events.Event) -> None:
        """Before the scoreboard forgets what a void or an undo takes back."""
        match event:
            case events.Scored(deal, player):
                self._add_won(self._table(self.hands[deal]).number, player, event.points)
            case events.Voided(deal):
                for award in self.scores.awards:
                    if award.deal == deal:
                        self._add_won(self._table(self.hands[deal]).number, award.player, -award.points)
            case events.Corrected(player, _, points):
                self.corrected_at.append(self.table_of.get(player or 0) or self.last_table.get(player or 0))
                self._add_won(self.corrected_at[-1], player, points)
            case events.CorrectionUndone():
                undone = self.scores.corrections[-1]
                self._add_won(self.corrected_at.pop(), undone.player, -undone.points)

    def _add_won(self, table: int | None, player: int | None, cards: int) -> None:
        if table in self.tables and player is not None:
            self.tables[table].won[player] += cards

    def _unseat(self, player: int) -> None:
        if number := self.table_of.pop(player, None):
            table = self.tables[number]
            table.seats.remove(player)
            if not (table.seats or table.hand):
                del self.tables[number]

    # Showing

    def shared_view(self, channel: int | None, names: Names) -> Json:
        view: Json = {"shared_clock": None if self.finished else clock_view(self.clock), "table": None}
        if channel is not None:
            table = self.tables[channel]
            seats = [
                {**who(p, names), "pack": len(table.packs.get(p, ())), "score": self.scores.players[p].score}
                for p in table.seats
            ]
            givers = list(table.hand.dealt.givers) if table.hand else []
            view["table"] = {**self._summary(table, names), "seats": seats, "givers": givers}
        return view

    def teacher_view(self, names: Names) -> Json:
        tables = []
        for _, table in sorted(self.tables.items()):
            hand = table.hand if self.phase(table.number) in ("playing", "reveal") else None
            winner = hand.solutions[0].player if hand and hand.solutions else None
            tables.append(
                self._summary(table, names)
                | {
                    "seats": [who(player, names) for player in table.seats],
                    "deal": hand and deal_view(self, hand),
                    "winner": winner and who(winner, names),
                }
            )
        return {"tables": [table for table in tables if table["seats"]]}

    def _summary(self, table: Table, names: Names) -> Json:
        _, champions, best = self._champions(table)
        return {
            "number": table.number,
            "finished": table.finished or self.finished,
            "cards_left": len(table.cards()),
            "best": best,
            "champions": [who(player, names) for player in champions],
        }
