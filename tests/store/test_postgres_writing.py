"""Several servers writing to one PostgreSQL database, and losing it."""

import operator
import socket
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from multiprocessing.connection import wait
from threading import Barrier, Event

import pytest
from sqlalchemy import func, insert, select, update
from sqlalchemy.exc import IntegrityError

from class24.faults import DATABASE_AWAY, MaybeSaved, NotSaved
from class24.levels.entries import Entry, encode
from class24.levels.keeper import Keeper
from class24.services.erasing import begin_erasing_pupil
from class24.store import ledger
from class24.store.classes import find_pupil
from class24.store.database import Rows, open_database, utc_now
from class24.store.rooms import add_room
from class24.store.schema import classes, players, pupils
from tests.support.cable import Cable
from tests.support.postgres import Cluster, need_postgres, query
from tests.support.server import eventually

HERE = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def one(url):
    with closing(open_database(url)) as database:
        yield database


@pytest.fixture
def other(url):
    with closing(open_database(url)) as database:
        yield database


@pytest.fixture
def threads():
    with ThreadPoolExecutor(30) as pool:
        yield pool


def adding(name):
    return Rows(insert(classes), [{"name": name}])


def renaming(old, new):
    return lambda db: db.execute(update(classes).filter_by(name=old).values(name=new))


def names(url):
    return sorted(name for (name,) in query(url, "SELECT name FROM classes"))


def until_one_waits(url):
    eventually(lambda: query(url, f"SELECT 1 {HERE} AND wait_event_type = 'Lock'"))


def test_desks_write_one_at_a_time_across_servers_and_hold_up_no_room_or_pupil(url, one, other, threads):
    def add_the_next():
        with other.writing() as db:
            adding(f"after {db.scalar(select(func.count()).select_from(classes))}")(db)

    with one.writing(lengthy=True) as db:
        waiting = [threads.submit(add_the_next) for _ in range(12)]
        until_one_waits(url)
        other.save([adding("a room's")])
        other.write("pupil 1", adding("a pupil's"))
        adding("first")(db)
    for each in waiting:
        each.result()
    assert set(names(url)) == {"a room's", "a pupil's", "first", *(f"after {n}" for n in range(3, 15))}


def test_a_room_in_a_deadlock_with_a_desk_gives_way_and_is_saved_after_it(url, one, other, threads):
    one.save([adding("a"), adding("b")])
    with one.writing(lengthy=True) as db:
        renaming("a", "a by the desk")(db)
        saving = threads.submit(other.save, [adding("answer"), renaming("b", "x"), renaming("a", "y")])
        until_one_waits(url)
        renaming("b", "b by the desk")(db)
        other.save([adding("another room's")])
        assert not saving.done()
    saving.result()
    assert names(url) == ["a by the desk", "another room's", "answer", "b by the desk"]


def test_work_whose_rows_were_erased_meanwhile_is_done_again(url, one):
    one.save([adding("going"), adding("staying")])

    def add_to_the_first_class(db):
        first = db.scalar(select(func.min(classes.c.id)))
        query(url, "DELETE FROM classes WHERE name = 'going'")
        db.execute(insert(pupils).values(class_id=first, name="Ada"))

    one.write("pupil 1", add_to_the_first_class)
    assert query(url, "SELECT classes.name FROM pupils JOIN classes ON classes.id = class_id") == [
        ("staying",)
    ]


def test_a_frozen_server_loses_its_locks_and_what_it_had_written(url, one, other):
    def freeze():
        with one.writing() as db:
            db.execute(insert(classes), [{"name": "frozen"}] * 2)
            with other.writing() as theirs:
                adding("awake")(theirs)

    with pytest.raises(NotSaved) as caught:
        freeze()
    assert (caught.value.code, names(url)) == ("not_saved", ["awake"])


def test_a_farewell_is_enough_to_know_that_nothing_was_saved(url):
    """PostgreSQL frees a connection's locks some time before it hangs up."""

    def write():
        with database.writing() as db:
            adding("lost")(db)
            query(url, "SELECT pg_terminate_backend(%s)", [db.scalar(select(func.pg_backend_pid()))])
            assert wait([db.connection.fileno()], 30)

    with closing(Cable(url)) as cable, closing(open_database(cable.url)) as database:
        cable.tells_of_hang_ups = False
        with pytest.raises(NotSaved) as caught:
            write()
        database.write(None, adding("next"))
    assert (caught.value.code, names(url)) == ("not_saved", ["next"])


