"""Practice in a hurried class: stray taps, a tablet passed on, guessing, and a translated page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, SMALL, TABLET
from tests.support.learning import assign, new_class, save_hands


def test_a_double_tap_takes_one_hint_and_skips_one_hand_also_on_a_translated_page(screen, server):
    code = assign(server, save_hands(server, "4 6\n3 8\n11 3 2 6\n2 12"))
    pupil = screen(TABLET).go(f"/practice/{code}").double_tap("Start")
    place, hints = pupil.page.locator(".who"), pupil.page.locator(".hints li")
    for count, label in enumerate(("Hint", "Next hint"), 1):
        pupil.double_tap(label)
        expect(hints).to_have_count(count)
    pupil.double_tap("Skip")
    expect(place).to_have_text("2 of 4")
    pupil.tap("3 × 8").double_tap("Answer").shows("Solved, all by yourself!").double_tap("Next one")
    expect(place).to_have_text("3 of 4")

    pupil.translate_page().tap("( 11 − 3 ) ÷ ( 2 ÷ 6 )")
    expect(pupil.page.locator(".display")).to_have_text("(11 − 3) ÷ (2 ÷ 6)")
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.locator(".revealed h1")).to_have_text("SOLVED, ALL BY YOURSELF!")
    expect(pupil.page.locator(".steps li")).to_contain_text(["11 − 3 = 8", "2 ÷ 6 = 1/3", "= 24"])
    expect(pupil.page.locator(".top .count")).to_have_text("STARS 2")


def test_a_tablet_that_is_passed_on_asks_whose_it_is_and_the_results_keep_up(screen, server):
    code = assign(server, "lesson:1", new_class(server, "Amara", "Bo"))
    teacher = screen(LAPTOP).sign_in()
    teacher.page.clock.install()
    teacher.go(f"/teacher/course/practice/{code}?results").shows("Of 2 pupils, 0 started")
    tablet = screen(TABLET, "zh-Hans")
    tablet.page.clock.install()
    tablet.go(f"/practice/{code}").tap_name("Amara").press("Start").tap("2 + 2").press("Answer")
    tablet.press("Next one").tap("1 +").page.clock.fast_forward("04:00")
    tablet.shows("Is this still {name}?", name="Amara").check("still-you", PHONE).press("Yes, carry on")
    expect(tablet.page.locator(".display")).to_contain_text("1 +")

    tablet.page.clock.fast_forward("04:00")
    tablet.press("I am not {name}", name="Amara").tap_name("Bo").press("Start").tap("2 + 2").press("Answer")
    tablet.press("Next one")
    expect(tablet.page.locator(".display")).not_to_contain_text("1 +")
    tablet.go("/practice").go(f"/practice/{code}").shows("Tap your name")

    teacher.page.clock.fast_forward(6000)
    teacher.shows("Of 2 pupils, 2 started")


@pytest.mark.parametrize("named", [False, True])
def test_a_late_reply_keeps_the_stars_that_were_earned_meanwhile(screen, server, named):
    code = assign(server, save_hands(server, "4 6\n3 8\n2 12"), new_class(server, "Amara") if named else None)
    pupil, held = screen(TABLET).go(f"/practice/{code}"), []
    stars = pupil.page.locator(".top .count")
    if named:
        pupil.tap_name("Amara")
    pupil.page.route(
        "**/api/practice/answer", lambda route: route.continue_() if held else held.append(route)
    )
    pupil.press("Start").tap("4 × 6").press("Answer").press("Skip").shows("2 of 3").tap("3 × 8").press(
        "Answer"
    )
    expect(stars).to_have_text("Stars 1")
    held[0].continue_()
    expect(stars).to_have_text("Stars 2")


def test_a_wrong_call_takes_the_star_of_a_right_one(screen, server):
    code = assign(server, "lesson:15", new_class(server, "Amara"))
    pupil = screen(PHONE).go(f"/practice/{code}").tap_name("Amara")
    stars = pupil.page.locator(".top .count")
    pupil.shows("Each wrong call cancels a right one.").check("call-rule", axe=False)
    pupil.page.locator(".task-list li button").nth(1).click()
    pupil.press("No solution").shows("This hand does have a solution.")
    for label in ("Hint", "Next hint"):
        pupil.press(label)
    pupil.shows("Show me").check("wrong-call", *SMALL, axe=False).press("Skip").press("No solution")
    pupil.shows("Right! That makes up for a wrong call.")
    expect(stars).to_have_text("Stars 0")
    pupil.press("Next one").press("No solution").shows("Solved, all by yourself!").page.reload()
    expect(stars).to_have_text("Stars 1")


def test_practice_for_an_empty_class_says_that_nothing_will_be_kept(screen, server):
    teacher = screen(LAPTOP).sign_in().go(f"/teacher/course/practice?class={new_class(server)}")
    teacher.shows("This class has no pupils yet.").press("Make the link and QR code").shows(
        "Scan to practise"
    )
    teacher.shows("This class has no pupils yet.").check("empty-class", axe=False)
