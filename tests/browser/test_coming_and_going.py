"""Taking a seat and losing it: the tablet always says what has happened."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SMALL, TABLET
from tests.support.names import CLASSES


def request_of(room, name):
    view = room.teacher.sees(lambda view: any(each["name"] == name for each in view["waiting"]))
    return next(each for each in view["waiting"] if each["name"] == name)


def test_names_keep_their_places_as_others_join_and_a_tap_is_confirmed(screen, classroom, server):
    names = CLASSES["en"][:12]
    pupils = [{"name": name} for name in names]
    listed = server.teacher("POST", "/api/classes", {"name": "Names in place", "pupils": pupils}).json()
    room = classroom(code=server.teacher("POST", "/api/rooms", {"class": listed["id"]}).json()["code"])
    tablet = screen(TABLET).go(f"/join/{room.code}").shows("Tap your name")
    buttons = tablet.page.locator(".name-list button")
    places = "all => all.map(each => [each.textContent, each.offsetLeft, each.offsetTop])"
    before = buttons.evaluate_all(places)
    first, second, third = (name for name, *_ in before[:3])

    room.seat(first)
    expect(tablet.page.locator(".name-list .taken")).to_have_text(first)
    assert buttons.evaluate_all(places) == before
    tablet.check("name-list", PHONE).double_tap(second).shows("Is this you?").check("is-this-you", axe=False)
    tablet.press("No, go back").tap_name(third).shows("You’re in!")
    assert [player["name"] for player in room.results()["players"]] == [first, third]


def test_a_waiting_pupil_has_a_number_may_leave_and_is_told_of_a_refusal(screen, classroom):
    room = classroom()
    room.teacher.must("set_naming", naming="approved")
    tablet = screen(PHONE).go(f"/join/{room.code}")

    def ask(name):
        tablet.page.get_by_role("textbox").fill(name)
        tablet.press("Join")
        request = request_of(room, name)
        expect(tablet.page.locator(".request-number")).to_have_text(str(request["number"]))
        return request["seat"]

    ask("Amara")
    tablet.check("tablet-waiting", *SMALL).press("Stop waiting")
    room.teacher.sees(waiting=[])
    room.teacher.must("decline", seat=ask("Amara"))
    refused = "{name}, your teacher did not let you in. Check the name, or ask why."
    tablet.shows(refused, name="Amara").check("tablet-refused", axe=False)
    room.teacher.must("approve", seat=ask("Amara"))

    tablet.shows("You’re in!").share_with("Ben")
    request = request_of(room, "Ben")
    waiting = "{name} is waiting for the teacher, with number {number}."
    tablet.shows(waiting, name="Ben", number=request["number"]).check("shared-waiting", axe=False)
    room.teacher.must("decline", seat=request["seat"])
    tablet.shows(refused, name="Ben").shows("You’re in!")


def test_removed_pupils_are_told_and_come_back_by_themselves_if_it_is_undone(screen, classroom):
    room = classroom(seconds=None)
    tablet = screen(TABLET).join(room.code, "Amara").share_with("Ben")
    amara, ben = (player["id"] for player in room.results()["players"])
    who, removed = tablet.page.locator(".who"), "{name}, your teacher took you out of the room."
    room.start()

    room.teacher.must("remove", player=amara)
    expect(who).to_have_text("Ben")
    tablet.shows(removed, name="Amara")
    room.teacher.must("remove", player=ben)
    tablet.shows("What is your name?").shows(removed, name="Ben")
    room.teacher.must("restore", player=amara)
    expect(who).to_have_text("Amara")
    assert len(tablet.cards()) == 4


def test_one_pupil_can_leave_a_shared_tablet_and_keep_a_request_from_another(screen, classroom, server):
    room = classroom(seconds=None)
    tablet = screen(PHONE).join(room.code, "Amara").share_with("Ben").share_with("Chloé")
    room.start()
    server.join(room.code, "Ben", returning=True)
    tablet.press("Menu").press("Change pupils").check("change-pupils")
    tablet.press("Only {name} leaves", name="Amara")
    expect(tablet.page.locator(".who")).to_have_text("BenChloé")
    tablet.press("Menu").press("Change pupils").press("Change pupils").shows("What is your name?")
    expect(tablet.page.get_by_role("alert")).to_have_count(0)
    room.teacher.must("approve", seat=request_of(room, "Ben")["seat"])


@pytest.mark.long
def test_a_tablet_comes_back_by_itself_when_its_sleeping_room_is_woken(screen, own_server):
    code = own_server.open_room()
    tablet = screen(PHONE, on=own_server).join(code, "Amara")
    own_server.kill()
    with closing(sqlite3.connect(next(own_server.data.glob("*.sqlite3")))) as db, db:
        db.execute("UPDATE rooms SET used_at = datetime('now', '-13 hours')")
    own_server.start()
    tablet.shows("This room is not open just now.").check("tablet-asleep", axe=False)
    assert own_server.teacher("GET", f"/rooms/{code}/projector").ok
    tablet.shows("You’re in!")


def test_a_removed_pupil_who_joins_afresh_names_the_seat_that_was_lost(screen, classroom):
    room = classroom(seconds=None)
    tablet = screen(PHONE)
    with tablet.page.expect_request(f"**/{room.code}/players") as first:
        tablet.join(room.code, "Amara")
    room.teacher.must("remove", player=room.results()["players"][0]["id"])
    tablet.page.get_by_role("textbox").fill("Ben")
    with tablet.page.expect_request(f"**/{room.code}/players") as second:
        tablet.press("Join").shows("You’re in!")
    assert second.value.post_data_json["instead_of"] == first.value.post_data_json["token"]
