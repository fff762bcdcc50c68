"""Commands and views over real sockets."""

import pytest
from socketio.exceptions import ConnectionError as NotConnected

from tests.support.server import KEY, eventually
from tests.support.sockets import Client, right_answer, wrong_answer


def answers_of(room):
    return {player["id"]: player["answers"] for player in room.results()["players"]}


def test_a_double_tap_counts_once_even_from_two_tabs_at_once(classroom):
    room = classroom(pupils=2).start()
    first, other = room.pupils
    room.pupils = [first, room.connect(first.token), room.connect(first.token)]
    replies = room.all_at_once(lambda tab: tab.answer(id="tap"))
    assert replies[0]["won"]
    assert replies == [replies[0]] * 3
    assert answers_of(room) == {first.id: 1, other.id: 0}


def test_a_repeated_id_gets_its_first_result_whatever_it_now_asks(classroom):
    room = classroom(pupils=2, wrong_pause_seconds=0).start()
    first, other = room.pupils
    wrong = first.answer(wrong_answer(first.view["deal"]), id="1")
    assert wrong["verdict"] == "wrong_value"
    assert first.answer(id="1") == first.send("answer", id="1") == first.send("juggle", id="1") == wrong
    assert other.answer(id="1")["won"], "another pupil's id is their own"


def test_the_teachers_next_sent_twice_moves_on_once(classroom):
    room = classroom(pupils=1).start()
    deal = room.teacher.view["deal"]
    assert room.teacher.send("next", id="n") == room.teacher.send("next", id="n") == {"ok": True}
    assert room.connect(KEY).sees(phase="reveal")["deal"] == deal


def test_one_tablets_commands_are_carried_out_in_the_order_sent(classroom):
    room, replies = classroom(pupils=1).start(), []
    before = room.teacher.view["seq"]
    for number in range(15):
        for type in ("pause", "resume"):
            room.teacher.socket.emit("command", {"id": f"{type}{number}", "type": type})
    room.teacher.socket.emit("command", {"id": "last", "type": "pause"}, callback=replies.append)
    eventually(lambda: replies)
    view = room.connect(KEY).view
    assert (view["paused"], view["seq"]) == (True, before + 31)


def test_a_whole_hand_is_played_over_long_polling(classroom):
    room = classroom()
    seats = [room.server.join(room.code, name) for name in ("Ann", "Bo")]
    ann, bo = (room.connect(seat["token"], seat["id"], transports=["polling"]) for seat in seats)
    room.connect(KEY, transports=["polling"]).must("start")
    deal = ann.sees(phase="playing")["deal"]
    assert ann.socket.transport() == "polling"
    assert ann.answer()["won"]
    assert bo.sees(solvers=1)
    assert not bo.answer()["won"]
    assert ann.sees(phase="reveal")["reveal"]["expression"] == right_answer(deal)


def test_pupils_get_no_list_of_names_and_nobody_gets_a_secret(classroom):
    room = classroom(pupils=3, hands=[[1, 2, 3, 4], [13, 13, 12, 12]]).start()
    first, second, _ = room.pupils
    answer = right_answer(first.view["deal"])
    first.answer(answer)
    second.sees(solvers=1)
    room.teacher.sees(solvers=1)
    assert "Pupil 1" not in str(second.views) + str(second.me)
    for client in (room.teacher, second):
        for secret in (answer, first.token, second.token, KEY, "'K'", "[13"):
            assert secret not in str(client.views) + str(client.me)


def test_a_view_goes_only_to_those_for_whom_it_changed(classroom):
    room = classroom(pupils=2).start()
    first, second = room.pupils
    seen = second.view["seq"]
    first.answer(wrong_answer(first.view["deal"]))
    eventually(lambda: first.me["players"][0].get("wait_until"))
    room.teacher.must("pause")
    second.sees(paused=True)
    assert [view["paused"] for view in second.views if view["seq"] > seen] == [True]


def test_pupils_cannot_give_the_teachers_commands_or_answer_for_others(classroom):
    room = classroom(pupils=2).start()
    first, second = room.pupils
    for type in ("start", "pause", "next", "end", "lock", "close_room"):
        assert first.send(type)["error"] == "forbidden"
    assert first.answer(**{"as": second.id})["error"] == "not_seated"
    assert room.teacher.send("leave")["error"] == "forbidden"


def test_a_token_is_good_in_its_own_room_only(classroom, server):
    ours, theirs = classroom(pupils=1), classroom()
    for code, token in ((theirs.code, ours.pupils[0].token), (ours.code, None), ("000000", KEY)):
        with pytest.raises(NotConnected):
            Client(server.url, code, token)


def test_messages_are_in_the_tablets_language(classroom):
    room = classroom(pupils=1)
    tablet = room.connect(room.pupils[0].token, headers={"Accept-Language": "zh-TW"})
    assert "老師" in tablet.send("start")["message"]


def test_closing_a_room_sends_everybody_away(classroom, server):
    room = classroom(pupils=1).start()
    room.pupils[0].answer()
    assert server.teacher("DELETE", f"/api/rooms/{room.code}").status_code == 200
    assert eventually(lambda: room.pupils[0].gone) == {"why": "closed"}
    assert server.request("GET", f"/api/rooms/{room.code}").status_code == 404
    assert room.results()["players"][0]["score"] == 4
