"""What every page shares: the guard against stray taps, dialogs, and living with the browser's translator."""

from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, TABLET

EASY = [3, 8, 8, 9]


def test_keys_stay_quick_but_what_appears_under_a_finger_waits(screen, classroom):
    room = classroom(hands=[EASY], seconds=None)
    tablet = screen(TABLET, has_touch=True).join(room.code, "Amara")
    room.start()
    tablet.double_tap("open bracket", gap=50)
    expect(tablet.page.locator(".display")).to_have_text("((")
    tablet.double_tap("In steps", times=4).shows("Tap a card, a sign, then another card")
    tablet.double_tap(tablet.page.locator(".card-keys button").first)
    expect(tablet.page.locator(".card-keys .chosen")).to_have_count(1)

    reachable = """async (menu) => {
      menu.click();
      await new Promise((later) => setTimeout(later, 100));
      const { x, y } = document.querySelector(".dialog .stack button").getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20).matches("button");
    }"""
    tablet.button("Start again").tap()
    assert not tablet.button("Menu").evaluate(reachable)
    tablet.button("Add a pupil to this tablet").tap()
    tablet.shows("What is your name?")


def test_a_press_that_began_before_a_button_changed_its_meaning_does_nothing(screen, classroom):
    room = classroom(pupils=1, hands=[EASY, EASY], seconds=None)
    teacher = screen(PROJECTOR).sign_in().go(f"/rooms/{room.code}/projector")
    room.start()
    teacher.button("Show the answer").hover()
    teacher.page.mouse.down()
    room.move_on()
    teacher.button("Next hand").wait_for()
    expect(teacher.page.locator("[data-settling], .tap-shield")).to_have_count(0)
    teacher.page.mouse.up()
    teacher.press("Pause")
    assert room.teacher.sees(paused=True)["phase"] == "reveal"

    teacher.button("Carry on").hover()
    teacher.page.mouse.down()
    teacher.page.evaluate("dispatchEvent(new Event('resize'))")  # as when a tablet's keyboard closes
    teacher.page.mouse.up()
    room.teacher.sees(paused=False)


def test_a_dialog_keeps_what_was_typed_and_a_clicker_can_leave_it(screen, classroom):
    tablet = screen(TABLET).join(classroom().code, "Amara")
    dialog = tablet.page.get_by_role("dialog")
    for dismiss in ("Escape", "PageDown", "PageUp"):
        tablet.press("Menu").page.keyboard.press(dismiss)
        expect(dialog).to_have_count(0)
    tablet.press("Menu").page.locator(".backdrop").click(position={"x": 5, "y": 5})
    expect(dialog).to_have_count(0)

    name = tablet.press("Add a pupil to this tablet").page.get_by_role("textbox")
    name.fill("Ben")
    tablet.page.locator(".backdrop").click(position={"x": 5, "y": 5})
    tablet.shows("To close this, use the cross.").page.keyboard.press("Escape")
    expect(name).to_have_value("Ben")
    expect(name).to_have_attribute("autocorrect", "off")
    expect(name).to_have_attribute("spellcheck", "false")
    tablet.press("Close")
    expect(dialog).to_have_count(0)


def test_a_page_that_the_browser_translates_stays_live(screen, classroom):
    room = classroom(pupils=1, hands=[EASY, EASY], seconds=None)
    tablet = screen(TABLET).join(room.code, "Amara").translate_page()
    teacher = screen(PROJECTOR).sign_in().go(f"/rooms/{room.code}/projector").shows("Amara").translate_page()
    display, top = tablet.page.locator(".display"), tablet.page.locator(".top")
    room.start()
    expect(display).to_have_text("TAP CARDS AND SIGNS TO MAKE 24")
    tablet.tap("(9−8)")
    expect(display).to_have_text("(9 − 8)")
    expect(display).to_have_attribute("translate", "no")
    tablet.press("Start again")
    expect(display).to_have_text("TAP CARDS AND SIGNS TO MAKE 24")
    tablet.tap("(9−8)×8×3").page.locator(".send").click()
    expect(tablet.page.locator(".verdict")).to_have_text("RIGHT, AND FIRST! IS THERE ANOTHER METHOD?")
    room.move_on()
    expect(top).to_contain_text("AmaraSCORE 4")
    room.move_on()
    expect(teacher.page.locator(".banner")).to_contain_text("HAND 2 OF 2")
    expect(teacher.page.locator(".banner")).not_to_contain_text("HAND 1")
