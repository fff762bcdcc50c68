"""Reading class lists as teachers keep them."""

from .reader import Column, Pupil, Roster, WhichColumn, read_roster
from .rows import MAX_BYTES

__all__ = ["MAX_BYTES", "Column", "Pupil", "Roster", "WhichColumn", "read_roster"]
