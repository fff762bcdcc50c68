"""Two servers' directories on one PostgreSQL database. tests/district/ has whole servers behind nginx."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Event

import pytest
from sqlalchemy import text

from class24.faults import MaybeSaved, NotSaved
from class24.rooms.commands import CloseRoom, JoinRequest, KeycardJoin, NewGame
from class24.rooms.room import Request
from class24.services.rooms import open_room
from class24.services.school import OWNER, School
from class24.services.withheld import withheld
from class24.store import games, practice, schools
from class24.store.database import _Saving, open_database
from class24.text import Refusal
from tests.support.cable import Cable
from tests.support.postgres import query
from tests.support.server import eventually

HAND = (1, 2, 3, 4)
RIGHT = {"id": "right", "type": "answer", "deal": 1, "expression": "1*2*3*4"}


class Host:
    """A server without its web side. Each socket is called after its pupil."""

    def __init__(self, url, undo):
        from class24.rooms.district import SharedDirectory

        self.url, self.sent, self.skipped = url, [], 0
        self.cable = undo.enter_context(closing(Cable(url)))
        self.database = undo.enter_context(closing(open_database(self.cable.url)))
        self.rooms = SharedDirectory(self.database, self, monotonic=lambda: time.monotonic() + self.skipped)
        undo.callback(self.rooms.close)

    def send(self, event, message, sockets):
        self.sent += [(socket, event, message) for socket in sockets]

    def disconnect(self, socket):
        pass

    def last(self, event, socket="teacher"):
        return next((m for *key, m in reversed(self.sent) if key == [socket, event]), None)

    def race(self, seconds=None, school_id=1):
        """Started, with Ann and Bo at their tablets."""
        settings = {"hands": [list(HAND)] * 3, "seconds": seconds, "grace_seconds": 600}
        self.code = code = self.rooms.open_room("race", settings, school_id=school_id)
        self.tokens = {name: self.rooms.ask(code, JoinRequest(name), "en")["token"] for name in ("Ann", "Bo")}
        self.teacher = self.rooms.listen(code, "teacher", None, "en")
        self.ann, self.bo = (
            self.rooms.listen(code, name, token, "en") for name, token in self.tokens.items()
        )
        assert self.teacher.command({"id": "go", "type": "start"})["ok"]
        eventually(lambda: (self.last("view") or {}).get("deal"))
        return code

    def game(self, code):
        with self.database.reading() as db:
            return games.latest_game(db, code).game

    def answers(self, code):
        return sum(player.answers for player in self.game(code).scores.players.values())

    def go_silent(self):
        """As if it had been frozen for a whole lease."""
        self.rooms._pulse._stopping.set()
        query(self.url, f"NOTIFY {self.database.store.name}")
        self.rooms._pulse._thread.join()
        self.lapse()

    def lapse(self):
        query(self.url, "UPDATE servers SET until = now() WHERE name = %s", [self.database.store.name])

    def has(self, code):
        return query(self.url, "SELECT server FROM leases WHERE code = %s", [code]) == [
            (self.database.store.name,)
        ]


@pytest.fixture
def pair(postgres, monkeypatch):
    # Or the commit that a test cuts could be the clock's.
    monkeypatch.setattr("class24.rooms.room._CLOCK_SAVED_EVERY", float("inf"))
    url = postgres.new_database()
    with ExitStack() as undo:
        yield Host(url, undo), Host(url, undo)


def test_a_silent_servers_room_goes_on_elsewhere_and_it_can_save_only_its_other_rooms(pair):
    old, new = pair
    kept, code = old.race(), old.race()
    old.go_silent()
    teacher = new.rooms.listen(code, "teacher", None, "en")
    view = eventually(lambda: new.last("view"))
    assert (view["paused"], view["deal"]["id"]) == (True, 1)

    lost, held = (old.rooms._workers[each].lease.tenure for each in (code, kept))
    group = [_Saving([lambda db, t=t: db.execute(text(f"CREATE TABLE t{t} ()"))], t) for t in (lost, held)]
    old.database._commit(group)
    assert [type(saving.error) for saving in group] == [NotSaved, type(None)]
    assert query(old.url, "SELECT tablename FROM pg_tables WHERE tablename ~ '^t.{32}$'") == [(f"t{held}",)]

    assert old.ann.command(RIGHT)["error"] == "restarting"
    assert eventually(lambda: old.last("gone", "Ann")) == {"why": "restart"}
    assert (new.answers(code), old.rooms.count_here()) == (0, 1)
    ann = new.rooms.listen(code, "Ann", old.tokens["Ann"], "en")
    assert teacher.command({"id": "on", "type": "resume"})["ok"]
    assert ann.command(RIGHT)["ok"]
    assert new.answers(code) == 1


def test_a_server_that_froze_in_a_commit_is_cut_off_and_notices_without_writing(pair):
    old, new = pair
    code, frozen, woken = old.race(), Event(), Event()
    old.database.store.add_rows = lambda *_: False  # Only a transaction can be left open.
    old.cable.at_commit = lambda deliver, cut: (frozen.set(), woken.wait(15), deliver())
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(old.ann.command, RIGHT)
        assert frozen.wait(15)
        old.go_silent()
        new.rooms.listen(code, "teacher", None, "en")
        woken.set()
    assert (reply.result()["error"], new.answers(code)) == ("restarting", 0)

    assert eventually(lambda: new.last("view"))["paused"]  # so it has nothing to save
    query(new.url, "UPDATE leases SET server = 'another', tenure = 'later'")
    assert eventually(lambda: new.last("gone")) == {"why": "restart"}


def test_a_socket_brings_the_room_but_not_while_sockets_still_come_to_its_owner(pair, monkeypatch):
    old, new = pair
    code = old.race()
    first = old.ann.command(RIGHT)
    with monkeypatch.context() as patch:
        patch.setattr("class24.rooms.district.directory.PATIENCE", 0.3)
        patch.setattr("class24.rooms.district.directory.KEPT_FOR", 1000)
        with pytest.raises(Refusal) as refusal:
            new.rooms.listen(code, "Ann", old.tokens["Ann"], "en")
        assert (refusal.value.code, old.has(code)) == ("restarting", True)
    old.skipped = 3
    ann = new.rooms.listen(code, "Ann", old.tokens["Ann"], "en")
    assert eventually(lambda: old.last("gone", "Bo")) == {"why": "restart"}
    assert (ann.command(RIGHT), new.answers(code)) == (first, 1)

    new.rooms.close()
    assert query(new.url, "SELECT server FROM leases") == [(None,)]
    assert old.rooms.in_play().hands == {HAND}


def test_a_room_that_a_join_loaded_gives_way_to_its_sockets_at_once(pair, monkeypatch):
    wrong, right = pair
    monkeypatch.setattr("class24.rooms.district.directory.KEPT_FOR", 1000)
    code = right.rooms.open_room("race", {}, school_id=1)
    token = wrong.rooms.ask(code, JoinRequest("Ann"), "en")["token"]
    assert wrong.has(code)
    right.rooms.listen(code, "Ann", token, "en")
    assert right.has(code)


def test_requests_are_carried_to_the_owner_and_leave_nothing_behind(pair):
    owner, other = pair
    code = owner.race()
    joined = other.rooms.ask(code, JoinRequest("小明"), "zh_Hans")
    owner.rooms.listen(code, "小明", joined["token"], "en")
    refused = other.rooms.ask(code, JoinRequest("Ann"), "zh_Hans")
    assert refused == owner.rooms.ask(code, JoinRequest("Ann"), "zh_Hans")
    assert refused["error"] == "name_taken"
    assert owner.game(code).running

    assert other.rooms.ask(code, NewGame("race", {"seconds": 45}), "en") == {"ok": True}
    assert query(owner.url, "SELECT count(*) FROM games") == [(2,)]
    assert (owner.has(code), other.rooms.count_here()) == (True, 0)
    assert other.rooms.ask(code, CloseRoom(), "en") == {"ok": True}
    assert eventually(lambda: owner.last("gone")) == {"why": "closed"}
    assert query(owner.url, "SELECT * FROM errands") == []


def test_a_room_opens_and_its_class_keeps_the_age_while_another_schools_desk_is_busy(pair):
    host, other = pair
    query(host.url, "INSERT INTO classes (id, name) VALUES (1, '3B')")
    with other.database.writing(lengthy=True):
        open_room(School(host.database, host.rooms, None).desk_of(OWNER), "race", {"age": 9}, 1)
    assert query(host.url, "SELECT age FROM classes JOIN rooms ON class_id = id") == [(9,)]


def test_a_cards_join_is_carried_whole_and_nobody_elses_becomes_one():
    pytest.importorskip("psycopg")
    from class24.rooms.district import errands

    for what in (KeycardJoin(pupil=3, keycard_id=4, held=("a", "b"), share=True), JoinRequest("A\0")):
        assert errands.decode(errands.encode(Request(what, "zh_Hant", True))) == (what, "zh_Hant", True)


def test_a_request_that_a_dead_owner_never_took_is_carried_out_where_it_came(pair, monkeypatch):
    old, new = pair
    monkeypatch.setattr("class24.rooms.district.directory._WARY_FOR", 0)
    code = old.race()
    old.go_silent()
    query(old.url, "UPDATE servers SET until = now() + interval '0.3 s' WHERE until <= now()")
    assert new.rooms.ask(code, NewGame("race"), "en") == {"ok": True}
    assert new.has(code)
    assert query(new.url, "SELECT (SELECT count(*) FROM games), count(*) FROM errands") == [(2, 0)]


def test_a_desks_change_is_heard_before_it_returns_and_a_lost_notice_is_made_good(pair):
    owner, desk = pair
    code = owner.race()

    def names():
        return {player["name"] for player in owner.last("view")["players"]}

    query(desk.url, "UPDATE players SET name = 'Cy' WHERE name = 'Bo'")
    assert desk.rooms.live_codes() == [code]
    desk.rooms.rooms_changed([code])
    assert owner.rooms.ask(code, JoinRequest(token=owner.tokens["Bo"]), "en")["name"] == "Cy"

    query(desk.url, "UPDATE players SET name = 'Di' WHERE name = 'Cy'")
    desk.cable.unplug()
    with pytest.raises(Refusal) as refusal:
        desk.rooms.rooms_changed([code])
    assert refusal.value.code == "maybe_saved"
    desk.cable.plugged_in = True
    eventually(lambda: names() == {"Ann", "Di"})

    desk.cable.at_commit = lambda deliver, cut: (cut(), deliver())
    with pytest.raises(MaybeSaved), desk.database.writing() as db:
        db.execute(text("UPDATE players SET name = 'Flo' WHERE name = 'Di'"))
    eventually(lambda: query(desk.url, "SELECT id FROM players WHERE name = 'Flo'"))
    desk.database.in_doubt_at -= 4
    eventually(lambda: names() == {"Ann", "Flo"})

    query(desk.url, "UPDATE players SET name = 'Ed' WHERE name = 'Flo'")
    desk.go_silent()
    query(desk.url, "UPDATE servers SET until = until - interval '1 min' WHERE until <= now()")
    owner.rooms._pulse._steady_since = owner.rooms._pulse._swept_at = -1000
    eventually(lambda: names() == {"Ann", "Ed"})
    assert owner.game(code).running


def test_an_owner_that_cannot_hear_of_a_change_loses_the_room(pair, monkeypatch):
    owner, desk = pair
    monkeypatch.setattr("class24.rooms.district.directory._WARY_FOR", 0)
    code = owner.race()
    owner.go_silent()
    desk.rooms.rooms_changed([code])
    assert owner.ann.command(RIGHT)["error"] == "restarting"


def test_a_hand_is_in_play_everywhere_from_its_deal_but_only_for_its_school(pair, monkeypatch):
    owner, other = pair
    with owner.database.writing() as db:
        theirs = schools.add_school(db, "Hillside")
    owner.race(school_id=theirs)
    assert [other.rooms.in_play(each).hands for each in (theirs, 1, None)] == [{HAND}, set(), {HAND}]
    monkeypatch.setattr("class24.rooms.district.directory._ROOMS_A_SCHOOL", 0)
    assert [other.rooms.in_play(each).hands for each in (theirs, None)] == [{HAND}, set()]
    assert owner.teacher.command({"id": "end", "type": "end"})["ok"]
    assert other.rooms.in_play(theirs).hands == set()


@pytest.mark.parametrize("arrives", [True, False])
def test_a_commit_whose_reply_is_cut_counts_once_and_is_answered_truly(pair, arrives):
    host, _ = pair
    code = host.race()

    def late_or_never(deliver, cut):
        cut()
        time.sleep(0.2)  # The room is asking already.
        if arrives:
            deliver()

    host.cable.at_commit = late_or_never
    reply = host.ann.command(RIGHT)
    assert (reply["ok"], host.cable.at_commit) == (True, None)
    assert (host.ann.command(RIGHT), host.answers(code)) == (reply, 1)

    host.cable.at_commit = late_or_never
    joined = host.rooms.ask(code, JoinRequest("Cy"), "en")
    assert query(host.url, "SELECT id FROM players WHERE name = 'Cy'") == [(joined["id"],)]
    host.rooms.listen(code, "Cy", joined["token"], "en")


def test_while_the_database_is_away_a_room_stays_with_its_clock_still_and_shows_nothing_unsaved(pair):
    host, other = pair
    code = host.race(seconds=10)
    host.cable.at_commit = lambda deliver, cut: (host.cable.unplug(), deliver())
    assert host.ann.command(RIGHT)["error"] == "restarting"
    assert host.ann.command(RIGHT)["error"] == "restarting"  # It did count, so never "not_saved".
    # Either id may share a bucket with one that has been seen.
    assert "not_saved" in {host.teacher.command({"id": id, "type": "pause"})["error"] for id in "ab"}
    held = eventually(lambda: host.last("view")["trouble"] and host.last("view"))
    host.bo.close()  # His tablet cannot connect again meanwhile, and the hand must wait for him.
    for _ in range(10):
        host.skipped += 2
        host.ann.command(RIGHT)
    assert host.last("view") == held
    assert not any(player["score"] for player in held["players"])

    host.lapse()
    other.rooms._pulse._steady_since = time.monotonic() + 1000  # It has only just got back itself.
    with ThreadPoolExecutor() as pool:
        joined = pool.submit(other.rooms.ask, code, JoinRequest("Cy"), "en")
        time.sleep(0.1)
        host.cable.plugged_in = True
    assert (joined.result()["ok"], host.has(code), host.last("gone")) == (True, True, None)
    assert (host.ann.command(RIGHT)["ok"], host.answers(code)) == (True, 1)
    assert host.game(code).running
    assert other.rooms.in_play().hands == {HAND}


def test_a_commit_that_was_given_up_for_lost_cannot_land_later(pair):
    host, _ = pair
    code = host.race()
    before = host.rooms._workers[code].lease.tenure
    host.cable.at_commit = lambda deliver, cut: cut()
    assert host.rooms.ask(code, JoinRequest("Cy"), "en")["ok"]
    with pytest.raises(NotSaved):
        host.database.save([lambda db: db.execute(text("DELETE FROM seats"))], before)
    host.rooms._pulse.owes_notice = True
    eventually(lambda: query(host.url, "SELECT heard FROM leases") == [(1,)])
    assert (host.ann.command(RIGHT)["ok"], host.last("gone")) == (True, None)


def test_practice_withholds_what_its_school_and_its_schools_tournaments_are_playing(pair):
    owner, other = pair
    with owner.database.writing() as db:
        theirs, entered = (schools.add_school(db, name) for name in ("Hillside", "Riverside"))
    code = owner.race(school_id=theirs)
    for n in (1, theirs, entered):
        query(owner.url, "INSERT INTO classes (id, name, school_id) VALUES (%s, '3B', %s)", [n, n])
        query(owner.url, "INSERT INTO pupils (id, class_id, name) VALUES (%s, %s, 'Ann')", [n, n])
    with owner.database.writing() as db:
        for n in (1, theirs):
            practice.add_assignment(db, f"code{n}", n, "lesson:1", None, "[]", None, 1, n)
    school = School(other.database, other.rooms, None)

    def withheld_from():
        return [n for n in (1, theirs, entered) if HAND in withheld(school, pupil=n).hands]

    assert withheld_from() == [theirs]
    assert [withheld(school, f"code{n}").hands for n in (1, theirs)] == [set(), {HAND}]
    query(
        owner.url,
        f"""INSERT INTO tournaments (id, name, created_at, each_class, plan)
        VALUES (1, 'Cup', now(), false, '');
        INSERT INTO entered_classes (tournament_id, class_id, age_group) VALUES (1, {entered}, 0);
        INSERT INTO fixtures (room_code, tournament_id, stage, age_group) VALUES ('{code}', 1, 'final', 0)""",
    )
    assert withheld_from() == [theirs, entered]
