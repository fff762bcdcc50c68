import io
import re
from contextlib import closing

import pytest
from flask import Flask
from openpyxl import load_workbook

from class24.store.database import open_database
from class24.web.desk import blueprint
from tests.faults.test_full_disk import full_disk
from tests.reports.scripted import NAMES, scripted_race
from tests.reports.test_climbs import scripted_climb
from tests.support.lessons import add_class, lesson
from tests.web.routes import routes

PUZZLE = {"puzzle": {"kind": "blanks", "given": "_*3-_/2", "target": 24}, "solution": "9*3-6/2"}


@pytest.mark.parametrize("number", [999_999, 10**30])
def test_what_does_not_exist_is_not_found(desk, number, store):
    body = {"name": "Ada", "pupils": [], "into": 1, "count": 0, "kind": "void", "hand": 1}
    app = Flask("routes", static_folder=None)
    app.register_blueprint(blueprint)
    for method, _, path in routes(app, lambda _: number):
        if str(number) in path and (store == "sqlite" or "/backups/" not in path):
            assert desk.server.teacher(method, path, body).status_code in (404, 405), (method, path)


@pytest.mark.parametrize("query", ["before=x", "class=-1", "limit=0", "before=²", f"before={10**30}"])
def test_a_bad_number_in_a_query_is_refused(desk, query):
    assert desk.refused("GET", f"/api/games?{query}") == "bad_request"


def test_a_rooms_results_download_during_the_game(desk, classroom):
    room = classroom(on=desk.server)
    room.seat("=王小明")
    room.start().pupils[0].answer()
    csv = desk.ask("GET", f"/api/rooms/{room.code}/results.csv")
    assert csv.content.startswith(b"\xef\xbb\xbfName,Team,Score,")
    assert "\r\n'=王小明,Hearts,4,1,1,1,1,1,100," in csv.text
    assert re.fullmatch(
        rf"attachment; filename=class24-{room.code}-Race-[\d-]+\.csv", csv.headers["Content-Disposition"]
    )
    book = load_workbook(io.BytesIO(desk.ask("GET", f"/api/rooms/{room.code}/results.xlsx").content))
    assert [(cell.value, cell.data_type) for cell in book.active[2][:3:2]] == [("=王小明", "s"), (4, "n")]


def test_a_game_that_has_not_started_has_a_report_and_exports(desk, classroom):
    game = classroom(on=desk.server, pupils=1).teacher.view["game"]
    assert "Waiting to start" in desk.ask("GET", f"/teacher/reports/games/{game}").text
    assert (
        load_workbook(io.BytesIO(desk.ask("GET", f"/api/games/{game}/results.xlsx").content)).active.max_row
        == 2
    )


def test_names_and_diary_lines_stay_text_in_pages_and_file_names(desk):
    names = ["<script>x</script>", "{n} {{7*7}}", *NAMES[2:]]
    class_id, pupils = desk.add_class(*names)
    desk.ask("PATCH", f"/api/classes/{class_id}", {"name": '三(2)班 "<script>x" /..\\'})
    play = scripted_race(desk.database, class_id, names)
    for page in (f"games/{play.id}", f"classes/{class_id}", f"pupils/{pupils[names[0]]}"):
        html = desk.ask("GET", f"/teacher/reports/{page}").text
        assert ("<script>x" in html, "&lt;script&gt;x&lt;/script&gt;" in html) == (False, True)
    assert "=Brackets first!" in desk.ask("GET", f"/teacher/reports/pupils/{pupils[names[1]]}").text
    disposition = desk.ask("GET", f"/api/classes/{class_id}/results.xlsx").headers["Content-Disposition"]
    assert "filename*=UTF-8''class24-%E4%B8%89-2-%E7%8F%AD-script-x-" in disposition


def test_every_format_has_a_report_and_counts_for_its_class(desk):
    class_id, pupils = desk.add_class(*NAMES, "Eve")
    for format in ("race", "tables", "contest", "methods", "puzzles"):
        with lesson(desk.database, NAMES, format, class_id, teams=2, puzzles=[PUZZLE]) as play:
            if format == "puzzles":
                play.says("Ada", "9×3−6÷2")
            else:
                play.solve(play["Ada"])
            play.teacher("end")
        solved = "Solved by 1 of 1" if format == "contest" else "Solved by 1 of 4"
        assert solved in desk.ask("GET", f"/teacher/reports/games/{play.id}").text
        desk.ask("GET", f"/api/games/{play.id}/results.xlsx")
    assert "Ada,,5,5,5,5,5,100," in desk.ask("GET", f"/api/classes/{class_id}/results.csv").text
    assert "Too few hands" in desk.ask("GET", f"/teacher/reports/classes/{class_id}?days=30").text
    assert "played no games" in desk.ask("GET", f"/teacher/reports/pupils/{pupils['Eve']}").text


