"""Each format through the outside interface: real sockets, a real server and its database."""

from tests.support.learning import new_class
from tests.support.server import KEY, eventually
from tests.support.sockets import right_answer, wrong_answer


def test_forty_pupils_answer_at_once_and_each_hand_has_one_winner(classroom, own_server):
    room = classroom(pupils=40, on=own_server).start()
    for _ in range(13):
        replies = room.all_at_once(lambda pupil: pupil.answer())
        assert [reply["verdict"] for reply in replies] == ["correct"] * 40
        (winner,) = (pupil for pupil, reply in zip(room.pupils, replies, strict=True) if reply["won"])
        assert room.teacher.sees(phase="reveal")["reveal"]["winner"]["id"] == winner.id
        room.move_on()
    assert room.teacher.view["phase"] == "finished"

    results = room.results()
    assert sum(p["score"] for p in results["players"]) == sum(t["score"] for t in results["teams"]) == 52
    assert {(p["answers"], p["stars"]) for p in results["players"]} == {(13, 13)}
    assert own_server.restart().results(room.code) == results


def test_ten_tables_each_have_their_own_deal_and_finish_in_their_own_time(classroom):
    room = classroom("tables", pupils=40, grace_seconds=0, reveal_seconds=0, max_hands=3).start()
    tables = {}
    for pupil in room.pupils:
        tables.setdefault(pupil.view["table"]["number"], []).append(pupil)
    assert list(map(len, tables.values())) == [4] * 10
    assert len({pupil.view["deal"]["id"] for pupil in room.pupils}) == 10

    elsewhere = tables[1][0].view["deal"]
    refusal = tables[2][0].send("answer", deal=elsewhere["id"], expression=right_answer(elsewhere))
    assert refusal["error"] == "old_deal"

    for first, *_ in tables.values():
        for _ in range(3):
            deal = first.view["deal"]
            assert first.answer()["won"]
            first.sees(lambda view, deal=deal: view["deal"] != deal)
        assert first.view["phase"] == "finished"
    room.teacher.sees(phase="finished")
    assert sorted(player["score"] for player in room.results()["players"]) == [0] * 30 + [12] * 10


def test_a_contest_refuses_what_is_out_of_turn_and_counts_a_repeat_once(classroom):
    room = classroom("contest", pupils=8, seconds=600, think_seconds=600, floor_seconds=600).start()
    teacher, team_of = room.teacher, {p["id"]: p["team"] for p in room.results()["players"]}

    view = teacher.sees(phase="answering", round=1)
    floor, deal = room.pupil(view["floor"]), view["deal"]
    (mate,) = (p for p in room.pupils if p is not floor and team_of[p.id] == team_of[floor.id])
    assert mate.answer()["error"] == "not_your_turn"
    assert not mate.send("buzz", deal=deal["id"])["ok"]
    assert not mate.send("suggest", deal=deal["id"], expression="hello")["ok"]
    mate.must("suggest", deal=deal["id"], expression=right_answer(deal))
    first = floor.answer(id="once")
    assert first["verdict"] == "correct"
    assert floor.send("answer", id="once", deal=deal["id"], expression=right_answer(deal)) == first
    assert [each["id"] for each in teacher.sees(phase="reveal")["also_solved"]] == [mate.id]

    while teacher.view["round"] == 1:
        room.move_on()
    assert floor.send("buzz", deal=deal["id"])["error"] == "old_deal"
    deal = room.move_on()["deal"]
    buzzes = room.all_at_once(lambda pupil: pupil.send("buzz", deal=deal["id"]))
    buzzer = room.pupil(teacher.sees(phase="answering", round=2)["floor"])
    assert buzzes[room.pupils.index(buzzer)]["ok"]
    assert buzzer.answer()["verdict"] == "correct"
    teacher.sees(phase="reveal")

    while teacher.view["round"] == 2:
        room.move_on()
    view = teacher.sees(phase="picking")
    assert sorted(tile["points"] for tile in view["board"]) == [10] * 4 + [20] * 4 + [30] * 4
    captain, tile = room.pupil(view["floor"]), max(view["board"], key=lambda tile: tile["points"])
    other = next(pupil for pupil in room.pupils if team_of[pupil.id] != team_of[captain.id])
    assert other.send("pick", tile=tile["id"])["error"] == "not_your_turn"
    captain.must("pick", tile=tile["id"])
    view = teacher.sees(phase="answering", round=3)
    room.pupil(view["floor"]).must("answer", deal=view["deal"]["id"], expression=wrong_answer(view["deal"]))
    teacher.sees(phase="buzzing")
    assert captain.send("buzz", deal=view["deal"]["id"])["error"] == "wrong_team"

    expected = dict.fromkeys(range(1, 5), 0)
    for pupil, points in ((floor, 10), (buzzer, 20), (captain, -30)):
        expected[team_of[pupil.id]] += points
    assert {team["id"]: team["score"] for team in room.results()["teams"]} == expected


