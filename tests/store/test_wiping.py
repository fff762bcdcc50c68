"""What was deleted leaves the files, however the tables were churned, and nothing else changes."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from class24.store.database import open_database
from class24.store.sqlite import FILE_NAME, wiping
from class24.text import Refusal

pytestmark = pytest.mark.sqlite_only("it is about its file")

# Each kind of tree: rows by number, an index of text, and rows by a key that comes in no order.
TABLES = (
    "CREATE TABLE numbered (key INTEGER PRIMARY KEY, words TEXT)",
    "CREATE INDEX by_words ON numbered (words)",
    "CREATE TABLE keyed (key INTEGER PRIMARY KEY, words TEXT) WITHOUT ROWID",
)
WORD = re.compile(rb"Name\d{6}")


class Churned:
    def __init__(self, folder, seed):
        self.folder, self.random, self.database = folder, Random(seed), open_database(folder)
        self.rows, self.written = {}, 0
        with self.database.writing() as db:
            for statement in TABLES:
                db.exec_driver_sql(statement)

    def churn(self, steps):
        """Adds, rewrites and deletes rows, a few of them longer than a page."""
        with self.database.writing() as db:
            for _ in range(steps):
                key, self.written = self.random.randrange(1500), self.written + 1
                self.rows[key] = f"Name{self.written:06} " * self.random.choice([1, 1, 2, 5, 9] * 20 + [500])
                if self.random.random() < 0.3:
                    del self.rows[key]
                for table in ("numbered", "keyed"):
                    if key in self.rows:
                        upsert = "VALUES (?, ?) ON CONFLICT DO UPDATE SET words = excluded.words"
                        db.exec_driver_sql(f"INSERT INTO {table} {upsert}", (key, self.rows[key]))
                    else:
                        db.exec_driver_sql(f"DELETE FROM {table} WHERE key = ?", (key,))

    def live(self):
        return {words.split()[0].encode() for words in self.rows.values()}

    def on_disk(self):
        return {
            word for file in self.folder.glob(f"{FILE_NAME}*") for word in WORD.findall(file.read_bytes())
        }

    def wipe(self, but_for=()):
        self.database.store.wipe(self.database.no_writing, but_for)

    def check_whole(self):
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for table in ("numbered", "keyed"):
                assert dict(db.execute(f"SELECT * FROM {table}")) == self.rows


@pytest.fixture
def churned(tmp_path, request):
    made = Churned(tmp_path, getattr(request, "param", 0))
    with closing(made.database):
        made.churn(2500)
        yield made


def test_secure_delete_and_a_checkpoint_alone_leave_traces(churned):
    churned.wipe(but_for=("numbered", "keyed"))
    assert churned.on_disk() - churned.live()


@pytest.mark.parametrize("churned", range(5), indirect=True)
def test_a_wipe_leaves_the_live_rows_and_nothing_else(churned):
    for _ in range(3):
        churned.wipe()
        assert churned.on_disk() - churned.live() == set()
        churned.check_whole()
        churned.churn(400)


@pytest.mark.parametrize("auto_vacuum", [False, True])
@pytest.mark.parametrize("churned", range(5, 8), indirect=True)
def test_writing_during_and_after_a_wipe_brings_no_trace_back(churned, monkeypatch, auto_vacuum):
    if auto_vacuum:
        with closing(sqlite3.connect(churned.folder / FILE_NAME)) as db:
            db.executescript("PRAGMA auto_vacuum=FULL; VACUUM")
        churned.churn(1500)
    tidy, writes = wiping._Pages.tidy_trees, [300]

    def overtaken(pages, roots):
        if writes:
            churned.churn(writes.pop())
        tidy(pages, roots)

    monkeypatch.setattr(wiping._Pages, "tidy_trees", overtaken)
    deleted = churned.on_disk() - churned.live()
    churned.wipe()
    churned.churn(200)
    assert churned.on_disk() & deleted == set()
    churned.check_whole()


def test_nothing_is_zeroed_while_another_connection_holds_the_log(churned, monkeypatch):
    monkeypatch.setattr(wiping, "_TRIES", 2)
    monkeypatch.setattr(wiping._Pages, "_tidy", lambda *_: pytest.fail("The file is not whole."))
    with closing(sqlite3.connect(churned.folder / FILE_NAME)) as other:
        other.executescript("BEGIN; SELECT * FROM keyed")
        churned.churn(100)
        with pytest.raises(Refusal, match="traces remain"):
            churned.wipe()
    churned.check_whole()
