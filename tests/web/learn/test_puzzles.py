from concurrent.futures import ThreadPoolExecutor

from tests.support.learning import ok, refusal

TOO_BIG = {"kind": "operators", "given": "97 89 83 79 73 71 67 61 59 53", "target": 999_983}


def own(server):
    return ok(server.teacher("GET", "/api/puzzles"))["sets"][-1]["puzzles"]


def test_a_typed_puzzle_is_proved_kept_once_and_can_be_deleted(own_server):
    def add(given, target, **more):
        return own_server.teacher(
            "POST", "/api/puzzles", {"kind": "brackets", "given": given, "target": target} | more
        )

    added = ok(add("２＋３×５", 25))
    assert added["proved"]["solution"] == "(2 + 3) × 5"
    assert refusal(add("2+3*5", 25)) == "same_puzzle"
    assert refusal(add("4+5*6+8/4-2", 140)) == "no_solution"
    assert refusal(add("2+3*", 25)) == "bad_puzzle"
    assert refusal(add("2+3*6", 30, solution="2+(3*6)")) == "wrong_solution"
    assert own(own_server.restart()) == [added | {"by": None, "may_change": True, "shared": False}]
    assert refusal(own_server.request("GET", "/api/practice/puzzles/own")) == "no_such_source"
    ok(own_server.teacher("DELETE", f"/api/puzzles/{added['id']}"))
    assert own(own_server) == []


def test_a_search_at_its_limit_gives_up_and_a_room_plays_on_meanwhile(server, classroom):
    room = classroom(pupils=1, seconds=None).start()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(server.teacher, "POST", "/api/puzzles/solve", TOO_BIG)
        # A search that held the server would let through only the commands that got in before it.
        for _ in range(3):
            room.teacher.must("pause")
            room.pupils[0].sees(paused=True)
            room.teacher.must("resume")
            room.pupils[0].sees(paused=False)
        assert not search.done()
    assert refusal(search.result()) == "gave_up"
    assert "gave up" in search.result().json()["message"]
