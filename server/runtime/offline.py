"""What commands do with the data folder, whether or not a server is running on it."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..causes import cause_of
from ..store import sqlite
from ..text import Refusal, Text
from .config import unusable_folder

if TYPE_CHECKING:
    from ..services.school import Desk


@contextmanager
def open_desk(data: Path) -> Iterator["Desk"]:
    """The owner's. A room that is live in a running server reads a change when it is next loaded."""
    from ..services.school import OWNER  # A backup needs none of these.
    from ..web.site import Options
    from .wiring import open_site

    try:
        _, school = open_site(Options(key=secrets.token_urlsafe()), data, "threading")  # never served
    except OSError as error:
        raise unusable_folder(data, error) from None
    with closing(school.database):
        yield school.desk_of(OWNER)


def back_up(data: Path, to: Path | None = None) -> Path:
    try:
        if not (data / sqlite.FILE_NAME).exists():
            raise Refusal("no_database", Text("There are no saved games in {path}.", path=str(data)))
        if to and to.exists():
            raise Refusal("file_exists", Text("{path} exists already. Choose another name.", path=str(to)))
        return sqlite.back_up(data, to=to)
    except (OSError, sqlite.Error) as error:
        raise Refusal("backup_failed", Text("The backup failed: {detail}", detail=cause_of(error))) from None
