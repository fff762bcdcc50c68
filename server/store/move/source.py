"""The private copy of a school's file. Only the copy is ever opened: even a reader would change the WAL."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ..sqlite.files import FILE_NAME, check_every_page, read_only

_PREFIX, _LOCK = "class24-move-", "in-use.lock"


@contextmanager
def private_folder() -> Iterator[Path]:
    """It holds pupils' names, so one that a killed move has left is removed too."""
    for lock in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{_LOCK}"):
        with suppress(OSError):  # It is another user's, or in use.
            with FileLock(lock, blocking=False):
                pass
            shutil.rmtree(lock.parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX) as folder, FileLock(Path(folder, _LOCK)):
        yield Path(folder)


def copy_files(data: Path, to: Path) -> None:
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        if (data / name).exists():
            shutil.copyfile(data / name, to / name)


def origin_of(copy: Path) -> str:
    """A school is known by its first game, and so still after more lessons. With none, by all that it has."""
    with read_only(copy / FILE_NAME) as db:
        check_every_page(db)
        first = "SELECT started_at, room_code FROM games WHERE started_at IS NOT NULL ORDER BY id LIMIT 1"
        return sha256(repr(db.execute(first).fetchall() or list(db.iterdump())).encode()).hexdigest()
