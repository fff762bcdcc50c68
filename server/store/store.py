"""What `Database` needs of SQLite or PostgreSQL."""

from typing import Protocol

from sqlalchemy import Connection, Engine, Table


class Store(Protocol):
    engine: Engine
    is_shared: bool  # other servers may be using it too

    def connect_writer(self) -> Connection: ...

    def begin(self, db: Connection) -> None: ...

    def flush(self, db: Connection) -> None: ...

    def reserve_id(self, db: Connection, table: Table) -> int: ...
