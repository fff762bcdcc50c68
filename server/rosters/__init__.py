"""Reading class lists as teachers keep them."""

from .reader import Column, Pupil, Roster, WhichColumn, read_roster
from .rows import MAX_BYTES
from .workbook import WhichSheet

__all__ = ["MAX_BYTES", "Column", "Pupil", "Roster", "WhichColumn", "WhichSheet", "read_roster"]
