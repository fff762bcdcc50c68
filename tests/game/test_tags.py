import pytest

from class24.game.commands import Command
from class24.game.events import Event


@pytest.mark.parametrize(("base", "taken"), [(Event, "seated"), (Command, "seat")])
def test_a_tag_that_is_taken_is_refused(base, taken):
    before = dict(base.types)
    with pytest.raises(TypeError, match=f"cannot be '{taken}'"):
        type(base)("Another", (base,), {"kind": taken}, frozen=True)
    assert base.types == before


def test_a_tag_is_never_inherited():
    with pytest.raises(TypeError, match="needs a tag of its own"):
        type(Event)("Another", (Event.types["seated"],), {}, frozen=True)
