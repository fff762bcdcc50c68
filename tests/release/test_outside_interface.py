"""Every released route, command, field, setting and flag is still there. Additions pass."""

import pytest
from click.testing import CliRunner

from class24.cli.main import main
from tests.release.released import FOLDER, recorded
from tests.release.shapes import like, lost_fields
from tests.release.tour import walk
from tests.support.server import Server, eventually

SHAPES = recorded("shapes")

# A command's required fields, then its optional ones, each with a value of the right kind.
PUPILS_COMMANDS = {
    "answer": ({"deal": 1, "expression": "1"}, {}),
    "no_solution": ({"deal": 1}, {}),
    "suggest": ({"deal": 1, "expression": "1"}, {}),
    "buzz": ({"deal": 1}, {}),
    "pick": ({"tile": 1}, {}),
    "write_diary": ({"text": "Today"}, {}),
    "leave": ({}, {"as": None}),
}
TEACHERS_COMMANDS = {
    **{type: PUPILS_COMMANDS[type] for type in ("answer", "no_solution", "pick")},
    **dict.fromkeys(("start", "pause", "resume", "end", "undo_correction", "play_off"), ({}, {})),
    **dict.fromkeys(("next", "show_title"), ({}, {"step": "1"})),
    **dict.fromkeys(("void", "miss"), ({"deal": 1}, {})),
    **dict.fromkeys(("arrange_teams", "arrange_tables"), ({}, {"by": "results"})),
    **dict.fromkeys(("approve", "decline"), ({"seat": 0}, {})),
    "add_time": ({}, {"seconds": 1.5}),
    "correct": ({"points": -1}, {"player": 0, "team": 1}),
    "move": ({"player": 0, "team": 1}, {}),
    "seat": ({"player": 0, "table": 1}, {}),
    "rename": ({"player": 0}, {"name": "Ben"}),
    "remove": ({"player": 0}, {"wrong_pupil": True}),
    "lock": ({}, {"locked": False}),
    "set_naming": ({"naming": "generated"}, {}),
    "ask_diary": ({}, {"open": False}),
    "give_floor": ({}, {"player": 0, "team": 1}),
    "name_captain": ({"player": 0}, {}),
    "new_game": ({"format": "race"}, {"settings": {}, "keep_settings": True}),
    "close_room": ({}, {}),
}
NOT_UNDERSTOOD = ("unknown_command", "forbidden", "bad_request", "fault")
OF_NO_KIND = [[]]

CHOICES = {
    "teams": (0, 8, ["Owls", "Wrens"]),
    "faces": ("ten", "one"),
    "deck": (40,),
    "unsolvable": ("call",),
    "levels": (["easy"], ["medium", "hard"]),
    "hand_size": (3,),
    "signs": ("+-*",),
    "target": (12,),
    "max_hands": (100,),
    "entry": ("expression", "steps"),
    "collect": ("one",),
    "seconds": (None, 0.01, 7200),
    "reveal_seconds": (0,),
    "shared_seconds": (60,),
    "minutes": (15, 25),
    "lesson": (1,),
}


@pytest.fixture(scope="module")
def seen(tmp_path_factory, engine):
    with Server(tmp_path_factory.mktemp("tour"), engine=engine) as server:
        return walk(server)


def test_every_route_takes_its_methods(server):
    lost = []
    for line in (FOLDER / "routes.txt").read_text().splitlines():
        route, *methods = line.split()
        allowed = server.teacher("OPTIONS", route.format(id=1, code="123456", word="word")).headers.get(
            "Allow"
        )
        lost += [f"{method} {route}" for method in methods if method not in (allowed or "")]
    assert lost == []


@pytest.mark.parametrize("sender", ["pupil", "teacher"])
def test_every_command_is_understood_and_reads_its_fields(classroom, sender):
    """A field that is no longer read would be ignored, whatever it held."""
    for type, (required, optional) in (PUPILS_COMMANDS if sender == "pupil" else TEACHERS_COMMANDS).items():
        if sender == "pupil" or type in ("answer", "close_room"):
            room = classroom(pupils=1)
        client = room.pupils[0] if sender == "pupil" else room.teacher
        for field in required | optional:
            reply = client.send(type, **required | {field: OF_NO_KIND})
            assert reply.get("error") == "bad_request", (type, field, reply)
        if type in ("leave", "close_room"):  # The socket may close before the acknowledgement.
            client.socket.emit("command", {"id": "last", "type": type})
            assert eventually(lambda client=client: client.gone)
            continue
        for fields in (required, *(required | {key: value} for key, value in optional.items())):
            reply = client.send(type, **fields)
            assert reply.get("error") not in NOT_UNDERSTOOD, (type, fields, reply)


@pytest.mark.parametrize("subject", SHAPES)
def test_every_field_is_sent_as_it_was(seen, subject):
    released = {moment: fields.split() for moment, fields in SHAPES[subject].items()}
    lost = {moment: lost_fields(fields, seen[subject][moment]) for moment, fields in released.items()}
    assert {moment: fields for moment, fields in lost.items() if fields} == {}
    # Nor may a field have become empty at every moment, or changed its kind.
    assert set().union(*released.values()) - set().union(*seen[subject].values()) == set()


def test_every_setting_keeps_its_default_and_its_choices(server):
    defaults = recorded("settings")
    assert like(defaults, server.teacher("GET", "/api/formats").json()) == defaults
    for format in ("race", "tables", "contest", "methods"):
        server.open_room(format, **defaults[format])
    for setting, values in CHOICES.items():
        for value in values:
            server.open_room(**{setting: value})


@pytest.mark.parametrize(("command", "flags"), recorded("flags").items())
def test_every_command_line_takes_its_flags(command, flags):
    shown = CliRunner().invoke(main, [*command.split(), "--help"])
    assert shown.exit_code == 0
    assert set(flags) <= set(shown.output.split())
