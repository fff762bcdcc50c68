"""One server's hold on one room, from loading it until it leaves memory."""

import secrets

import msgspec

from ...game.game import Game
from ...store.database import Database, Write
from ...store.postgres import in_play, leases
from ..worker import InPlay, in_play_of


class Lease:
    def __init__(self, database: Database, code: str) -> None:
        self._database, self.code, self.tenure = database, code, secrets.token_hex(16)
        self.socket_came_at = float("-inf")
        self.changes_told = 0
        self._shown: InPlay | None = None

    def save(self, writes: list[Write], game: Game) -> None:
        """A hand is known to be in play from the very commit that deals it."""
        now_open, shown, self._shown = in_play_of(game), self._shown, None
        if now_open != shown:
            writes = [*writes, in_play.showing(self.code, msgspec.json.encode(now_open).decode())]
        self._database.save(writes, self.tenure)
        self._shown = now_open

    def is_held(self) -> bool:
        with self._database.reading() as db:
            return leases.is_held(db, self.tenure)
