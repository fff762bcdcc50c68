"""Several classes, moving and a new year, through the routes and with live rooms."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.support.staff import invite, owner


def test_several_classes_are_saved_all_or_none(desk):
    ms = invite(desk.server)
    text = "Name,Class\nAda,3A\nBen,3B\nCy,3B"
    read = ms.ask("POST", "/api/class-lists/several", data={"text": text})["classes"]
    classes = [{"name": each["name"], "pupils": each["pupils"]} for each in read]
    assert (
        ms.refused("POST", "/api/classes/several", {"classes": [*classes, {"name": "3a"}]})[1] == "name_taken"
    )
    given_away = {"classes": [{"name": "3C", "teachers": [1]}]}
    assert ms.refused("POST", "/api/classes/several", given_away) == (403, "not_allowed")
    assert ms.ask("GET", "/api/classes")["classes"] == []
    first, _ = ms.ask("POST", "/api/classes/several", {"classes": classes})["classes"]
    more = {"classes": [{"id": first, "pupils": [{"name": "Ada"}, {"name": "Di"}]}]}
    assert invite(desk.server).refused("POST", "/api/classes/several", more) == (404, "no_such_class")
    ms.ask("POST", "/api/classes/several", more)
    assert [(c["name"], c["pupils"]) for c in ms.ask("GET", "/api/classes")["classes"]] == [
        ("3A", 2),
        ("3B", 2),
    ]


def test_a_pupil_who_is_moved_in_a_game_plays_it_out(desk, class_room):
    (old, pupils), (new, _) = desk.add_class("Ada", "Ben"), desk.add_class("Cy")
    room, waiting = class_room(old, pupils, max_hands=1), class_room(new, {})
    room.start()
    assert desk.ask("PATCH", f"/api/pupils/{pupils['Ada']}", {"class": new})["id"] == new
    assert room.pupils[0].answer()["verdict"] == "correct"
    ada = desk.ask("GET", f"/api/pupils/{pupils['Ada']}")
    assert (ada["class"], ada["stars"] > 0) == (new, True)
    waiting.seat("Ada", pupil=pupils["Ada"])
    assert [
        each["name"] for each in desk.server.request("GET", f"/api/rooms/{room.code}").json()["pupils"]
    ] == ["Ben"]


def test_only_an_admin_moves_a_pupil_between_teachers_and_the_report_has_no_dead_link(desk, classroom):
    ms, mr = invite(desk.server), invite(desk.server)
    (old, pupils), (new, _) = ms.add_class("Ada"), mr.add_class("Cy")
    room = classroom(on=desk.server, code=ms.open_room("race", old, max_hands=1))
    ada = room.seat("Ada", pupil=pupils["Ada"])
    room.start()
    ada.answer()
    ms.ask("DELETE", f"/api/rooms/{room.code}")
    path, report = f"/api/pupils/{pupils['Ada']}", f"/teacher/reports/pupils/{pupils['Ada']}"
    assert ms.refused("PATCH", path, {"class": new}) == (404, "no_such_class")
    assert mr.refused("PATCH", path, {"class": new}) == (404, "no_such_pupil")
    desk.ask("PATCH", path, {"class": new})
    assert ms.refused("GET", path) == (404, "no_such_pupil")
    theirs = mr.ask("GET", report).text
    assert "Race" in theirs
    assert "/teacher/reports/games/" not in theirs
    assert "/teacher/reports/games/" in desk.ask("GET", report).text


def test_a_new_year_pressed_twice_at_once_ends_the_old_rooms_and_hands_the_class_on(desk, classroom):
    ms, mr, head, name = invite(desk.server), invite(desk.server), owner(desk.server), uuid4().hex
    old, pupils = ms.add_class(f"Ada {name}")
    playing, waiting = (classroom(on=desk.server, code=ms.open_room("race", old)) for _ in range(2))
    ada = playing.seat("Ada", pupil=pupils[f"Ada {name}"])
    playing.start()
    ada.answer()

    lists = {"classes": [{"name": name, "pupils": [{"name": f"Ada {name}"}]}]}
    assert ms.refused("POST", "/api/school-year/preview", lists) == (403, "not_allowed")
    seen = head.ask("POST", "/api/school-year/preview", lists)
    assert seen["classes"][0]["teachers"] == [ms.id]
    assert [each["playing"] for each in seen["old"] if each["id"] == old] == [True]
    plan = {"version": seen["version"], "ending": [old], **lists}
    assert head.refused("POST", "/api/school-year", plan) == (
        400,
        "bad_request",
    )  # It does not say who Ada is.
    plan["classes"][0] |= {"teachers": [mr.id]}
    plan["classes"][0]["pupils"][0]["pupil"] = seen["classes"][0]["pupils"][0]["pupil"]
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: head.ask("POST", "/api/school-year", plan), range(2))

    assert first == second
    assert [each["id"] for each in mr.ask("GET", "/api/classes")["classes"]] == first["classes"]
    assert (ms.ask("GET", "/api/classes")["classes"], mr.ask("GET", "/api/past-classes")["classes"]) == (
        [],
        [],
    )
    assert [each["id"] for each in ms.ask("GET", "/api/past-classes")["classes"]] == [old]
    assert f"Ada {name}" in ms.ask("GET", f"/teacher/reports/classes/{old}").text
    assert {
        desk.server.request("GET", f"/api/rooms/{room.code}").status_code for room in (playing, waiting)
    } == {404}
    (game,) = ms.ask("GET", f"/api/games?class={old}")["games"]
    assert game["leaders"][0]["name"] == f"Ada {name}"
