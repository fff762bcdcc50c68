"""A database that the release wrote, and was killed over, opens with nothing missing."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.release.record import taught
from tests.release.released import FOLDER, recorded
from tests.release.shapes import like
from tests.release.tour import call
from tests.support.server import Server, eventually
from tests.support.sockets import right_answer

SCHOOL = recorded("school")


@pytest.fixture(scope="module")
def opened(tmp_path_factory, engine):
    """The server, and its replies from before any test played on."""
    server = Server(tmp_path_factory.mktemp("released"), engine=engine)
    server.data.mkdir()
    shutil.copy(FOLDER / "school.sqlite3", server.data / "class24.sqlite3")
    with server:
        yield server, {path: call(server, "GET", path) for path in SCHOOL["replies"]}
    assert "Traceback" not in server.output


@pytest.fixture
def school(opened):
    return opened[0]


def test_classes_games_results_sets_and_practice_read_as_they_did(opened):
    for hand_set in opened[1]["/api/hand-sets"]["sets"]:  # A later format is offered after the released ones.
        assert hand_set["games"].pop()["format"] == "climb"
    for path, reply in SCHOOL["replies"].items():
        assert like(reply, opened[1][path]) == reply, path


def test_the_teachers_puzzles_and_taught_lessons_are_kept(school):
    own = next(each for each in call(school, "GET", "/api/puzzles")["sets"] if each["id"] == "own")
    assert like(SCHOOL["own_puzzles"], own["puzzles"]) == SCHOOL["own_puzzles"]
    for path, times in SCHOOL["taught"].items():
        assert taught(school, path)[: len(times)] == times


def test_reports_and_exports_hold_the_names_and_diaries(school):
    for game, diary in SCHOOL["diaries"].items():
        for path in (f"/teacher/reports/games/{game}", "/teacher/reports/pupils/2"):
            assert diary in school.teacher("GET", path).text
        assert "王小明" in school.teacher("GET", f"/api/games/{game}/results.csv").content.decode()
    assert "Zoë" in school.teacher("GET", "/teacher/reports/classes/1").text


def test_no_row_of_play_is_dropped_by_an_upgrade(school):
    def counts(file, options):
        with closing(sqlite3.connect(f"{file.as_uri()}?{options}", uri=True)) as db:
            tables = ("events", "scores", "team_scores", "players", "diary", "practice_work")
            return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]

    before = counts(FOLDER / "school.sqlite3", "immutable=1")
    after = counts(school.data / "class24.sqlite3", "mode=ro")
    assert all(now >= then > 0 for then, now in zip(before, after, strict=True))


@pytest.mark.parametrize("game", SCHOOL["in_mid_hand"], ids=lambda game: game["view"]["format"])
def test_a_game_goes_on_from_the_middle_of_its_hand(school, classroom, game):
    room = classroom(on=school, code=game["code"])  # The teacher comes first, which wakes an old room.
    pupil = room.connect(game["token"])
    assert pupil.view["paused"]
    assert pupil.view["seq"] > game["seq"]
    assert pupil.send(**game["command"]) == game["reply"]
    room.connect(game["unanswered"])  # or the hand would close, with everybody done or away
    room.teacher.must("resume")
    assert like(game["view"], pupil.sees(paused=False)) == game["view"]
    if game["view"]["deal"]["cards"]:
        assert (
            room.connect(game["unanswered"]).answer(right_answer(game["view"]["deal"]))["verdict"]
            == "correct"
        )
    room.teacher.must("end")


def test_a_lobby_keeps_its_lock_its_shared_tablet_and_its_waiting_pupil(school, classroom):
    lobby = SCHOOL["lobby"]
    room = classroom(on=school, code=lobby["code"])
    view = room.teacher.view
    assert (view["room"]["locked"], view["room"]["naming"]) == (True, "approved")
    shared, waiting = room.connect(lobby["shared"]), room.connect(lobby["waiting"])
    assert [player["name"] for player in eventually(lambda: shared.me)["players"]] == ["Eli", "Fen"]
    room.teacher.must("approve", seat=view["waiting"][0]["seat"])
    assert eventually(lambda: waiting.me and waiting.me["players"])[0]["name"] == "Gil"


def test_a_closed_room_stays_closed(school):
    assert school.teacher("GET", f"/api/rooms/{SCHOOL['closed']}").json()["error"] == "no_such_room"
