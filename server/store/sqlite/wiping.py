"""Taking the last traces of deleted rows out of the files, without rewriting the database.

`secure_delete` zeroes a deleted row, but two kinds of copy outlive it. The write-ahead log holds old pages.
And when SQLite shares rows out among pages, it leaves copies in a page's gap: the unused bytes between the
pointers to its rows and the rows themselves. No statement but VACUUM reaches those, so they are zeroed in
the file. SQLite never reads a gap, and nothing else is written, so even a torn write harms nothing.

The format is SQLite's own, and stable: https://www.sqlite.org/fileformat.html#b_tree_pages
"""

import os
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from io import FileIO
from pathlib import Path
from struct import unpack_from
from threading import Lock
from typing import Any

from ...text import Refusal, Text

Aside = Callable[[Callable[[], Any]], Any]
NoWriting = Callable[[], AbstractContextManager[None]]

_INTERIOR, _LEAF = (2, 5), (10, 13)  # a page's first byte, for an index and for a table
_LOG_HEADER, _FRAME_HEADER = 32, 24  # bytes
_TRIES, _TRY_SECONDS = 40, 0.05  # for a reader to finish
# Every table, and every index but those that hold only references to other tables.
_TREES = """
    SELECT tbl_name, rootpage FROM sqlite_master AS tree WHERE rootpage AND (type = 'table' OR EXISTS (
        SELECT 1 FROM pragma_index_info(tree.name) AS part
        WHERE coalesce(part.name, '') NOT IN (SELECT "from" FROM pragma_foreign_key_list(tree.tbl_name))
    ))
"""
_TRACES_REMAIN = Text(
    "It is erased, but traces remain in the database file: the disk is full, or another program "
    "has the file open. They will go the next time that you erase something."
)


class Wiper:
    def __init__(self, path: Path, aside: Aside) -> None:
        self._path, self._aside, self._one_at_a_time = path, aside, Lock()
        self._log = path.with_name(f"{path.name}-wal")
        self._file: FileIO | None = None

    def wipe(self, no_writing: NoWriting, but_for: Collection[str]) -> None:
        """From the log, and from the pages of every table and index `but_for` these tables'."""
        with suppress(sqlite3.Error, OSError), self._one_at_a_time, closing(self._connect()) as db:
            self._file = self._file or FileIO(self._path, "r+")
            pages = _Pages(self._file, _pragma(db, "page_size"))
            for _ in range(_TRIES):
                if self._try(db, pages, no_writing, but_for):
                    return
                db.rollback()
                time.sleep(_TRY_SECONDS)
        raise Refusal("traces_remain", _TRACES_REMAIN)

    def close(self) -> None:
        """Only after every connection: on POSIX, closing any handle drops the process's locks on the file."""
        if self._file:
            self._file.close()
            self._file = None

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        db.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
        return db

    def _try(
        self, db: sqlite3.Connection, pages: "_Pages", no_writing: NoWriting, but_for: Collection[str]
    ) -> bool:
        def roots() -> list[int]:
            return [root for table, root in db.execute(_TREES).fetchall() if table not in but_for]

        self._aside(partial(_pragma, db, "wal_checkpoint(PASSIVE)"))  # most of the log, with nobody waiting
        with no_writing():
            if not self._freeze(db):
                return False
        self._aside(partial(pages.tidy_trees, roots()))
        self._aside(pages.flush)

        # Writers went on meanwhile, and may have copied a page into the log before it was tidied.
        with no_writing():
            rewritten = self._aside(partial(pages.in_log, self._log))
            if not self._freeze(db):
                return False
            if _pragma(db, "auto_vacuum"):  # Such a file has pages that only their place tells from a tree's.
                self._aside(partial(pages.tidy_trees, roots()))
            else:
                self._aside(partial(pages.tidy_each, rewritten))
        self._aside(pages.flush)
        return True

    def _freeze(self, db: sqlite3.Connection) -> bool:
        """Empties the log, and begins to read. False if another connection is in the way.

        The file is then whole, and stays as it is until `db` stops reading, since no process's checkpoint
        may pass a reader. Emptying the log also makes every connection drop the pages that it has cached.
        """
        db.rollback()
        busy = self._aside(partial(_pragma, db, "wal_checkpoint(TRUNCATE)"))
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
        return not (busy or self._log.stat().st_size)


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchall()[0][0])


class _Pages:
    """Numbered from 1. The first holds only the list of tables."""

    def __init__(self, file: FileIO, size: int) -> None:
        self._file, self._size = file, size

    def tidy_trees(self, roots: list[int]) -> None:
        unread, seen = list(roots), set[int]()
        while unread:
            if (number := unread.pop()) not in seen:  # A damaged file could lead round in a circle.
                seen.add(number)
                unread += _children(self._tidy(number))

    def tidy_each(self, numbers: Collection[int]) -> None:
        for number in numbers:
            self._tidy(number)

    def in_log(self, log: Path) -> set[int]:
        frames = log.read_bytes()
        starts = range(_LOG_HEADER, len(frames) - _FRAME_HEADER, _FRAME_HEADER + self._size)
        return {unpack_from(">I", frames, start)[0] for start in starts}

    def flush(self) -> None:
        os.fsync(self._file.fileno())

    def _tidy(self, number: int) -> bytes:
        start = (number - 1) * self._size
        self._file.seek(start)
        page = self._file.read(self._size) or b"\0"  # A write that was rolled back can lie past the end.
        if gap := _untidy_gap(page):
            self._file.seek(start + gap.start)
            self._file.write(bytes(len(gap)))
        return page


def _children(page: bytes) -> list[int]:
    if page[0] not in _INTERIOR:
        return []
    (rows,) = unpack_from(">H", page, 3)
    return [unpack_from(">I", page, at)[0] for at in (8, *unpack_from(f">{rows}H", page, 12))]


def _untidy_gap(page: bytes) -> range | None:
    """Any other kind of page begins with a page's number, and so with 0 or 1 in a file under 128 GB."""
    if page[0] not in _INTERIOR + _LEAF:
        return None
    rows, first_row = unpack_from(">HH", page, 3)
    start, end = (12 if page[0] in _INTERIOR else 8) + 2 * rows, min(first_row or 65_536, len(page))
    return range(start, end) if start < end and not page.startswith(bytes(end - start), start) else None
