"""The backups in the data folder: those that the server takes and clears by itself, and any others there."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ...causes import cause_of
from ...text import Refusal, Text
from .backups import BACKUPS, alone, copy_database, path_for, written_whole
from .files import FILE_NAME
from .wiping import Aside

Kind = Literal["daily", "by-hand", "new-year", "before-going-back"]
DAYS_KEPT, OTHERS_KEPT = 10, 3

_ROOM_FOR_GAMES = 50_000_000  # bytes that a backup must leave free
_NAME = re.compile(r"class24-(\d{8}-\d{6}-\d{6})-(.+)\.sqlite3")


class Backup(NamedTuple):
    at: datetime  # by the machine's own clock
    label: str
    size: int
    path: Path

    @property
    def is_own(self) -> bool:
        """The server deletes no other."""
        return self.label in get_args(Kind)


class Failure(NamedTuple):
    at: datetime
    reason: Text


class WentBack(NamedTuple):
    """At this start."""

    to: Backup | None = None
    why_not: Text | None = None


class Shelf:
    def __init__(self, data: Path, aside: Aside) -> None:
        self.data, self.folder, self._aside = data, data / BACKUPS, aside
        # Not on the disk, which may be full. After a restart the backup is tried, and fails, again.
        self.failure: Failure | None = None
        self.went_back = WentBack()

    def listed(self) -> list[Backup]:
        """The newest first."""
        found = []
        for path in self.folder.glob("*.sqlite3"):
            with suppress(OSError):  # It has just been deleted.
                found.append(_read(path))
        return sorted(found, reverse=True)

    def find(self, name: str) -> Backup:
        for backup in self.listed():
            if backup.path.name == name:
                return backup
        raise Refusal("no_such_backup", Text("That backup is no longer there."))

    def is_due(self, now: datetime) -> bool:
        """Not on a day when nothing has changed, or a holiday would push the term's backups out."""
        days = [each.at for each in self.listed() if each.label == "daily" and each.at.date() <= now.date()]
        return not days or (days[0].date() < now.date() and days[0] < self._changed_at())

    def take(self, kind: Kind, now: datetime | None = None, sparing: Backup | None = None) -> Backup:
        """Older ones go only once it is whole."""
        with self._noting_failure(), alone(self.data):
            new = self._copy(kind, now)
            older = [each for each in self.listed() if each.label == kind and each not in (new, sparing)]
            with suppress(OSError):  # It goes with the next backup.
                self._delete(older[(DAYS_KEPT if kind == "daily" else OTHERS_KEPT) - 1 :])
        return new

    def replace_all(self) -> Backup:
        """A fresh one in place of all our own, so that what has been erased is in none of them."""
        with self._noting_failure(), alone(self.data):
            older = [each for each in self.listed() if each.is_own]
            new = self._copy("by-hand")
            self._delete(older)
        return new

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Waits for a backup that is under way, whose reading would hold up the wiping of the database."""
        with ExitStack() as held:
            with suppress(OSError, Refusal):  # The wiping says for itself if it is held up.
                held.enter_context(alone(self.data))
            yield

    def delete(self, name: str) -> None:
        try:
            self._delete([self.find(name)])
        except OSError as error:
            reason = Text("That backup could not be erased: {detail}", detail=cause_of(error))
            raise Refusal("backup_failed", reason) from None

    def _copy(self, kind: Kind, now: datetime | None = None) -> Backup:
        target = path_for(self.data, kind, now)
        if shutil.disk_usage(self.data).free < (self.data / FILE_NAME).stat().st_size + _ROOM_FOR_GAMES:
            raise Refusal("backup_failed", Text("the disk is full"))
        with written_whole(self.data, target) as unfinished:
            self._aside(partial(copy_database, self.data, unfinished))
        return _read(target)

    def _delete(self, backups: list[Backup]) -> None:
        """Tries them all before it raises. Windows deletes no file that is open."""
        with ExitStack() as each:
            for backup in backups:
                each.callback(self._aside, partial(backup.path.unlink, missing_ok=True))

    def _changed_at(self) -> datetime:
        files = (path.stat() for path in self.data.glob(f"{FILE_NAME}*") if not path.name.endswith("-shm"))
        return datetime.fromtimestamp(max(file.st_mtime for file in files if file.st_size))

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, Refusal) as error:
            detail = error.reason if isinstance(error, Refusal) else cause_of(error)
            self.failure = Failure(datetime.now(), Text("The backup failed: {detail}", detail=detail))
            raise Refusal("backup_failed", self.failure.reason) from None
        self.failure = None


def _read(path: Path) -> Backup:
    file = path.stat()
    if named := _NAME.fullmatch(path.name):
        with suppress(ValueError):
            return Backup(datetime.strptime(named[1], "%Y%m%d-%H%M%S-%f"), named[2], file.st_size, path)
    return Backup(datetime.fromtimestamp(file.st_mtime), "", file.st_size, path)
