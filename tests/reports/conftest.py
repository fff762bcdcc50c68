import pytest

from class24.store.database import open_database


@pytest.fixture
def database(tmp_path):
    engine = open_database(tmp_path)
    yield engine
    engine.dispose()
