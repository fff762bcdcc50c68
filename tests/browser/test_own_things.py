"""What is a pupil's own, and the hand that the lobby gives them."""

import re

from playwright.sync_api import expect

from class24.levels.keepsakes import CARD_BACKS
from tests.support.browser import PHONE, PHONE_SIDEWAYS, SMALL, TABLET


def art(name):
    return re.compile(f"/{name}.svg$")


def test_in_the_lobby_a_pupil_chooses_an_animal_and_tries_hands_until_the_game_starts(screen, classroom):
    room = classroom(hands=[[3, 8, 8, 9]], age=7, seconds=None)
    tablet = screen(PHONE).join(room.code, "Amara").shows("Choose your animal")
    tablet.check("own-lobby", TABLET, *SMALL).double_tap(tablet.page.locator(".own-key"))
    tablet.double_tap("Owl").check("own-things", TABLET).press("Done").page.reload()
    expect(tablet.page.locator(".who .animal")).to_have_attribute("src", art("owl"))

    tablet.press("Try a hand").tap_answer().check("warm-up", PHONE_SIDEWAYS, axe=False).double_tap("Answer")
    tablet.shows("You solved it!").check("warm-up-solved", PHONE_SIDEWAYS, axe=False).double_tap("Next one")
    expect(tablet.page.locator(".display.empty")).to_be_visible()
    tablet.tap_card(tablet.cards()[0])
    room.start()
    tablet.shows("Make {target}", target=24)
    expect(tablet.page.locator(".top")).to_contain_text("Score 0Stars 0")
    expect(tablet.page.locator(".display.empty")).to_be_visible()


def test_stars_earn_a_card_back_which_is_celebrated_chosen_and_seen(screen, classroom):
    back, stars = list(CARD_BACKS.items())[1]
    room = classroom("climb", hands=[[3, 8, 8, 9]] * (stars + 1), teams=0, reveal_seconds=0.01)
    tablet = screen(PHONE).join(room.code, "Amara").shows("Try a hand")
    token = tablet.page.evaluate(f"JSON.parse(localStorage['class24:seats:{room.code}'])[0]")
    tablet.go("/healthz")
    robot = room.connect(token)
    room.start()
    answered = None
    for _ in range(stars):
        answered = robot.sees(lambda view, last=answered: view["deal"] != last, phase="playing")["deal"]
        assert robot.answer()["verdict"] == "correct"
    robot.close()

    tablet.go(f"/join/{room.code}")
    expect(tablet.page.locator(".celebration")).to_contain_text("New ")
    tablet.check("celebration", axe=False).press("Menu").page.locator(".own-key").click()
    expect(tablet.page.locator(".badges .earned")).to_have_count(1)
    expect(tablet.page.locator(".choices button:disabled")).to_have_count(len(CARD_BACKS) - 2)
    tablet.press("Waves").check("own-earned", axe=False).press("Done").tap("9−8")
    expect(tablet.page.locator(".card-keys .used .back").first).to_have_attribute("src", art(back))
    tablet.check("own-back", axe=False)
    room.teacher.must("end")
    tablet.shows("New card back: {name}!", name="Waves").shows("New badge:").check("gains", axe=False)
