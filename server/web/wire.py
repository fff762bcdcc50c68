"""JSON on the wire, for HTTP and Socket.IO alike. What cannot be read becomes a refusal."""

import gc
from typing import Any

import msgspec
from socketio import packet

from .. import limits
from ..faults import no_such_command
from ..text import Refusal, Text

TOO_LARGE = Text("That is too large to send.")
_NOT_JSON = Text("That request could not be read, since it is not valid JSON.")


def decode(raw: bytes | str) -> object:
    """Stricter than `json`: NaN and half a surrogate pair, which nothing could store, stop here."""
    was_collecting = gc.isenabled()
    gc.disable()  # Deep in a thousand brackets, a collection would find no stack left for its finalizers.
    try:
        return msgspec.json.decode(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad_request", _NOT_JSON) from None
    finally:
        if was_collecting:
            gc.enable()


class _Json:
    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return msgspec.json.encode(data).decode()

    @staticmethod
    def loads(text: str) -> object:
        if len(text.encode()) > limits.MESSAGE_BYTES:
            return Refusal("too_large", TOO_LARGE)
        try:
            return decode(text)
        except Refusal as refusal:
            return refusal


class Packet(packet.Packet):  # type: ignore[misc]  # python-socketio has no types.
    """Every event that arrives is a command or a refusal, so that each one gets its acknowledgement."""

    uses_binary_events = False  # or every view is searched for bytes before it is sent
    json = _Json
    data: Any

    def decode(self, encoded_packet: str) -> int:
        attachments: int = super().decode(encoded_packet)
        if self.packet_type == packet.EVENT:
            match self.data:
                case ["command", *_]:
                    pass
                case Refusal():
                    self.data = ["command", self.data]
                case _:
                    self.data = ["command", no_such_command()]
        return attachments