def test_a_commit_with_no_reply_is_not_said_to_have_failed(url, one, threads):
    import psycopg

    query(
        url,
        "CREATE FUNCTION held() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 "
        "AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'",
    )
    query(
        url,
        "CREATE CONSTRAINT TRIGGER held AFTER INSERT ON classes INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION held()",
    )
    with psycopg.connect(url) as holder:
        holder.execute("SELECT pg_advisory_xact_lock(1)")
        used = []
        saving = threads.submit(one.save, [adding("kept"), lambda db: used.append(db.connection.fileno())])
        until_one_waits(url)
        with socket.fromfd(used[0], socket.AF_INET, socket.SOCK_STREAM) as line:
            line.shutdown(socket.SHUT_RD)
        assert isinstance(saving.exception(), MaybeSaved)
    one.save([adding("next")])
    eventually(lambda: names(url) == ["kept", "next"])


def test_a_postgresql_that_does_not_reply_is_given_up(one, monkeypatch):
    monkeypatch.setattr("class24.store.postgres.store.PATIENCE_SECONDS", 0.2)
    with pytest.raises(NotSaved):
        one.write(None, lambda db: db.execute(select(func.pg_sleep(5))))


def test_while_postgresql_is_away_all_is_refused_and_once_it_is_back_nothing_is():
    def read():
        with database.reading() as db:
            db.execute(select(classes))

    need_postgres()
    with Cluster() as cluster, closing(open_database(url := cluster.empty_database())) as database:
        uses = read, lambda: database.save([adding("a")]), lambda: database.write(None, adding("b"))
        for used_meanwhile in ((), uses):
            with database.reading(), database.reading():
                database.save([adding("before")])
            cluster.stop()
            for use in used_meanwhile:
                with pytest.raises(NotSaved) as caught:
                    use()
                assert caught.value.reason == DATABASE_AWAY
            cluster.start()
            for use in uses:
                use()
        assert names(url) == ["a", "a", "b", "b", "before", "before"]


def test_a_crowd_of_nested_readers_shares_a_few_connections(url, one, threads):
    full, done, holding = Barrier(9), Event(), []

    def read():
        with one.reading():
            holding.append(1)
            if not done.is_set():
                full.wait(30)
                done.wait(30)
            with one.reading() as db:
                return db.scalar(select(1))

    crowd = [threads.submit(read) for _ in range(30)]
    full.wait(30)
    one.save([adding("a room's")])
    held = len(holding)
    done.set()
    assert (held, [each.result() for each in crowd]) == (8, [1] * 30)


def test_a_read_is_one_statement_with_no_transaction_around_it(url, one):
    with one.reading() as db:
        db.exec_driver_sql("SELECT 24")
        assert query(url, f"SELECT state {HERE} AND query = 'SELECT 24'") == [("idle",)]
    assert query(url, f"SELECT state {HERE} AND query = 'SELECT 24'") == [("idle",)]


def test_no_error_quotes_a_row(one, caplog):
    name = "Ada"
    with pytest.raises(IntegrityError) as caught:
        one.save([Rows(insert(pupils), [{"name": name, "class_id": None}])])
    with pytest.raises(NotSaved), one.reading() as db:
        db.exec_driver_sql("SELECT CAST(%s AS integer)", (name,))
    said = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert ("class_id" in said, "InvalidTextRepresentation" in said, name in said) == (True, True, False)


@pytest.mark.parametrize("in_time", [False, True])
def test_a_stored_standing_hides_no_line_that_is_committed_after_a_later_one(url, one, other, in_time):
    def line(task):
        return ledger.adding([ledger.practice_line(1, 1, task, encode(Entry(stars=1)), utc_now())])

    def folding(work):
        if in_time:
            slow.close()
        return work()

    one.save([adding("3B"), Rows(insert(pupils), [{"class_id": 1, "name": "Ada"}])])
    with ExitStack() as slow:
        line(0)(slow.enter_context(other.writing(None, lengthy=True)))
        one.save([line(1)])
        assert Keeper(one, folding).standings([1], stored_after=1)[1][0].stars == 1
    assert Keeper(one, operator.call).standings([1], stored_after=1)[1][0].stars == 2
    assert query(url, "SELECT through FROM standings") == [(2,)]


def test_a_name_that_a_room_is_saving_as_its_pupil_is_erased_goes_too(url, one, other, threads):
    def erase():
        with one.writing() as db:
            begin_erasing_pupil(db, find_pupil(db, 1))

    one.save([adding("3B"), Rows(insert(pupils), [{"class_id": 1, "name": "Ada"}])])
    code = one.write(None, lambda db: add_room(db, None, "typed", False, 1, 1).code)
    with other.writing(None, lengthy=True) as db:
        db.execute(insert(players).values(room_code=code, name="Ada", pupil_id=1))
        erasing = threads.submit(erase)
        until_one_waits(url)
    erasing.result()
    assert query(url, "SELECT name FROM players") == []
