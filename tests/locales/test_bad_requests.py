"""No library's message reaches a person, whichever field is wrong and however."""

import errno
import re
import socket
import sqlite3
from contextlib import closing
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta, Struct

import class24.web.app  # noqa: F401  # It defines every command and request.
from class24.causes import cause_of
from class24.field_names import field_name
from class24.game.commands import AddTime, Command, Correct, Void
from class24.game.reading import read, read_query
from class24.game.settings import Settings
from class24.locales import translate
from class24.text import Refusal, Text

WRONG = [None, True, -(10**6), 10**30, 0.5, "", "?", "x" * 2000, [], [[]], [None] * 500, {}, {"`": 1}]
LIBRARY = re.compile(r"Expected|Object |Invalid|`|\$|\b(?:int|str|float|bool|array|null|enum|regex)\b")


def refusal_of(data, kind, reader=read):
    with pytest.raises(Refusal) as caught:
        reader(data, kind)
    assert caught.value.code == "bad_request"
    return caught.value


def fits(value, kind):
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True


def structs(base=Struct):
    for kind in base.__subclasses__():
        yield kind
        yield from structs(kind)


REQUESTS = {Settings, *Command.types.values()} | {
    k for k in structs() if k.__module__.startswith("class24.web")
}


def test_every_wrong_value_of_every_setting_command_and_request_is_explained():
    tried = 0
    for kind in REQUESTS:
        for field in msgspec.structs.fields(kind):
            for value in (value for value in WRONG if not fits(value, field.type)):
                refusal, tried = refusal_of({field.encode_name: value}, kind), tried + 1
                assert re.match(rf"{field.encode_name}\b", refusal.field), (kind, field.name, value)
                assert not LIBRARY.search(str(refusal).replace("“`”", "")), str(refusal)
                assert "right kind" not in str(refusal), (kind, field.name)
                assert re.search("[一-鿿]", translate(refusal.reason, "zh-Hant")), str(refusal)
    assert tried > 1000


def test_every_setting_has_a_name_in_plain_words():
    assert [key for key in Settings.__struct_encode_fields__ if not isinstance(field_name(key), Text)] == []


@pytest.mark.parametrize(
    ("kind", "data", "field", "said"),
    [
        (Settings, {"teams": list("ABCDEFGHI")}, "teams", "Too many teams: there are 9, and the most is 8."),
        (Settings, {"hands": [[4, 6]] * 101}, "hands", "Too many hands: there are 101, and the most is 100."),
        (Settings, {"teams": 9}, "teams", "For “teams”, give a whole number from 0 to 8."),
        (
            Settings,
            {"teams": "x"},
            "teams",
            "For “teams”, give a whole number from 0 to 8, or a list of at most 8.",
        ),
        (Settings, {"hands": [[4, 6], [1]]}, "hands[1]", "For “hands, number 2”, give a list of 2 to 4."),
        (
            Settings,
            {"hands": [[4, 14]]},
            "hands[0][1]",
            "For “hands, number 1”, give a whole number from 1 to 13.",
        ),
        (Settings, {"deck": 36}, "deck", "For “cards in the deck”, give one of these: 40, 52."),
        (
            Settings,
            {"x` - at `$.hands": 1},
            "x` - at `$.hands",
            "There is no setting called “x` - at `$.hands”.",
        ),
        (Settings, {"puzzles": [{}]}, "puzzles[0].puzzle", "Nothing was given for “puzzle”."),
        (Correct, {}, "points", "Nothing was given for “points”."),
        (
            AddTime,
            {"seconds": 0},
            "seconds",
            "For “time in seconds”, give a number (more than 0, at most 600).",
        ),
        (Void, {"deal": -1}, "deal", "For “hand”, give a whole number (at least 0)."),
        (Void, [], None, "That request could not be read. Reload the page and try again."),
    ],
)
def test_the_sentence_names_the_field_and_its_limit(kind, data, field, said):
    refusal = refusal_of(data, kind)
    assert (refusal.field, str(refusal)) == (field, said)


def test_a_new_type_is_explained_with_no_new_code():
    class Cat(Struct, tag=True):
        lives: Annotated[int, Meta(gt=0, lt=10, description="left")] = 9

    class Dog(Struct, tag=True):
        pass

    class Home(Struct):
        pet: Cat | Dog

    too_many = refusal_of({"pet": {"type": "Cat", "lives": 10}}, Home)
    assert (too_many.field, str(too_many)) == ("pet.lives", "For “lives”, give a whole number from 1 to 9.")
    assert str(refusal_of({"pet": {"type": "Fox"}}, Home)) == "For “type”, give one of these: Cat, Dog."
    assert read_query({"lives": "3"}, Cat) == Cat(3)
    assert read_query({"lives": ""}, Cat) == Cat(9)
    assert str(refusal_of({"lives": "x"}, Cat, read_query)) == str(too_many)


def test_the_server_says_it_in_the_readers_language(server):
    def reply(method, path, json=None, **options):
        response = server.teacher(method, path, json, cookies={"class24_language": "zh-Hans"}, **options)
        assert response.json()["error"] == "bad_request"
        return response.status_code, response.json().get("field"), response.json()["message"]

    nine = {"settings": {"teams": list("ABCDEFGHI")}}
    assert reply("POST", "/api/rooms", nine) == (400, "teams", "队伍太多了：现在有 9 个，最多 8 个。")
    assert reply("POST", "/api/rooms", data="{") == (400, None, "无法读取这个请求，因为它不是有效的 JSON。")
    assert reply("GET", "/api/qr.svg") == (400, "text", "缺少“文字”。")
    assert reply("PUT", "/api/rooms") == (405, None, "这个地址不能这样使用。")


def test_the_systems_errors_are_put_in_our_words(tmp_path):
    (tmp_path / "damaged").write_text("not a database" * 99)
    with closing(sqlite3.connect(tmp_path / "damaged")) as db, pytest.raises(sqlite3.Error) as damaged:
        db.execute("SELECT * FROM sqlite_master")
    errors = damaged.value, OSError(errno.ENOSPC, "?"), socket.gaierror(8, "?"), OSError(errno.EXDEV, "?")
    assert [str(cause_of(error)) for error in errors] == [
        "its contents cannot be read",
        "the disk is full",
        "this computer has no such address",
        "an unexpected fault, EXDEV",
    ]
