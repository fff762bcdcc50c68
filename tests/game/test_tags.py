import json

import pytest

from class24.game.commands import Command
from class24.game.events import Event
from class24.maths.cards import Card
from class24.store import codec


@pytest.mark.parametrize(("base", "taken"), [(Event, "seated"), (Command, "seat")])
def test_a_tag_that_is_taken_is_refused(base, taken):
    before = dict(base.types)
    with pytest.raises(TypeError, match=f"cannot be '{taken}'"):
        type(base)("Another", (base,), {"kind": taken}, frozen=True)
    assert base.types == before


def test_a_tag_is_never_inherited():
    with pytest.raises(TypeError, match="needs a tag of its own"):
        type(Event)("Another", (Event.types["seated"],), {}, frozen=True)


@pytest.mark.parametrize(
    ("fields", "kind", "own"),
    [
        ({}, "dealt", {}),
        ({"round": 2}, "dealt_in_round", {"round": 2}),
        ({"table": 3, "givers": [7, 9]}, "dealt_at_table", {"table": 3, "givers": (7, 9)}),
        ({"puzzle": 0}, "puzzle_dealt", {"puzzle": 0}),
    ],
)
def test_a_deal_as_the_first_release_stored_it_decodes_as_its_formats_own(fields, kind, own):
    cards = (Card(4, "hearts"), Card(6, "clubs"))
    shared = {"deal": 5, "cards": cards, "solvable": True, "level": "easy", "strategy": "4x6"}
    stored = shared | {"round": None, "table": None, "givers": [], "puzzle": None} | fields
    assert codec.decode("dealt", 1, json.dumps(stored)) == Event.types[kind](**shared, **own)
