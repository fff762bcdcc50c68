"""Remembering replies, so that a command that is sent again counts once."""

from collections.abc import Collection

import msgspec

from .. import limits
from ..game.moment import Json
from ..store import receipts
from ..store.database import Database
from ..store.receipts import Receipt
from .state import RoomState

TEACHER = 0  # as a sender
_DROPPED_AT_A_TIME = 50


class Receipts:
    """For one batch of commands."""

    def __init__(self, database: Database, state: RoomState, command_ids: Collection[str]) -> None:
        self._state, self._new = state, list[Receipt]()
        self._replies: dict[tuple[int, str], str] = {}
        if command_ids:
            with database.reading() as db:
                self._replies = receipts.find_replies(db, state.record.code, command_ids)

    def first_reply(self, sender: int, command_id: str) -> Json | None:
        stored = self._replies.get((sender, command_id))
        return None if stored is None else dict(msgspec.json.decode(stored))

    def add(self, sender: int, command_id: str, reply: Json, made_events: bool, names_pupil: bool) -> None:
        """Nothing bounds the commands that make no event, so those are numbered and the oldest dropped."""
        state, number = self._state, None
        if not made_events:
            number = state.receipt_numbers[sender] = state.receipt_numbers.get(sender, 0) + 1
            if number % _DROPPED_AT_A_TIME == 0:
                kept = limits.RECEIPTS_WITHOUT_EVENTS - _DROPPED_AT_A_TIME
                state.write(receipts.drop_numbered, state.record.code, sender, number - kept)
        encoded = self._replies[sender, command_id] = msgspec.json.encode(reply).decode()
        self._new.append(Receipt(state.record.code, sender, command_id, encoded, number, names_pupil))

    def write(self) -> None:
        if self._new:
            self._state.write(receipts.add_receipts, self._new)
