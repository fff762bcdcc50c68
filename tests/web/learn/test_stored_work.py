"""What practice stores: as the release stored it, and safe from two writers."""

from contextlib import closing
from functools import reduce
from random import Random

import msgspec
import pytest
from alembic import command
from sqlalchemy import func, insert, select

from class24.course.games import HandSet
from class24.course.tasks import Task
from class24.store import practice
from class24.store.database import open_database
from class24.store.learning_schema import practice_work
from class24.store.practice import Work
from class24.store.revisions import migrations
from tests.support.stored import connected

RELEASED_ROWS = """
INSERT INTO classes (id, name) VALUES (1, '3B');
INSERT INTO pupils (id, class_id, name) VALUES (1, 1, 'Amara');
INSERT INTO assignments VALUES
  (1, '12345678', 1, 'lesson:15', NULL, '[]', false, '2025-01-01 09:00:00.000000');
INSERT INTO practice_work VALUES
  (1, 1, 1, 0, 0, 0, true, NULL, '2025-01-01 09:01:00.000000'),
  (2, 1, 1, 1, 0, 1, false, NULL, '2025-01-01 09:02:00.000000'),
  (3, 1, 1, 2, 1, 2, false, '1 + 1 + 2 + 3', '2025-01-01 09:03:00.000000');
"""


@pytest.fixture
def database(store, request, tmp_path):
    """Upgraded from the release's tables."""
    place = tmp_path if store == "sqlite" else request.getfixturevalue("postgres").empty_database()
    config = migrations()
    with connected(place) as db:
        config.attributes["connection"] = db
        command.upgrade(config, "0002")
        for statement in RELEASED_ROWS.split(";"):
            db.exec_driver_sql(statement)
        if store == "postgresql":
            db.exec_driver_sql("SELECT setval('practice_work_id_seq', 3)")
    with closing(open_database(place)) as opened:
        yield opened


def test_the_upgrade_tells_earlier_wrong_calls_from_wrong_sums(database):
    with database.reading() as db:
        assert list(practice.work_on(db, 1).values()) == [
            Work(solved=True),
            Work(wrong=1, wrong_call=True),
            Work(hints=1, wrong=2, expression="1 + 1 + 2 + 3"),
        ]


def test_work_added_in_the_database_is_the_fold_of_it_and_takes_one_row(database):
    random = Random(1)
    tries = [Work(hints=1), Work(hints=2), Work(wrong=1, expression="1 + 1"), Work(wrong=1, wrong_call=True)]
    with database.writing() as db:
        for task in range(10, 40):
            last = random.choice([*tries, Work(solved=True), Work(solved=True, expression="4 × 6")])
            done = [*random.choices(tries, k=4), last]
            for more in done:
                practice.add_work(db, 1, 1, task, more)
            assert practice.work_on(db, 1, 1)[1, task] == reduce(Work.then, done)
        assert db.scalar(select(func.count()).where(practice_work.c.task >= 10)) == 30


def test_two_rows_for_a_task_are_read_as_one_and_added_to_once(database):
    with database.writing() as db:
        second = db.execute(select(practice_work).filter_by(id=3)).mappings().one()
        db.execute(insert(practice_work).values({**second, "id": 4}))
        practice.add_work(db, 1, 1, 2, Work(wrong=1, expression="1 × 1 × 2 × 3"))
        assert practice.work_on(db, 1)[1, 2] == Work(hints=1, wrong=5, expression="1 × 1 × 2 × 3")


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        (HandSet, '{"hands":[[4,6]],"faces":"ten","target":10,"signs":"+-","unsolvable":"call"}'),
        (
            Task,
            '{"type":"hand","cards":[[4,"hearts"],[6,"clubs"]],"faces":"one","target":10,"signs":"+-",'
            '"calls":true,"entry":"steps","fill_results":true,"lesson":2}',
        ),
    ],
)
def test_sets_and_tasks_are_stored_as_the_release_stored_them(kind, stored):
    again = msgspec.json.encode(msgspec.json.decode(stored, type=kind))
    assert msgspec.json.decode(again) == msgspec.json.decode(stored)
