import sys

import pytest

from tests.faults import faulty_server
from tests.support.server import Server


@pytest.fixture(scope="module")
def faulty(tmp_path_factory, engine):
    command = sys.executable, faulty_server.__file__, "serve"
    with Server(tmp_path_factory.mktemp("faulty"), engine=engine, command=command) as server:
        yield server
