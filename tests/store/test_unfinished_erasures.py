"""An erasure that is killed at any step is finished at the next start."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta
from itertools import count

import pytest

from class24.runtime.chores import before_serving
from class24.runtime.offline import open_desk
from class24.services import erasing
from class24.store.database import utc_now
from class24.store.sqlite import FILE_NAME
from tests.release.released import FOLDER
from tests.support.server import Server

pytestmark = pytest.mark.sqlite_only("it kills by copying the file")

NAME, DIARY = "王小明", "我喜欢"  # pupil 2's, in the recorded school


class Killed(BaseException):
    pass


def on_disk(data, *words):
    stored = b"".join(path.read_bytes() for path in data.glob(f"{FILE_NAME}*"))
    return [word for word in words if word.encode() in stored]


def query(data, sql, *values):
    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        return db.execute(sql, values).fetchall()


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    data = tmp_path_factory.mktemp("upgraded")
    shutil.copy(FOLDER / "school.sqlite3", data / FILE_NAME)
    with open_desk(data) as desk:
        before_serving(desk)
    return data / FILE_NAME


def killed_after(commits, erase, upgraded, folder, monkeypatch):
    """The data folder as a kill would leave it, or None if the erasure made fewer commits."""
    (live := folder / "live").mkdir(parents=True)
    shutil.copy(upgraded, live)
    flush, made = None, count(1)

    def flush_then_die(db):
        flush(db)
        if next(made) == commits:
            shutil.copytree(live, folder / "data")
            raise Killed

    with open_desk(live) as desk, suppress(Killed):
        flush = desk.database.store.flush
        monkeypatch.setattr(desk.database.store, "flush", flush_then_die)
        erase(desk)
        return None
    return folder / "data"


@pytest.mark.parametrize(
    ("erase", "pupils_left"),
    [(lambda desk: erasing.erase_pupil(desk, 2), 4), (lambda desk: erasing.erase_class(desk, 1), 0)],
    ids=["a pupil", "a class"],
)
def test_it_is_finished_whichever_commit_was_the_last(upgraded, tmp_path, monkeypatch, erase, pupils_left):
    left_on_disk = []
    for commits in count(1, 2):
        if not (data := killed_after(commits, erase, upgraded, tmp_path / str(commits), monkeypatch)):
            break
        left_on_disk += on_disk(data, NAME)
        with open_desk(data) as desk:
            before_serving(desk)
            shutil.copytree(data, started := data.with_name("started"))
        assert on_disk(started, NAME, DIARY, "Dara") == ["Dara"]
        assert query(data, "SELECT count(*) FROM pupils UNION ALL SELECT count(*) FROM erasures") == [
            (pupils_left,),
            (0,),
        ]
    assert left_on_disk


def test_the_real_start_finishes_it_before_serving(upgraded, tmp_path, monkeypatch, engine):
    data = killed_after(1, lambda desk: erasing.erase_pupil(desk, 2), upgraded, tmp_path, monkeypatch)
    assert on_disk(data, NAME, DIARY) == [NAME, DIARY]
    with Server(tmp_path, engine=engine):
        assert on_disk(data, NAME, DIARY) == []


def test_an_upgrade_asks_for_a_wipe_since_the_older_version_kept_no_list(tmp_path):
    shutil.copy(FOLDER / "school.sqlite3", tmp_path / FILE_NAME)
    with open_desk(tmp_path):
        assert query(tmp_path, "SELECT class_id, rooms FROM erasures") == [(None, "")]


def test_erasing_writes_no_event(upgraded, tmp_path):
    shutil.copy(upgraded, tmp_path)
    events = query(tmp_path, "SELECT * FROM events")
    with open_desk(tmp_path) as desk:
        erasing.erase_pupil(desk, 2)
    assert query(tmp_path, "SELECT * FROM events") == events


def test_only_a_room_unused_for_a_month_loses_its_receipts(upgraded, tmp_path):
    shutil.copy(upgraded, tmp_path)
    with_receipts = "SELECT DISTINCT room_code FROM receipts ORDER BY 1"
    (old,), *others = query(tmp_path, with_receipts)
    query(tmp_path, "UPDATE rooms SET used_at = ?", str(utc_now() - timedelta(29)))
    query(tmp_path, "UPDATE rooms SET used_at = ? WHERE code = ?", str(utc_now() - timedelta(31)), old)
    with open_desk(tmp_path) as desk:
        erasing.drop_old_receipts(desk)
    assert query(tmp_path, with_receipts) == others != []
