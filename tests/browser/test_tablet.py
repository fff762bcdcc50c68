"""One pupil's tablet: the ways of answering, and all that can befall it in a lesson."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PROJECTOR, SMALL, TABLET
from tests.support.sockets import wrong_answer

EASY, FRACTION = [3, 8, 8, 9], [3, 3, 8, 8]


def display(screen):
    return expect(screen.page.locator(".display"))


def test_in_steps_the_pupil_gives_each_result_even_a_fraction(screen, classroom):
    room = classroom(pupils=1, hands=[FRACTION], entry="steps", seconds=None)
    tablet = screen(TABLET).join(room.code, "Amara")
    room.start()

    def give(result):
        for key in result:
            tablet.page.locator(".keys").get_by_text(key, exact=True).click()
        return tablet

    tablet.tap("8÷3")
    give("2").press("Done").shows("Not quite. This one is a fraction, like 2/3.")
    give("8/3").check("tablet-steps", *SMALL).press("Done").tap("3−").press("8/3")
    give("1/3").press("Done")
    tablet.tap("8÷").press("1/3").check("tablet-last-step", *SMALL).press("Answer")
    tablet.shows("Right, and first! Is there another method?")


def test_beginners_have_the_results_filled_in_and_can_undo(screen, classroom):
    room = classroom(hands=[EASY], fill_results=True, seconds=None)
    tablet = screen(PHONE).join(room.code, "Amara")
    room.start()
    tablet.press("In steps").tap("9+8")
    assert sorted(tablet.cards()) == [3, 8, 17]
    tablet.press("Undo").tap("9−8×8×3").press("Answer").shows("{name} wins it!", name="Amara")


def test_a_wrong_answer_is_told_why_and_can_be_mended(screen, classroom):
    room = classroom(hands=[EASY], seconds=None, wrong_pause_seconds=1)
    tablet = screen(TABLET, "zh-Hans").join(room.code, "王小明")
    room.start()
    tablet.tap("9−8×8×3").press("Answer")
    expect(tablet.page.locator(".verdict.bad")).to_contain_text("括号")
    expect(tablet.page.locator("#announcer")).to_contain_text("括号")
    tablet.press("Start again").tap("9−8)×8×3")
    display(tablet).to_have_text("(9 − 8) × 8 × 3")
    tablet.press("Answer").shows("{name} wins it!", name="王小明")


def test_no_solution_can_be_called(screen, classroom):
    room = classroom(hands=[[1, 1, 1, 1], EASY], unsolvable="call", call_seconds=0, pupils=1)
    tablet = screen(TABLET).join(room.code, "Amara")
    room.start()
    tablet.shows("No solution").check("tablet-call", *SMALL).press("No solution")
    tablet.shows("{name} is right: there is no solution!", name="Amara")
    room.move_on()
    tablet.press("No solution").shows("You sit this hand out.")


def test_a_reload_going_back_and_a_second_tab_keep_the_seat_and_the_half_built_answer(screen, classroom):
    room = classroom(hands=[EASY], seconds=None)
    tablet = screen(TABLET).join(room.code, "Amara")
    room.start()
    tablet.tap("(9−8)").page.reload()
    display(tablet).to_have_text("(9 − 8)")
    tablet.tap("×8").go("/healthz").page.go_back()
    display(tablet).to_have_text("(9 − 8) × 8")
    tablet.page = tablet.context.new_page()
    tablet.go(f"/join/{room.code}").tap("×3").press("Answer").shows("{name} wins it!", name="Amara")
    assert [(player["name"], player["answers"]) for player in room.results()["players"]] == [("Amara", 1)]


@pytest.mark.long
def test_an_answer_tapped_while_the_server_is_down_is_kept_and_counts_once(screen, classroom, own_server):
    room = classroom(on=own_server, hands=[EASY, EASY], seconds=None)
    tablet = screen(TABLET, on=own_server).join(room.code, "Amara")
    teacher = screen(PROJECTOR, on=own_server).sign_in().go(f"/rooms/{room.code}/projector").press("Start")
    tablet.tap("(9−8)×8×3")
    own_server.kill()
    tablet.shows("Offline. Reconnecting…").press("Answer")
    tablet.shows("Your answer is safe. Wait a moment.").check("tablet-offline", *SMALL)
    teacher.shows("Class24 is not answering. If it was closed, start it again: the game is saved.")
    teacher.check("projector-offline")

    own_server.start()
    tablet.shows("Paused").check("tablet-paused")
    teacher.shows("Paused").check("projector-paused").press("Carry on")
    tablet.shows("{name} wins it!", name="Amara")
    assert [(player["score"], player["answers"]) for player in room.results()["players"]] == [(4, 1)]


def test_a_tablet_that_loses_the_wi_fi_resends_its_answer_after_a_reload(screen, classroom):
    room = classroom(hands=[EASY], seconds=None)
    tablet = screen(TABLET).poll_only().join(room.code, "Amara")
    room.start()
    tablet.tap("(9−8)×8×3").page.route(re.compile("/socket.io/"), lambda route: route.abort())
    tablet.press("Answer").shows("Offline. Reconnecting…").page.reload()
    tablet.shows("Connecting…").page.unroute_all()
    tablet.shows("{name} wins it!", name="Amara")
    assert [(player["score"], player["answers"]) for player in room.results()["players"]] == [(4, 1)]


def test_offline_a_late_answer_is_explained_and_no_other_tap_fires_later(screen, classroom):
    room = classroom(pupils=1, hands=[EASY, EASY], seconds=None)
    tablet = screen(TABLET).poll_only().join(room.code, "Amara")
    teacher = screen(PROJECTOR).poll_only().sign_in().go(f"/rooms/{room.code}/projector").press("Start")
    did_nothing = "There is no connection, so that tap did nothing. Try again when it is back."
    tablet.tap("(9−8)×8×3").cut_off().press("Answer")
    tablet.press("Menu").press("Change pupils").press("Change pupils").shows(did_nothing)
    teacher.cut_off().press("Pause")
    room.move_on()
    room.move_on()

    teacher.reconnect().shows("Hand {hand} of {of}", hand=2, of=2)
    tablet.reconnect().shows("{name}, that hand was over before your answer arrived.", name="Amara")
    tablet.check("tablet-too-late", *SMALL, axe=False)
    teacher.press("Show the answer")
    assert not room.teacher.sees(phase="reveal", away=[])["paused"]


def test_a_bracket_never_brings_in_a_sign_that_is_not_in_play(screen, classroom):
    room = classroom(hands=[[9, 9, 7, 1]], signs="+-", seconds=None)
    tablet = screen(TABLET).join(room.code, "Amara")
    room.start()
    display(tablet.tap("9(+(9+7)1−1")).to_have_text("9 + (9 + 7) − 1")


def test_buzz_never_takes_the_pad_from_a_sum_and_hammering_it_sends_nothing(screen, classroom):
    room = classroom("contest", teams=2, minutes=15, think_seconds=600, buzz_seconds=600, floor_seconds=600)
    tablet = screen(PHONE).join(room.code, "Amara")
    room.seat("Ben")
    room.start()
    while room.teacher.view["phase"] != "thinking":
        room.move_on()
    tablet.shows("Wait for “Go!”").check("tablet-thinking", TABLET, *SMALL)
    first, second, *_ = tablet.cards()
    before = tablet.tap(f"{first}+").button("Suggest").bounding_box()
    room.move_on()
    tablet.shows("Buzz!").tap(str(second)).check("tablet-buzz", TABLET, axe=False)
    assert tablet.button("Suggest").bounding_box() == before

    tablet.double_tap("Buzz!", times=6).shows("{name}, you answer for your team! One try.", name="Amara")
    expect(tablet.button("Answer")).to_be_disabled()
    display(tablet).to_have_text(f"{first} + {second}")
    assert room.teacher.sees(phase="answering")["missed"] == []


def test_a_team_is_told_why_its_answer_was_wrong_or_why_it_is_not_in_the_play_off(screen, classroom):
    room = classroom("contest", teams=3, minutes=15, seconds=600, think_seconds=600, buzz_seconds=600)
    tablet = screen(PHONE).join(room.code, "Amara")
    room.seat("Ben"), room.seat("Chloé")
    wrong = wrong_answer(room.start().teacher.view["deal"]).replace("-", "−")
    tablet.tap(wrong).press("Answer")
    expect(tablet.page.locator(".revealed .verdict.bad")).to_contain_text(re.compile("Your team gave .* 24"))
    tablet.check("tablet-why-wrong", TABLET, axe=False)

    for team in (2, 3):
        room.teacher.must("correct", team=team, points=100)
    while not room.teacher.view["tie"]:
        room.move_on()
    tablet.shows("It is a tie!").check("tablet-tie", axe=False)
    room.teacher.must("play_off")
    expect(tablet.page.locator(".answering .verdict")).to_contain_text("play-off")
    expect(tablet.page.locator(".buzzer")).to_have_count(0)
    tablet.check("tablet-left-out", axe=False)


def test_a_practice_code_works_in_the_room_box(screen):
    tablet = screen(PHONE).go("/")
    tablet.page.get_by_role("textbox").fill("1234 5678")
    tablet.press("Join")
    expect(tablet.page).to_have_url(re.compile("/practice/12345678$"))


@pytest.mark.parametrize("wrong_by_hours", [-30, 30])
def test_a_tablet_counts_down_by_the_servers_clock(screen, classroom, wrong_by_hours):
    room = classroom(seconds=90)
    tablet = screen(TABLET)
    tablet.page.add_init_script(f"{{const now = Date.now; Date.now = () => now() + {wrong_by_hours} * 36e5}}")
    tablet.join(room.code, "Amara")
    room.start()
    expect(tablet.page.get_by_role("timer")).to_have_text(re.compile(r"^[5-9]\d$"))


def test_a_pupil_with_a_flat_battery_gets_the_seat_back_once_the_teacher_agrees(screen, classroom):
    room = classroom(pupils=1, hands=[EASY, EASY], seconds=None, grace_seconds=0)
    flat = room.seat("Amara")
    room.start()
    flat.answer()
    flat.close()
    teacher = screen(PROJECTOR).sign_in().go(f"/rooms/{room.code}/projector")
    spare = screen(TABLET).go(f"/join/{room.code}")
    spare.page.get_by_role("textbox").fill("amara")
    spare.press("Join").shows("{name} is already here. Add a letter of your other name.", name="amara")
    spare.check("tablet-name-taken", PHONE).press("I am {name}: ask the teacher for my seat", name="amara")
    spare.shows("Waiting for the teacher to let you in…")
    teacher.press("Asking to come in: {n}", n=1).check("requests").press("Let in")
    expect(spare.page.locator(".top")).to_contain_text("AmaraScore 4")


def test_the_language_can_be_switched_and_a_wrong_code_is_explained(screen):
    tablet = screen(PHONE).go("/join/000000")
    expect(tablet.page.get_by_role("alert")).to_be_visible()
    english = tablet.page.get_by_role("alert").inner_text()
    tablet.check("wrong-code").page.get_by_label("Language").select_option("zh-Hant")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect(tablet.page.get_by_role("alert")).not_to_have_text(english)
