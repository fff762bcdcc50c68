import pytest
from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import LOCALES, SMALL, TABLET, Projectors
from tests.support.sockets import right_answer

RICHEST = [1, 5, 7, 12]


@pytest.mark.long
def test_girls_and_boys_hunt_for_every_method(screen, classroom):
    room = classroom("methods", teams=["Girls", "Boys"], hands=[[3, 8, 8, 9], RICHEST], seconds=600)
    amara, ming, wen = [
        screen(TABLET, language).join(room.code, name)
        for language, name in zip(LOCALES, ("Amara", "王小明", "陳大文"), strict=True)
    ]
    ben = room.seat("Ben")
    projectors = Projectors(screen, room.code)
    projectors.show("Scan to join").space()

    answer = amara.solve()
    amara.shows("A new method! One point.").check("tablet-methods", *SMALL)
    wen.solve()
    wen.shows("Right, but {name} has that method: {answer}", name="Amara", answer=answer)
    wen.check("tablet-methods", *SMALL, axe=False)
    for which in (0, 1):
        ming.solve(which)
        expect(ming.page.locator(".offers li")).to_have_count(which + 2)
    ming.shows("Found {n} of {total}", n=2, total=3).check("tablet-methods", *SMALL, axe=False)
    projectors.show("Methods to find: {n}", "methods", n=3).space()

    teacher = projectors.show("Methods found: {n} of {total}", "methods-reveal", n=2, total=3)
    expect(teacher.page.locator(".finders")).to_have_text(["Amara王小明", "王小明", "Nobody found this one"])
    amara.shows("Methods found: {n} of {total}", n=2, total=3).check("tablet-methods-reveal", *SMALL)
    teacher.space()

    deal = ben.sees(lambda view: view["deal"]["id"] == 2)["deal"]
    for which in range(5):
        ben.answer(right_answer(deal, which))
    teacher.shows("Hand {hand} of {of}", hand=2, of=2).space()
    projectors.show("Methods found: {n} of {total}", "methods-many", n=5, total=len(solve(RICHEST))).space()
    projectors.show("The winners", "methods-podium")
    expect(teacher.page.locator(".step-1")).to_contain_text("Boys")
    assert [team["score"] for team in room.results()["teams"]] == [1, 7]
