import pytest

from class24 import solve
from tests.support.learning import (
    answer,
    assign,
    hints,
    marks,
    new_class,
    ok,
    pupils,
    refusal,
    results,
    save_hands,
    shipped,
    tasks,
)
from tests.support.stored import query


def test_a_hand_comes_with_no_answer_and_hints_come_only_as_far_as_asked(server):
    dealt = ok(server.request("POST", "/api/practice/hands", {"standing": 8, "last": {"solved": True}}))
    task = dealt["task"]
    assert (dealt["standing"], set(task)) == (9, {"cards", "rules", "calls", "ticket"})
    method = solve([card["value"] for card in task["cards"]])[0]
    assert ok(answer(server, task, str(method)))["method"]["text"] == str(method)
    assert [len(ok(hints(server, task, count))["hints"]) for count in (1, 2, 3)] == [1, 2, 3]
    assert refusal(answer(server, task, no_solution=True)) == "no_calls"


def test_a_hand_that_a_room_is_playing_cannot_be_looked_up_until_its_reveal(own_server, classroom):
    server = own_server
    (task,) = tasks(server, assign(server, save_hands(server, "10 9 6 2", unsolvable="call")))
    # The king is 10 here, and the cards lie in another order: it is still the same hand.
    room = classroom(on=server, pupils=1, hands=[[2, 6, 9, 13]], faces="ten").start()
    for paused in (False, True):
        room.teacher.must("pause" if paused else "resume")
        assert refusal(hints(server, task, 1)) == refusal(answer(server, task, no_solution=True)) == "in_play"
    own = str(solve([2, 6, 9, 10])[0])
    assert [ok(answer(server, task, own))[key] for key in ("verdict", "others")] == ["correct", []]
    room.teacher.must("resume")
    room.move_on()
    assert ok(hints(server, task, 3))["hints"]
    assert len(ok(answer(server, task, own))["others"]) == len(solve([2, 6, 9, 10])) - 1 > 0


def test_a_puzzle_that_a_room_is_racing_has_no_hints(own_server, classroom):
    server = own_server
    first, second, *_ = ok(server.request("GET", "/api/practice/puzzles/brackets"))["tasks"]
    assert "(2 + 3)" not in str(first)
    room = classroom("puzzles", on=server, pupils=1, puzzles=[shipped("2+3*4", 20)]).start()
    assert refusal(hints(server, first, 1)) == "in_play"
    assert ok(hints(server, second, 1))["hints"]
    room.move_on()
    assert ok(hints(server, first, 1))["hints"]


def test_each_pupils_work_is_marked_and_outlives_a_restart(own_server):
    server = own_server
    code = assign(server, "lesson:1", new_class(server, "Amara", "Bo"))
    amara, _ = pupils(server, code)
    assert tasks(server, code) is None
    alone, helped, shown, trying, unread, *_ = tasks(server, code, amara)
    for task, count, expression in (
        (alone, 0, "2+2"),
        (helped, 2, "1+3"),
        (shown, 3, "5-1"),
        (trying, 0, "6+2"),
    ):
        if count:
            ok(hints(server, task, count))
        ok(answer(server, task, expression))
    assert ok(answer(server, unread, "8 ÷ 4"))["verdict"] == "unreadable"
    ok(hints(server, alone, 3))  # Looking again at what is done takes nothing away.
    ok(answer(server, alone, "2-2"))

    server.restart()
    assert marks(server, code) == [["alone", "helped", "shown", "trying", *["untried"] * 4], ["untried"] * 8]
    assert results(server, code)[0]["solved"] == 2
    assert ok(answer(server, trying, "6-2"))["verdict"] == "correct"
    done = {"hints": 0, "wrong": 1, "solved": True, "expression": "6 − 2", "mark": "alone"}
    assert results(server, code)[0]["work"][3] == done


def test_merging_pupils_keeps_their_work_and_erasing_leaves_none(own_server):
    server, class_id = own_server, new_class(own_server, "Amara", "Amra", "Bo")
    code = assign(server, "lesson:1", class_id)
    amara, twin, bo = pupils(server, code)
    ok(answer(server, tasks(server, code, amara)[0], "2-2"))
    for pupil, place, expression in ((twin, 0, "2+2"), (twin, 1, "1+3"), (bo, 0, "2+2")):
        ok(answer(server, tasks(server, code, pupil)[place], expression))
    stale = tasks(server, code, bo)[1]
    ok(server.teacher("POST", f"/api/pupils/{twin}/merge", {"into": amara}))
    ok(server.teacher("DELETE", f"/api/pupils/{bo}"))
    assert marks(server, code) == [["alone", "alone", *["untried"] * 6]]
    assert refusal(answer(server, stale, "1+3")) == "no_such_pupil"

    ok(server.teacher("PUT", "/api/lessons/1/taught", {"class": class_id, "taught": True}))
    ok(server.teacher("DELETE", f"/api/classes/{class_id}"))
    for table in ("assignments", "practice_work", "lesson_marks"):
        assert query(server.place, f"SELECT * FROM {table}") == []


def test_closing_stops_the_link_and_keeps_the_results(server):
    code = assign(server, "puzzles:blanks", new_class(server, "Amara"))
    first, second, *_ = tasks(server, code, *pupils(server, code))
    ok(answer(server, first, "8+7"))
    ok(server.teacher("PATCH", f"/api/assignments/{code}", {"closed": True}))
    assert refusal(server.request("GET", f"/api/practice/assignments/{code}")) == "closed"
    assert refusal(answer(server, second, "7*4")) == "closed"
    assert marks(server, code)[0][:2] == ["alone", "untried"]
    ok(server.teacher("DELETE", f"/api/assignments/{code}"))
    assert refusal(answer(server, second, "7*4")) == "no_such_assignment"


def test_a_code_opens_only_its_own_class(server):
    ours, theirs = (assign(server, "lesson:1", new_class(server, name)) for name in ("Amara", "Bo"))
    (bo,) = pupils(server, theirs)
    assert refusal(server.request("GET", f"/api/practice/assignments/{ours}?pupil={bo}")) == "no_such_pupil"


@pytest.mark.parametrize(
    "ticket",
    [
        None,
        {"type": "hand", "cards": [[3, "hearts"], [8, "clubs"]]},
        {"type": "dealt", "level": 99, "seed": 1},
        {"type": "set", "id": "blanks", "place": 99},
        {"type": "set", "id": "blanks", "place": -1},
    ],
)
def test_a_ticket_that_was_never_given_is_refused(server, ticket):
    assert refusal(hints(server, {"ticket": ticket}, 3)) in ("bad_request", "no_such_source")


def test_an_answer_sent_again_for_want_of_a_verdict_counts_once(server):
    code = assign(server, "lesson:1", new_class(server, "Amara"))
    (amara,) = pupils(server, code)
    task, *_ = tasks(server, code, amara)
    counted = []
    for expression, again in (("2-2", True), ("2-2", True), ("2-2", False), ("2+2+2", True)):
        assert ok(answer(server, task, expression, again=again))["verdict"] != "correct"
        counted.append(results(server, code)[0]["work"][0]["wrong"])
    assert counted == [1, 1, 2, 3]
