import gc
import time
import weakref

import pytest
from sqlalchemy import event

from class24.rooms.limits import Allowance
from tests.support.server import eventually
from tests.support.sockets import right_answer


def solve(lesson, pupil):
    deal = lesson.view(pupil)["deal"]
    return lesson.command(pupil, "answer", deal=deal["id"], expression=right_answer(deal))


def test_an_answer_after_the_deadline_is_late_even_before_the_room_has_ticked(lesson):
    lesson.start().wait(59).now += 1
    assert solve(lesson, "ann")["error"] == "old_deal"


def test_a_pause_stops_the_clock(lesson):
    lesson.start().wait(10).command("teacher", "pause")
    lesson.wait(100).command("teacher", "resume")
    assert lesson.wait(49).view()["phase"] == "playing"
    assert lesson.wait(1).view()["phase"] == "reveal"


def test_an_hours_sleep_costs_no_time_and_everybody_is_told(lesson):
    lesson.start().wait(10).now += 3600
    view = lesson.wait(0).view("ann")
    assert (view["phase"], view["now"]) == ("playing", 10)


def test_a_sleep_that_only_the_time_of_day_shows_is_told_too(lesson, monkeypatch):
    lesson.start().wait(10)
    later = time.time() + 15
    monkeypatch.setattr(time, "time", lambda: later)
    assert lesson.wait(0).view("ann")["now"] == 10


@pytest.mark.parametrize("played", [1, 20, 21, 59])
def test_a_crash_gives_back_at_most_two_seconds(lesson, played):
    lesson.start().wait(played).reopen(lesson.room.code)
    view = lesson.wait(100).view()
    assert (view["paused"], view["phase"]) == (True, "playing")
    assert played - 2 <= view["now"] <= played


def test_reopening_with_everybody_away_does_not_close_a_hand_in_its_grace(lesson):
    solve(lesson.start(), "ann")
    lesson.reopen(lesson.room.code)
    assert lesson.wait(5).view()["phase"] == "playing"


def test_a_reload_is_no_absence_but_a_longer_gap_holds_nobody_up(lesson):
    solve(lesson.start(), "ann")
    lesson.room.stop_listening("bo")
    assert (lesson.wait(2).view()["phase"], lesson.view()["away"]) == ("playing", [])
    assert (lesson.wait(1).view()["phase"], len(lesson.view()["away"])) == ("reveal", 1)


def test_a_burst_goes_out_as_one_view_that_all_tablets_share(lesson):
    lesson.start(pupils="abcd")
    for pupil in "abc":
        solve(lesson, pupil)
    lesson.sent.clear()
    views = [(message["solvers"], to) for kind, message, to in lesson.wait(3).sent if kind == "view"]
    assert views == [(3, list("abcd")), (3, ["teacher"])]
    assert [to for kind, _, to in lesson.sent if kind == "me"] == [["a"], ["b"], ["c"]]


def test_only_more_than_a_count_is_urgent(lesson):
    lesson.start(pupils="abc")
    urgent = []
    for pupil in "abc":
        lesson.room.urgent.clear()
        solve(lesson, pupil)
        urgent.append(lesson.room.urgent.is_set())
    assert urgent == [True, False, True]  # The grace begins, the count rises, the hand closes.


def test_commands_that_arrive_together_share_one_commit(lesson, monkeypatch):
    lesson.start(pupils="abc")
    commits, arriving, replies = [], ["c", "b"], []
    event.listen(lesson.engine, "commit", commits.append)
    monkeypatch.setattr(time, "sleep", lambda _: arriving and replies.append(solve(lesson, arriving.pop())))
    assert solve(lesson, "a")["won"]
    assert [(reply["verdict"], reply["won"]) for reply in replies] == [("correct", False)] * 2
    assert len(commits) == 1


def test_a_pupil_has_a_burst_of_forty_and_then_ten_a_second(lesson):
    def allowed():
        return sum(lesson.command("ann", "answer", deal=1, expression="?")["ok"] for _ in range(50))

    lesson.start()
    assert allowed() == 40
    lesson.wait(1)
    assert allowed() == 10


def test_an_allowance_forgets_its_oldest_keys():
    allowance = Allowance(0, 1, lambda: 0)
    assert all(allowance.take(key) for key in range(10_001))
    assert (allowance.left(0), allowance.left(1)) == (1, 0)


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(lesson):
    school = lesson.school()
    idle, watched = (school.room(school.open_room("race", {"teams": 2})) for _ in range(2))
    watched.listen("projector", None, "en")
    code, remembered = idle.code, weakref.ref(idle)
    del idle
    lesson.now += 121
    eventually(lambda: (gc.collect(), remembered())[1] is None)
    assert list(school.live) == [watched.code]
    assert school.room(code).state.game.settings.teams == 2
    for room in list(school.live.values()):
        room.retire("closed")
    eventually(lambda: not school.live)
