"""A log that is kept holds no pupil's name and no key.

Our own lines are fixed words, with a room's code at most. What could hold either is an exception's message,
or a library's line, which may quote a request. So neither is written: a fault is told by its kind and place.
"""

import errno
import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from typing import Any

from ..text import Refusal, Text

# Python words these itself, from the names in our code.
_ABOUT_CODE = (AttributeError, ImportError, IndexError, NameError, RecursionError, ZeroDivisionError)


def keep_private() -> None:
    """For the whole process. Both engines, and `logging`, print every traceback through that one class."""
    traceback.TracebackException = _Traceback  # type: ignore[misc, assignment]
    sys.excepthook = traceback.print_exception  # These three would print in C, without it.
    threading.excepthook = lambda fault: traceback.print_exception(fault.exc_value)
    sys.unraisablehook = lambda fault: traceback.print_exception(fault.exc_value)
    logging.setLogRecordFactory(_Record)


def described(error: BaseException) -> str:
    detail = _safe_detail(getattr(error, "orig", None) or error)  # SQLAlchemy wraps the driver's error.
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__


def _safe_detail(error: Any) -> str:
    if isinstance(error, Refusal):
        return _with_gaps_open(error.reason)
    if state := getattr(error, "sqlstate", None):
        parts = f"SQLSTATE {state}", error.diag.table_name, error.diag.constraint_name
        return " ".join(filter(None, parts))
    if hasattr(error, "pgconn") and type(error).__name__ in ("OperationalError", "ConnectionTimeout"):
        return str(error).partition("\n")[0]  # libpq's own words, about the connection
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    return str(error) if isinstance(error, _ABOUT_CODE) else getattr(error, "sqlite_errorname", "")


def _with_gaps_open(text: Text) -> str:
    """But for those that hold more of our own words."""
    values = text.values.items()
    filled = {gap: _with_gaps_open(each) if isinstance(each, Text) else "…" for gap, each in values}
    return text.in_english().format_map(filled)


class _Traceback(traceback.TracebackException):
    def __init__(self, kind: Any, error: Any, *rest: Any, **options: Any) -> None:
        super().__init__(kind, error, *rest, **options)
        self._described = described(error)

    def format_exception_only(self, **_: Any) -> Iterator[str]:  # type: ignore[override]
        yield f"{self._described}\n"


class _Record(logging.LogRecord):
    def getMessage(self) -> str:
        if not self.name.startswith("class24."):  # Flask's logger is plain "class24".
            return f"{self.levelname} in {self.module}.{self.funcName}, line {self.lineno}"
        given = self.args if isinstance(self.args, tuple) else ()
        values = tuple(described(each) if isinstance(each, BaseException) else each for each in given)
        return str(self.msg) % values if values else str(self.msg)
