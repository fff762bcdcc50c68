"""The backups that the server keeps by itself, and going back to one."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from class24.services import backups, classes, erasing
from class24.services.school import OWNER, Desk
from class24.store.database import open_database
from class24.store.sqlite import FILE_NAME, back_up, shelf
from class24.store.sqlite.going_back import go_back
from class24.text import Refusal
from tests.support.lessons import add_class

pytestmark = pytest.mark.sqlite_only("backups are copies of its file")

MONDAY = datetime(2026, 9, 7, 9)
NAME = "Zephyrine"


def open_desk(folder):
    loop = SimpleNamespace(aside=lambda work, *given: work(*given), paced=iter)
    return Desk(open_database(folder), Mock(), loop, OWNER)


@pytest.fixture
def desk(tmp_path):
    erasing.finish_erasures(opened := open_desk(tmp_path))  # A new database lists one.
    yield opened
    opened.database.close()


def labels(desk):
    return [backup.label for backup in backups.kept(desk).backups]


def class_names(folder):
    with closing((desk := open_desk(folder)).database):
        erasing.finish_erasures(desk)  # as at any start
        return [each.name for each in classes.list_classes(desk)]


def used_at(folder, when):
    for path in folder.glob(f"{FILE_NAME}*"):
        os.utime(path, (when.timestamp(),) * 2)


def holding(folder, name):
    return [path for path in folder.rglob("*") if path.is_file() and name.encode() in path.read_bytes()]


def no_room(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=40_000_000))


def test_there_is_one_for_each_day_of_use_and_none_for_an_empty_server_or_a_holiday(desk, tmp_path):
    def days_after(day, used):
        now = MONDAY + timedelta(day)
        if used:
            used_at(tmp_path, now - timedelta(minutes=1))
        backups.take_daily(desk, now)
        return [(backup.at - MONDAY).days for backup in backups.kept(desk).backups]

    assert days_after(0, used=True) == []
    add_class(desk.database, "Robins", ["Ada"])
    assert days_after(0, used=True) == days_after(0.2, used=True) == [0]
    assert days_after(1, used=False) == [1, 0], "Monday's later lessons are in no backup yet"
    assert days_after(2, used=False) == days_after(40, used=False) == [1, 0]
    assert days_after(41, used=True) == [41, 1, 0]
    assert days_after(20, used=True) == [41, 20, 1, 0], "a clock that was wrong stops none"


def test_the_stated_number_of_each_kind_are_kept_and_no_other_file_is_touched(desk, tmp_path):
    add_class(desk.database, "Robins", ["Ada"])
    others = [back_up(tmp_path), back_up(tmp_path, "before-upgrade-from-0001")]
    others.append(back_up(tmp_path, to=tmp_path / "backups/class24-2020-01-01-0900.sqlite3"))
    backups.take(desk, "new-year")
    for day in range(13):
        used_at(tmp_path, MONDAY + timedelta(day))
        backups.take_daily(desk, MONDAY + timedelta(day))
    by_hand = [backups.take_now(desk) for _ in range(5)]
    kept = backups.kept(desk)
    assert (kept.days, kept.others) == (10, 3)
    assert [(b.at - MONDAY).days for b in kept.backups if b.label == "daily"] == [*range(12, 2, -1)]
    assert [b for b in kept.backups if b.label == "by-hand"] == by_hand[:1:-1]
    assert (labels(desk).count("new-year"), [path.exists() for path in others]) == (1, [True] * 3)


def held_open(monkeypatch, path):
    """As on Windows, while it is being downloaded or another program reads it."""
    unlink, error = os.unlink, PermissionError(13, "Permission denied")
    error.winerror = 32

    def refuse(each):
        if each == path:
            raise error
        unlink(each)

    monkeypatch.setattr(Path, "unlink", lambda each, missing_ok=False: each.exists() and refuse(each))


def test_an_old_one_that_is_open_fails_no_backup_and_goes_with_the_next(desk):
    oldest, *_ = [backups.take_now(desk) for _ in range(3)]
    with pytest.MonkeyPatch.context() as patch:
        held_open(patch, oldest.path)
        backups.take_now(desk)
        assert (backups.kept(desk).failure, len(labels(desk))) == (None, 4)
        with pytest.raises(Refusal, match="another program is using it"):
            backups.delete(desk, oldest.path.name)
    backups.take_now(desk)
    assert len(labels(desk)) == 3


def test_one_that_is_open_keeps_an_erased_name_in_no_other(desk, tmp_path):
    _, pupils = add_class(desk.database, "Robins", [NAME, "Ada"])
    *_, newest = [backups.take_now(desk) for _ in range(3)]
    with pytest.MonkeyPatch.context() as patch:
        held_open(patch, newest.path)
        erasing.erase_pupil(desk, pupils[NAME])
        with pytest.raises(Refusal, match="backup failed"):
            backups.take_now(desk, replace=True)
    assert holding(tmp_path, NAME) == [newest.path]
    backups.take_now(desk, replace=True)
    assert holding(tmp_path, NAME) == []


def half_a_copy(monkeypatch):
    def fail(_, to):
        to.write_bytes(b"SQLite format 3")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shelf, "copy_database", fail)


@pytest.mark.parametrize("fault", [no_room, half_a_copy])
def test_a_failure_is_noted_until_the_next_success_and_costs_no_backup(desk, tmp_path, fault):
    add_class(desk.database, "Robins", ["Ada"])
    good = {backups.take_now(desk).path for _ in range(3)}
    with pytest.MonkeyPatch.context() as patch:
        fault(patch)
        backups.take_daily(desk)
        assert str(backups.kept(desk).failure.reason) == "The backup failed: the disk is full"
        with pytest.raises(Refusal, match="the disk is full"):
            backups.take_now(desk)
    assert set((tmp_path / "backups").iterdir()) == good
    backups.take_daily(desk)
    assert (backups.kept(desk).failure, labels(desk)[0]) == (None, "daily")


def test_an_erasure_costs_no_backup_and_the_owner_can_replace_them_once_a_fresh_one_is_whole(desk, tmp_path):
    _, pupils = add_class(desk.database, "Robins", [NAME, "Ada"])
    by_terminal = back_up(tmp_path)
    backups.take_daily(desk)
    backups.take(desk, "new-year")
    backups.go_back_at_next_start(desk, backups.take_now(desk).path.name)
    erasing.erase_pupil(desk, pupils[NAME])
    with pytest.MonkeyPatch.context() as patch:
        no_room(patch)
        with pytest.raises(Refusal, match="the disk is full"):
            backups.take_now(desk, replace=True)
    assert len(labels(desk)) == len(holding(tmp_path, NAME)) == 4
    backups.take_now(desk, replace=True)
    assert (labels(desk), backups.kept(desk).going_back_to) == (["by-hand", "backup"], None)
    assert holding(tmp_path, NAME) == [by_terminal]
    assert backups.kept(desk).backups[0].path in holding(tmp_path, "Ada")


def test_going_back_waits_for_the_next_start_and_can_itself_be_undone(desk, tmp_path):
    _, pupils = add_class(desk.database, "Robins", [NAME])
    backups.take_now(desk)
    erasing.erase_pupil(desk, pupils[NAME])
    [then] = backups.kept(desk).backups
    backups.go_back_at_next_start(desk, then.path.name)
    add_class(desk.database, "Wrens", [])
    desk.database.close()

    assert (go_back(tmp_path).to, class_names(tmp_path)) == (then, ["Robins"])
    assert (go_back(tmp_path), labels(desk)) == ((None, None), ["before-going-back", "by-hand"])
    backups.go_back_at_next_start(desk, backups.kept(desk).backups[0].path.name)
    go_back(tmp_path)
    assert class_names(tmp_path) == ["Robins", "Wrens"]


@pytest.mark.parametrize("page", [1, 2])  # the list of tables, and a table
def test_a_damaged_database_can_be_gone_back_from_and_is_kept(desk, tmp_path, page):
    add_class(desk.database, "Robins", ["Ada"])
    backups.go_back_at_next_start(desk, backups.take_now(desk).path.name)
    desk.database.close()
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert go_back(tmp_path).why_not is None
    assert (class_names(tmp_path), labels(desk)) == (["Robins"], ["damaged", "by-hand"])


def test_if_the_present_cannot_be_saved_or_replaced_nothing_changes_and_it_is_not_tried_again(desk, tmp_path):
    name = backups.take_now(desk).path.name
    add_class(desk.database, "Robins", [])
    desk.database.close()
    backups.go_back_at_next_start(desk, name)
    with pytest.MonkeyPatch.context() as patch:
        no_room(patch)
        assert "the disk is full" in str(go_back(tmp_path).why_not)
    backups.go_back_at_next_start(desk, name)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program" in str(go_back(tmp_path).why_not)
    assert (go_back(tmp_path), class_names(tmp_path)) == ((None, None), ["Robins"])


def test_only_a_whole_backup_that_this_version_can_open_is_gone_back_to(desk, tmp_path):
    newer, cut = backups.take_now(desk).path, backups.take_now(desk).path
    with closing(sqlite3.connect(newer)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    cut.write_bytes(cut.read_bytes()[:50_000])
    (empty := cut.with_name("empty.sqlite3")).touch()
    for name, why in ((newer.name, "newer"), (cut.name, "damaged"), (empty.name, "damaged")):
        with pytest.raises(Refusal, match=why):
            backups.go_back_at_next_start(desk, name)
    with pytest.raises(Refusal, match="no longer there"):
        backups.go_back_at_next_start(desk, f"../{FILE_NAME}")
    assert backups.kept(desk).going_back_to is None


def test_a_request_to_go_back_lapses_after_a_day(desk, tmp_path):
    backups.go_back_at_next_start(desk, backups.take_now(desk).path.name)
    os.utime(tmp_path / "go-back-to.txt", ((datetime.now() - timedelta(hours=26)).timestamp(),) * 2)
    assert (backups.kept(desk).going_back_to, go_back(tmp_path)) == (None, (None, None))
