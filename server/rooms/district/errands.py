"""A request as it is written down for another server."""

import json

import msgspec

from ...game.commands import Command
from ..commands import JoinRequest, KeycardJoin
from ..room import Request

_JOINS = {kind.__name__: kind for kind in (JoinRequest, KeycardJoin)}


def encode(request: Request) -> str:
    what = request.what
    kind = what.kind if isinstance(what, Command) else type(what).__name__
    return json.dumps([kind, msgspec.to_builtins(what), request.language, request.by_cover])


def decode(written: str) -> Request:
    kind, fields, language, by_cover = json.loads(written)
    what: JoinRequest | Command = (
        msgspec.convert(fields, _JOINS[kind])
        if kind in _JOINS
        else msgspec.convert(fields, Command.types[kind])
    )
    return Request(what, language, by_cover)
