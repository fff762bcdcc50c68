"""What a game at tables remembers and shows: its events, how they fold, and its views."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from ...maths.cards import Card
from .. import events
from ..hand import Hand
from ..moment import Names
from ..racing import RacerPart, Racing
from ..scoreboard import Champions
from ..shapes import ClockView, DealView, Who
from ..views import clock_view, deal_view, who


class Seated(events.Event, frozen=True):
    kind = "seated"
    player: int
    table: int
    waiting: bool = False  # on the tablet of somebody at a full table, until its hand is over


class TablesArranged(events.Event, frozen=True):
    kind = "tables_arranged"
    alike: bool  # like with like


class PacksDealt(events.Event, frozen=True):
    kind = "packs_dealt"
    table: int
    packs: dict[int, tuple[Card, ...]]
    missed: int = 0  # hands that the others had played before this table began


class DealtAtTable(events.Dealt, frozen=True, kw_only=True):
    kind = "dealt_at_table"
    table: int
    givers: tuple[int, ...]  # of each card


class TableFinished(events.Event, frozen=True):
    kind = "table_finished"
    table: int


class AtTable(Who):
    pack: int
    score: int
    won: int


class TableView(TypedDict):
    """Only the teacher's has `deal`, `solvers` and `winner`."""

    number: int
    phase: str
    finished: bool
    cards_left: int
    played: int  # hands, with the one in play
    best: int
    champions: list[Who]
    seats: list[AtTable]
    givers: list[int]
    deal: NotRequired[DealView | None]
    solvers: NotRequired[int]
    winner: NotRequired[Who | None]


class TablesPart(TypedDict):
    shared_clock: ClockView | None
    table: TableView | None


class TablesPupilPart(RacerPart, total=False):
    next_hand: bool


class TablesTeacherPart(TypedDict):
    tables: list[TableView]
    fitted: bool


@dataclass
class Table:
    number: int
    seats: list[int] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)
    packs: dict[int, list[Card]] = field(default_factory=dict)
    hands: list[Hand] = field(default_factory=list)
    missed: int = 0
    finished: bool = False
    corrected: Counter[int] = field(default_factory=Counter)

    @property
    def hand(self) -> Hand | None:
        return self.hands[-1] if self.hands else None

    @property
    def deals(self) -> int:
        return self.missed + len(self.hands)

    @property
    def played(self) -> int:
        return self.missed + sum(not hand.voided for hand in self.hands)

    @property
    def between_hands(self) -> bool:
        return self.hand is None or self.hand.closed

    def cards(self) -> list[Card]:
        return [card for pack in self.packs.values() for card in pack]

    def won(self) -> Counter[int]:
        """The cards won here as far as the last reveal, by everybody who has sat here."""
        won = Counter(self.corrected)
        for hand in self.hands:
            if hand.closed and hand.solutions and not hand.voided:
                won[hand.awards[0].player or 0] += hand.awards[0].points
        return won


