"""Heats on the real server: who may sit one, what stays secret, and who may change what."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from openpyxl import load_workbook

from tests.support.sockets import Classroom, values_of
from tests.support.staff import invite, owner
from tests.support.stored import query
from tests.support.tournaments import Cup, next_deal, work_through


def joining(server, code, **fields):
    response = server.request("POST", f"/api/rooms/{code}/players", fields)
    return response.status_code, response.json().get("error")


def hard(deal):
    return deal["points"] == 3


def test_a_name_and_classes_make_a_tournament(head):
    class_id, pupils = head.add_class("Ann")
    made = head.request("POST", "/api/tournaments", {"name": " Spring  cup ", "classes": [class_id]})
    path = f"/api/tournaments/{made.json()['id']}"
    found = head.ask("GET", path)
    assert (made.status_code, found["name"], found["hands"], found["seconds"]) == (201, "Spring cup", 20, 600)
    assert (found["pupils"], found["classes"][0]["average"], found["classes"][0]["place"]) == ([], None, None)
    assert found["classes"][0]["heats"][0]["absent"] == [{"id": pupils["Ann"], "name": "Ann"}]
    head.ask("DELETE", path)
    assert head.refused("GET", path) == (404, "no_such_tournament")


def test_a_bad_tournament_is_refused_with_its_cause(head):
    (one, _), (two, _) = head.add_class("Ann"), head.add_class("Bo")
    for fields, error in (
        ({"classes": []}, "no_classes"),
        ({"classes": [one, 10**9]}, "no_such_class"),
        ({"name": " "}, "bad_name"),
        ({"heats": 0}, "bad_request"),
        ({"settings": {"colour": 1}}, "bad_request"),
        ({"groups": [{"classes": [one]}, {"classes": [one]}]}, "bad_group"),
        ({"groups": [{"name": "A", "classes": [each]} for each in (one, two)]}, "bad_group"),
    ):
        assert (
            head.refused("POST", "/api/tournaments", {"name": "Cup", "classes": [one]} | fields)[1] == error
        )


def test_asking_twice_gives_one_room_and_one_that_never_starts_costs_nothing(head, make_cup):
    class_id, pupils = head.add_class("Ann")
    cup = make_cup(class_id, heats=2)
    with ThreadPoolExecutor(4) as pool:
        (code,) = set(pool.map(cup.code, [class_id] * 4))
    room = cup.room(class_id, pupils.values())
    assert room.code == code
    room.teacher.must("close_room")
    assert cup.ask("POST", "/rooms", **{"class": class_id})["heat"] == 1
    won = [cup.play_heat(class_id, {pupils["Ann"]: 2})[pupils["Ann"]] for _ in range(2)]
    assert [(line["heats"], line["points"]) for line in cup.ask()["pupils"]] == [(won, sum(won))]
    assert cup.refused("POST", "/rooms", **{"class": class_id}) == (409, "all_sat")


def test_an_absent_pupil_sits_it_later_and_nobody_else_gets_in(server, head, make_cup):
    class_id, pupils = head.add_class("Ann", "Bo", "Cy")
    ann, bo, cy = pupils.values()
    cup = make_cup(class_id)
    cup.play_heat(class_id, {ann: hard})
    room = cup.room(class_id, [bo])
    listed = server.request("GET", f"/api/rooms/{room.code}").json()
    assert [each["sat"] for each in listed["pupils"]] == [True, False, False]
    assert (
        joining(server, room.code, pupil=ann)
        == joining(server, room.code, name="ANN")
        == (409, "already_sat")
    )
    assert joining(server, room.code, name="Ann B") == (403, "not_entered")
    assert joining(server, room.code, pupil=cy, beside=room.pupils[0].token) == (409, "own_tablet")
    for type, fields in (
        ("new_game", {"format": "race"}),
        ("set_naming", {"naming": "generated"}),
        ("add_time", {}),
    ):
        assert room.teacher.send(type, **fields)["error"] == "not_in_tournament"
    work_through(room.start().pupils[0], 4)
    found = cup.ask()
    assert [(p["id"], p["points"], p["place"]) for p in found["pupils"]] == [(bo, 7, 1), (ann, 3, 2)]
    assert (found["classes"][0]["average"], found["classes"][0]["heats"][0]["sat"]) == (5, 2)


def test_one_who_is_removed_comes_back_to_the_same_go_and_a_freed_seat_gives_the_real_pupil_theirs(
    head, make_cup
):
    class_id, pupils = head.add_class("Ann", "Bo", "Cy")
    ann, bo, _ = pupils.values()
    cup = make_cup(class_id)
    room = cup.room(class_id, pupils.values()).start()
    first, impostor, _ = room.pupils
    worth = first.view["deal"]["points"]
    first.answer(), impostor.answer()
    room.teacher.must("remove", player=first.id)
    room.teacher.must("remove", player=impostor.id, wrong_pupil=True)
    assert bo not in cup.points()
    back, real = room.seat("", pupil=ann), room.seat("", pupil=bo)
    assert (back.id == first.id, real.id == impostor.id) == (True, False)
    assert [each.sees(phase="playing")["progress"]["hand"] for each in (back, real)] == [2, 1]
    room.teacher.must("end")
    assert (cup.points()[ann], cup.points()[bo]) == (worth, 0)


def test_nothing_shows_a_hand_or_its_answer_until_the_heat_closes(server, head, make_cup):
    (one, ours), (two, _) = head.add_class("Ann", "Bo"), head.add_class("Cy")
    cup = make_cup(one, two, settings={"hands": [[2, 3, 5, 12]], "reveal_seconds": 60})
    room = cup.room(one, ours.values())
    assert "12" not in json.dumps([room.teacher.view["settings"], cup.ask("GET", "/hands")])
    ann, bo = room.start().pupils
    deal = ann.view["deal"]["id"]
    assert (
        ann.send("hint", deal=deal)["error"]
        == room.teacher.send("send_hint", player=ann.id)["error"]
        == "no_hint"
    )
    assert room.teacher.send("easier", player=ann.id)["error"] == "not_in_format"
    ann.answer("12/3-5/2"), ann.answer("12/(3-5/2)")
    bo.must("skip", deal=bo.view["deal"]["id"])
    bo.sees(phase="reveal")
    game = room.teacher.view["game"]
    room.teacher.must("end")
    bo.sees(phase="finished"), room.teacher.sees(phase="finished")
    hands = head.ask("POST", "/api/hand-sets", {"name": f"Set {game}", "text": "2 3 5 12"})

    def everything_shown():
        book = load_workbook(io.BytesIO(head.ask("GET", f"/api/games/{game}/results.xlsx").content))
        return [
            str([row for sheet in book for row in sheet.values]),
            head.ask("GET", f"/teacher/reports/games/{game}").text,
            json.dumps(cup.ask("GET", "/hands"), ensure_ascii=False),
        ]

    others = [f"classes/{one}", f"pupils/{ours['Ann']}"]
    pages = [head.ask("GET", f"/teacher/reports/{each}").text for each in others]
    views = json.dumps([bo.views, bo.me, room.teacher.views], ensure_ascii=False)
    assert not any("5 ÷ 2" in shown or "3-5/2" in shown for shown in (*everything_shown(), *pages, views))
    practice = head.ask("POST", "/api/assignments", {"source": f"set:{hands['id']}"})["code"]
    (task,) = server.request("GET", f"/api/practice/assignments/{practice}").json()["tasks"]

    def hint():
        return server.request("POST", "/api/practice/hints", {"ticket": task["ticket"], "count": 1})

    assert hint().json()["error"] == "in_play"
    cup.ask("POST", "/close")
    assert all("5 ÷ 2" in shown for shown in everything_shown())
    assert hint().ok


def test_the_organiser_closes_a_heat_that_a_class_never_played_and_can_open_it_again(head, make_cup):
    (one, ours), (two, theirs) = head.add_class("Ann"), head.add_class("Bo")
    cup = make_cup(one, two)
    waiting, playing = cup.room(two, theirs.values()), cup.room(one, ours.values()).start()
    playing.pupils[0].answer()
    assert cup.refused("POST", "/close") == (409, "heat_running")
    found = cup.ask("POST", "/close", force=True)
    assert [(each["id"], each["place"]) for each in found["classes"]] == [(one, 1), (two, None)]
    assert found["pupils"][0]["points"] > 0
    assert joining(head.server, waiting.code, pupil=theirs["Bo"]) == (404, "no_such_room")
    assert cup.refused("POST", "/rooms", **{"class": two}) == (409, "heat_closed")
    cup.ask("POST", "/reopen")
    assert cup.play_heat(two, {theirs["Bo"]: 4}) == {theirs["Bo"]: 7}


def test_a_class_is_entered_late_or_withdrawn_until_it_has_played(head, make_cup):
    (one, ours), (two, _), (empty, _) = head.add_class("Ann"), head.add_class("Bo"), head.add_class()
    cup = make_cup(one, empty)
    assert cup.refused("POST", "/rooms", **{"class": two}) == (404, "no_such_class")
    assert cup.refused("POST", "/rooms", **{"class": empty}) == (400, "no_pupils")
    cup.ask("PUT", f"/classes/{two}")
    code = cup.code(two)
    assert {each["id"] for each in cup.ask("DELETE", f"/classes/{two}")["classes"]} == {one, empty}
    assert head.refused("GET", f"/api/rooms/{code}") == (404, "no_such_room")
    cup.play_heat(one, {ours["Ann"]: 0})
    assert cup.refused("DELETE", f"/classes/{one}") == (409, "has_played")


def test_rulings_change_the_standings_and_can_be_undone(head, make_cup):
    class_id, pupils = head.add_class("Ann", "Bo", "Cy")
    ann, bo, cy = pupils.values()
    cup = make_cup(class_id)
    cup.play_heat(class_id, {ann: hard, bo: lambda deal: deal["points"] == 1})
    for _ in range(2):
        cup.ask("POST", "/rulings", kind="void", hand=4)
    found = cup.ask("POST", "/rulings", kind="correct", pupil=bo, points=-1)
    assert (cup.points(), found["classes"][0]["average"]) == ({ann: 0, bo: 1}, 0.5)
    assert cup.refused("POST", "/rulings", kind="void", hand=5) == (400, "bad_hand")
    assert cup.refused("POST", "/rulings", kind="correct", pupil=cy, points=1) == (404, "no_such_pupil")
    for ruling in found["rulings"]:
        cup.ask("DELETE", f"/rulings/{ruling['id']}")
    assert cup.points() == {ann: 3, bo: 2}


def test_age_groups_have_their_own_hands_places_and_bracket(head, make_cup):
    (one, young), (two, old) = head.add_class("Ann"), head.add_class("Bo")
    head.ask("PATCH", f"/api/classes/{one}", {"age": 7})
    groups = [{"name": "Infants", "classes": [one]}, {"name": "Juniors", "classes": [two], "age": 12}]
    cup, seen = make_cup(hands=3, groups=groups), []
    cup.play_heat(one, {young["Ann"]: lambda deal: seen.append(values_of(deal))})
    cup.play_heat(two, {old["Bo"]: 3})
    assert max(map(max, seen)) <= 10
    found = cup.ask("POST", "/close", group=2)
    assert [(p["group"], p["points"], p["place"]) for p in found["pupils"]] == [(1, 0, 1), (2, 6, 1)]
    assert [(g["age"], g["stage"]) for g in found["groups"]] == [(7, "heats"), (12, "final")]
    assert cup.refused("POST", "/rooms", stage="final") == (400, "bad_group")
    assert cup.refused("POST", "/rooms", stage="final", group=2) == (409, "too_few")
    assert head.ask("GET", f"/api/classes/{two}")["age"] is None


def test_closing_one_groups_heat_shows_no_hand_of_another(head, make_cup):
    groups = [{"classes": [head.add_class("Ann")[0]], "age": 9} for _ in range(2)]
    cup = make_cup(hands=None, heats=2, groups=groups, settings={"max_hands": 30})
    cup.ask("POST", "/close")
    rounds = [each for n in (1, 2) for each in cup.ask("GET", f"/hands?group={n}")["rounds"]]
    assert len({tuple(sorted(values_of(hand))) for each in rounds for hand in each["hands"]}) == 2 * 2 * 30


def test_a_pupil_who_moves_counts_for_the_class_they_played_with_and_does_not_sit_again(
    server, head, make_cup
):
    (one, ours), (two, theirs) = head.add_class("Ann", "Bo"), head.add_class("Cy")
    ann, bo = ours.values()
    cup = make_cup(one, two)
    cup.play_heat(one, {ann: hard})
    lobby = cup.room(one, [bo])
    for pupil in (ann, bo):
        head.ask("PATCH", f"/api/pupils/{pupil}", {"class": two})
    lobby.teacher.sees(players=[])
    assert joining(server, cup.code(two), pupil=ann) == (409, "already_sat")
    cup.play_heat(two, {bo: 4, theirs["Cy"]: 0})
    assert [(p["id"], p["class"]) for p in cup.ask()["pupils"]] == [
        (bo, two),
        (ann, one),
        (theirs["Cy"], two),
    ]


def test_standings_and_rulings_follow_a_merge_and_an_erasure(head, make_cup):
    class_id, pupils = head.add_class("Ann", "Anne", "Bo", "Cy")
    ann, anne, bo, cy = pupils.values()
    cup = make_cup(class_id)
    cup.play_heat(class_id, {anne: hard, bo: 4, cy: 0})
    for pupil in (anne, bo):
        cup.ask("POST", "/rulings", kind="correct", pupil=pupil, points=2)
    head.ask("POST", f"/api/pupils/{anne}/merge", {"into": ann})
    head.ask("DELETE", f"/api/pupils/{bo}")
    assert cup.points() == {ann: 5, cy: 0}
    assert [ruling["pupil"]["name"] for ruling in cup.ask()["rulings"]] == ["Ann"]


def test_erasing_a_heat_that_was_started_by_mistake_gives_it_back(head, make_cup):
    class_id, pupils = head.add_class("Ann")
    cup = make_cup(class_id)
    room = cup.room(class_id, pupils.values()).start()
    head.ask("DELETE", f"/api/games/{room.teacher.view['game']}")
    assert cup.play_heat(class_id, {pupils["Ann"]: 4}) == cup.points()


def test_deleting_a_tournament_closes_its_rooms_and_keeps_its_games(head, make_cup):
    class_id, pupils = head.add_class("Ann")
    cup = make_cup(class_id)
    room = cup.room(class_id, pupils.values()).start()
    room.pupils[0].answer()
    cup.ask("DELETE")
    assert head.refused("GET", f"/api/rooms/{room.code}") == (404, "no_such_room")
    assert [game["finished"] for game in head.ask("GET", f"/api/games?class={class_id}")["games"]] == [True]


def test_the_export_has_everybody_and_keeps_names_as_text(head, make_cup):
    class_id, pupils = head.add_class("=Ann", "Bo", name="=Cup class")
    cup = make_cup(class_id)
    cup.play_heat(class_id, {pupils["=Ann"]: hard})
    cup.ask("POST", "/rulings", kind="correct", pupil=pupils["=Ann"], points=1)
    rows = list(csv.reader(io.StringIO(cup.ask("GET", "/results.csv").content.decode("utf-8-sig"))))
    assert rows[1:] == [
        ["'=Ann", "'=Cup class", "", "4", "1", "1", "Heats", "1", "3"],
        ["Bo", "'=Cup class", "", "", "", "", "Absent", "", ""],
    ]
    book = load_workbook(io.BytesIO(cup.ask("GET", "/results.xlsx").content))
    assert book.sheetnames == ["Pupils", "League", "Semi-finals and final", "Rulings"]
    assert list(book["League"].values)[1] == ("=Cup class", None, 4, 1, 1)
    assert book["League"]["A2"].data_type == "s"


def test_teachers_of_its_classes_see_it_and_only_the_organiser_changes_it(server, make_cup):
    organiser, colleague, stranger = (invite(server) for _ in range(3))
    (one, _), (two, theirs) = organiser.add_class("Ann"), colleague.add_class("Bo")
    cup, cover = make_cup(one, two, by=organiser), invite(server, "cover", classes=[two])
    cup.staff = colleague
    assert {each["id"]: each["may_run"] for each in cup.ask()["classes"]} == {one: False, two: True}
    assert cup.refused("POST", "/rooms", **{"class": one}) == (404, "no_such_class")
    (listed,) = cover.ask("GET", "/api/tournaments")["tournaments"]
    assert [(each["class"], each["heat"]) for each in listed["waiting"]] == [(two, 1)]
    assert cover.ask("POST", f"{cup.path}/rooms", {"class": two})["code"] == cup.code(two)
    assert cover.refused("GET", cup.path) == (403, "not_allowed")
    assert stranger.ask("GET", "/api/tournaments")["tournaments"] == []
    reading = [("GET", path, {}) for path in ("", "/display", "/hands", "/results.csv")]
    changing = [
        ("PATCH", "", {"name": "Mine"}),
        ("DELETE", "", {}),
        ("PUT", f"/classes/{two}", {}),
        ("DELETE", f"/classes/{one}", {}),
        ("POST", "/rooms", {"stage": "semi"}),
        ("POST", "/close", {}),
        ("POST", "/reopen", {}),
        ("DELETE", "/stages/final", {}),
        ("POST", "/rulings", {"kind": "correct", "pupil": theirs["Bo"], "points": 9}),
        ("DELETE", "/rulings/1", {}),
    ]
    for method, path, fields in changing:
        assert colleague.refused(method, cup.path + path, fields) == (403, "not_allowed")
    for method, path, fields in (*reading, *changing, ("POST", "/rooms", {"class": two})):
        assert stranger.refused(method, cup.path + path, fields) == (404, "no_such_tournament")
    cup.staff = owner(server)
    assert cup.ask("PATCH", name="School cup")["name"] == "School cup"


def test_entering_a_class_shows_none_of_its_pupils_until_its_teacher_runs_a_heat(server, make_cup):
    organiser, colleague = invite(server), invite(server)
    class_id, pupils = colleague.add_class("Zelda", "Yusuf")
    cup = make_cup(class_id, by=organiser)

    def named():
        return ["Zelda" in organiser.request("GET", cup.path + path).text for path in ("", "/results.csv")]

    assert (named(), cup.ask()["groups"][0]["heats"][0]["complete"]) == ([False, False], False)
    assert "Zelda" in colleague.request("GET", cup.path).text
    cup.staff = colleague
    cup.play_heat(class_id, {pupils["Yusuf"]: 1})
    cup.staff = organiser
    assert named() == [True, True]


def test_a_classs_teacher_can_neither_have_a_heat_again_nor_change_a_closed_one(server, head, make_cup):
    colleague = invite(server)
    class_id, pupils = colleague.add_class("Ann")
    cup = make_cup(class_id)
    mistake = cup.room(class_id, pupils.values()).start()
    colleague.ask("DELETE", f"/api/games/{mistake.teacher.view['game']}")
    room = cup.room(class_id, pupils.values()).start()
    (ann,), theirs = room.pupils, room.connect(colleague.key)
    work_through(ann, 4)
    game = f"/api/games/{theirs.sees(phase='finished')['game']}"
    theirs.must("correct", player=ann.id, points=1)
    assert colleague.refused("DELETE", game) == (403, "not_allowed")
    cup.ask("POST", "/close")
    assert theirs.send("correct", player=ann.id, points=1)["error"] == "heat_closed"
    assert theirs.send("undo_correction")["error"] == "heat_closed"
    assert cup.points() == {ann.pupil: 8}
    head.ask("DELETE", game)
    assert cup.points() == {}


def test_a_kill_loses_nothing_and_the_standings_need_only_the_games(own_server):
    head = owner(own_server)
    (one, ours), (two, theirs) = head.add_class("Ann"), head.add_class("Bo")
    with Cup(head, [one, two], hands=4) as cup:
        won, room = cup.play_heat(one, {ours["Ann"]: 3}), cup.room(two, theirs.values()).start()
        bo = room.pupils[0]
        deal = bo.view["deal"]
        bo.answer()
        won[theirs["Bo"]], before = deal["points"], cup.ask()
        own_server.kill()
        forgetting = "UPDATE fixtures SET marks = NULL, seq = NULL WHERE seq > 0 RETURNING 1"
        assert len(query(own_server.place, forgetting)) == 1
        own_server.start()
        assert (cup.points(), cup.ask()) == (won, before)
        assert cup.code(two) == room.code
        with closing(Classroom(own_server, room.code)) as again:
            bo = again.connect(bo.token)
            again.teacher.must("resume")
            bo.sees(paused=False)
            won[theirs["Bo"]] += next_deal(bo, deal["id"])["points"]
            bo.answer()
            assert cup.points() == won
