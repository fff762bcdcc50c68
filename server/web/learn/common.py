"""The small things that these routes share."""

import msgspec

from ...game.reading import Id
from ...services.classes import list_classes
from ...services.school import Desk
from ..site import Json, query, words
from ..whose import classes_view


class _OfClass(msgspec.Struct):
    class_id: Id | None = msgspec.field(default=None, name="class")


def asked_class() -> int | None:
    return query(_OfClass).class_id


def class_list(desk: Desk) -> list[Json]:
    return classes_view(desk, list_classes(desk))


def in_words(data: Json) -> Json:
    """Ready to send: every `Text` in it is put into the reader's language."""
    plain: Json = msgspec.to_builtins(data, enc_hook=words)
    return plain
