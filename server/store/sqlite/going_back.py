"""Going back to a backup. It is asked for while the server runs, and done at the next start."""

import sqlite3
from collections.abc import Container
from contextlib import closing, suppress
from os import fsdecode, fsencode

from alembic.script import ScriptDirectory

from ...causes import cause_of
from ...text import Refusal, Text
from .files import FILE_NAME, check_every_page, read_only
from .opening import migrations
from .shelf import Backup, Shelf

_ASKED = "go-back-to.txt"


def asked_for(shelf: Shelf) -> Backup | None:
    """None too if it has since been deleted, as by an erasure."""
    with suppress(FileNotFoundError, Refusal):
        return shelf.find(fsdecode((shelf.data / _ASKED).read_bytes()))
    return None


def ask_for(shelf: Shelf, backup: Backup) -> None:
    try:
        (shelf.data / _ASKED).write_bytes(fsencode(backup.path.name))
    except OSError as error:
        raise _not_gone_back(cause_of(error)) from None


def cancel(shelf: Shelf) -> None:
    (shelf.data / _ASKED).unlink(missing_ok=True)


def revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(migrations()).walk_revisions()}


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


def go_back(shelf: Shelf) -> Backup | None:
    """If that was asked for. It is tried once, and happens wholly or not at all."""
    backup = asked_for(shelf)
    cancel(shelf)
    if backup is None:
        return None
    check(backup, revisions())
    try:
        with read_only(backup.path) as source:
            shelf.take("before-going-back", sparing=backup)
            with closing(sqlite3.connect(shelf.data / FILE_NAME)) as target:
                source.backup(target)  # one transaction
    except sqlite3.Error as error:
        raise _not_gone_back(cause_of(error)) from None
    return backup


def _not_gone_back(detail: Text) -> Refusal:
    return Refusal("backup_failed", Text("Class24 cannot go back: {detail}", detail=detail))
