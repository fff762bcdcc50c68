import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Screen, give_up, launch
from tests.support.server import PatientServer


@pytest.fixture(scope="session")
def server(tmp_path_factory, engine):
    with PatientServer(tmp_path_factory.mktemp("server"), engine=engine) as shared:
        yield shared
    assert "Traceback" not in shared.output, shared.output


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
