"""A head reads the school's year, exports a pupil, and goes back to a backup."""

import pytest
from playwright.sync_api import expect

from class24.store.database import open_database
from tests.reports.term import term
from tests.support.browser import LAPTOP, PHONE
from tests.support.lessons import add_class
from tests.support.paper import printed_pages
from tests.support.server import Server
from tests.support.staff import owner

NAMES = ["Ada", "王小明", "Cy", "Dev", "Eve"]


@pytest.fixture(scope="module")
def school(tmp_path_factory, engine):
    """The Wrens get much faster, the Robins have only begun, and ten more classes have not played."""
    server = Server(tmp_path_factory.mktemp("school"), engine=engine)
    database = open_database(server.data)
    wrens, robins = (add_class(database, name, [*NAMES, "Flo"])[0] for name in ("Wrens", "Robins"))
    term(database, wrens, lambda far: dict.fromkeys(NAMES, 90 - 75 * far), 10)
    term(database, robins, lambda _: dict.fromkeys(NAMES, 35), 1)
    for number in range(10):
        add_class(database, f"Year 3, room {number}", ["Gus"])
    database.close()
    with server:
        yield server


@pytest.mark.parametrize("language", ["en", pytest.param("zh-Hans", marks=pytest.mark.long)])
def test_the_heads_page_a_pupils_export_and_going_back(screen, school, language, tmp_path):
    head = screen(LAPTOP, language, on=school).sign_in().follow("School").shows("The school this year")
    page = head.shows("From {n} of {of} pupils", n=5, of=6).check("school", PHONE).page
    expect(page.locator("tbody tr").first).to_contain_text(head.words("Too early to tell"))
    assert printed_pages(head, f"school-{language}") == 1

    with page.expect_download() as download:
        head.go("/teacher/reports/pupils/1").follow("Export all their data")
    download.value.save_as(tmp_path / "ada.html")
    page.goto((tmp_path / "ada.html").as_uri())
    head.shows("What Class24 holds about {name}", name="Ada").check("pupil-file", PHONE, axe=False)

    head.go("/teacher/school").follow("Backups").press("Take a backup now")
    newest = page.locator(".rows li", has_text=head.words("Taken by hand")).first
    expect(newest).to_be_visible()
    head.press("Replace them with a fresh one").check("replacing", axe=False)
    with page.expect_response(lambda reply: reply.request.method == "POST") as replaced:
        head.press("Replace them with a fresh one")
    expect(newest.get_by_role("link")).to_have_attribute(
        "href", f"/api/backups/{replaced.value.json()['name']}"
    )
    expect(page.locator(".rows li", has_text=head.words("Taken by hand"))).to_have_count(1)
    mistake, _ = owner(school).add_class()
    newest.get_by_role("button", name=head.words("Go back to this")).click()
    head.check("going-back", axe=False).press("Go back at the next start").shows("Do not go back")
    head.check("backups", PHONE)
    if language == "en":
        school.restart()
        head.go("/teacher/school/backups").shows("Before going back")
        expect(page.locator(".going-back")).to_contain_text("Class24 has gone back")
    else:
        head.press("Do not go back")
        expect(page.locator("section.going-back")).to_be_hidden()
    assert school.teacher("GET", f"/api/classes/{mistake}").ok == (language != "en")
