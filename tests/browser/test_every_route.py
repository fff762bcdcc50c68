"""Every page in the app's own table of routes, under axe-core. A new route is walked without being listed."""

import sys

import pytest
from playwright.sync_api import expect

from class24.runtime.wiring import open_site
from class24.web.site import Options
from tests.support.browser import LAPTOP, LOCALES, THOROUGH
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
ERRORS = ["/no-such-page", "/teacher/reports/games/987654", "/join/000000", "/teacher?key=wrong"]


@pytest.fixture
def own_server(tmp_path, engine):
    with Server(tmp_path, engine=engine, command=(sys.executable, "-c", WITH_QUIT, "serve")) as server:
        yield server


def pages_of(server, folder):
    app, school = open_site(Options(KEY), folder, "threading")
    school.database.close()
    head = owner(server)
    things = furnish(head, "Oak")
    things |= {
        "invitation": [invite(server).link.rpartition("/")[2]],
        "join": things["rooms"],
        "pair": things["pairings"],
        "test": things["tablet-tests"],
    }
    for route in route_table(app):
        if route.method == "GET" and not route.rule.startswith(NO_PAGES):
            response = head.request("GET", path := route.path(things) + QUERIES.get(route.rule, ""))
            assert response.ok, f"{route} gave {response.status_code}. Does it need one of QUERIES?"
            if response.headers["Content-Type"].startswith("text/html"):
                yield path


@pytest.mark.long
def test_every_page_has_a_heading_and_nothing_that_axe_finds(screen, own_server, tmp_path):
    """The languages take turns, unless CLASS24_THOROUGH gives each of them every page."""
    paths = [*pages_of(own_server, tmp_path / "routes"), *ERRORS]
    assert {"/", "/teacher", "/teacher/help", "/teacher/worksheets/deck"} < set(paths)
    for turn, language in enumerate(LOCALES):
        teacher = screen(LAPTOP, language, on=own_server).sign_in()
        for path in paths if THOROUGH else paths[turn :: len(LOCALES)]:
            page = teacher.go(path).page
            page.wait_for_load_state("networkidle")
            expect(page.locator("h1").first, f"{path} needs a heading").to_be_attached()
            expect(page.locator("h1").first).not_to_have_text(teacher.words("Connecting…"))
            teacher.check("route" + path.replace("/", "-"))
        teacher.page.close()
