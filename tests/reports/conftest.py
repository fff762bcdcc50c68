from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from class24.services.school import OWNER, Desk
from class24.store.database import open_database


@pytest.fixture
def database(place):
    database = open_database(place)
    yield database
    database.close()


@pytest.fixture
def desk(database):
    """With no live rooms, so there is nobody to give way to."""
    return Desk(database, Mock(), SimpleNamespace(aside=lambda work, *given: work(*given), paced=iter), OWNER)
