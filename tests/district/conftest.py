import pytest

from tests.support.district import District


@pytest.fixture(scope="package")
def shared_district(tmp_path_factory, engine):
    """Its three servers start together, on an empty database."""
    with District(tmp_path_factory.mktemp("district"), engine=engine) as district:
        yield district


@pytest.fixture
def district(shared_district):
    """A test may leave it in any state."""
    shared_district.mend()
    yield shared_district
    assert "Traceback" not in shared_district.output, shared_district.output
