"""What commands do with the data, whether or not a server is running on it."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..causes import cause_of
from ..store import sqlite
from ..text import Refusal, Text
from .config import given_key, teacher_key, unusable_folder

if TYPE_CHECKING:
    from ..services.school import Desk


@contextmanager
def open_desk(place: Path | str) -> Iterator["Desk"]:
    """The owner's. A room that is live in a running server reads a change when it is next loaded."""
    from ..services.school import OWNER  # A backup needs none of these.
    from ..web.site import Options
    from .wiring import open_site

    try:
        _, school = open_site(Options(key=secrets.token_urlsafe()), place, "threading")  # never served
    except OSError as error:
        raise unusable_folder(Path(place), error) from None
    with closing(school.database), closing(school.rooms):
        yield school.desk_of(OWNER)


def owners_key(place: Path | str, new: bool = False) -> str:
    if isinstance(place, Path):
        try:
            place.mkdir(mode=0o700, parents=True, exist_ok=True)
            return teacher_key(place, new)
        except OSError as error:
            raise unusable_folder(place, error) from None
    from ..services import district
    from ..store.database import open_database

    with closing(open_database(place)) as database:
        if new:
            district.change_key(database, given_key())
        return district.agreed_key(database, given_key())


def back_up(data: Path, to: Path | None = None) -> Path:
    try:
        if not (data / sqlite.FILE_NAME).exists():
            raise Refusal("no_database", Text("There are no saved games in {path}.", path=str(data)))
        if to and to.exists():
            raise Refusal("file_exists", Text("{path} exists already. Choose another name.", path=str(to)))
        return sqlite.back_up(data, to=to)
    except (OSError, sqlite.Error) as error:
        raise Refusal("backup_failed", Text("The backup failed: {detail}", detail=cause_of(error))) from None
