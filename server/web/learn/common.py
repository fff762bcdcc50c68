"""The small things that these routes share."""

import time
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from flask import request
from sqlalchemy import Connection

from ...game.reading import Id
from ...store import rooms
from ...text import Refusal, Text
from ..site import site
from ..wire import unusable

T = TypeVar("T")


class _OfClass(msgspec.Struct):
    class_id: Id | None = msgspec.field(default=None, name="class")


def breathe() -> None:
    """Lets the live rooms run during a long search. Never call it while writing to the database."""
    time.sleep(0)


def query(kind: type[T]) -> T:
    """The query string, where an empty field is one left out."""
    try:
        return msgspec.convert(
            {key: value for key, value in request.args.items() if value}, kind, strict=False
        )
    except msgspec.ValidationError as error:
        raise unusable(str(error)[:200]) from None


def asked_class() -> int | None:
    return query(_OfClass).class_id


def require_class(db: Connection, class_id: int | None) -> None:
    if class_id is not None and class_id not in rooms.class_names(db):
        raise Refusal("no_such_class", Text("There is no such class."))


def class_list() -> list[dict[str, Any]]:
    with site().engine.connect() as db:
        return [{"id": key, "name": name} for key, name in rooms.class_names(db).items()]


def timestamp(utc: datetime) -> str:
    return f"{utc.isoformat(timespec='seconds')}Z"
