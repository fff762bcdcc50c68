"""The bar has five places at most, and the first page has a class playing in three presses."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PROJECTOR
from tests.support.server import PatientServer
from tests.support.staff import invite, owner

ROWS = "bar => new Set([...bar.querySelectorAll('nav a')].map((link) => link.offsetTop)).size"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with PatientServer(tmp_path_factory.mktemp("bar")) as server:
        yield server


def press(teacher, control):
    """With no scrolling to it."""
    expect(control).to_be_in_viewport(ratio=1)
    control.click()
    return teacher


@pytest.mark.parametrize("has_classes", [False, True])
def test_a_class_is_playing_in_three_presses(screen, school, classroom, has_classes):
    staff = invite(school)
    ids = [staff.add_class("Amara", name=name)[0] for name in ("3C", "4B", "5A") if has_classes]
    teacher = screen(PROJECTOR, on=school).go(f"/teacher?key={staff.key}")
    press(teacher, teacher.page.locator(".chips label", has_text="4B" if has_classes else "7 or under"))
    room = classroom(on=school, code=press(teacher, teacher.button("Open the room")).room_code())
    pupil = room.seat("Amara")
    press(teacher.shows("Amara"), teacher.button("Start"))
    assert pupil.sees(phase="playing")["deal"]["cards"]
    (opened,) = staff.ask("GET", "/api/rooms")["rooms"]
    age = room.teacher.view["settings"]["age"]
    assert (opened["class_id"], age) == ((ids[1], None) if ids else (None, 7))


def test_each_role_has_its_places_on_one_row_of_a_phone(screen, school):
    class_id, _ = owner(school).add_class("Amara")
    everyones = ["Play", "Teach", "Practice", "Classes"]
    for staff, language, places in (
        (owner(school), "en", [*everyones, "School"]),
        (invite(school, "admin"), "zh-Hant", [*everyones, "School"]),
        (invite(school), "en", everyones),
        (invite(school, "cover", classes=[class_id]), "en", everyones[:2]),
    ):
        phone = screen(PHONE, language, on=school).go(f"/teacher?key={staff.key}")
        bar = phone.page.locator(".desk-bar")
        expect(bar.locator("a:visible:not(.logo)")).to_have_text(list(map(phone.words, places)))
        assert bar.evaluate(ROWS) == 1
        assert bar.bounding_box()["height"] < 2.5 * 48


def test_every_page_is_under_its_place_and_the_menu_folds_away(screen, school):
    class_id, _ = owner(school).add_class("Amara")
    teacher = screen(PHONE, on=school).sign_in()
    for path, current in {
        "tournaments": ["Play"],
        "course/3": ["Teach", "Course"],
        "solver": ["Teach", "Solver"],
        f"reports/classes/{class_id}": ["Classes", "Reports"],
        "school/teachers": ["School", "Teachers"],
        f"classes/{class_id}/homework": ["Practice"],
    }.items():
        marked = teacher.go(f"/teacher/{path}").page.locator(
            ".desk-bar [aria-current], .desk-tabs [aria-current]"
        )
        expect(marked).to_have_text(current)
    help = teacher.shows("Set homework").open_menu().check("bar-menu").page.get_by_role("link", name="Help")
    expect(help).to_have_attribute("href", "/teacher/help#practice-and-homework")
    teacher.page.keyboard.press("Escape")
    expect(help).to_be_hidden()
