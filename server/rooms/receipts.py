"""Remembering replies, so that a command that is sent again counts once."""

from collections.abc import Iterable
from functools import partial

import msgspec
from sqlalchemy import Connection

from .. import limits
from ..game.moment import Json
from ..store import receipts
from ..store.database import Database
from ..store.receipts import Receipt
from .state import RoomState

TEACHER = 0  # as a sender
_DROPPED_AT_A_TIME = 50
_BUCKETS = 2**16


class Receipts:
    def __init__(self, db: Connection, code: str) -> None:
        self._code, self._numbers = code, receipts.last_numbers(db, code)
        self._replies: dict[tuple[int, str], str] = {}  # of the batch in hand
        self._new = list[Receipt]()
        # Nearly every id is new. One whose bucket is empty certainly is, and the store need not be asked.
        self._used = bytearray(_BUCKETS)
        for command_id in receipts.command_ids(db, code):
            self._used[hash(command_id) % _BUCKETS] = True

    def look_up(self, database: Database, command_ids: Iterable[str]) -> None:
        """Begins a batch."""
        self._replies, self._new = {}, []
        if maybe_seen := {each for each in command_ids if self._used[hash(each) % _BUCKETS]}:
            with database.reading() as db:
                self._replies = receipts.find_replies(db, self._code, maybe_seen)

    def may_have(self, command_id: str) -> bool:
        """It may have been carried out, in this batch or before."""
        return bool(self._used[hash(command_id) % _BUCKETS])

    def first_reply(self, sender: int, command_id: str) -> Json | None:
        stored = self._replies.get((sender, command_id))
        return None if stored is None else dict(msgspec.json.decode(stored))

    def add(self, sender: int, command_id: str, reply: Json, made_events: bool, names_pupil: bool) -> None:
        """Nothing bounds the commands that make no event, so those are numbered and the oldest dropped."""
        number = None
        if not made_events:
            number = self._numbers[sender] = self._numbers.get(sender, 0) + 1
        encoded = self._replies[sender, command_id] = msgspec.json.encode(reply).decode()
        self._new.append(Receipt(self._code, sender, command_id, encoded, number, names_pupil))
        self._used[hash(command_id) % _BUCKETS] = True

    def write(self, state: RoomState) -> None:
        """Ends a batch."""
        if self._new:
            state.write_rows(receipts.adding(self._new))
        for receipt in self._new:
            if receipt.number and receipt.number % _DROPPED_AT_A_TIME == 0:
                oldest = receipt.number - limits.RECEIPTS_WITHOUT_EVENTS + _DROPPED_AT_A_TIME
                state.write_rows(
                    partial(receipts.drop_numbered, code=self._code, sender=receipt.sender, up_to=oldest)
                )
