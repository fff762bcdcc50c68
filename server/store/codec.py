"""Events as they are stored: a type, a version and JSON."""

import msgspec

from ..game import formats  # noqa: F401  (importing a format defines its events)
from ..game.events import Event
from ..text import Refusal, Text

VERSION = 1


def encode(event: Event) -> dict[str, object]:
    return {"type": event.kind, "version": VERSION, "data": msgspec.json.encode(event).decode()}


def decode(kind: str, version: int, data: str) -> Event:
    if version > VERSION or kind not in Event.types:
        raise Refusal("newer_game", Text("That game was saved by a newer Class24."))
    return msgspec.json.decode(data, type=Event.types[kind])
