import time

import pytest
from sqlalchemy import func, select

from class24 import limits
from class24.limits import Allowance
from class24.maths.outline import usual_hands
from class24.store import schema, tournaments
from class24.store.receipts import forget_names_in_receipts
from tests.support.sockets import right_answer, values_of


def test_an_answer_after_the_deadline_is_late_even_before_the_room_has_ticked(lesson):
    lesson.start().wait(59).now += 1
    assert lesson.solve("ann")["error"] == "old_deal"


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


def test_the_teacher_is_told_of_a_pause_that_they_did_not_ask_for(lesson):
    lesson.start()
    for _ in range(2):
        lesson.reopen(lesson.room.code)
        assert lesson.wait(0).view()["interrupted"]
    for command in ("resume", "pause"):
        assert not lesson.must("teacher", command).wait(0).view()["interrupted"]
    lesson.reopen(lesson.room.code)
    assert not lesson.wait(0).view()["interrupted"]


def test_reopening_with_everybody_away_does_not_close_a_hand_in_its_grace(lesson):
    lesson.start().solve("ann")
    lesson.reopen(lesson.room.code)
    assert lesson.wait(5).view()["phase"] == "playing"


def test_a_reload_is_no_absence_but_a_longer_gap_holds_nobody_up(lesson):
    lesson.start().solve("ann")
    lesson.room.audience.drop("bo")
    assert (lesson.wait(2).view()["phase"], lesson.view()["away"]) == ("playing", [])
    assert (lesson.wait(1).view()["phase"], len(lesson.view()["away"])) == ("reveal", 1)


def test_a_burst_goes_out_as_one_view_that_all_tablets_share(lesson):
    lesson.start(pupils="abcd")
    for pupil in "abc":
        lesson.solve(pupil)
    lesson.sent.clear()
    views = [(message["solvers"], to) for kind, message, to in lesson.wait(3).sent if kind == "view"]
    assert views == [(3, list("abcd")), (3, ["teacher"])]
    assert [to for kind, _, to in lesson.sent if kind == "me"] == [["a"], ["b"], ["c"]]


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


def receipts_kept(lesson):
    with lesson.database.reading() as db:
        return db.scalar(select(func.count()).select_from(schema.receipts))


def test_refusals_are_kept_up_to_a_bound_and_what_counted_is_kept_for_good(lesson):
    correction = {"id": "once", "points": 3, "player": lesson.start().ids["ann"]}
    lesson.must("teacher", "correct", **correction)
    before = receipts_kept(lesson)
    for _ in range(3):
        lesson.room.answer([lesson.request("teacher", "void", deal=99) for _ in range(420)])
        assert 420 <= receipts_kept(lesson) - before <= limits.RECEIPTS_WITHOUT_EVENTS
        lesson.reopen(lesson.room.code)
    lesson.must("teacher", "correct", **correction)
    assert lesson.wait(0).view()["players"][0]["score"] == 3


def test_a_flood_of_one_right_answer_is_always_right_and_stops_being_stored(lesson):
    deal = lesson.start(seconds=None, grace_seconds=7200).view("ann")["deal"]

    def flood():
        for _ in range(20):
            lesson.now += 4
            again = [
                lesson.request("ann", "answer", deal=deal["id"], expression=right_answer(deal))
                for _ in range(40)
            ]
            assert {reply["verdict"] for reply in lesson.room.answer(again)} == {"correct"}
        return lesson.room.state.stored.seq, receipts_kept(lesson)

    (events, receipts), (later_events, later_receipts) = flood(), flood()
    assert later_events == events
    assert later_receipts <= receipts + 50


def test_a_reply_that_names_a_pupil_can_be_made_to_forget_them(lesson):
    lesson.start("methods", pupils=("Wilhelmina", "x", "bo"), teams=2).solve("Wilhelmina")
    deal = lesson.view("bo")["deal"]
    repeat = {"id": "same", "deal": deal["id"], "expression": right_answer(deal)}
    assert "Wilhelmina" in lesson.command("bo", "answer", **repeat)["message"]
    with lesson.database.writing() as db:
        forget_names_in_receipts(db, [lesson.room.code])
    again = lesson.command("bo", "answer", **repeat)
    assert (again["verdict"], again["message"]) == ("correct", "")


@pytest.mark.parametrize("seconds", range(3, 9))
def test_a_crash_adds_under_two_seconds_to_a_hand_in_which_nothing_happened(lesson, seconds):
    lesson.start(seconds=600).wait(seconds).reopen(lesson.room.code)
    assert seconds - 2 < lesson.wait(0).view()["now"] <= seconds


def test_a_game_deals_no_hand_of_an_open_heat_even_after_a_restart(lesson, monkeypatch):
    secret, dealt = set(usual_hands()[::2]), set()
    lesson.open(collect="one")  # Each hand is chosen as it is dealt.
    monkeypatch.setattr(tournaments, "secret_hands", lambda _, school: secret if school == 1 else set())
    for command in ("start", "resume"):
        lesson.must("teacher", command)
        for _ in range(5):
            dealt.add(tuple(sorted(values_of(lesson.wait(0).view()["deal"]))))
            lesson.must("teacher", "next").must("teacher", "next")
        lesson.reopen(lesson.room.code)
    assert (len(dealt) > 5, dealt & secret) == (True, set())


def test_a_command_for_an_earlier_game_leaves_this_one_alone(lesson):
    earlier = lesson.open().view()["game"]
    lesson.must("teacher", "new_game", format="race", game=earlier).must("teacher", "start")
    for type, fields in (("new_game", {"format": "tables"}), ("end", {}), ("pause", {})):
        assert lesson.command("teacher", type, game=earlier, **fields)["error"] == "moved_on"
    view = lesson.wait(0).view()
    assert (view["format"], view["phase"], view["paused"]) == ("race", "playing", False)