def test_past_games_are_listed_newest_first_a_page_at_a_time_without_rehearsals(desk):
    class_id, _ = desk.add_class(*NAMES)
    assert "No games in this period" in desk.ask("GET", f"/teacher/reports/classes/{class_id}").text
    older, newer, _ = (scripted_race(desk.database, class_id, demo=demo) for demo in (False, False, True))
    desk.open_room(class_id)
    first = desk.ask("GET", f"/api/games?class={class_id}&limit=1")
    rest = desk.ask("GET", f"/api/games?class={class_id}&before={newer.id}")
    assert [([game["id"] for game in page["games"]], page["more"]) for page in (first, rest)] == [
        ([newer.id], True),
        ([older.id], False),
    ]
    assert first["games"][0]["leaders"] == [{"name": "Ada", "score": 4}, {"name": "Ben", "score": 4}]


def test_a_follow_up_opens_a_room_for_the_same_class(desk):
    class_id, _ = desk.add_class(*NAMES)
    path = f"/api/games/{scripted_race(desk.database, class_id).id}/follow-up"
    code = desk.ask("POST", "/api/rooms", desk.ask("GET", f"{path}/4x6"))["code"]
    assert [pupil["name"] for pupil in desk.ask("GET", f"/api/rooms/{code}")["pupils"]] == list(NAMES)
    assert desk.refused("GET", f"{path}/juggling") == "no_such_topic"


def test_freeing_a_seat_leaves_the_pupil_their_finished_games_and_nothing_else(desk, class_room):
    class_id, pupils = desk.add_class("Ada", "Ben")
    room = class_room(class_id, pupils).start()
    ada = room.pupils[0]
    ada.answer()
    room.teacher.must("end")
    room.teacher.must("new_game", format="race")
    ada.sees(phase="lobby")
    room.start()
    assert ada.answer()["verdict"] == "correct"
    room.teacher.must("remove", player=ada.id, wrong_pupil=True)
    room.teacher.must("end")
    assert "\r\nAda,,1,1,1,1,1,100," in desk.ask("GET", f"/api/classes/{class_id}/results.csv").text


@pytest.mark.sqlite_only("it fills the server's own disk")
def test_reports_and_exports_open_on_a_full_disk(own_server):
    with closing(open_database(own_server.data)) as database:
        class_id, _ = add_class(database, "Robins", [f"Pupil {n}" for n in range(40)])
        play = scripted_race(database, class_id, [f"Pupil {n}" for n in range(4)])
    with full_disk(own_server):
        assert "Pupil 39" in own_server.teacher("GET", f"/teacher/reports/classes/{class_id}").text
        for owner in (f"games/{play.id}", f"classes/{class_id}"):
            content = own_server.teacher("GET", f"/api/{owner}/results.xlsx").content
            assert load_workbook(io.BytesIO(content)).active.max_row == 41


@pytest.mark.parametrize("hands", [[], [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7], [2, 2, 2, 3]]])
def test_a_climb_is_drawn_in_every_report_beside_a_race(desk, hands):
    class_id, pupils = desk.add_class(*NAMES)
    scripted_race(desk.database, class_id)
    path = f"/teacher/reports/games/{scripted_climb(desk.database, class_id, hands=hands).id}"
    game = desk.ask("GET", path).text
    assert ("Solved by 1 of 2" in game, "Take-home list" in game) == (bool(hands), False)
    awards = desk.ask("GET", f"{path}/certificates").text
    assert ("For solving 3 hands in the Climb" in awards, awards.count("For taking part")) == (True, 2)
    for page, climbed in ((f"classes/{class_id}", 5), (f"pupils/{pupils['Ada']}", 2)):
        html = desk.ask("GET", f"/teacher/reports/{page}").text
        assert f"<b>{climbed}</b> <span>Solved in the Climb" in html
        assert "Solved in other games" in html


def test_a_climb_has_a_report_before_it_starts_and_while_it_is_played(desk, class_room):
    room = class_room(*desk.add_class("Ada", "Ben"), format="climb", teams=0)
    path = f"/teacher/reports/games/{room.teacher.view['game']}"
    assert "Waiting to start" in desk.ask("GET", path).text
    room.teacher.must("start")
    assert "In play" in desk.ask("GET", path).text
    assert "Team:" not in desk.ask("GET", f"{path}/certificates").text
