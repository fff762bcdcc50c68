"""Databases that released versions wrote. See `record.py`."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from class24.game.formats import FORMATS
from class24.store.codec import Event
from class24.store.sqlite import FILE_NAME
from tests.release.shapes import like
from tests.store.record import RECORDINGS
from tests.support.server import Server

pytestmark = pytest.mark.sqlite_only("the recordings are its files")

FILES = sorted(RECORDINGS.glob("*.sqlite3"))


def column(file, sql):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        return {value for (value,) in db.execute(sql)}


@pytest.fixture(scope="module", params=FILES, ids=lambda file: file.stem)
def recording(request, tmp_path_factory, engine):
    server = Server(tmp_path_factory.mktemp("recorded"), engine=engine)
    server.data.mkdir()
    shutil.copy(request.param, server.data / FILE_NAME)
    with server:
        yield server, request.param, json.loads(request.param.with_suffix(".json").read_text())
    assert "Traceback" not in server.output


def test_the_recordings_hold_every_format_and_every_kind_of_event():
    """A new format or event needs a new recording."""
    finished = "SELECT format FROM games WHERE finished_at IS NOT NULL"
    assert set().union(*(column(file, finished) for file in FILES)) == set(FORMATS)
    assert set().union(*(column(file, "SELECT type FROM events") for file in FILES)) == set(Event.types)


def test_results_classes_and_practice_read_as_they_did(recording):
    server, file, expected = recording
    for path, reply in expected["replies"].items():
        assert like(reply, server.teacher("GET", path).json()) == reply
    for game in column(file, "SELECT id FROM games"):
        for path in (f"/teacher/reports/games/{game}", f"/api/games/{game}/results.csv"):
            assert server.teacher("GET", path).status_code == 200
    for path in ("/api/hand-sets", "/api/puzzles", "/teacher/reports/classes/1"):
        assert server.teacher("GET", path).status_code == 200


def test_unfinished_games_go_on_with_their_seats_and_receipts(recording, classroom):
    server, _, expected = recording
    for game in expected["unfinished"]:
        room = classroom(on=server, code=game["code"])
        pupil = room.connect(game["token"])
        assert (pupil.view["format"], pupil.view["paused"]) == (game["format"], True)
        assert pupil.view["seq"] > game["seq"]
        assert pupil.send(**game["command"]) == game["reply"]
        room.teacher.must("resume")
        assert like(game["deal"], pupil.sees(paused=False)["deal"]) == game["deal"]
        room.teacher.must("end" if game["format"] == "climb" else "next")
