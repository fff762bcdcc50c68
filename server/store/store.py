"""What `Database` needs of SQLite or PostgreSQL."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine, Insert, Table
from sqlalchemy.exc import DBAPIError

from ..faults import DATABASE_AWAY, NotSaved

DESKS = "desks"  # the key of every write that names no narrower one


class Interrupted(NotSaved):
    """By another writer or a lost connection. Nothing was saved, and it is worth trying again at once."""

    def __init__(self) -> None:
        super().__init__(DATABASE_AWAY)


class Store(Protocol):
    engine: Engine
    place: str  # its folder, or its address with no password
    is_shared: bool  # other servers may be using it too

    def reading(self) -> AbstractContextManager[Connection]: ...

    def connect_writer(self) -> Connection: ...

    def begin(self, db: Connection) -> None: ...

    def flush(self, db: Connection) -> None: ...

    def refusal_for(self, error: DBAPIError) -> NotSaved: ...

    def reserve_id(self, db: Connection, table: Table) -> int: ...


class SharedStore(Store, Protocol):
    """It has many writers at once."""

    def writing(self, key: str | None, gives_way: bool, lengthy: bool) -> AbstractContextManager[Connection]:
        """One that `gives_way` is `Interrupted` rather than wait long for a lock."""

    def add_rows(self, added: Mapping[Insert, list[dict[str, object]]], tenures: Collection[str]) -> bool:
        """A quicker way, if all those tenures are held. False if it saved nothing."""

    def outwait_writers(self, db: Connection, table: Table) -> bool: ...
