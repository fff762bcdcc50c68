import re

import pytest

from class24 import solve
from tests.support.learning import assign, game_with_take_home, new_class, ok, refusal, save_hands, shipped


def progress(server, class_id):
    course = ok(server.teacher("GET", f"/api/lessons?class={class_id}"))
    return [each["number"] for each in course["lessons"] if each["taught_at"]], course["next"]


def open_lesson(server, number, class_id=None, **more):
    game = ok(server.teacher("GET", f"/api/lessons/{number}"))["games"][0]
    return ok(server.teacher("POST", "/api/rooms", game | {"class": class_id} | more))["code"]


def mark(server, number, class_id, taught):
    ok(server.teacher("PUT", f"/api/lessons/{number}/taught", {"class": class_id, "taught": taught}))


def test_all_seventeen_lessons_open_as_rooms_and_their_first_hand_is_won(server, classroom):
    class_id = new_class(server)
    for number in range(1, 18):
        room = classroom(code=open_lesson(server, number, class_id), pupils=4 if number == 14 else 1).start()
        view = room.move_on() and room.move_on() if number == 15 else room.pupils[0].view
        rules = {key: view["rules"][key] for key in ("target", "signs")}
        method = solve([card["value"] for card in view["deal"]["cards"]], **rules)[0]
        assert room.pupils[0].answer(str(method))["verdict"] == "correct", number
        assert room.results()["players"][0]["score"] > 0
        room.teacher.must("end")
        room.close()
    assert progress(server, class_id) == (list(range(1, 18)), None)


def test_a_class_remembers_what_was_played_and_the_teacher_has_the_last_word(own_server, classroom):
    server = own_server
    ours, theirs = new_class(server, "Amara"), new_class(server, "Bo")
    code = open_lesson(server, 3, ours)
    assert progress(server, ours) == ([], 1)
    classroom(code=code, on=server, pupils=1).start()
    mark(server, 1, ours, True)
    assert progress(server.restart(), ours) == ([1, 3], 4)
    assert progress(server, theirs) == progress(server, "") == ([], 1)

    mark(server, 3, ours, False)
    assert progress(server, ours) == ([1], 2)
    classroom(code=open_lesson(server, 3, ours), on=server, pupils=1).start()
    assert progress(server, ours) == ([1, 3], 4)
    mark(server, 9, None, True)
    assert progress(server, "") == ([9], 10)


def test_a_set_of_hands_is_kept_as_typed_and_practice_keeps_its_own_copy(server):
    source = save_hands(server, "\ufeffＡ，５，５，５\r\n\r\nq 2\r\n", name=" 周五  <b> ")
    path, code = f"/api/hand-sets/{source[4:]}", assign(server, source)
    kept = ok(server.teacher("GET", "/api/hand-sets"))["sets"][-1]
    assert (kept["name"], kept["text"]) == ("周五 <b>", "A 5 5 5\nQ 2")
    assert "周五 &lt;b&gt;" in server.teacher("GET", f"/teacher/worksheets/sheet?source={source}").text

    assert refusal(server.teacher("PUT", path, {"name": "x", "text": "1 1"})) == "bad_hand_set"
    assert ok(server.teacher("GET", "/api/hand-sets"))["sets"][-1] == kept
    ok(server.teacher("DELETE", path))
    assert refusal(server.teacher("DELETE", path)) == "no_such_hand_set"
    assert ok(server.teacher("GET", f"/api/assignments/{code}"))["labels"] == ["A 5 5 5", "Q 2"]


def test_every_source_on_offer_prints_and_can_be_set(own_server):
    save_hands(own_server, "4 6")
    ok(own_server.teacher("POST", "/api/puzzles", {"kind": "blanks", "given": "□+1", "target": 5}))
    sources = re.findall(r'"id": "([\w-]+:\w+)"', own_server.teacher("GET", "/teacher/worksheets").text)
    assert {"lesson:17", "like-lesson:8", "level:hard", "puzzles:easy", "puzzles:own", "set:1"} <= set(
        sources
    )
    for source in sources:
        sheet = own_server.teacher("GET", f"/teacher/worksheets/sheet?source={source}")
        assert 'class="paper key"' in sheet.text, source
        assert ok(own_server.request("GET", f"/api/practice/assignments/{assign(own_server, source)}"))[
            "tasks"
        ]


def test_a_dealt_sheet_keeps_its_hands_at_its_address_and_the_sheet_alone_has_no_answers(server):
    first = server.teacher("GET", "/teacher/worksheets/sheet?source=level:easy&parts=sheet")
    assert server.teacher("GET", first.url.removeprefix(server.url)).text == first.text
    assert first.text.count('class="paper-hand"') == 12
    assert "paper key" not in first.text


def test_a_take_home_list_of_puzzles_prints_with_its_key(server, classroom):
    game = game_with_take_home(classroom, server, format="puzzles", puzzles=[shipped("2+3*4", 20)])
    assert "(2 + 3) × 4 = 20" in server.teacher("GET", f"/teacher/worksheets/take-home/{game}").text


def test_the_solver_gives_steps_strategy_and_level(server):
    found = ok(server.teacher("POST", "/api/solve", {"cards": "5 5 5 a"}))
    (method,) = found["methods"]
    assert (found["level"], method["strategy"], method["steps"][0]) == ("hard", "fraction", "1 ÷ 5 = 1/5")
    assert ok(server.teacher("POST", "/api/solve", {"cards": "1 1 1 1"}))["methods"] == []


@pytest.mark.parametrize(
    ("method", "path", "body", "named"),
    [
        ("GET", "/api/lessons/18", None, "from 1 to 17"),
        ("GET", "/api/lessons?class=x", None, "class"),
        ("GET", "/api/lessons?class=999999", None, "no such class"),
        ("PUT", "/api/lessons/1/taught", {"class": 10**30, "taught": True}, "class"),
        ("POST", "/api/solve", {"cards": "5 5 14 1"}, "“14” is not a card"),
        ("POST", "/api/solve", {"cards": "5"}, "two to four cards"),
        ("POST", "/api/hand-sets", {"name": "x", "text": ""}, "1 to 100 hands"),
        ("POST", "/api/hand-sets", {"name": " ", "text": "4 6"}, "at least one letter"),
        ("POST", "/api/hand-sets", {"name": "x", "text": "4 6", "settings": {"signs": "^"}}, "signs"),
        ("POST", "/api/assignments", {"source": "lesson:²"}, "from 1 to 17"),
        ("POST", "/api/assignments", {"source": "puzzles:"}, "no such hands"),
        ("POST", "/api/assignments", {"source": "lesson:1", "class": 999999}, "no such class"),
        ("GET", f"/teacher/worksheets/take-home/{10**30}", None, "no such game"),
        ("GET", "/teacher/worksheets/sheet?source=level:easy&pages=99", None, "pages"),
        ("GET", "/teacher/course/practice?game=x", None, "no such game"),
    ],
)
def test_a_bad_request_is_told_its_cause(server, method, path, body, named):
    response = server.teacher(method, path, body)
    assert 400 <= response.status_code < 500
    assert named in (response.json()["message"] if path.startswith("/api") else response.text)
