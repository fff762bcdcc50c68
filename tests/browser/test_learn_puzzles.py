import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    LAPTOP,
    PROJECTOR,
    SIGN_NAMES,
    SMALL,
    TABLET,
    TABLET_SIDEWAYS,
    WIDE_PROJECTOR,
)
from tests.support.learning import ok
from tests.support.paper import printed_pages


def fill(pupil, keys):
    """Signs, cards and & for a join, each into the next gap."""
    for key in keys.split():
        pupil.press("Join up" if key == "&" else SIGN_NAMES.get(key, key))
    return pupil


def bracket(pupil, first, last):
    for place in (first, last):
        pupil.page.locator(".numeral").nth(place).click()
    return pupil


def line(pupil):
    return re.sub(r"\s", "", pupil.page.locator(".pieces").inner_text())


@pytest.mark.long
def test_a_teacher_types_a_puzzle_and_a_room_races_one_of_each_kind(screen, own_server):
    teacher = (
        screen(LAPTOP, on=own_server).sign_in().go("/teacher/puzzles").shows("Race the ticked puzzles (5)")
    )
    tabs = teacher.page.locator(".tabs button")
    tabs.nth(2).click()
    teacher.page.get_by_role("checkbox").first.check()
    tabs.first.click()
    teacher.shows("Race the ticked puzzles (6)")
    expect(tabs.locator("small")).to_have_text(["✓ 5/30", "16", "✓ 1/14", "14", "0"])
    page = teacher.check("puzzles", (320, 568)).press("Untick all").page
    for puzzle in ("□ × 3 − □ ÷ 2 = 24", "4 4 4 4 = 10"):
        page.get_by_label(puzzle).check()

    page.get_by_label("Kind of puzzle").select_option(label="Add the brackets")
    page.get_by_label("The sum, without brackets").fill("4＋5×6+8÷4−2")
    page.get_by_label("Target").fill("30")
    teacher.press("Check it and add it").shows("This puzzle has no solution.")
    page.get_by_label("Target").fill("54")
    expect(teacher.press("Only solve it").page.get_by_role("status")).to_have_text(re.compile(r"\(.* = 54"))
    teacher.press("Check it and add it")
    page.get_by_label("4 + 5 × 6 + 8 ÷ 4 − 2 = 54").check()
    teacher.check("own-puzzles", axe=False).press("Race the ticked puzzles (3)").shows("Scan to join")
    teacher.resize(PROJECTOR)

    code = teacher.room_code()
    amara = screen(TABLET, on=own_server).join(code, "Amara")
    ming = screen(TABLET, "zh-Hans", on=own_server).join(code, "小明")
    teacher.shows("小明").space().shows("Put a different card").check("race-blanks", WIDE_PROJECTOR)
    amara.shows("Tap a card for the yellow blank.").page.keyboard.type("102")
    assert line(amara) == "10×3−2÷2=24"
    fill(amara.press("Start again"), "9 9")
    assert line(amara) == "×3−9÷2=24"  # The card moved: it cannot be in two blanks.
    fill(amara, "8").press("Answer").shows("That makes 39/2, not 24.")
    fill(ming, "9 6").check("pad-blanks", *SMALL).press("Answer").shows(
        "Right, and first! Is there another method?"
    )
    teacher.shows("Solved by 1 of 2").space().shows("9 × 3 − 6 ÷ 2 = 24").check("race-reveal", WIDE_PROJECTOR)
    amara.shows("小明 wins it!").check("puzzle-reveal", *SMALL, axe=False)

    teacher.space().shows("You may join numbers.").check("race-operators", axe=False)
    bracket(fill(amara, "& − ÷"), 1, 2).page.reload()
    expect(amara.page.locator(".joined-up")).to_have_text("(44 − 4) ÷ 4")
    amara.check("pad-operators", *SMALL).press("Answer").shows("Right, and first!")
    ming.page.keyboard.type("j-*")
    for key in ("Backspace", "/", "Enter"):
        ming.page.keyboard.press(key)
    ming.shows("That makes {value}, not {target}.", value=43, target=10)
    teacher.space().shows("Amara wins it!").space().shows("Add brackets.").check("race-brackets", axe=False)

    assert line(bracket(bracket(amara, 0, 2), 2, 5)) == "4+5×(6+8÷4−2)=54"  # The pair it crossed went.
    assert line(bracket(bracket(amara, 3, 4), 4, 3)) == "4+5×(6+8÷4−2)=54"
    bracket(amara, 5, 4).check("pad-brackets", *SMALL).press("Answer").shows("Right, and first!")
    teacher.space().shows("Amara wins it!").space().shows("The winners")
    assert [(p["score"], p["stars"]) for p in own_server.results(code)["players"]] == [(2, 2), (1, 1)]


def test_the_longest_puzzle_is_practised_with_hints_on_every_screen(screen):
    pupil = screen(TABLET).go("/practice")
    pupil.page.get_by_role("link", name="Classic puzzles").click()
    pupil.shows("Start").check("puzzle-list", *SMALL).page.get_by_text("1 1 1 2 1 3 1 4 1 5 = 100").click()
    fill(pupil, "× & & −").check("pad-longest", *SMALL, axe=False)
    pupil.press("Hint").shows("Work backwards. The last step can be 85 + 15 = 100.")
    pupil.press("Next hint").shows("Join the numbers like this: 1, 112, 13, 14, 15")
    fill(pupil, "& − & + &").press("Answer").shows("Solved!").shows("1 × 112 − 13 − 14 + 15 = 100")
    pupil.check("puzzle-solved", *SMALL, axe=False).press("Next one").shows("Make 1000").press("Back").press(
        "Back"
    )
    expect(pupil.page.get_by_role("link", name="Classic puzzles")).to_contain_text("1/30")


@pytest.mark.long
def test_the_largest_puzzles_fit_the_projector_a_shared_tablet_and_paper(screen, own_server):
    numbers = [str(9999 - n) for n in range(10)]
    total = sum(map(int, numbers))
    proved = [
        ok(
            own_server.teacher(
                "POST", "/api/puzzles", {**typed, "target": total, "solution": "+".join(numbers)}
            )
        )["proved"]
        for typed in (
            {"kind": "operators", "given": " ".join(numbers)},
            {"kind": "brackets", "given": "+".join(numbers)},
        )
    ]
    code = own_server.open_room("puzzles", puzzles=proved)
    teacher = screen(PROJECTOR, "zh-Hant", on=own_server).sign_in().go(f"/rooms/{code}/projector")
    tablet = screen(TABLET, on=own_server).join(code, "Amara").press("Add a pupil to this tablet")
    tablet.page.get_by_role("textbox").fill("Bo")
    tablet.page.keyboard.press("Enter")
    teacher.shows("Bo").space().shows("You may use brackets.").check(
        "race-largest", WIDE_PROJECTOR, axe=False
    )
    tablet.shows("Got it? Slap your name!").check("pad-shared", TABLET_SIDEWAYS, axe=False).press("Bo")
    fill(tablet, "+ " * 9).press("Answer")
    teacher.shows("Solved by {n} of {total}", n=1, total=2).space().shows("{name} wins it!", name="Bo")
    teacher.check("reveal-largest", axe=False).go("/teacher/worksheets/sheet?source=puzzles:own")
    assert printed_pages(teacher, "largest") == 2
