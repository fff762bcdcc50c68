"""Digests save reading a game again, and are never stale."""

import shutil
from hashlib import sha256

import msgspec
import pytest
from sqlalchemy import delete, select, update

from class24.faults import NotSaved
from class24.game.events import Voided
from class24.game.play import Happened
from class24.reports import digest
from class24.reports.record import KINDS
from class24.services.digests import catch_up
from class24.services.reports import class_report
from class24.store import classes, games, history, schema
from class24.store.database import open_database
from class24.store.digests import StoredDigest, digests, save
from class24.store.sqlite import FILE_NAME
from tests.reports.scripted import NAMES, scripted_race
from tests.store.record import RECORDINGS
from tests.support.lessons import add_class


@pytest.fixture
def race(database):
    class_id, pupils = add_class(database, "Robins", NAMES)
    play = scripted_race(database, class_id)
    play.class_id, play.pupils = class_id, pupils
    return play


def solved(desk, race):
    return [line.tally.solved for line in class_report(desk, race.class_id).pupils]


def stored(database):
    with database.reading() as db:
        return db.execute(select(digests)).all()


def test_a_second_opening_reads_no_events_and_gives_the_same(desk, race, monkeypatch):
    first = class_report(desk, race.class_id).played
    monkeypatch.delattr(history, "undecoded_events")
    assert class_report(desk, race.class_id).played == first


def test_a_report_follows_new_events(desk, database, race):
    assert solved(desk, race)[0] == (2, 3)
    with database.writing() as db:
        games.append(db, games.latest_game(db, race.code), [Happened(race.now, Voided(1))])
    assert solved(desk, race)[0] == (1, 2)


def test_a_report_follows_entries_that_are_joined_and_parted(desk, database, race):
    before = solved(desk, race)
    assert before == [(2, 3), (2, 3), (0, 3), (0, 3)]
    for pupil, after in (("Dev", [(2, 3), (0, 0), (0, 3), (2, 3)]), ("Ben", before)):
        with database.writing() as db:
            classes.enrol(db, [race["Ben"]], classes.find_pupil(db, race.pupils[pupil]))
        assert solved(desk, race) == after


def test_a_digest_of_another_edition_is_not_read(desk, database, race):
    before = solved(desk, race)
    with database.writing() as db:
        db.execute(update(digests).values(edition=digest.EDITION + 1, data=b"another form"))
    assert solved(desk, race) == before


def test_a_report_opens_when_its_digests_cannot_be_saved(desk, database, race, monkeypatch):
    def full(_):
        raise NotSaved

    monkeypatch.setattr(database, "save", full)
    assert (solved(desk, race)[0], stored(database)) == ((2, 3), [])


def test_a_digest_holds_no_name_or_diary_and_goes_with_its_game(desk, database, race):
    catch_up(desk)
    [row] = stored(database)
    assert not [words for words in (*NAMES, "Brackets first") if words.encode() in row.data]
    with database.writing() as db:
        db.execute(delete(schema.games))
        save(db, [StoredDigest(*row)])  # as by a report that was being made meanwhile
    assert stored(database) == []


def test_the_edition_is_raised_whenever_counting_changes(tmp_path):
    """If this fails, stored digests would be stale: raise `EDITION`, and put the new pair here."""
    shutil.copy(RECORDINGS / "1.0.0.sqlite3", tmp_path / FILE_NAME)
    database = open_database(tmp_path)
    with database.reading() as db:
        made = [digest.digest_of(g, history.some_events(db, g.id, KINDS), {}) for g in history.past_games(db)]
    database.close()
    counts = msgspec.json.encode(msgspec.to_builtins(made, str_keys=True, order="deterministic"))
    assert (digest.EDITION, sha256(counts).hexdigest()[:12]) == (5, "948381ae2c77")
