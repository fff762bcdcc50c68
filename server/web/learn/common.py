"""The small things that these routes share."""

from typing import Any

import msgspec
from sqlalchemy import Connection

from ...game.reading import Id
from ...store import classes, rooms
from ..site import query, site


class _OfClass(msgspec.Struct):
    class_id: Id | None = msgspec.field(default=None, name="class")


def asked_class() -> int | None:
    return query(_OfClass).class_id


def require_class(db: Connection, class_id: int | None) -> None:
    if class_id is not None:
        classes.find_class(db, class_id)


def class_list() -> list[dict[str, Any]]:
    with site().engine.connect() as db:
        return [{"id": key, "name": name} for key, name in rooms.class_names(db).items()]
