"""Connections that give up in time, on both sides, and whose errors hold nobody's data."""

import re
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import Diagnostic

from ...text import Refusal, Text

T = TypeVar("T")

# The address may set any of these otherwise.
_DEFAULTS = {
    "target_session_attrs": "read-write",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}
_SETTINGS = {"TimeZone": "UTC", "default_transaction_isolation": r"read\ committed"}
# How long a server that is frozen or cut off keeps its locks: between statements, or in mid-reply.
_HURRIED = {"idle_in_transaction_session_timeout": "3s", "tcp_user_timeout": "3s", "lock_timeout": "8s"}
_UNHURRIED = {"idle_in_transaction_session_timeout": "5min", "tcp_user_timeout": "5min"}
# Well under PostgreSQL's `deadlock_timeout` of 1 s, so in a deadlock it is whoever can try again that fails.
GIVING_WAY = "200ms"
PATIENCE_SECONDS = 10  # for a reply. TCP notices a machine that has gone, but not a PostgreSQL that hangs.


class Link(psycopg.Connection[Any]):
    patience: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, self.patience if timeout is None else timeout)
        except psycopg.errors._WaitTimeout:
            if timeout is not None:
                raise
            self.pgconn.finish()
            raise psycopg.errors.ConnectionTimeout(f"no reply in {self.patience} s") from None
        except psycopg.Error as error:
            if error.sqlstate:  # The DETAIL quotes the row, and a data error quotes the value.
                is_data = isinstance(error, psycopg.DataError)
                error.args = (type(error).__name__ if is_data else error.diag.message_primary,)
            raise

    def has_ended(self) -> bool:
        """Whether PostgreSQL has hung up, or has said that it will. It costs no round trip."""
        severities: list[str | None] = []

        def note(said: Diagnostic) -> None:
            severities.append(said.severity_nonlocalized)

        self.add_notice_handler(note)
        try:
            self.pgconn.consume_input()
            self.pgconn.is_busy()  # Parses what came. Between statements, an error comes as a notice.
            self.pgconn.consume_input()
        except psycopg.OperationalError:
            return True
        finally:
            self.remove_notice_handler(note)
        if "FATAL" in severities:
            self.pgconn.finish()
        return self.closed


class Address:
    """As libpq reads it. Its `str` has no password."""

    def __init__(self, url: str, application: str = "class24") -> None:
        try:
            given = {key: str(value) for key, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, UnicodeError):  # Its message would quote the password.
            raise _bad_address() from None
        host, port, name = (given.get(key, "") for key in ("host", "port", "dbname"))
        # A password with a bare @ or / spills into these.
        if "@" in host + name or not re.fullmatch(r"[0-9,]*", port):
            raise _bad_address()
        self._shown = f"postgresql://{host}{port and ':'}{port}/{name}"
        self._given = _DEFAULTS | given | {"application_name": application}

    def __str__(self) -> str:
        return self._shown

    def connect(self, hurried: bool = True, **more: str) -> Link:
        settings = _SETTINGS | (_HURRIED if hurried else _UNHURRIED) | more
        ours = " ".join(f"-c {name}={value}" for name, value in settings.items())
        options = f"{ours} {self._given.get('options', '')}"
        parameters: dict[str, Any] = self._given | {"options": options, "client_encoding": "UTF8"}
        link = Link.connect(**parameters)
        link.patience = PATIENCE_SECONDS if hurried else None
        return link


def _bad_address() -> Refusal:
    reason = Text(
        "The database’s address cannot be read. Write postgresql://user:password@host:5432/name, "
        "with %40 for any @ in the password, %2F for a / and %25 for a %."
    )
    return Refusal("bad_database_address", reason)
