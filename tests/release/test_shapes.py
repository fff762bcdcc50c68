"""The comparison itself: it must notice a loss, and let an addition pass."""

from tests.release.shapes import like, lost_fields, shape

VIEW = {"board": None, "deal": {"cards": [{"rank": "A", "value": 1}]}, "totals": {"1": {"score": 3}}}


def lost(now):
    return lost_fields(shape(VIEW), shape(now))


def test_a_field_is_missed_at_any_depth_even_if_it_was_null():
    now = {"deal": {"cards": [{"rank": "A"}]}, "totals": {"2": {}}}
    assert lost(now) == [".board", ".deal.cards[].value", ".totals.*.score"]


def test_additions_and_empty_parts_lose_nothing():
    assert lost(VIEW | {"new": 1, "deal": None, "totals": {}}) == []


def test_stored_values_must_all_be_there():
    assert like(VIEW, VIEW | {"new": 1}) == VIEW
    for changed in ({"deal": VIEW["deal"]}, VIEW | {"deal": {"cards": []}}, VIEW | {"board": 0}):
        assert like(VIEW, changed) != VIEW
