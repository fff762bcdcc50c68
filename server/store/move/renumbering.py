"""A school's rows, with the ids and codes that they have in the district.

Each table's ids all grow by one number. So their order holds, and an id whose row has been erased needs no
looking up. Foreign keys are found from the schema, and every other place that holds an id is listed here.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from sqlalchemy import Column, Table

from ...tournaments import marks

Change = Callable[[Any], Any]

# The fields of events that hold ids, with the table of each.
EVENT_IDS = dict.fromkeys(("player", "players", "play_off", "away", "givers", "packs", "feats"), "players")
EVENT_IDS["tablet"] = "seats"


@dataclass(frozen=True)
class Renumbering:
    added: Mapping[str, int]  # by table
    replaced: Mapping[str, Mapping[Any, Any]]  # by `table.column`: the values that the district has already

    def changes(self, table: Table) -> list[tuple[int, Change]]:
        """Each with the place of its column. Do not call one on a NULL."""
        found = enumerate(map(self._change, table.c))
        return [(place, change) for place, change in found if change]

    def id(self, table: str, old: int) -> int:
        """0 stands for nobody, or for the teacher."""
        return old and old + self.added[table]

    def _change(self, column: Column[Any]) -> Change | None:
        name = str(column)
        if column.name == "school_id":  # It is given, and not renumbered.
            return None
        if name in INSIDE:
            return partial(INSIDE[name], self)
        if name in self.replaced:
            return lambda old: self.replaced[name].get(old, old)
        for key in column.foreign_keys:
            return self._change(key.column)
        return partial(self.id, column.table.name) if column.name == "id" else None


def _id_of(table: str) -> Callable[[Renumbering, int], int]:
    return lambda new, old: new.id(table, old)


def _ids_in(new: Renumbering, key: str, *tables: str | None) -> str:
    """Of a key such as `3/14/0`. None is for a part that is no id."""
    parts = zip(tables, key.split("/"), strict=True)
    return "/".join(str(new.id(table, int(part))) if table else part for table, part in parts)


def _hand(new: Renumbering, hand: str) -> str:
    if hand.startswith("levelled/"):
        return _ids_in(new, hand, None, "levelled_hands")
    if hand.startswith("g"):
        return "g" + _ids_in(new, hand[1:], "games", "players", None)
    return _ids_in(new, hand, "assignments", "pupils", None) if "/" in hand else hand


def _source(new: Renumbering, source: str) -> str:
    kind, _, which = source.partition(":")
    table = {"set": "hand_sets", "game": "games"}.get(kind)
    return f"{kind}:{new.id(table, int(which))}" if table else source


def _slot(new: Renumbering, slot: str) -> str:
    stage, whose, heat = slot.split(":")
    return f"{stage}:{new.id('classes', int(whose))}:{heat}" if stage == "heat" else slot


def _marks(new: Renumbering, stored: bytes) -> bytes:
    """They could be derived again, but only the end of their game would store them."""
    found = marks.decode(stored)
    for mark in found:
        mark.player = new.id("players", mark.player)
    return marks.encode(found)


def _in_json(change: Callable[[Renumbering, Any], None]) -> Callable[[Renumbering, str], str]:
    """As plain JSON, so that an old release's fields stay as they are. What is damaged stays too."""

    def changed(new: Renumbering, stored: str) -> str:
        try:
            fields = msgspec.json.decode(stored, type=dict)
        except msgspec.DecodeError:
            return stored
        change(new, fields)
        return msgspec.json.encode(fields).decode()

    return changed


def _event(new: Renumbering, fields: dict[str, Any]) -> None:
    for name in EVENT_IDS.keys() & fields.keys():
        table, value = EVENT_IDS[name], fields[name]
        if name == "feats":
            for feat in value:
                _event(new, feat)
        elif name == "packs":
            fields[name] = {new.id(table, int(player)): pack for player, pack in value.items()}
        elif isinstance(value, list):
            fields[name] = [new.id(table, each) for each in value]
        else:
            fields[name] = new.id(table, value)


def _kept_work(new: Renumbering, fields: dict[str, Any]) -> None:
    if "source" in fields:
        fields["source"] = _source(new, fields["source"])
    else:
        fields["id"] = new.id("games", fields["id"])


def _plan(new: Renumbering, fields: dict[str, Any]) -> None:
    fields["renumbered"] = fields.get("renumbered", 0) + new.added["pupils"]


def _outcome(new: Renumbering, fields: dict[str, Any]) -> None:
    fields["classes"] = [new.id("classes", each) for each in fields["classes"]]


INSIDE: dict[str, Callable[[Renumbering, Any], Any]] = {
    "assignments.source": _source,
    "events.data": _in_json(_event),
    "fixtures.marks": _marks,
    "fixtures.slot": _slot,
    "games.last_pupil": _id_of("pupils"),
    "kept_work.data": _in_json(_kept_work),
    "ledger.hand": _hand,
    "levelled_hands.follows": lambda new, key: _ids_in(new, key, "assignments", "pupils", "levelled_hands"),
    "receipts.sender": _id_of("players"),
    "school_years.outcome": _in_json(_outcome),
    "seats.tablet": _id_of("seats"),
    "tournaments.plan": _in_json(_plan),
}
