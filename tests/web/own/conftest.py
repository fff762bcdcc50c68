"""The whole site in this process, so that a test can hold its clock and choose a request's address."""

from datetime import timedelta
from itertools import count
from uuid import uuid4

import pytest
from sqlalchemy import select

from class24 import solve
from class24.runtime.wiring import open_site
from class24.store.database import utc_now
from class24.web.site import Options
from tests.support.server import KEY

_addresses = count(1)


class Browser:
    """With cookies and an address of its own."""

    def __init__(self, app, address=None, **headers):
        self.client, self.headers, number = app.test_client(), headers, next(_addresses)
        self.address = self.client.environ_base["REMOTE_ADDR"] = (
            address or f"127.1.{number >> 8}.{number & 255}"
        )

    def request(self, method, path, json=None):
        return self.client.open(path, method=method, json=json, headers=self.headers)

    def ask(self, method, path, json=None):
        response = self.request(method, path, json)
        assert response.status_code < 300, response.text
        return response.json if response.is_json else response.text

    def refused(self, method, path, json=None):
        response = self.request(method, path, json)
        assert 400 <= response.status_code < 500, response.text
        return response.json["error"]

    def next_hand(self, pupil, code=None):
        return self.ask("POST", "/api/practice/levelled", {"pupil": pupil, "code": code})

    def solve(self, task):
        values, rules = [card["value"] for card in task["cards"]], task["rules"]
        right = str(solve(values, target=rules["target"], signs=rules["signs"])[0])
        reply = self.ask("POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": right})
        assert reply["verdict"] == "correct"


class School:
    def __init__(self, app, database):
        self.app, self.database = app, database
        self.teacher = Browser(app, Authorization=f"Bearer {KEY}")

    def add_class(self, *names):
        """Its id, and each pupil's card by their name."""
        body = {"name": uuid4().hex, "pupils": [{"name": name} for name in names]}
        class_id = self.teacher.ask("POST", "/api/classes", body)["id"]
        return class_id, {
            p["name"]: p for p in self.teacher.ask("POST", f"/api/classes/{class_id}/cards")["pupils"]
        }

    def browser(self, card=None, address=None):
        browser = Browser(self.app, address)
        if card:
            browser.ask("POST", "/api/own", {"code": card["code"]})
        return browser

    def assign(self, source, class_id, **more):
        return self.teacher.ask("POST", "/api/assignments", {"source": source, "class": class_id, **more})[
            "code"
        ]

    def change(self, statement):
        with self.database.writing() as db:
            db.execute(statement)

    def rows(self, table, **where):
        with self.database.reading() as db:
            return db.execute(select(table).filter_by(**where)).all()


@pytest.fixture(scope="session")
def school(new_place):
    app, opened = open_site(Options(KEY), new_place(), "threading")
    yield School(app, opened.database)
    opened.rooms.close()
    opened.database.close()


@pytest.fixture
def later(monkeypatch):
    """Puts a module's clock forward."""

    def move(module, **span):
        monkeypatch.setattr(f"class24.{module}.utc_now", lambda: utc_now() + timedelta(**span))

    return move
