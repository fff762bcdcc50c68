import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Screen, give_up, launch
from tests.support.server import PatientServer
from tests.support.staff import owner


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, engine):
    with PatientServer(tmp_path_factory.mktemp("server"), engine=engine) as shared:
        yield shared
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def server(shared_server):
    """A room left open would go on dealing, and practice gives no help with a hand that is in play."""
    yield shared_server
    for room in owner(shared_server).ask("GET", "/api/rooms")["rooms"]:
        shared_server.teacher("DELETE", f"/api/rooms/{room['code']}")


@pytest.fixture
def own_server(tmp_path, engine):
    with PatientServer(tmp_path, engine=engine) as own:
        yield own


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = launch(playwright)
        if found is None:
            give_up("NO BROWSER TESTS RAN: install Chromium or Chrome, or name one in CLASS24_BROWSER.")
        yield found
        found.close()


@pytest.fixture
def screen(browser, request):
    """Opens devices. A script error on any, or a finding of `check`, fails the test."""
    opened = []

    def open_screen(size, language="en", on=None, **options):
        opened.append(Screen(browser, on or request.getfixturevalue("server"), size, language, **options))
        return opened[-1]

    yield open_screen
    for each in opened:
        each.context.close()
    assert not (problems := [problem for each in opened for problem in each.problems]), "\n".join(problems)
