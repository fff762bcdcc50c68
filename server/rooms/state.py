"""Everything about a room that is stored, as it is held in memory, and the changes not yet saved."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from itertools import count
from typing import Any, Literal, NamedTuple, TypeVarTuple

from sqlalchemy import Connection

from ..faults import no_such_room
from ..game.game import Game
from ..game.moment import Decision, Json, Moment
from ..game.play import Happened, run, settle
from ..maths.cards import Card
from ..maths.rules import HandRules
from ..names import name_key
from ..store import fixtures, games, rooms
from ..store.database import Write
from ..store.fixtures import Billing
from ..store.games import StoredGame
from ..store.rooms import ClassPupil, RoomRecord, Seat
from ..text import Refusal
from ..tournaments import marks
from .profiles import Profiles

Arguments = TypeVarTuple("Arguments")
Loss = Literal["removed", "freed", "declined", "taken", "left"]

_LOSSES_KEPT = 100
_revisions = count()


def token_hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class LostSeat(NamedTuple):
    """Kept in memory only: to tell its tablet why, and to undo a removal."""

    seat: Seat
    name: str
    pupil: int | None
    reason: Loss

    @property
    def can_be_undone(self) -> bool:
        return self.reason in ("removed", "freed")


class Draft(NamedTuple):
    """A stored diary that has not been handed in. Only memory knows that."""

    text: str
    tablet: int


class WarmUp(NamedTuple):
    """A hand to try in the lobby. It is worth nothing, and is kept in memory only."""

    id: int
    cards: tuple[Card, ...]
    rules: HandRules
    solved: bool = False


@dataclass
class RoomState:
    record: RoomRecord
    stored: StoredGame
    names: dict[int, str] = field(default_factory=dict)
    pupil_of: dict[int, int | None] = field(default_factory=dict)
    seats: dict[str, Seat] = field(default_factory=dict)  # by the hash of their token
    class_list: dict[int, ClassPupil] = field(default_factory=dict)
    billing: Billing | None = None  # in a room of a tournament
    diary_writers: set[int] = field(default_factory=set)
    diary_drafts: dict[int, Draft] = field(default_factory=dict)
    lost: deque[LostSeat] = field(default_factory=lambda: deque(maxlen=_LOSSES_KEPT))
    warm_ups: dict[int, WarmUp] = field(default_factory=dict)
    revision: int = 0  # changes with anything that a tablet is told, but for the game's own events
    kept_teams: dict[int, int | None] = field(default_factory=dict)  # of those left out for being away
    unsaved: list[Happened] = field(default_factory=list)
    _writes: list[Write] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.profiles = Profiles(self)

    @classmethod
    def load(cls, db: Connection, code: str) -> "RoomState":
        record, stored = _open_room(db, code), games.latest_game(db, code)
        if stored is None:
            raise no_such_room()
        state = cls(record, stored)
        state.read_people(db)
        return state

    def read_people(self, db: Connection) -> None:
        """All that the teacher's desk can change."""
        code = self.record.code
        self.record, players = _open_room(db, code), rooms.room_players(db, code)
        self.names = {player.id: player.name for player in players}
        self.pupil_of = {player.id: player.pupil_id for player in players}
        self.seats = {seat.token_hash: seat for seat in rooms.room_seats(db, code)}
        self.billing = fixtures.billing_of(db, code)
        self.class_list = fixtures.listed_pupils(db, self.record, self.billing)
        self.diary_writers = rooms.diary_writers(db, self.stored.id) - self.diary_drafts.keys()
        self.keep_losses(lambda lost: self.names.get(lost.seat.player) == lost.name)
        self.profiles.doubt_all()
        self.revise()

    @property
    def game(self) -> Game:
        return self.stored.game

    @property
    def events_so_far(self) -> int:
        return self.stored.seq + len(self.unsaved)

    # Changing

    def play(self, decision: Decision, moment: Moment) -> Json | Refusal | None:
        before = len(self.unsaved)
        outcome = run(self.game, decision, moment.now, self.unsaved)
        self._note_since(before)
        return outcome

    def settle(self, moment: Moment) -> None:
        before = len(self.unsaved)
        settle(self.game, moment, self.unsaved)
        self._note_since(before)

    def _note_since(self, before: int) -> None:
        if len(self.unsaved) > before:
            self.profiles.note([event for _, event in self.unsaved[before:]])

    def revise(self) -> None:
        self.revision = next(_revisions)

    def write(self, query: Callable[[Connection, *Arguments], object], *arguments: *Arguments) -> None:
        """To be saved, after the events so far, before anybody is told of it."""
        self.write_rows(lambda db: query(db, *arguments))
        self.revise()

    def write_rows(self, write: Write) -> None:
        """For what no view shows."""
        self.write_events()
        self._writes.append(write)

    def write_events(self) -> None:
        if self.unsaved:
            self._writes += games.appending(self.stored, self.unsaved) + self.profiles.take_writes()
            self.unsaved.clear()
            if self.billing and self.game.finished:
                data, code = marks.encode(marks.marks_of(self.game)), self.record.code
                self._writes.append(partial(fixtures.save_marks, code=code, seq=self.stored.seq, data=data))

    def take_writes(self) -> list[Write]:
        self.write_events()
        writes, self._writes = self._writes, []
        return writes

    def change_record(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)
        self.write(rooms.change_room, self.record.code, changes)

    def keep_losses(self, kept: Callable[[LostSeat], bool]) -> None:
        self.lost = deque(filter(kept, self.lost), _LOSSES_KEPT)

    # Asking

    def current(self, seat: Seat) -> Seat | None:
        """The seat as it is now. Its token may have been given up, and then used to join afresh."""
        found = self.seats.get(seat.token_hash)
        return found if found and found.id == seat.id else None

    def seats_of(self, player: int) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.player == player]

    def is_known(self, player: int) -> bool:
        """Their name has been let in."""
        return player in self.game.scores.players or any(not seat.waiting for seat in self.seats_of(player))

    def tablets(self) -> dict[int, int]:
        return {seat.player: seat.tablet for seat in self.seats.values() if not seat.waiting}

    def here(self) -> set[int]:
        """The players whose names are in use: in the game, or with a seat or a request for one."""
        return {*self.game.scores.seated(), *(seat.player for seat in self.seats.values())}

    def named(self, name: str, among: set[int] | None = None) -> int | None:
        key, players = name_key(name), self.here() if among is None else among
        return max(
            (player for player in players if name_key(self.names.get(player, "")) == key), default=None
        )


def _open_room(db: Connection, code: str) -> RoomRecord:
    record = rooms.find_room(db, code)
    if record is None or record.closed:
        raise no_such_room()
    return record
