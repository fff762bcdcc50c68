import pytest

from tests.support.crowd import join_together
from tests.support.server import Server


@pytest.mark.long
def test_three_hundred_join_together_under_the_cap_that_eventlet_has_on_windows(tmp_path, engine):
    with Server(tmp_path, "--max-connections", "490", engine=engine) as server:
        assert len(join_together(server, server.open_room(), 300)) == 300
    assert "Traceback" not in server.output
