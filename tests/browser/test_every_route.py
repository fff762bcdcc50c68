"""Every page in the app's own table of routes, under axe-core. A new route is walked without being listed."""

import sys

import pytest
from playwright.sync_api import expect

from class24.runtime.wiring import open_site
from class24.web.site import LANGUAGE_COOKIE, Options
from tests.support.browser import HOST, LAPTOP, LOCALES, THOROUGH
from tests.support.server import KEY, Server
from tests.support.staff import invite, owner
from tests.web.staff.belongings import furnish, route_table

NO_PAGES = ("/api/", "/static/")
QUERIES = {"/teacher/worksheets/sheet": "?source=lesson:1"}
WITH_QUIT = """
from class24.cli.main import main
from class24.runtime.laptop import ThisLaptop
ThisLaptop.can_quit = True  # as if started from its icon
main()"""
FETCH = "path => fetch(path).then((reply) => [reply.status, reply.headers.get('Content-Type')])"
ERRORS = ["/no-such-page", "/teacher/reports/games/987654", "/join/000000", "/teacher?key=wrong"]


@pytest.fixture
def own_server(tmp_path, engine):
    with Server(tmp_path, engine=engine, command=(sys.executable, "-c", WITH_QUIT, "serve")) as server:
        yield server


def paths_of(server, classroom, folder):
    app, school = open_site(Options(KEY), folder, "threading")
    school.database.close()
    things = furnish(owner(server), "Oak")
    unsolved = classroom(pupils=1, on=server, hands=[[3, 8, 8, 9]], seconds=None).start()
    unsolved.move_on()
    things |= {
        "invitation": [invite(server).link.rpartition("/")[2]],
        "join": things["rooms"],
        "pair": things["pairings"],
        "take-home": [unsolved.move_on()["game"]],
        "test": things["tablet-tests"],
    }
    return [
        route.path(things) + QUERIES.get(route.rule, "")
        for route in route_table(app)
        if route.method == "GET" and not route.rule.startswith(NO_PAGES)
    ]


@pytest.mark.long
def test_every_page_has_a_heading_and_nothing_that_axe_finds(screen, classroom, own_server, tmp_path):
    """The languages take turns, unless CLASS24_THOROUGH gives each of them every page."""
    teacher = screen(LAPTOP, on=own_server).sign_in()
    teacher.strict = True
    page, pages = teacher.page, []
    for path in paths_of(own_server, classroom, tmp_path / "routes"):
        status, kind = page.evaluate(FETCH, path)
        if status != 200:
            teacher.problems.append(f"{path} gave {status}. Does it need one of QUERIES?")
        elif kind.startswith("text/html"):
            pages.append(path)
    assert {"/", "/teacher", "/teacher/help", "/teacher/worksheets/deck"} < set(pages)
    pages += ERRORS

    for turn, language in enumerate(LOCALES):
        teacher.language = language
        teacher.context.add_cookies(
            [{"name": LANGUAGE_COOKIE, "value": language, "domain": HOST, "path": "/"}]
        )
        for path in pages if THOROUGH else pages[turn :: len(LOCALES)]:
            teacher.go(path).page.wait_for_load_state("networkidle")
            expect(page.locator("h1").first, f"{path} needs a heading").to_be_attached()
            expect(page.locator("h1").first).not_to_have_text(teacher.words("Connecting…"))
            expect(page.locator("html")).to_have_attribute("lang", language)
            teacher.check("route" + path.replace("/", "-"))
