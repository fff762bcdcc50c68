import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, SMALL, TABLET, WIDE_PROJECTOR, Projectors
from tests.support.names import CLASSES


@pytest.mark.long
def test_a_teacher_and_three_tablets_play_a_whole_deck_by_tapping(screen, own_server):
    teacher = screen(PROJECTOR, on=own_server).sign_in().shows("Open the room")
    teacher.check("home", LAPTOP, PHONE).press("Open the room").shows("Scan to join")
    code = teacher.room_code()
    expect(teacher.page.locator(".qr")).to_have_attribute("alt", re.compile(f"/join/{code}$"))

    tablets = [screen(TABLET, language, on=own_server) for language in ("en", "zh-Hans", "zh-Hant")]
    tablets[0].go(f"/join/{code}").shows("What is your name?").check("join", PHONE)
    for tablet, name in zip(tablets, ("Amara", "王小明", "<b>Zoë</b>"), strict=True):
        tablet.join(code, name).shows("You’re in!")
        expect(teacher.page.locator(".groups")).to_contain_text(name)
    tablets[0].check("tablet-lobby", *SMALL)
    teacher.check("lobby", WIDE_PROJECTOR).space()

    for number in range(1, 14):
        teacher.shows("Hand {hand} of {of}", hand=number, of=13)
        winner = tablets[number % 3]
        answer = winner.answer()
        if number == 2:
            teacher.press("Show the answer").shows("A tough one! It goes on the take-home list.")
        else:
            winner.tap(answer)
            if number == 3:
                winner.check("tablet-answering", *SMALL)
            winner.press("Answer").shows("Right, and first! Is there another method?")
            teacher.shows("Solved by {n} of {total}", n=1, total=3)
            if number == 3:
                teacher.check("hand", WIDE_PROJECTOR)
                for other in (tablet for tablet in tablets if tablet is not winner):
                    other.tap(answer).press("Answer")
            else:
                teacher.space()
            expect(teacher.page.locator(".sum")).to_have_text(f"{answer} = 24")
        for tablet in tablets:
            expect(tablet.page.locator(".revealed")).to_be_visible()
        if number == 3:
            teacher.check("reveal", WIDE_PROJECTOR)
            winner.check("tablet-reveal", *SMALL)
        teacher.space()

    teacher.shows("The winners").shows("Take-home list").check("podium", WIDE_PROJECTOR)
    tablets[1].shows("Well played!").check("tablet-finished", *SMALL)
    players = own_server.restart().results(code)["players"]
    assert [(p["name"], p["score"], p["stars"]) for p in players] == [
        ("Amara", 16, 4),
        ("王小明", 20, 6),
        ("<b>Zoë</b>", 12, 4),
    ]


@pytest.mark.long
def test_the_fullest_reveal_and_take_home_list_fit_the_projector(screen, classroom):
    widest = [[10, 10, 10, 6], *([10, 10, n, n + 4] for n in range(1, 10))]
    room = classroom(teams=8, hands=[[1, 5, 7, 12], [3, 3, 8, 8], *widest], seconds=None)
    for name in CLASSES["en"][24:26]:
        room.seat(name)
    projectors = Projectors(screen, room.code)
    room.start()
    for pupil, name in zip(room.pupils, CLASSES["en"][24:], strict=False):
        pupil.answer()
        room.move_on()
        projectors.show("{name} wins it!", f"fullest-reveal-{pupil.id}", name=name)
        room.move_on()
    while room.teacher.view["phase"] != "finished":
        room.move_on()
    projectors.show("…and {n} more", "fullest-finale", n=2)
