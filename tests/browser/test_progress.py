"""A teacher follows a term of Climbs: the reports, a pupil's support and practice, and what goes home."""

import pytest
from playwright.sync_api import expect

from class24.store.database import open_database
from tests.reports.term import term
from tests.support.browser import EITHER_LANGUAGE, LAPTOP, PHONE
from tests.support.lessons import add_class
from tests.support.paper import printed_pages
from tests.support.server import Server

LONG = "Alexandria Wilhelmina Featherstonehaugh-Cholmondeley de la Fontaine y Montenegro"
OVERFULL = (
    "[...document.querySelectorAll('.paper')].filter((page) => page.scrollHeight > page.clientHeight).length"
)


@pytest.fixture(scope="module")
def robins(tmp_path_factory, engine):
    """Ada gets much faster, and Dev has not played."""
    server = Server(tmp_path_factory.mktemp("term"), engine=engine)
    database = open_database(server.data)
    class_id, _ = add_class(database, "Robins", ["Ada", "王小明", LONG, "Dev"])
    term(database, class_id, lambda far: {"Ada": 90 - 65 * far, "王小明": 150, LONG: 15}, 12)
    database.close()
    with server:
        yield server


@pytest.mark.parametrize("language", EITHER_LANGUAGE)
def test_from_the_class_report_to_a_pupils_support_practice_and_paper(screen, robins, language):
    teacher = screen(LAPTOP, language, on=robins).sign_in().go("/teacher/reports/games/12")
    page = teacher.shows("Certificates").check("climb-report", axe=False).page
    page.get_by_role("link", name="Robins").click()
    expect(page.locator(".grown b")).to_contain_text(["Ada"])
    expect(page.locator(".class-levels table")).to_be_hidden()
    teacher.check("class-levels", PHONE).follow("Ada").shows("Level over time").check("pupil-level", PHONE)

    teacher.press("Support").field("Plain numerals").check()
    teacher.check("support", axe=False)
    with page.expect_navigation():
        teacher.press("Save")
    teacher.follow("Set practice for this pupil")
    expect(page.locator(".chosen-pupils [aria-pressed=true]")).to_have_text("Ada")
    teacher.press("Make the link and QR code").page.wait_for_url("**/practice/*")
    teacher.shows("Only for {name}", name="Ada")

    teacher.go("/teacher/classes/1").field("The pupils’ age").select_option("7")
    teacher.check("class-age", axe=False).follow("Report").follow("Pages for parents").shows("Print")
    expect(page.locator(".letter header").first).to_have_css("filter", "blur(9px)")
    assert (printed_pages(teacher, f"parents-{language}"), page.evaluate(OVERFULL)) == (4, 0)
    teacher.follow("Report").follow("Named worksheets").shows("Print")
    expect(page.locator(".named:has(.plain) h2")).to_have_text(["Ada"])
    assert (printed_pages(teacher, f"named-{language}"), page.evaluate(OVERFULL)) == (5, 0)