@dataclass
class TablesState(Racing):
    tables: dict[int, Table] = field(default_factory=dict)
    table_of: dict[int, int] = field(default_factory=dict)
    last_table: dict[int, int] = field(default_factory=dict)  # of those who have left
    corrected_at: list[int] = field(default_factory=list)  # the table for each correction, or 0
    alike: bool = False

    @property
    def fitted(self) -> bool:
        """Each table is dealt hands that fit its players."""
        chosen = self.settings.fit_hands
        return (self.alike if chosen is None else chosen) and not self.settings.hands

    def playing(self) -> list[Table]:
        return [table for table in self.tables.values() if not table.finished]

    def table_at(self, hand: Hand) -> Table:
        return self.tables[_dealt(hand).table]

    def channel_of(self, player: int) -> int | None:
        return self.table_of.get(player)

    def hand_on(self, channel: int | None) -> Hand | None:
        return None if channel is None else self.tables[channel].hand

    def live_hands(self) -> list[Hand]:
        return [] if self.finished else [table.hands[-1] for table in self.playing() if table.hands]

    def contenders(self, hand: Hand) -> list[int]:
        return self.table_at(hand).seats

    def sits_out(self, hand: Hand, player: int) -> bool:
        return super().sits_out(hand, player) or player in self.table_at(hand).waiting

    def phase(self, channel: int | None = None) -> str:
        return "finished" if channel and self.tables[channel].finished else super().phase(channel)

    @property
    def step(self) -> str:
        """The oldest hand that `next` would act on. Quicker tables leave it alone, but a press changes it."""
        oldest = min(((hand.closed, hand.id) for hand in self.hands_to_move_on()), default=(False, 0))
        return f"{self.phase()}:{oldest[1]}:{'reveal' if oldest[0] else 'open'}"

    def champions(self) -> list[Champions]:
        found = (self._champions(table.number, table.won()) for _, table in sorted(self.tables.items()))
        return [champions for champions in found if champions.players]

    def _champions(self, table: int, won: Counter[int]) -> Champions:
        shown = {player: cards for player, cards in won.items() if not self.scores.players[player].removed}
        best = max([0, *shown.values()])
        return Champions(table, [player for player, cards in shown.items() if cards == best > 0], best)

    # Folding

    def apply(self, event: events.Event) -> None:
        if isinstance(event, events.CorrectionUndone):  # while the scoreboard still has it
            self._correct(self.corrected_at.pop(), self.scores.corrections[-1], -1)
        super().apply(event)
        match event:
            case Seated(player, number, waiting):
                self._unseat(player)
                table = self.tables.setdefault(number, Table(number))
                (table.waiting if waiting else table.seats).append(player)
                self.table_of[player] = number
            case events.Left(player) if player in self.table_of:
                self.last_table[player] = self.table_of[player]
                self._unseat(player)
            case PacksDealt(number, shared, missed):
                self.tables[number].packs = {player: list(pack) for player, pack in shared.items()}
                self.tables[number].missed += missed
            case DealtAtTable(deal):
                table = self.table_at(self.hands[deal])
                table.hands.append(self.hands[deal])
                for giver, card in zip(event.givers, event.cards, strict=True):
                    table.packs[giver].remove(card)
            case events.Returned(deal, cards):
                hand = self.hands[deal]
                packs = self.table_at(hand).packs
                for card in cards:
                    giver = _dealt(hand).givers[hand.cards.index(card)]
                    packs.get(giver, min(packs.values(), key=len)).append(card)
            case events.Corrected(player):
                number = self.table_of.get(player or 0) or self.last_table.get(player or 0, 0)
                self.corrected_at.append(number if number in self.tables and self.tables[number].hands else 0)
                self._correct(self.corrected_at[-1], event, 1)
            case TablesArranged(alike):
                self.alike = alike
            case TableFinished(number):
                self.tables[number].finished = True

    def _correct(self, table: int, correction: events.Corrected, sign: int) -> None:
        if table and correction.player is not None:
            self.tables[table].corrected[correction.player] += sign * correction.points

    def _unseat(self, player: int) -> None:
        if number := self.table_of.pop(player, None):
            table = self.tables[number]
            (table.seats if player in table.seats else table.waiting).remove(player)
            if not (table.seats or table.waiting or table.hands):
                del self.tables[number]

    # Showing

    def shared_view(self, channel: int | None, names: Names) -> TablesPart:
        return {
            "shared_clock": None if self.finished else clock_view(self.clock),
            "table": None if channel is None else self._table_view(self.tables[channel], names),
        }

    def private_view(self, player: int, names: Names) -> TablesPupilPart:
        table = self.tables.get(self.table_of.get(player, 0))
        return {**super().private_view(player, names), "next_hand": bool(table and player in table.waiting)}

    def teacher_view(self, names: Names) -> TablesTeacherPart:
        tables = []
        for number, table in sorted(self.tables.items()):
            view, hand = self._table_view(table, names), self.hand_on_show(number)
            view["deal"] = deal_view(self, hand) if hand else None
            if view["deal"] and self.settings.fixed_tables:  # A slower table has that hand to come.
                view["deal"]["cards"] = []
            view["solvers"] = len(hand.found_by) if hand and not hand.voided else 0
            view["winner"] = self._winner(hand, names) if hand else None
            if view["seats"] or view["champions"]:
                tables.append(view)
        return {"tables": tables, "fitted": self.fitted or self.settings.fixed_tables}

    def _winner(self, hand: Hand, names: Names) -> Who | None:
        player = hand.solutions[0].player if hand.solutions and hand.closed and not hand.voided else None
        return who(self, player, names) if player and not self.scores.players[player].removed else None

    def _table_view(self, table: Table, names: Names) -> TableView:
        won = table.won()
        _, champions, best = self._champions(table.number, won)
        secret = Counter[int | None]()
        for hand in self.live_hands():  # A pupil may have been moved here since winning at another table.
            if awards := self.secret_awards(hand):
                secret[awards[0].player] += awards[0].points
        return {
            "number": table.number,
            "phase": self.phase(table.number),
            "finished": table.finished or self.finished,
            "cards_left": len(table.cards()),
            "played": table.played,
            "best": best,
            "champions": [who(self, player, names) for player in champions],
            "seats": [
                {
                    **who(self, player, names),
                    "pack": len(table.packs.get(player, ())),
                    "score": self.scores.players[player].score - secret[player],
                    "won": won[player],
                }
                for player in table.seats
            ],
            "givers": list(_dealt(table.hand).givers) if table.hand else [],
        }


def _dealt(hand: Hand) -> DealtAtTable:
    assert isinstance(hand.dealt, DealtAtTable)
    return hand.dealt
