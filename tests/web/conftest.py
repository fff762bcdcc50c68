import pytest

from class24.store.database import open_database
from class24.web.app import create_app
from class24.web.site import Options
from tests.support.server import KEY


@pytest.fixture
def app(tmp_path):
    """In this process, for its routes, and for requests that seem to come from other addresses."""
    database = open_database(tmp_path)
    yield create_app(Options(KEY), database, "threading")
    database.dispose()
