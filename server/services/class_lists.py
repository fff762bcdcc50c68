"""Reading a class list for a preview."""

from collections.abc import Sequence

from ..rosters import Roster, read_roster
from .school import Desk


def read_list(
    desk: Desk, source: bytes | str, columns: Sequence[int], sheet: str | None, encoding: str | None
) -> Roster:
    """A large workbook takes a second, so it is read off the loop."""
    return desk.loop.aside(read_roster, source, columns, sheet, encoding)
