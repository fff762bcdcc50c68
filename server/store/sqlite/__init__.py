"""All that is particular to SQLite."""

from sqlite3 import Error

from .backups import BACKUPS, back_up
from .files import FILE_NAME
from .store import Sqlite

__all__ = ["BACKUPS", "FILE_NAME", "Error", "Sqlite", "back_up"]
