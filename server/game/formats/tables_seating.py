"""Who sits where: never five at a table, never one where company can be found, and a tablet at one table."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...text import Refusal, Text
from ..moment import Events, Moment
from ..teams import strongest_first
from .tables_state import Seated, Table, TablesArranged, TablesState

SEATS = 4


@dataclass
class Seating:
    game: TablesState
    moment: Moment

    def arrange(self, by: str) -> Events:
        players = self.game.scores.seated()
        count = -(-len(players) // SEATS)
        free = {number: len(players[number - 1 :: count]) for number in range(1, count + 1)}
        parties = strongest_first(self.moment.by_tablet(players), self.moment.strengths_by(by))
        # The projector lists tables by number, and their pupils by seat: neither may be in order of strength.
        shown = (
            dict(zip(free, self.moment.random.sample(list(free), count), strict=True))
            if by == "results"
            else {}
        )
        seats: list[Seated] = []
        for party in sorted(parties, key=len, reverse=True):
            fits = (number for number, left in free.items() if left >= len(party))
            empty = (number for number, left in free.items() if left == len(players[number - 1 :: count]))
            number = next(fits, None) or next(empty, None) or max(free) + 1
            free[number] = free.get(number, SEATS) - len(party)
            seats += (Seated(player, shown.get(number, number)) for player in party)
        yield from self.moment.random.sample(seats, len(seats)) if shown else seats
        if self.game.alike != (by == "results"):
            yield TablesArranged(by == "results")

    def move(self, player: int, number: int, swap_with: int | None = None) -> Events:
        """The teacher's choice. Those who make room take the seats left, or else any."""
        self.game.scores.find_player(player)
        table, party = self.game.tables.get(number), self._party(player)
        if self.game.finished or (table and table.finished):
            raise Refusal("finished", Text("That table has finished."))
        if swap_with is not None and (self.game.table_of.get(swap_with) != number or swap_with in party):
            raise Refusal("no_such_player", Text("That pupil is not at table {n}.", n=number))
        old = self.game.table_of.get(player)
        leaving = self._making_room(table, party, swap_with) if table else []
        yield from _seat([p for p in party if not (table and p in table.seats)], number)
        for others in leaving:
            left = self.game.tables.get(old or 0, Table(0))
            if old and old != number and not left.finished and _has_room(left, others):
                yield from _seat(others, old)
            else:
                yield from self._seat_elsewhere(others, table)

    def _making_room(self, table: Table, party: list[int], chosen: int | None) -> list[list[int]]:
        """The chosen pupil's party, and then those nearest in size to the seats that are lacking."""
        leaving = [] if chosen is None else [self._party(chosen)]
        staying = [p for p in reversed(table.seats) if not any(p in gone for gone in (party, *leaving))]
        while (lacking := len(staying) + len(party) - SEATS) > 0 and staying:
            leaving.append(min(map(self._party, staying), key=lambda others: abs(len(others) - lacking)))
            staying = [p for p in staying if p not in leaving[-1]]
        return leaving

    def bring_back(self, player: int) -> Events:
        """To the table that they left, unless it is full or their tablet is at another."""
        table = self.game.tables.get(self.game.last_table.get(player, 0))
        if table is None or player in self.game.table_of or not _has_room(table, [player]):
            return
        abandoned = table.finished and not table.seats
        together = all(self.game.table_of.get(p) == table.number for p in self.moment.beside(player))
        if together and not abandoned:
            yield Seated(player, table.number)

    def settle(self) -> Events:
        game = self.game
        for player in game.scores.seated():
            if player not in game.table_of:
                yield from self._seat_latecomer(player)
        for table in list(game.tables.values()):
            for player in list(table.waiting):
                if player in table.waiting and _has_room(table, [player]):
                    yield Seated(player, table.number)
                elif player in table.waiting and table.between_hands:
                    yield from self._seat_elsewhere(self._party(player), table)
        for table in game.playing():
            if len(table.seats) == 1 and not game.settings.fixed_tables:
                yield from self._find_company(table)

    def _party(self, player: int) -> list[int]:
        """A tablet shows one table, so those who share it sit together."""
        seated = self.game.scores.seated()
        return [player, *(other for other in self.moment.beside(player) if other in seated)]

    def _seat_latecomer(self, player: int) -> Events:
        party = self._party(player)
        number = next(filter(None, map(self.game.table_of.get, party)), None)
        if number is None:
            yield from self._seat_elsewhere(party, None)
        else:
            yield Seated(player, number, waiting=not _has_room(self.game.tables[number], [player]))

    def _seat_elsewhere(self, party: list[int], besides: Table | None) -> Events:
        table = self._free_table(party, besides)
        yield from _seat(party, table.number if table else max(self.game.tables, default=0) + 1)

    def _free_table(self, party: list[int], besides: Table | None) -> Table | None:
        free = (t for t in self.game.playing() if t is not besides and t.seats and _has_room(t, party))
        return min(free, key=lambda table: len(table.seats), default=None)

    def _find_company(self, table: Table) -> Events:
        """Join a table with a free seat, or be joined from a full one. Nobody moves while at a hand."""
        game = self.game
        if free := self._free_table(table.seats, table):
            if table.between_hands:
                yield Seated(table.seats[0], free.number)
            return
        full = (other for other in game.playing() if len(other.seats) >= SEATS and other.between_hands)
        parties = [party for other in full for party in map(self._party, other.seats) if len(party) <= 2]
        if parties:
            party = min(parties, key=lambda party: (len(party), game.scores.players[party[0]].score))
            yield from _seat(party, table.number)


def _has_room(table: Table, party: Sequence[int]) -> bool:
    return len({*table.seats, *party}) <= SEATS


def _seat(party: Sequence[int], table: int) -> Events:
    yield from (Seated(player, table) for player in party)
