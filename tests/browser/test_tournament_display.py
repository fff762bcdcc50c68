"""The display at its fullest and its emptiest: the real page, given standings too large to play here."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, WIDE_PROJECTOR
from tests.support.staff import invite
from tests.support.tournaments import Cup

NAMES = ["Maximiliana Featherstonehaugh", "欧阳晓月", "Amara", "Oluwaseun A.", "Ben"]
CLASSES = ["Year 4 Kingfishers (Mrs Abernathy-Okoro)", "五年级二班", "5B", "Year 6 Oak"]
ANIMALS = ["panda", "otter", "tiger", "koala", "fox", "owl", "whale"]

# Rows that their box cuts off, and the smallest name, in pixels of a screen 768 high.
MEASURE = """() => ({
  cut: [...document.querySelectorAll(".fit, .fit-cell")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent.slice(0, 40)),
  least: Math.min(...[...document.querySelectorAll(".league bdi, .nameplate > bdi")]
    .map((name) => parseFloat(getComputedStyle(name).fontSize) * 768 / innerHeight)),
})"""


def group(number, classes, tables, leaders=0):
    names = zip(range(1, 40), cycle(NAMES), cycle(CLASSES), cycle(ANIMALS))
    pupils = [{"id": n, "name": name, "class_name": of, "animal": animal} for n, name, of, animal in names]
    seated = [
        {"number": n + 1, "pupils": pupils[4 * n : 4 * n + 4], "winner": 4 * n + 1} for n in range(tables)
    ]
    final = [{"number": 1, "pupils": pupils[: 4 * tables : 4], "winner": 1}] if tables else []
    league = zip(range(1, classes + 1), cycle(CLASSES))
    return {
        "id": number,
        "name": f"Years {number} and {number + 1}, with the nursery",
        "league": [{"id": n, "name": name, "average": 25.25 - n, "place": n} for n, name in league],
        "leaders": [{**pupil, "points": 40 - n, "place": n + 1} for n, pupil in enumerate(pupils[:leaders])],
        "semi": {"state": "finished", "tables": seated},
        "final": {"state": "finished", "tables": final},
        "champion": pupils[0] if tables else None,
    }


@pytest.mark.long
def test_the_display_holds_two_classes_or_twenty_four_and_each_age_group_has_its_turn(screen, server):
    groups = [
        group(1, 24, 8),
        group(2, 12, 4),
        group(3, 2, 2),
        group(4, 24, 0, 10),
        group(5, 2, 0),
        group(6, 20, 6),
    ]
    shown = {"name": "The Saint Bartholomew’s Primary School Spring Cup of 2027", "groups": groups}
    staff = invite(server)
    with Cup(staff, [staff.add_class("Ann")[0]]) as cup:
        hall = screen(PROJECTOR).go(f"/teacher?key={staff.key}")
        hall.page.route("**/api/tournaments/*/display", lambda route: route.fulfill(json=shown))
        hall.go(f"/teacher/tournaments/{cup.id}/display").press("Stay on this group")
        for each in groups:
            expect(hall.page.locator("h1")).to_contain_text(each["name"])
            expect(hall.page.locator(".league li")).to_have_count(len(each["league"]))
            for size in (WIDE_PROJECTOR, PROJECTOR):
                hall.resize(size)
                found = hall.page.evaluate(MEASURE)
                if found["cut"] or found["least"] < 12:
                    hall.problems.append(f"{each['name']} at {size}: {found}")
            hall.check(f"display-{each['id']}", WIDE_PROJECTOR, axe=each["id"] == 1).page.keyboard.press(
                "Space"
            )
