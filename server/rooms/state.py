"""Everything about a room that is stored, as it is held in memory."""

from dataclasses import dataclass, field
from hashlib import sha256

from sqlalchemy import Connection

from ..game.game import Game
from ..game.moment import Decision, Moment
from ..game.play import Happened, run
from ..game.reading import name_key
from ..store import games, rooms
from ..store.games import StoredGame
from ..store.rooms import ClassPupil, RoomRecord, Seat
from ..text import Refusal, Text


def no_such_room() -> Refusal:
    return Refusal("no_such_room", Text("There is no room with that code. Look at the big screen."))


def bad_token() -> Refusal:
    return Refusal("bad_token", Text("This tablet is no longer in the room. Join again."))


def no_such_command() -> Refusal:
    return Refusal("unknown_command", Text("There is no such command."))


def token_hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class RoomState:
    record: RoomRecord
    stored: StoredGame
    names: dict[int, str]
    pupil_of: dict[int, int | None]
    seats: dict[str, Seat]  # by the hash of their token
    class_list: dict[int, ClassPupil]
    diary_writers: set[int]
    unsaved: list[Happened] = field(default_factory=list)

    @classmethod
    def load(cls, db: Connection, code: str) -> "RoomState":
        record, stored = rooms.find_room(db, code), games.latest_game(db, code)
        if record is None or stored is None or record.closed:
            raise no_such_room()
        players = rooms.room_players(db, code)
        return cls(
            record,
            stored,
            {player.id: player.name for player in players},
            {player.id: player.pupil_id for player in players},
            {seat.token_hash: seat for seat in rooms.room_seats(db, code)},
            rooms.class_pupils(db, record.class_id),
            rooms.diary_writers(db, stored.id),
        )

    @property
    def game(self) -> Game:
        return self.stored.game

    def play(self, decision: Decision, moment: Moment) -> dict[str, object] | Refusal | None:
        return run(self.game, decision, moment.now, self.unsaved)

    def save(self, db: Connection) -> None:
        games.append(db, self.stored, self.unsaved)
        self.unsaved.clear()

    def still(self, seat: Seat) -> Seat | None:
        """The seat as it is now. Its token may have been given up, and then used to join afresh."""
        found = self.seats.get(seat.token_hash)
        return found if found and found.id == seat.id else None

    def tablets(self) -> dict[int, int]:
        return {seat.player: seat.tablet for seat in self.seats.values() if not seat.waiting}

    def here(self) -> set[int]:
        """The players whose names are in use: in the game, or asking to be."""
        return {*self.game.scores.seated(), *(seat.player for seat in self.seats.values())}

    def named(self, name: str) -> int | None:
        key = name_key(name)
        return next((player for player in self.here() if name_key(self.names.get(player, "")) == key), None)
