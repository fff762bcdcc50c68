"""The rows of a list, whatever it was saved as, and the limits on them."""

from collections.abc import Iterable
from typing import NamedTuple

from ..names import clean
from ..text import Refusal, Text

MAX_BYTES = 2 * 1024 * 1024
MAX_ROWS = 2000
MAX_COLUMNS = 100
# Formatting can stretch a sheet to a million empty rows. No list goes on this far down.
LAST_ROW = 50_000
# Titles and the header come within this many rows, and do not count towards MAX_ROWS.
TOP_ROWS = 20


class Row(NamedTuple):
    number: int
    cells: list[str]
    team: str = ""  # named above or before the row, and not in a column
    school_class: str = ""  # in a list of several

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def too_large() -> Refusal:
    return Refusal("too_large", Text("The list is larger than 2 MB. Copy just the names into a new file."))


def too_many_rows() -> Refusal:
    reason = Text("The list has more than {limit} rows. Use one list for each class.", limit=MAX_ROWS)
    return Refusal("too_many_rows", reason)


def not_a_list() -> Refusal:
    reason = Text("This kind of file cannot be read. Save the list as CSV, text or XLSX, or paste the names.")
    return Refusal("not_a_list", reason)


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows with something in them, tidied. Stops reading as soon as there are too many."""
    kept = []
    for row in rows:
        if any(row.cells) and any(tidied := [clean(cell) for cell in row.cells[:MAX_COLUMNS]]):
            kept.append(row._replace(cells=tidied))
            if len(kept) > MAX_ROWS + TOP_ROWS:
                raise too_many_rows()
    return kept
