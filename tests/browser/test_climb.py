"""The Climb on a tablet of one's own and on a shared one."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PHONE_SIDEWAYS, SMALL, TABLET

EASY, OTHER, THIRD = [3, 8, 8, 9], [1, 2, 3, 4], [4, 6, 7, 7]


def solved(room):
    return {player["name"]: player["stars"] for player in room.results()["players"]}


@pytest.mark.parametrize(("language", "name"), [("en", "Amara"), ("zh-Hans", "王小明")])
def test_a_pupil_climbs_with_hints_a_skip_double_taps_and_a_reload(screen, classroom, language, name):
    room = classroom("climb", age=9, teams=2, reveal_seconds=60, wrong_pause_seconds=0)
    tablet = screen(PHONE, language).join(room.code, name)
    thorough = language == "en"
    room.start()
    first = tablet.cards()
    expect(tablet.page.locator(".standing .own-level")).to_have_text(re.compile(r"^\D+$"))
    tablet.check("climb", *(TABLET, *SMALL) * thorough, axe=thorough)

    hint = tablet.page.locator(".verdict.hint")
    one = tablet.double_tap("Hint").page.locator(".verdict.hint").inner_text()
    expect(tablet.press("Hint").page.locator(".card-keys .hinted").first).to_be_visible()
    expect(hint).not_to_have_text(one)
    two = hint.inner_text()
    tablet.tap_answer().page.reload()
    expect(hint).to_have_text(two)
    assert tablet.cards() == first
    tablet.check("climb-hint", PHONE_SIDEWAYS, axe=False).double_tap("Answer", times=3)
    expect(tablet.page.locator(".solved .slope")).to_be_visible()
    tablet.check("climb-solved", *(TABLET, *SMALL) * thorough, axe=thorough).double_tap("Next one")

    expect(hint).to_have_count(0)
    tablet.double_tap("Skip").shows("Here is how it can be done.")
    expect(tablet.page.locator(".worked .sum")).to_contain_text("=")
    tablet.check("climb-skipped", PHONE_SIDEWAYS, axe=False)
    room.teacher.must("end")
    expect(tablet.page.locator(".praise").first).to_contain_text("1")
    tablet.check("climb-finished", *(TABLET, *SMALL) * thorough, axe=thorough)
    assert solved(room) == {name: 1}


def test_two_cards_taken_away_the_wrong_way_round_clear_the_pad_and_a_hint_lights_the_sign(screen, classroom):
    settings = {"hands": [[1, 6]] * 2, "target": 5, "wrong_pause_seconds": 0, "reveal_seconds": 0.01}
    room = classroom("climb", teams=0, **settings)
    tablet = screen(PHONE).join(room.code, "Amara")
    room.start()
    for other_mode in ("In steps", "In one line"):
        expect(tablet.button(other_mode)).to_be_visible()
        tablet.tap("1−6").press("Answer").shows("Nearly! Start with the 6.")
        expect(tablet.page.locator(".display.empty")).to_be_visible()
        expect(tablet.page.locator(".slip")).to_have_count(0)
        tablet.press(other_mode)
    tablet.press("Hint").shows("Is 5 more or less than 6?")
    expect(tablet.page.locator(".sign.hinted")).to_have_count(0)
    expect(tablet.press("Hint").page.locator(".sign.hinted")).to_have_text("−")
    tablet.check("climb-two-cards", TABLET, axe=False).tap("6−1").press("Answer")
    expect(tablet.page.locator(".top")).to_contain_text("Stars 1")


def test_a_late_pupil_is_offered_and_sent_hints_and_loses_nothing_to_a_pause_or_the_wi_fi(screen, classroom):
    room = classroom("climb", pupils=1, hands=[EASY, OTHER], teams=0, reveal_seconds=0.01).start()
    tablet = screen(TABLET, "zh-Hant").poll_only()
    tablet.page.clock.install()
    tablet.join(room.code, "李華").tap("(9−8)")
    expect(tablet.page.locator(".offered")).to_have_count(0)
    tablet.page.clock.fast_forward(46_000)
    tablet.shows("Stuck? Tap the bulb.").check("climb-offered", axe=False)
    room.teacher.must("send_hint", player=room.results()["players"][1]["id"])
    tablet.shows("From your teacher: {hint}", hint="")

    room.teacher.must("pause")
    tablet.shows("Paused")
    room.teacher.must("resume")
    tablet.tap("×8×3").cut_off().press("Answer")
    tablet.shows("Your answer is safe. Wait a moment.").reconnect()
    expect(tablet.page.locator(".card-keys").get_by_label("A (1)")).to_be_visible()
    tablet.tap_answer().press("Answer").shows("The others are still climbing.").check("climb-done", axe=False)

    room.teacher.must("end")
    room.teacher.must("ask_diary", open=True)
    tablet.page.get_by_role("textbox").fill("三八二十四")
    tablet.press("Hand it in").shows("Well played!")
    assert solved(room)["李華"] == 2


@pytest.mark.parametrize(
    ("language", "first", "second"), [("en", "Alexandra Papadopoulou", "Ben"), ("zh-Hans", "王小明", "李华")]
)
def test_pupils_who_share_a_tablet_take_turns(screen, classroom, language, first, second):
    room = classroom("climb", hands=[EASY, OTHER, THIRD], teams=0, reveal_seconds=60)
    tablet = screen(PHONE, language).join(room.code, first).share_with(second)
    turn = tablet.page.locator(".whose-turn")
    room.start()
    expect(turn).to_have_text(first)
    tablet.press("Hint").tap_answer().check("climb-shared", TABLET, PHONE_SIDEWAYS, axe=language == "en")
    tablet.double_tap("Answer").shows("Next: {name}", name=second)
    tablet.check("climb-shared-solved", PHONE_SIDEWAYS, axe=False)
    tablet.double_tap(tablet.button("Next: {name}", name=second)).page.reload()

    expect(turn).to_have_text(second)
    expect(tablet.page.locator(".verdict.hint, .hinted")).to_have_count(0)
    tablet.double_tap("Not here")
    expect(turn).to_have_text(first)
    tablet.tap_answer().press("Answer").press("{name} is back", name=second).press(
        "Next: {name}", name=second
    )
    expect(turn).to_have_text(second)
    tablet.press("Skip").shows("Here is how it can be done.").check("climb-shared-skipped", axe=False)

    room.teacher.must("end")
    for name, panel in zip(
        (first, second), (tablet.page.locator(".praised").nth(n) for n in (0, 1)), strict=True
    ):
        expect(panel).to_contain_text(name)
        expect(panel.locator(".praise").first).to_be_visible()
    tablet.check("climb-shared-finished", TABLET, axe=False)
    assert solved(room) == {first: 2, second: 0}
