"""Opening a PostgreSQL database, and what its columns can hold."""

import importlib
import pkgutil
import subprocess
import sys
import traceback
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select

import class24.store
from class24.store import schema
from class24.store.database import open_database
from class24.store.revisions import known_revisions, migrations
from class24.text import Refusal
from tests.support.postgres import free_port, query
from tests.support.server import eventually

OPEN = "import sys; from class24.store.database import open_database; open_database(sys.argv[1]).close()"


def refusal_of(url):
    with pytest.raises(Refusal) as caught:
        open_database(url)
    shown = "".join(traceback.format_exception(caught.value, limit=0))
    assert "hush" not in shown
    return caught.value.code, str(caught.value.reason)


def test_of_servers_that_start_together_on_old_data_one_migrates_it_to_the_schema(postgres):
    from class24.store.postgres.connecting import Address
    from class24.store.postgres.opening import unhurried_engine

    url, config = postgres.empty_database(), migrations()
    engine = unhurried_engine(Address(url))
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, known_revisions()[-2])
    query(url, "INSERT INTO classes (name) VALUES ('3B')")
    with engine.begin() as db:
        db.exec_driver_sql("LOCK TABLE alembic_version")  # so that they are sure to meet
        starting = [subprocess.Popen([sys.executable, "-c", OPEN, url]) for _ in range(2)]
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        eventually(lambda: query(url, waiting) == [(2,)], 60)
    assert [each.wait() for each in starting] == [0, 0]
    assert query(url, "SELECT name FROM classes") == [("3B",)]
    for module in pkgutil.iter_modules(class24.store.__path__):  # Each may add tables.
        importlib.import_module(f"class24.store.{module.name}")
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_database_that_cannot_be_used_is_named_with_the_cause_and_without_the_password(postgres):
    newer = postgres.new_database()
    query(newer, "UPDATE alembic_version SET version_num = '9999'")
    query(newer, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    rules = postgres.folder / "data" / "pg_hba.conf"
    rules.write_text("host all guarded 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
    query(newer, "SELECT pg_reload_conf()")
    for url, code, cause in (
        (newer, "newer_database", "newer Class24"),
        (postgres.url("latin"), "not_utf8_database", "LATIN1"),
        (postgres.url("absent"), "unusable_database", "does not exist"),
        (newer.replace("class24@", "guarded:hush@"), "unusable_database", "password authentication failed"),
        (f"postgresql://127.0.0.1:{free_port()}/a?password=hush", "unusable_database", "refused"),
    ):
        refused, reason = refusal_of(url.replace("class24@", "class24:hush@"))
        assert (refused, cause in reason, "postgresql://127.0.0.1:" in reason) == (code, True, True), reason
    for password in ("a@hush", "hush/a", "1/hush", "hush%zz"):
        assert refusal_of(f"postgresql://u:{password}@127.0.0.1/a")[0] == "bad_database_address"


def test_without_psycopg_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgresql]" in refusal_of("postgresql://127.0.0.1/a")[1]


def test_columns_hold_what_they_do_on_sqlite_and_sort_alike_in_any_locale(postgres):
    query(
        postgres.url("postgres"), "CREATE DATABASE icu LOCALE_PROVIDER icu ICU_LOCALE en TEMPLATE template0"
    )
    classes, names = schema.classes, ["a" * 500, "B", "nul\0"]
    with closing(open_database(postgres.url("icu"))) as database, database.writing() as db:
        db.exec_driver_sql(f"SELECT setval('classes_id_seq', {2**40})")
        db.execute(insert(classes), [{"name": name} for name in names])
        assert db.scalars(select(classes.c.name).order_by("name")).all() == ["B", "a" * 500, "nul\ufffd"]
        assert db.scalar(select(classes.c.id).filter_by(name="nul\0")) == 2**40 + 3
        assert db.scalar(select(classes.c.id).filter_by(id=2**62)) is None
