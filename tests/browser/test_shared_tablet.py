"""Several pupils round one tablet, who must never be mixed up."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, SMALL, TABLET
from tests.support.server import eventually

EASY = [3, 8, 8, 9]
ALEXANDRA, ALEXANDROS = "Alexandra Papadopoulou", "Alexandros"
FIRST = "Right, and first! Is there another method?"
CUT_SHORT = "names => names.filter(name => name.scrollWidth > name.parentNode.clientWidth).length"


def test_the_pad_and_every_verdict_name_their_pupil(screen, classroom):
    room = classroom(hands=[EASY], seconds=None, grace_seconds=600, teams=0)
    tablet = screen(PHONE).join(room.code, ALEXANDRA).share_with(ALEXANDROS)
    holder, verdict = tablet.page.locator(".holder"), tablet.page.locator(".verdict")
    room.start()
    tablet.shows("Got it? Slap your name!").check("shared-slaps", axe=False)
    assert tablet.page.locator(".slap bdi").evaluate_all(CUT_SHORT) == 0

    tablet.double_tap(ALEXANDRA).tap("(9−8)×8×3").check("shared-holder", TABLET, *SMALL)
    expect(holder).to_have_text(ALEXANDRA)
    tablet.double_tap("Answer", times=3)
    expect(verdict).to_have_text(f"{ALEXANDRA}: {FIRST}")
    expect(holder).to_have_count(0)

    tablet.press(ALEXANDROS)
    expect(holder).to_have_text(ALEXANDROS)
    expect(verdict).not_to_contain_text(FIRST)
    room.move_on()
    tablet.shows("Solved on this tablet by {names}!", names=ALEXANDRA)

    room.teacher.must("new_game", format="contest", settings={"teams": 2, "minutes": 15})
    room.seat("Ben")
    room.start()
    while room.teacher.view["phase"] != "buzzing":
        room.move_on()
    tablet.shows("Buzz!").shows("Slap your name to suggest.").check("shared-buzzers", *SMALL, axe=False)


def test_a_pupil_who_is_thinking_is_warned_before_losing_the_pad(screen, classroom):
    room = classroom(hands=[EASY], seconds=None, entry="steps")
    tablet = screen(TABLET, "zh-Hans")
    tablet.page.clock.install()
    tablet.join(room.code, "王小明").share_with("李华")
    holder, warning = tablet.page.locator(".holder"), tablet.page.locator(".verdict.bad")

    def think_until(locator):
        """The seconds that it took, by the page's own clock."""
        began = tablet.page.evaluate("Date.now()")
        while not locator.count() and tablet.page.evaluate("Date.now()") < began + 60_000:
            tablet.page.clock.run_for(2000)
        expect(locator).to_be_visible()
        return (tablet.page.evaluate("Date.now()") - began) / 1000

    room.start()
    tablet.press("李华").tap("9−8")
    assert think_until(warning) > 20
    warning.click()
    expect(warning).to_have_count(0)
    expect(holder).to_have_text("李华")
    think_until(tablet.page.locator(".slaps"))
    tablet.press("李华").check("shared-steps", axe=False)
    expect(tablet.page.locator(".display")).to_have_text("9 − 8 = ?")


def test_a_diary_can_be_put_off_and_a_draft_is_handed_in_when_the_teacher_moves_on(screen, classroom, server):
    room = classroom(hands=[EASY])
    tablet = screen(PHONE).join(room.code, "Amara").share_with("Ben")
    entry = tablet.page.get_by_role("textbox")

    def ask():
        for command in ("start", "end"):
            room.teacher.must(command)
        room.teacher.must("ask_diary", open=True)
        tablet.shows("Maths diary: Amara")
        expect(entry).to_have_value("")
        return room.teacher.view["game"]

    game = ask()
    entry.fill("I would rather not say")
    eventually(lambda: "rather not" in server.teacher("GET", f"/teacher/reports/games/{game}").text)
    tablet.check("shared-diary").double_tap("Not now").shows("Maths diary: Ben")
    expect(entry).to_have_value("")
    eventually(lambda: "rather not" not in server.teacher("GET", f"/teacher/reports/games/{game}").text)
    entry.fill("Three eights make")
    room.teacher.must("new_game", format="race", settings={})
    tablet.shows("{name}, your diary is handed in.", name="Ben")
    report = server.teacher("GET", f"/teacher/reports/games/{game}").text
    assert ("Three eights make" in report, "rather not" in report) == (True, False)

    ask()
    tablet.press("Not now").shows("Maths diary: Ben").press("Not now").shows("Well played!")
    tablet.press("Write the diary of {name}", name="Ben").shows("Maths diary: Ben")
    expect(entry).to_have_value("")
