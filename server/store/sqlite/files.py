"""Reading the database's file without changing it, and saying what is wrong with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from os import fsencode
from pathlib import Path, PurePath
from urllib.parse import quote

from ...text import Refusal, Text

FILE_NAME = "class24.sqlite3"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def file_uri(path: PurePath) -> str:
    """`Path.as_uri` makes the server of a Windows share the URI's host, which SQLite refuses."""
    whole = path.as_posix()
    return "file://" + quote(fsencode(whole if whole.startswith("/") else f"/{whole}"), safe="/:")


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{file_uri(path.absolute())}?mode=ro", uri=True)) as connection:
        try:
            yield connection
        except sqlite3.DatabaseError as error:
            if not getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").startswith(_DAMAGE):
                raise
            reason = Text(
                "{path} is damaged, and has been left as it is. Move it out of its folder, with any files "
                "whose names start the same. Then start Class24 again, and go back to a backup under School, "
                "Backups.",
                path=str(path),
            )
            raise Refusal("damaged_database", reason) from None


def check_every_page(connection: sqlite3.Connection) -> None:
    (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise sqlite3.DatabaseError(finding.splitlines()[-1])


def check_version() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        reason = Text(
            "Class24 needs SQLite 3.35 or later, and this Python has {version}. Install a newer Python.",
            version=sqlite3.sqlite_version,
        )
        raise Refusal("old_sqlite", reason)
