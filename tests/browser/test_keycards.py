"""Cards and homework, from the printer to a shared tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, SMALL, TABLET
from tests.support.paper import printed_pages
from tests.support.staff import owner

NAMES = ["Ann", "Bo", "王小明", "Maximiliana Wolfeschlegelstein-Featherstonehaugh", *"CDEFG"]


def class_with_cards(server):
    class_id, _ = owner(server).add_class(*NAMES)
    cards = owner(server).ask("POST", f"/api/classes/{class_id}/cards")["pupils"]
    return class_id, {card["name"]: card for card in cards}


def tap_code(tablet, code):
    for key in code:
        tablet.page.locator(".code-keys").get_by_role("button", name=key, exact=True).click()
    return tablet


def type_code(tablet, code):
    """A tap first, by which time the page is listening to the keyboard."""
    tap_code(tablet.shows("Type your sign-in code"), code[0]).page.keyboard.type(code[1:].lower())


def solve_and_go_on(tablet):
    tablet.tap_answer()
    return tablet.press("Answer").press("Next one")


@pytest.mark.long
def test_homework_is_set_done_with_a_card_and_seen_and_the_tablet_signs_itself_out(server, screen):
    class_id, cards = class_with_cards(server)
    teacher = screen(LAPTOP).sign_in().go(f"/teacher/classes/{class_id}")
    teacher.follow("Print the sign-in cards").page.locator("#unveil").check()
    teacher.check("keycards-printed")
    assert printed_pages(teacher, "keycards") == 2
    teacher.follow("Class list").follow("Practice and homework").page.locator(".devices label").last.click()
    teacher.shows("Pupils cannot reach this server from home")
    teacher.field("What to practise").select_option("at-level:5")
    teacher.field("Who is it for?").select_option(label="Chosen pupils")
    teacher.press("Ann").press("Bo").check("homework-form", PHONE)
    teacher.double_tap("Set homework")
    teacher.shows("Finished: {finished} of {pupils}", finished=0, pupils=2)
    expect(teacher.page.locator(".homework-set")).to_have_count(1)

    tablet, code = screen(TABLET), cards["Ann"]["code"]
    tablet.page.clock.install()
    tablet.go("/").page.get_by_role("textbox").fill("4X2M")
    tablet.shows("Is that the code on your sign-in card? Press “I have a sign-in card”.").check(
        "card-at-first", axe=False
    )
    tablet.follow("I have a sign-in card")
    tap_code(tablet, code[:7] + ("3" if code[7] == "2" else "2"))
    tablet.shows("That sign-in card does not work. Check it, or ask your teacher.").check(
        "keycard-keys", *SMALL
    )
    tap_code(tablet.press("Undo"), code[7]).page.locator(".set-work").click()
    solve_and_go_on(tablet).shows("2 of 5")
    hand = tablet.cards()
    tablet.tap_card(hand[0])
    tablet.page.clock.fast_forward("09:00")
    tablet.page.reload()
    assert tablet.shows("2 of 5").page.locator(".dialog").count() == 0
    tablet.check("levelled", *SMALL)
    tablet.page.clock.fast_forward("10:10")
    tablet.shows("Is this still {name}?", name="Ann").check("still-you", axe=False)
    tablet.page.clock.fast_forward("01:00")
    tablet.shows("Type your sign-in code").page.reload()

    type_code(tablet, code)
    tablet.page.locator(".set-work").click()
    expect(tablet.page.locator(".card-keys button:disabled, .card-keys .chosen")).to_have_count(1)
    tablet.press("Start again")
    assert tablet.cards() == hand
    for number in range(2, 6):
        solve_and_go_on(tablet.shows(f"{number} of 5"))
    tablet.shows("All done. Well played!").check("levelled-done", axe=False)
    tablet.press("Done").shows("5 of 5")
    teacher.shows("Finished: {finished} of {pupils}", finished=1, pupils=2).check("homework-set", axe=False)
    teacher.field("Change the date").fill("2099-03-09")
    teacher.press("Save").shows("Monday, Mar 9")
    teacher.follow("Link and results").shows("5/5").go(f"/teacher/classes/{class_id}/homework")
    teacher.field("What to practise").select_option("lesson:1")
    teacher.press("Set homework").follow("Worksheet").shows("Lesson 1").check("homework-paper", axe=False)

    teacher.go(f"/teacher/classes/{class_id}").press("One pupil’s sign-in card")
    teacher.page.get_by_role("button", name="Lost: replace it").first.click()
    teacher.press("Replace it").page.wait_for_url(re.compile("/card"))
    tablet.shows("Type your sign-in code")


@pytest.mark.long
def test_a_class_that_requires_cards_scans_joins_shares_and_forgets(server, screen, classroom):
    class_id, cards = class_with_cards(server)
    desk, teacher = owner(server), screen(LAPTOP, "zh-Hans").sign_in().go(f"/teacher/classes/{class_id}")
    teacher.field("Require sign-in cards in this class").check()
    teacher.shows(
        "No code shows this class’s names. "
        "A pupil who forgot their sign-in card types their name, and you let them in."
    )
    teacher.check("class-with-keycards", axe=False)
    work = desk.ask(
        "POST", "/api/assignments", {"source": "lesson:4", "class": class_id, "due": "2099-03-09"}
    )

    tablet, asked = screen(TABLET, "zh-Hans"), []
    tablet.page.on("request", lambda request: asked.append(f"{request.url} {request.headers.get('referer')}"))
    tablet.go(cards["王小明"]["path"]).shows("Practise at my level")
    expect(tablet.page.locator(".set-work b")).to_have_text(tablet.words("Homework"))
    secret = cards["王小明"]["path"].partition("=")[2]
    assert not [each for each in (*asked, tablet.page.url) if secret in each]
    room = classroom(code=desk.open_room("race", class_id))
    tablet.shows("Join my class’s game").check("own-page", *SMALL)
    tablet.press("Join my class’s game")
    expect(tablet.page.locator(".who")).to_contain_text("王小明")

    tablet.go(cards["Ann"]["path"]).press("Join my class’s game").press("{names} and me", names="王小明")
    tablet.press("Add a pupil to this tablet").shows("Type your sign-in code").check(
        "keycard-beside", axe=False
    )
    type_code(tablet, cards["Bo"]["code"])
    expect(tablet.page.locator(".who .name-tag")).to_have_count(3)

    other = screen(PHONE).go(f"/join/{room.code}").shows("Type your sign-in code")
    other.check("keycard-join", axe=False)
    other.press("No sign-in card").page.get_by_role("textbox").fill("C")
    other.press("Join").shows("Waiting for the teacher to let you in…")
    room.teacher.must("approve", seat=room.teacher.sees(lambda view: view["waiting"])["waiting"][0]["seat"])
    expect(other.page.locator(".who")).to_contain_text("C")

    type_code(other.go(f"/practice/{work['code']}"), cards["D"]["code"])
    other.shows("Start").press("Back").press("Sign out").shows("Type your sign-in code")
    other.page.reload()
    other.shows("Type your sign-in code")
