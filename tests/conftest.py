import gc
import os
import shutil

import pytest
from hypothesis import settings

from class24.store.database import open_database
from tests.support.postgres import Cluster, need_postgres
from tests.support.server import Server
from tests.support.sockets import Classroom

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of some hundred servers would compile the source


def pytest_addoption(parser):
    parser.addoption("--engine", default="eventlet", help="The engine of the servers that tests start.")
    parser.addoption("--store", default="sqlite", choices=("sqlite", "postgresql"), help="And their store.")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("long") and not config.getoption("-m"):
            item.add_marker(pytest.mark.skip(f"{item.name} is long: `pytest -m long` runs it"))
        if (only := item.get_closest_marker("sqlite_only")) and config.getoption("--store") != "sqlite":
            item.add_marker(pytest.mark.skip(f"only on SQLite: {only.args[0]}"))


def pytest_collection_finish():
    """Or the collector would read every module again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres():
    need_postgres()
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session", autouse=True)
def store(request):
    chosen = request.config.getoption("--store")
    if chosen == "postgresql":
        Server.new_database = request.getfixturevalue("postgres").new_database
    return chosen


@pytest.fixture(scope="session")
def new_place(store, tmp_path_factory):
    """Makes somewhere for `open_database` in the chosen store, migrated already to save the time."""
    if store == "postgresql":
        return Server.new_database
    open_database(migrated := tmp_path_factory.mktemp("migrated")).close()
    return lambda: shutil.copytree(migrated, tmp_path_factory.mktemp("place"), dirs_exist_ok=True)


@pytest.fixture
def place(new_place):
    return new_place()


@pytest.fixture(scope="session")
def engine(request):
    return request.config.getoption("--engine")


@pytest.fixture(scope="session")
def server(tmp_path_factory, engine):
    """Shared by the tests that only add rooms to it."""
    with Server(tmp_path_factory.mktemp("server"), engine=engine) as shared:
        shared.is_shared = True
        yield shared
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def own_server(tmp_path, engine):
    """For a test that kills it, or needs it empty."""
    with Server(tmp_path, engine=engine) as own:
        yield own


@pytest.fixture
def classroom(request):
    """Opens a room, or enters the one with `code`, and seats some pupils."""
    opened = []

    def open_classroom(format="race", pupils=0, on=None, code=None, **settings):
        on = on or request.getfixturevalue("server")
        opened.append(room := Classroom(on, code or on.open_room(format, **settings)))
        for number in range(pupils):
            room.seat(f"Pupil {number + 1}")
        return room

    yield open_classroom
    for room in opened:
        room.close()
        # A game that ran on would keep its hand in play, and later tests would get no hint for it.
        if getattr(room.server, "is_shared", False):
            room.server.teacher("DELETE", f"/api/rooms/{room.code}")
