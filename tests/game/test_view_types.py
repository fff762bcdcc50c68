import json
from typing import TypedDict

import msgspec
import pytest

from class24.course.sets import puzzle_sets
from class24.game import shapes
from class24.game.formats import FORMATS
from tests.support import view_types
from tests.support.play import Play


def test_the_pages_types_are_the_servers():
    """If not, run `python -m tests.support.view_types`."""
    assert view_types.FILE.read_text(encoding="utf-8") == view_types.script()


def assert_fits(view, fields):
    """Converting checks each field's type, and drops any that is not declared."""
    sent = json.loads(json.dumps(view))
    assert msgspec.convert(sent, TypedDict("Declared", fields, total=False)) == sent


@pytest.mark.parametrize("format", FORMATS)
def test_a_view_holds_what_its_own_format_declares_and_nothing_else(format):
    own = {format: FORMATS[format]}
    shared = dict.fromkeys(("round", "floor", "board"), type(None)) | view_types.shared_fields(own)
    puzzles = msgspec.to_builtins(puzzle_sets()[0].puzzles[:2]) if format == "puzzles" else []
    play = Play(format, max_hands=2, minutes=15, puzzles=puzzles, wrong_pause_seconds=0)
    for turn in range(200):
        named_teams = {} if play.game.finished else {"teams": list[shapes.TeamName]}
        assert_fits(play.view(1), shared | named_teams)
        assert_fits(play.view(), shared | view_types.teachers_fields(own))
        assert_fits(play.me(1), view_types.fields_of(shapes.PupilView) | view_types.pupils_fields(own))
        if play.game.finished:
            return
        if turn % 2 and (hand := play.hand(1)) and hand.cards:
            play.send(play.view()["floor"] or 1, "answer", **(play.right if turn % 4 == 1 else play.wrong)(1))
        elif format == "climb" and play.game.started:
            play.wait(10)
        else:
            play.teacher("next" if play.game.started else "start")
    pytest.fail("The game did not end")
