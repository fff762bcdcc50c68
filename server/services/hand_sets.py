"""The teacher's own sets of hands, and those that others have shared."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection

from ..course.games import HandSet
from ..game.reading import read
from ..maths.cards import read_hands
from ..names import tidy_name
from ..store import teaching
from ..text import Refusal, Text
from .school import Desk
from .sharing import Whose, require_own


class TypedSet(msgspec.Struct):
    name: str
    text: str  # one hand a line
    settings: dict[str, Any] = msgspec.field(default_factory=dict)


class SavedSet(NamedTuple):
    id: int
    name: str
    hand_set: HandSet
    whose: Whose


def load_hand_set(desk: Desk, db: Connection, set_id: int) -> SavedSet:
    for row in teaching.hand_sets_for(db, desk.teacher, set_id):
        return _decoded(row)
    raise Refusal("no_such_hand_set", Text("There is no such set of hands."))


def hand_sets(desk: Desk) -> list[SavedSet]:
    with desk.database.reading() as db:
        return list(map(_decoded, teaching.hand_sets_for(db, desk.teacher)))


def add_hand_set(desk: Desk, typed: TypedSet) -> int:
    name, settings = desk.loop.aside(_checked, typed)
    with desk.database.writing() as db:
        return teaching.add_hand_set(db, desk.teacher, name, settings)


def save_hand_set(desk: Desk, set_id: int, typed: TypedSet) -> None:
    name, settings = desk.loop.aside(_checked, typed)
    with desk.database.writing() as db:
        teaching.change_hand_set(db, _load_own(desk, db, set_id), name=name, settings=settings)


def drop_hand_set(desk: Desk, set_id: int) -> None:
    with desk.database.writing() as db:
        teaching.drop_hand_set(db, _load_own(desk, db, set_id))


def share_hand_set(desk: Desk, set_id: int, shared: bool) -> None:
    with desk.database.writing() as db:
        teaching.change_hand_set(db, _load_own(desk, db, set_id), shared=shared)


def _load_own(desk: Desk, db: Connection, set_id: int) -> int:
    require_own(desk, load_hand_set(desk, db, set_id).whose)
    return set_id


def _checked(typed: TypedSet) -> tuple[str, str]:
    """The name and the settings, as they are stored."""
    hand_set = read(typed.settings | {"hands": read_hands(typed.text)}, HandSet)
    hand_set.check()
    return tidy_name(typed.name), msgspec.json.encode(hand_set).decode()


def _decoded(row: teaching.StoredSet) -> SavedSet:
    return SavedSet(row.id, row.name, msgspec.json.decode(row.settings, type=HandSet), row.whose)
