"""Reading class lists as teachers keep them."""

from .reader import Column, Pupil, Roster, WhichColumn, read_roster
from .rows import MAX_BYTES
from .several import ClassList, ClassLists, read_classes
from .workbook import WhichSheet

__all__ = [
    "MAX_BYTES",
    "ClassList",
    "ClassLists",
    "Column",
    "Pupil",
    "Roster",
    "WhichColumn",
    "WhichSheet",
    "read_classes",
    "read_roster",
]
