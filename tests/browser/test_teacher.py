"""The teacher's controls, on the projector and from a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, TABLET, WIDE_PROJECTOR
from tests.support.names import CLASSES
from tests.support.projector import projector
from tests.support.server import CLASS24, Server


def scores(room):
    return [player["score"] for player in room.results()["players"]]


def test_settings_are_chosen_and_a_bad_hand_is_named(screen, own_server):
    teacher = screen(LAPTOP, on=own_server).sign_in()
    page = teacher.page
    page.get_by_text("More", exact=True).click()
    page.get_by_label("J, Q and K count as").select_option(label="10")
    page.get_by_label("Your own team names").fill("Girls，Boys")
    page.get_by_label("Your own hands, one a line").fill("K Q 2 2\n3 3 8 Z")
    teacher.press("Open the room")
    expect(page.get_by_role("alert")).to_contain_text("Z")
    teacher.check("settings", PHONE)
    page.get_by_label("Your own hands, one a line").fill("K Q 2 2")
    teacher.press("Open the room").shows("Girls").shows("Nobody has joined yet.")
    own_server.join(teacher.room_code(), "Amara")
    teacher.shows("{team} has no pupils yet.", team="Boys").space()
    expect(page.locator(".in-play .hand")).to_have_attribute("aria-label", "K (10), Q (10), 2, 2")


def test_the_teacher_puts_things_right_in_the_middle_of_a_game(screen, classroom):
    room = classroom(pupils=3, grace_seconds=0).start()
    teacher, (first, second, third) = projector(screen, room), room.pupils
    teacher.press("+15 s")
    first.sees(lambda view: view["clock"]["seconds"] == 75)
    teacher.press("Pause").shows("Paused")
    assert first.sees(paused=True)["deal"]["cards"] == []
    teacher.press("Carry on")
    first.sees(paused=False)
    first.answer()
    teacher.shows("{name} wins it!", name="Pupil 1").press("Menu").check("menu").press("Void this hand")
    teacher.shows("This hand does not count.")
    assert scores(room) == [0, 0, 0]

    teacher.press("Pupils").check("pupils").press("Pupil 2").press("+4").press("+1")
    teacher.press("Undo the last correction").page.get_by_label("Name", exact=True).fill("Ben")
    teacher.press("Rename").page.get_by_role("combobox", name="Team").select_option(label="Clubs")
    room.teacher.sees(lambda view: view["teams"][3]["score"] == 4 and view["players"][1]["name"] == "Ben")
    teacher.check("one-pupil").press("Back").press("Pupil 3").press("Remove from the room").press("Close")
    room.teacher.sees(lambda view: [player["id"] for player in view["players"]] == [first.id, second.id])
    assert third.id not in [player["id"] for player in room.results()["players"]]

    teacher.press("Menu").press("Lock the room")
    room.teacher.sees(lambda view: view["room"]["locked"])
    teacher.press("Menu").press("End the game").press("End the game").shows("The winners")
    expect(teacher.page.locator(".step-1")).to_contain_text("Ben")


def test_one_join_serves_the_lesson_and_ends_with_the_diary(screen, classroom):
    room = classroom(pupils=3, teams=["Girls", "Boys"], max_hands=1)
    tablet, teacher = screen(TABLET).join(room.code, "Amara"), projector(screen, room)
    teams = [player["team"] for player in room.results()["players"]]
    teacher.press("Start").press("Show the answer").press("See the winners").press("Next game")
    teacher.page.get_by_text("Most methods").click()
    teacher.check("next-game", WIDE_PROJECTOR).press("Go to the lobby")
    tablet.shows("Your team: {team}", team="Boys")
    assert [player["team"] for player in room.results()["players"]] == teams

    teacher.press("Start")
    tablet.shows("How many ways can you make {target}?", target=24)
    teacher.press("Menu").page.get_by_role("link", name="Stop, and carry on next lesson").click()
    tablet.shows("Paused")
    teacher.page.locator(f"li a[href='/rooms/{room.code}/projector']").click()
    teacher.press("Carry on").press("Menu").press("End the game").press("End the game").press("Maths diary")
    tablet.page.get_by_role("textbox").fill("Look for 3 and 8 first.")
    tablet.check("tablet-diary", PHONE).press("Hand it in").shows("Well played!")
    teacher.shows("Close the diary ({n} written)", n=1)


def test_a_phone_becomes_the_remote_once_the_laptop_confirms_it(screen, classroom):
    room = classroom(pupils=3)
    teacher = projector(screen, room).press("Menu").press("Use a phone as the remote")
    link = re.search(r"/pair/\S+", teacher.page.locator(".pairing .qr").get_attribute("alt"))[0]
    teacher.check("pairing")
    phone = screen(PHONE).go(link).shows("Confirm this number on the laptop.").check("phone-pairing")
    expect(teacher.page.locator(".pair-number")).to_have_text(phone.page.locator(".pair-number").inner_text())
    expect(screen(PHONE).go(link).page.get_by_role("alert")).to_be_visible()

    with phone.page.expect_event("requestfailed"):
        phone.page.route("**/claim", lambda route: route.abort(), times=1)
    teacher.press("Yes, that is my phone")
    phone.press("Start").shows("Hand {hand} of {of}", hand=1, of=13).check("remote")
    phone.press("Show the answer").shows("A tough one! It goes on the take-home list.").check("remote-reveal")
    teacher.shows("A tough one! It goes on the take-home list.")

    solver, _, away = room.pupils
    away.close()
    phone.press("Next hand")
    solver.sees(lambda view: view["progress"]["hand"] == 2)
    solver.answer()
    for each in (teacher, phone):
        each.shows("Solved by {n} of {total}", n=1, total=2).check("one-is-away", axe=False)


def test_when_nobody_arrives_the_lobby_says_why_that_may_be(screen, classroom):
    teacher = screen(PROJECTOR, "zh-Hans").sign_in()
    teacher.page.clock.install()
    teacher.go(f"/rooms/{classroom().code}/projector").shows("Nobody has joined yet.")
    teacher.page.clock.run_for(46_000)
    teacher.shows("Guest Wi-Fi often keeps devices apart. A phone’s hotspot works, even with no data.")
    teacher.check("network-help")


@pytest.mark.long
def test_the_demo_is_a_marked_room_of_simulated_pupils_who_play(screen, tmp_path):
    with Server(tmp_path, command=(*CLASS24, "demo")) as demo:
        teacher = screen(PROJECTOR, on=demo).go(re.search(r"/teacher\?\S+", demo.output)[0])
        teacher.shows("Rehearsal with simulated pupils")
        expect(teacher.page.locator(".group li")).to_have_count(16, timeout=60_000)
        teacher.check("demo").space()
        expect(teacher.page.locator(".solvers")).to_be_visible(timeout=60_000)
        teacher.space().press("Menu").press("End the game").press("End the game").shows("The winners")
        expect(teacher.page.locator(".step-1")).to_contain_text("🤖")
        teacher.check("demo-podium")


def test_a_double_press_moves_on_once_and_beginners_stay_beginners(screen, own_server):
    teacher = screen(PROJECTOR, on=own_server).sign_in()
    teacher.page.locator(".ages label", has_text="8").click()
    tablet = screen(TABLET, on=own_server).join(teacher.press("Open the room").room_code(), "Amara")
    teacher.shows("Amara").button("Start").dblclick(delay=30)
    tablet.shows("Tap a card, a sign, then another card")
    teacher.press("Menu").press("End the game").press("End the game").press("Next game").press(
        "Go to the lobby"
    )
    teacher.press("Start")
    assert max(tablet.shows("Tap a card, a sign, then another card").cards()) <= 10


@pytest.mark.long
def test_eight_teams_with_long_names_fit_every_screen(screen, classroom):
    teams = [f"The Magnificent Multipliers {number}" for number in range(1, 9)]
    room = classroom("contest", teams=teams, seconds=600)
    phone = screen(PHONE).join(room.code, CLASSES["en"][25])
    for name in CLASSES["en"][:25]:
        room.seat(name)
    teacher, remote = projector(screen, room), screen(PHONE).sign_in().go(f"/rooms/{room.code}/remote")

    def look(name, words, /, **values):
        for each in (teacher.shows(words, **values), phone, remote):
            each.check(f"eight-{name}-{'remote' if each is remote else ''}", axe=False)

    look("lobby", "Scan to join")
    room.start()
    phone.solve()
    look("reveal", "{name} wins it!", name=CLASSES["en"][25])
    room.teacher.sees(phase="reveal")
    while room.teacher.view["phase"] != "picking":
        room.move_on()
    look("board", "picks a tile")
    contest = room.teacher.view["game"]
    room.teacher.must("end")
    look("podium", "The winners")
    expect(remote.shows("The game is over.").page.locator(".leading")).to_contain_text(CLASSES["en"][25])

    room.teacher.must("new_game", format="methods", settings={"hands": [[1, 5, 7, 12]]})
    room.all_at_once(lambda pupil: pupil.sees(format="methods"))
    room.start().all_at_once(lambda pupil: pupil.answer())
    room.teacher.must("next")
    look("methods", "Methods found: {n} of {total}", n=1, total=22)
    remote.shows("Methods found: {n} of {total}", n=1, total=22)
    room.teacher.must("new_game", format="tables")
    room.teacher.must("start")
    look("tables", "Table {n}", n=7)

    teacher.go(f"/teacher/reports/games/{contest}").follow("Certificates")
    expect(teacher.page.locator(".place-1")).to_have_count(4)
    expect(teacher.page.locator(".place-2, .place-3")).to_have_count(0)
