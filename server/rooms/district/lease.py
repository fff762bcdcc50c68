"""One server's hold on one room, from loading it until it leaves memory."""

import secrets

import msgspec

from ...game.game import Game
from ...store.database import Database, Write
from ...store.postgres import in_play, leases
from ..worker import InPlay, in_play_of

_ID_LENGTH = 24


def id_in(tenure: str) -> str:
    return tenure[:_ID_LENGTH]


class Lease:
    def __init__(self, database: Database, code: str) -> None:
        self._database, self.code = database, code
        self.id, self._recoveries = secrets.token_hex(_ID_LENGTH // 2), 0
        self.socket_came_at = float("-inf")
        self.changes_told = 0
        self._shown: InPlay | None = None

    @property
    def tenure(self) -> str:
        """Its id and then a count, so a lease's tenures sort in the order in which they began."""
        return f"{self.id}{self._recoveries:08x}"

    def save(self, writes: list[Write], game: Game) -> None:
        """A hand is known to be in play from the very commit that deals it."""
        now_open, shown, self._shown = in_play_of(game), self._shown, None
        if now_open != shown:
            writes = [*writes, in_play.showing(self.code, msgspec.json.encode(now_open).decode())]
        self._database.save(writes, self.tenure)
        self._shown = now_open

    def begin_afresh(self) -> bool:
        """Whether it is still held. No earlier commit can land after this, so what is read next is final."""
        self._recoveries += 1
        with self._database.reading() as db:
            return leases.begin_afresh(db, self.id, self.tenure)
