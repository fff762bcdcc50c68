from uuid import uuid4

import pytest

from class24.store.database import open_database
from tests.support.server import Server


class Desk:
    """The teacher's side of a real server, and its database."""

    def __init__(self, server):
        self.server, self.database = server, open_database(server.place)

    def ask(self, method, path, json=None, **options):
        response = self.server.teacher(method, path, json, **options)
        assert response.ok, response.text
        return response.json() if "json" in response.headers["Content-Type"] else response

    def refused(self, method, path, json=None, **options):
        response = self.server.teacher(method, path, json, **options)
        assert 400 <= response.status_code < 500, response.text
        return response.json()["error"]

    def add_class(self, *names, teams=()):
        """Its id, and its pupils' by name."""
        pupils = [
            {"name": name, "team": teams[n % len(teams)] if teams else None} for n, name in enumerate(names)
        ]
        added = self.ask("POST", "/api/classes", {"name": uuid4().hex, "pupils": pupils})
        return added["id"], {pupil["shown"]: pupil["id"] for pupil in added["pupils"]}

    def pupils(self, class_id, field="shown"):
        return [pupil[field] for pupil in self.ask("GET", f"/api/classes/{class_id}")["pupils"]]

    def open_room(self, class_id, format="race", **settings):
        return self.ask("POST", "/api/rooms", {"format": format, "class": class_id, "settings": settings})[
            "code"
        ]


@pytest.fixture(scope="session")
def desk(tmp_path_factory, engine):
    with Server(tmp_path_factory.mktemp("desk"), engine=engine) as server:
        server.is_shared = True
        yield (opened := Desk(server))
        opened.database.close()
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def class_room(desk, classroom):
    """A live room for a class, in which these of its pupils have tapped their names."""

    def open_for(class_id, pupils, format="race", **settings):
        room = classroom(on=desk.server, code=desk.open_room(class_id, format, **settings))
        for name, pupil in pupils.items():
            room.seat(name, pupil=pupil)
        return room

    return open_for