def test_an_empty_team_stops_a_contest_from_starting(classroom):
    refusal = classroom("contest", pupils=3).teacher.send("start")
    assert (refusal["error"], refusal["message"].split()[0]) == ("not_ready", "Clubs")


def test_in_most_methods_a_method_is_new_once_for_each_team(classroom):
    room = classroom("methods", pupils=8, teams=2).start()
    assert sum(reply["new"] for reply in room.all_at_once(lambda pupil: pupil.answer())) == 2
    assert [team["score"] for team in room.results()["teams"]] == [1, 1]


def test_pupils_who_share_a_tablet_answer_under_their_own_names_only(classroom):
    room = classroom(pupils=2)
    tablet, stranger = room.pupils
    friend = room.server.join(room.code, "Ben", beside=tablet.token)
    room.start()
    assert not tablet.answer(**{"as": stranger.id})["ok"]
    assert tablet.answer(**{"as": friend["id"]})["won"]
    assert [player["score"] for player in room.results()["players"]] == [0, 0, 4]


def test_the_same_pupils_and_teams_go_from_one_format_to_the_next(classroom):
    room = classroom(pupils=6, teams=["Girls", "Boys"])
    room.teacher.must("move", player=room.pupils[0].id, team=2)
    seating = [(player["id"], player["team"]) for player in room.results()["players"]]
    for format in ("contest", "tables", "methods", "race"):
        room.teacher.must("start")
        room.teacher.must("new_game", format=format)
        for pupil in room.pupils:
            pupil.sees(format=format, phase="lobby")
        results = room.results()
        assert [(player["id"], player["team"]) for player in results["players"]] == seating
        assert [team["name"] for team in results["teams"]] == ["Girls", "Boys"]
    numbers = [view["seq"] for view in room.pupils[0].views]
    assert numbers == sorted(numbers)


def test_a_hand_waits_for_a_pupil_whose_tablet_has_yet_to_connect(classroom):
    room = classroom(pupils=1)
    slow = room.server.join(room.code, "Ben")
    assert room.start().pupils[0].answer()["won"]
    assert room.connect(slow["token"]).answer()["verdict"] == "correct"


def test_resuming_before_the_tablets_are_back_does_not_close_the_hand(classroom, own_server):
    before = classroom(pupils=2, on=own_server).start()
    before.pupils[0].answer()
    room = classroom(on=own_server.restart(), code=before.code)
    room.teacher.must("resume")
    assert room.connect(before.pupils[1].token).answer()["verdict"] == "correct"


def test_changing_a_setting_keeps_the_seating(classroom):
    teacher = classroom("tables", pupils=12).teacher
    teacher.must("arrange_tables")
    tables = teacher.sees(lambda view: view["tables"])["tables"]
    teacher.must("new_game", format="tables", settings={"seconds": 90}, keep_settings=True)
    assert teacher.sees(lambda view: view["settings"]["seconds"] == 90)["tables"] == tables


def test_a_pupil_who_left_a_class_game_taps_their_name_to_come_back(classroom, server):
    body = {"class": new_class(server, "Amara", "Ben")}
    room = classroom(code=server.teacher("POST", "/api/rooms", body).json()["code"])
    path = f"/api/rooms/{room.code}"
    listed = server.request("GET", path).json()["pupils"][0]["id"]
    amara = room.seat("", pupil=listed)
    room.start()
    amara.answer()
    assert server.request("POST", f"{path}/players", {"pupil": listed}).json()["error"] == "name_taken"
    amara.socket.emit("command", {"id": "bye", "type": "leave"})
    eventually(lambda: not server.request("GET", path).json()["pupils"][0]["taken"])
    room.teacher.must("lock")
    assert server.request("POST", f"{path}/players", {"pupil": listed}).json()["error"] == "name_taken"
    room.teacher.must("lock", locked=False)
    back = server.join(room.code, "", pupil=listed)
    assert (back["id"], back["waiting"], room.results()["players"][0]["score"]) == (amara.id, False, 4)


def test_a_page_opened_in_mid_hand_is_not_told_the_winner(classroom):
    room = classroom(pupils=2, grace_seconds=600).start()
    assert room.pupils[0].answer()["won"]
    view = room.connect(KEY).view
    assert (view["solvers"], view["leaders"], {team["score"] for team in view["teams"]}) == (1, [], {0})
    room.move_on()
    assert [leader["score"] for leader in room.teacher.sees(phase="reveal")["leaders"]] == [4]


def test_a_no_answer_is_taken_back_after_a_restart(classroom, own_server):
    room = classroom("contest", pupils=0, no_tablets=True, on=own_server).start()
    room.teacher.must("miss", deal=room.teacher.sees(phase="answering")["deal"]["id"])
    teacher = classroom(on=own_server.restart(), code=room.code).teacher
    teacher.must("resume")
    teacher.must("take_back", step=teacher.sees(phase="reveal", paused=False)["step"])
    deal = teacher.sees(phase="answering")["deal"]
    teacher.must("answer", deal=deal["id"], expression=right_answer(deal))
    assert teacher.sees(phase="reveal")["teams"][0]["score"] == 10
