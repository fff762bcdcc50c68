import pytest

from class24.runtime.wiring import open_site
from class24.web.site import Options
from tests.support.server import KEY


@pytest.fixture
def app(place):
    """In this process, for its routes, and for requests that seem to come from other addresses."""
    app, school = open_site(Options(KEY), place, "threading")
    yield app
    school.database.close()
