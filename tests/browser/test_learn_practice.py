import re

import pytest
from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import LAPTOP, PHONE, SMALL, TABLET
from tests.support.learning import assign, game_with_take_home, new_class, save_hands


def has_easy_hands(pupil):
    expect(pupil.page.locator(".who")).to_have_text("Easy, A to 10")


def test_a_pupil_goes_up_by_solving_alone_and_comes_down_after_help(screen):
    pupil = screen(TABLET).go("/")
    pupil.page.get_by_role("link", name="Practise on your own").click()
    pupil.shows("Deal me a hand").check("practice-menu", PHONE).page.get_by_text("Deal me a hand").click()
    for _ in range(3):
        has_easy_hands(pupil)
        pupil.solve()
        pupil.shows("Solved, all by yourself!")
        pupil.check("practice-solved", PHONE, axe=False).press("Next one")
    pupil.shows("Harder hands now!")

    cards = pupil.cards()
    method = solve(cards)[0]
    pupil.press("Hint").shows(method.strategy.tip.english).check("practice-hint", *SMALL)
    pupil.press("Next hint").shows(f"Start with {method.steps[0]}.").page.reload()
    assert pupil.shows(f"Start with {method.steps[0]}.").cards() == cards
    pupil.press("Show me").shows(f"Here is one way: {method} = 24")
    pupil.shows(method.strategy.tip.english).shows(f"Start with {method.steps[0]}.")
    pupil.check("practice-hints", *SMALL, axe=False).solve()
    pupil.shows("Now you know how!").press("Next one")
    has_easy_hands(pupil)
    expect(pupil.page.locator(".top .count")).to_have_text("Stars 3")

    pupil.press("Back").press("Somebody else’s turn").check("practice-clear", PHONE, axe=False).press(
        "Clear them"
    )
    pupil.follow("Deal me a hand")
    expect(pupil.page.locator(".top .count")).to_have_text("Stars 0")


@pytest.mark.long
def test_practice_set_from_a_take_home_list_comes_back_in_the_reports(screen, own_server, classroom):
    server = own_server
    class_id = new_class(server, "Amara", "王小明", "<i>Zoë</i>")
    game = game_with_take_home(classroom, server, class_id, hands=[[2, 2, 10, 11], [1, 2, 7, 7]])
    teacher = screen(LAPTOP, on=server).sign_in().go(f"/teacher/course/practice?game={game}")
    teacher.shows("Take-home list").check("set-practice").press("Make the link and QR code")
    link = teacher.shows("Scan to practise").page.locator(".link a").inner_text()
    expect(teacher.page.locator(".qr")).to_have_attribute("alt", f"QR code for {link}")

    pupil = screen(TABLET, "zh-Hans", on=server).go("/")
    pupil.page.locator("#code").fill(teacher.page.locator(".practice-code").inner_text())
    pupil.press("Join").shows("Tap your name").check("assignment-names", PHONE, axe=False)
    assert pupil.page.url == link
    pupil.tap_name("王小明").press("Start").tap("2 + 2 + 10 + 11").press("Answer")
    pupil.shows("That makes {value}, not {target}.", value=25, target=24).press("Hint").shows("Next hint")
    pupil.check("practice-hint", *SMALL, axe=False).press("Start again").solve()
    pupil.shows("Solved!").page.reload()
    pupil.shows("Carry on").check("assignment", *SMALL).press("Carry on").solve()
    pupil.press("Next one").shows("All done. Well played!").press("I am not {name}", name="王小明")
    pupil.tap_name("Amara").press("Start").press("Hint").shows("Next hint")

    expect(teacher.page.get_by_text("Amara")).to_be_hidden()
    teacher.page.get_by_text("Results", exact=True).click()
    teacher.shows("Of 3 pupils, 2 started and 1 finished").check("assignment-results", PHONE)
    rows = teacher.page.locator("tbody tr")
    expect(rows).to_have_text(
        [re.compile(r"Amara\s*0/2\s*…"), re.compile(r"2/2\s*✓\s*★"), re.compile("<i>Zoë")]
    )
    expect(teacher.page.locator("thead th")).to_have_text(
        ["Name", "Solved", re.compile("^1.*J"), re.compile("^2.*7")]
    )
    expect(teacher.page.locator("thead th").last).to_have_attribute("translate", "no")
    rows.nth(1).get_by_role("button").first.click()
    expect(teacher.page.locator(".work-story")).to_contain_text(
        re.compile("王小明.*Hints: 1 · Wrong answers: 1")
    )
    teacher.check("assignment-story", axe=False).press("Close this practice").shows("Open it again")
    pupil.press("Next hint").shows("Your teacher has closed this practice.")

    teacher.go(f"/teacher/reports/classes/{class_id}")
    expect(teacher.page.locator(".practice-results")).to_contain_text("Of 3 pupils, 2 started and 1 finished")
    teacher.check("class-report", axe=False).page.get_by_role("link", name="王小明").first.click()
    expect(teacher.page.locator(".practice-results")).to_contain_text("Solved 2 of 2")
    teacher.page.locator(".practice-results summary").click()
    expect(teacher.page.get_by_text("Hints: 1 · Wrong answers: 1")).to_be_visible()
    teacher.check("pupil-report", axe=False)


def test_help_waits_while_a_room_plays_the_same_hand(screen, own_server, classroom):
    server = own_server
    code = assign(server, save_hands(server, "13 13 13 13\n6 9 9 10", unsolvable="call"))
    room = classroom(on=server, pupils=1, hands=[[13, 13, 13, 13]], unsolvable="call").start()
    pupil = screen(PHONE, on=server).go(f"/practice/{code}").press("Start").press("Hint")
    pupil.shows("A class is playing this one right now, so help must wait.").check("in-play", axe=False)
    room.move_on()
    pupil.press("No solution").shows("Right: this hand has no solution!").press("Next one")
    pupil.press("No solution").shows("This hand does have a solution.")
