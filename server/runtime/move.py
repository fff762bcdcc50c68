"""Moving a data folder's school into a district, and saying how it went."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..causes import cause_of
from ..names import optional_name
from ..services.teachers import INVITATION_LASTS, LONGEST_NAME
from ..store import sqlite
from ..store.database import open_database, require_psycopg
from ..store.move import source
from ..store.revisions import unusable
from ..text import Refusal, Text
from . import one_copy
from .offline import open_desk

if TYPE_CHECKING:
    from ..services.move import Moved

_USUAL_FOLDERS = ("class24", "data")


def move_school(
    data: Path, url: str, name: str | None, again: bool, words: Callable[[Text], str]
) -> Iterator[Text]:
    name = optional_name(name, LONGEST_NAME)
    if not url.startswith(("postgresql://", "postgres://")):
        raise Refusal("bad_option", Text("--to must look like postgresql://user:password@host:5432/name"))
    if not (data / sqlite.FILE_NAME).is_file():
        raise Refusal("no_database", Text("There are no saved games in {path}.", path=str(data)))
    require_psycopg()
    from ..services.move import Wish, move
    from ..store.move.district import require_not_older

    require_not_older(url)
    folder_name = "" if data.resolve().name.lower() in _USUAL_FOLDERS else data.resolve().name
    try:
        with source.private_folder() as copy, ExitStack() as stack:
            with one_copy.none_in(data):
                source.copy_files(data, copy)
            with _as_if_in(data):
                origin = source.origin_of(copy)
                desk = stack.enter_context(open_desk(copy))
            with closing(open_database(url)) as district:
                yield Text("Copying and checking. A large school takes some minutes.")
                moved = move(desk, district, Wish(name, folder_name, None if again else origin, words))
    except (OSError, sqlite.Error) as error:
        raise unusable(str(data), cause_of(error)) from None
    yield from _report(moved, data)


@contextmanager
def _as_if_in(data: Path) -> Iterator[None]:
    """What is wrong with the copy is wrong with the original, whose path the reader knows."""
    try:
        yield
    except Refusal as refusal:
        if "path" in refusal.reason.values:
            refusal.reason.values["path"] = str(data / sqlite.FILE_NAME)
        raise


def _report(moved: "Moved", data: Path) -> Iterator[Text]:
    yield Text("{name} is now a school of the district. The copy was checked, and matches.", name=moved.name)
    counts = moved.counts
    yield Text(
        "Teachers: {teachers}. Classes: {classes}. Pupils: {pupils}. Games: {games}. "
        "Practice and homework: {practice}. Tournaments: {tournaments}.",
        **{name: counts[name] for name in ("teachers", "classes", "pupils", "games", "tournaments")},
        practice=counts["assignments"],
    )
    for about in moved.unreadable:
        yield Text("Copied as it is, since it could not be read before the move either: {what}", what=about)
    for old, new in moved.rooms.items():
        yield Text("Room {old} is now {new}, since the district had that code.", old=old, new=new)
    for old, new in moved.practice.items():
        yield Text("Practice {old} is now {new}, since the district had that code.", old=old, new=new)
    for pupil, class_name in moved.cards:
        yield Text(
            "Print a new card for {name} ({of}), since the district had its code.", name=pupil, of=class_name
        )
    if moved.invitation:
        yield Text(
            "The school’s owner is now its admin. To choose a password, open the district’s address "
            "with this after it, within {days} days: {path}",
            days=INVITATION_LASTS.days,
            path="/invitation/" + moved.invitation,
        )
    else:
        yield Text("{name} is now the school’s admin, with the same password.", name=moved.admin)
    if moved.doubled:
        yield Text(
            "Teachers who were moved before keep that account. "
            "For this school, its admin sends them new links."
        )
    else:
        yield Text("Teachers sign in at the district’s address, with the passwords that they had.")
    yield Text("Pupils type the codes on their cards there. A card’s QR code holds the old address.")
    yield Text(
        "{path} is unchanged, and what is played there from now on will not reach the district. "
        "It still holds pupils’ names, so erase it once the school is at home in the district.",
        path=str(data),
    )
