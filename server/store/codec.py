"""Events as they are stored: a type, a version and JSON."""

import msgspec

from ..game.events import Dealt, Event
from ..game.formats.contest_events import DealtInRound  # Importing any format defines the events of all.
from ..game.formats.puzzles import PuzzleDealt
from ..game.formats.tables_state import DealtAtTable
from ..text import Refusal, Text

VERSION = 1


class _FormatFields(msgspec.Struct):
    """Class24 1.0 stored every format's deals as `dealt`, with these among their fields."""

    round: int | None = None
    table: int | None = None
    puzzle: int | None = None


def encode(event: Event) -> dict[str, object]:
    return {"type": event.kind, "version": VERSION, "data": msgspec.json.encode(event).decode()}


def decode(kind: str, version: int, data: str) -> Event:
    if version > VERSION or kind not in Event.types:
        raise Refusal("newer_game", Text("That game was saved by a newer Class24."))
    return msgspec.json.decode(data, type=_sort_of_deal(data) if kind == Dealt.kind else Event.types[kind])


def _sort_of_deal(data: str) -> type[Event]:
    fields = msgspec.json.decode(data, type=_FormatFields)
    if fields.round is not None:
        return DealtInRound
    if fields.table is not None:
        return DealtAtTable
    return Dealt if fields.puzzle is None else PuzzleDealt
