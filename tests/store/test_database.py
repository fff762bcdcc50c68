"""Opening, upgrading and backing up the database."""

import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from class24.runtime import wiring  # noqa: F401  (A table is declared when its module is imported.)
from class24.store import digests, erasures, learning_schema, schema, servers_schema  # noqa: F401  (each adds tables)
from class24.store.database import open_database
from class24.store.revisions import known_revisions, migrations
from class24.store.sqlite import BACKUPS, FILE_NAME, back_up, opening
from class24.store.sqlite.files import file_uri
from class24.text import Refusal

pytestmark = pytest.mark.sqlite_only("it is about its file")

HEAD, *OLDER = known_revisions()


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def database_at(folder, revision):
    engine, config = create_engine(f"sqlite:///{folder / FILE_NAME}"), migrations()
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, revision)
    engine.dispose()
    query(folder / FILE_NAME, "PRAGMA journal_mode=WAL")
    query(folder / FILE_NAME, "INSERT INTO classes (name) VALUES ('3B')")
    return folder / FILE_NAME


def refused_untouched(path):
    before = path.read_bytes()
    with pytest.raises(Refusal) as refusal:
        open_database(path.parent)
    assert path.read_bytes() == before
    assert str(path) in str(refusal.value)
    return refusal.value.code


def overwrite_page_of(path, table):
    ((page,),) = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_the_migrations_make_the_tables_that_the_code_uses_and_commits_are_durable(tmp_path):
    with closing(open_database(tmp_path)) as database, database.writing() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        pragmas = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1, 1]
    assert not (tmp_path / BACKUPS).exists()


@pytest.mark.parametrize("revision", OLDER)
def test_an_older_database_is_backed_up_once_and_then_upgraded(tmp_path, revision):
    path = database_at(tmp_path, revision)
    for _ in range(2):
        open_database(tmp_path).close()
    (backup,) = (tmp_path / BACKUPS).iterdir()
    for file, version in ((backup, revision), (path, HEAD)):
        assert query(file, "SELECT * FROM alembic_version") == [(version,)]
        assert query(file, "SELECT name FROM classes") == [("3B",)]


def test_an_upgrade_that_fails_half_way_changes_nothing(tmp_path):
    (whole := tmp_path / "whole").mkdir()
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    path = database_at(tmp_path, OLDER[-1])
    *_, (made_last,) = (t for t in query(database_at(whole, HEAD), tables) if t not in query(path, tables))
    query(path, f"CREATE TABLE {made_last} (in_the_way)")
    before = query(path, tables)
    with pytest.raises(Refusal, match="Nothing was changed"):
        open_database(tmp_path)
    assert query(path, tables) == before
    assert query(path, "SELECT * FROM alembic_version") == [(OLDER[-1],)]


def test_with_nowhere_to_put_the_backup_there_is_no_upgrade(tmp_path):
    path = database_at(tmp_path, OLDER[0])
    (tmp_path / BACKUPS).touch()
    assert refused_untouched(path) == "unusable_database"


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = database_at(tmp_path, HEAD)
    query(path, "UPDATE alembic_version SET version_num = '9999'")
    assert refused_untouched(path) == "newer_database"


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"Dear diary, " * 1000),
        lambda path: path.write_bytes(path.read_bytes()[:20_000]),
        lambda path: overwrite_page_of(path, "events"),
        lambda path: overwrite_page_of(path, "ix_rooms_used_at"),
        lambda path: query(path, "DROP TABLE alembic_version"),
        lambda path: query(path, "DELETE FROM alembic_version"),
    ],
    ids=["not a database", "cut short", "a table", "an index", "another program's", "no version"],
)
def test_a_damaged_database_is_refused_untouched(tmp_path, damage):
    damage(path := database_at(tmp_path, HEAD))
    assert refused_untouched(path) == "damaged_database"


def test_a_file_too_large_to_read_whole_still_has_each_table_tried(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_WHOLE_BYTES", 0)
    overwrite_page_of(path := database_at(tmp_path, HEAD), "events")
    assert refused_untouched(path) == "damaged_database"


def test_a_damaged_database_leaves_no_backup_that_could_be_trusted(tmp_path):
    overwrite_page_of(database_at(tmp_path, HEAD), "ix_rooms_used_at")
    with pytest.raises(Refusal, match="damaged"):
        back_up(tmp_path)
    assert list((tmp_path / BACKUPS).iterdir()) == []


def test_an_sqlite_that_is_too_old_is_named_and_makes_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(Refusal, match=r"needs SQLite 3\.35 .* has 3\.34\.1"):
        open_database(tmp_path)
    assert list(tmp_path.iterdir()) == []


@contextmanager
def bound_by_file_modes():
    """Root may write to anything, so it is checked as another user."""
    root = os.getuid() == 0
    if root:
        os.setreuid(65_534, 0)
    try:
        yield
    finally:
        if root:
            os.setreuid(0, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", "."])
def test_what_is_read_only_is_named_at_the_start(name):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        database_at(folder, HEAD).chmod(0o666)
        folder.chmod(0o777)
        (folder / name).touch()
        (folder / name).chmod(0o555)
        with bound_by_file_modes(), pytest.raises(Refusal) as refusal:
            open_database(folder)
        assert str(refusal.value).startswith(f"{folder / name} is read-only")


def test_a_windows_share_is_a_path_and_not_a_host():
    assert file_uri(PureWindowsPath(r"\\school\home$\Li Na\a.db")) == "file:////school/home%24/Li%20Na/a.db"
    assert file_uri(PureWindowsPath(r"C:\Data\a.db")) == "file:///C:/Data/a.db"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such names")
def test_a_folder_opens_again_whatever_is_in_its_path(tmp_path):
    folder = Path(f"/{tmp_path}") / "三年级 100% #1?"  # It starts with two slashes, as a share does.
    for _ in range(2):
        open_database(folder).close()
    assert back_up(folder).exists()
