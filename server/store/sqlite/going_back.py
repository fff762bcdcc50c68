"""Going back to a backup. It is asked for while the server runs, and done at the next start."""

import errno
import operator
import shutil
import sqlite3
import time
from collections.abc import Container
from contextlib import closing, suppress
from os import fsdecode, fsencode
from pathlib import Path

from ...causes import cause_of
from ...text import Refusal, Text
from ..revisions import known_revisions
from .backups import alone, path_for, written_whole
from .files import FILE_NAME, check_every_page, read_only
from .shelf import Backup, Shelf, WentBack
from .ways_in import keep_ways_in

_ASKED = "go-back-to.txt"
_LAPSES_AFTER = 86_400  # seconds, or a forgotten one would undo a term at some later power cut


def asked_for(shelf: Shelf) -> Backup | None:
    """None too if it has since been deleted."""
    with suppress(FileNotFoundError, Refusal):
        if abs(time.time() - (shelf.data / _ASKED).stat().st_mtime) < _LAPSES_AFTER:
            return shelf.find(fsdecode((shelf.data / _ASKED).read_bytes()))
    return None


def ask_for(shelf: Shelf, backup: Backup) -> None:
    try:
        (shelf.data / _ASKED).write_bytes(fsencode(backup.path.name))
    except OSError as error:
        raise _not_gone_back(cause_of(error)) from None


def cancel(shelf: Shelf) -> None:
    (shelf.data / _ASKED).unlink(missing_ok=True)


def check(backup: Backup, known: Container[str]) -> None:
    """Reads every page, and takes no lock."""
    try:
        with read_only(backup.path) as db:
            check_every_page(db)
            ((revision,),) = db.execute("SELECT version_num FROM alembic_version").fetchall()
    except (Refusal, sqlite3.Error, ValueError):
        reason = Text("That file is damaged, or is not a backup of Class24.")
        raise Refusal("unusable_backup", reason) from None
    if revision not in known:
        reason = Text("That backup was saved by a newer Class24. Install the newer version first.")
        raise Refusal("unusable_backup", reason)


def go_back(data: Path) -> WentBack:
    """If that was asked for, and with the database closed. It is tried once: wholly or not at all."""
    shelf = Shelf(data, operator.call)
    backup = asked_for(shelf)
    cancel(shelf)
    if backup is None:
        return WentBack()
    try:
        check(backup, known_revisions())
        if _is_damaged(data / FILE_NAME):
            _replace_damaged(data, backup)
        else:
            shelf.take("before-going-back", sparing=backup)
            _overwrite(data / FILE_NAME, backup)
    except Refusal as refusal:
        return WentBack(why_not=refusal.reason)
    except (OSError, sqlite3.Error) as error:
        return WentBack(why_not=_not_gone_back(cause_of(error)).reason)
    return WentBack(backup)


def _is_damaged(live: Path) -> bool:
    try:
        with read_only(live) as db:
            check_every_page(db)
    except Refusal:
        return True
    return False


def _replace_damaged(data: Path, backup: Backup) -> None:
    """It gives no backup, and SQLite may not write to it. So it is copied, and replaced, as a file."""
    live = data / FILE_NAME
    with suppress(sqlite3.Error), closing(sqlite3.connect(live)) as db:
        db.execute("PRAGMA wal_checkpoint")
    with alone(data):
        with written_whole(data, path_for(data, "damaged")) as unfinished:
            shutil.copyfile(live, unfinished)
        with written_whole(data, live) as unfinished:
            with read_only(backup.path) as source:
                source.execute("VACUUM INTO ?", (str(unfinished),))
            for end in ("wal", "shm"):
                live.with_name(f"{FILE_NAME}-{end}").unlink(missing_ok=True)


def _overwrite(live: Path, backup: Backup) -> None:
    """In one transaction, from a temporary copy."""
    with closing(sqlite3.connect("")) as copy, closing(sqlite3.connect(live, timeout=0)) as target:
        with read_only(backup.path) as source:
            source.backup(copy)
        keep_ways_in(target, copy)
        copy.backup(target, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, *_: int) -> None:
    """Python would wait for ever for another program that is writing, and the server never start."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise _not_gone_back(cause_of(OSError(errno.EBUSY, "")))


def _not_gone_back(detail: Text) -> Refusal:
    return Refusal("backup_failed", Text("Class24 cannot go back: {detail}", detail=detail))
