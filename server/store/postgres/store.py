"""Writing to a PostgreSQL database, which other servers have open too."""

import secrets

from sqlalchemy import Connection, Table, func, select

from .opening import open_engine


class Postgres:
    is_shared = True

    def __init__(self, url: str) -> None:
        # On every connection, so that what a frozen server holds can be found.
        self.name = f"class24_{secrets.token_hex(8)}"
        self.engine = open_engine(url, self.name)

    def connect_writer(self) -> Connection:
        return self.engine.connect()

    def begin(self, db: Connection) -> None:
        """psycopg begins with the first statement."""

    def flush(self, db: Connection) -> None:
        """The commit that follows waits on a socket, which holds nothing up."""

    def reserve_id(self, db: Connection, table: Table) -> int:
        return int(
            db.execute(select(func.nextval(func.pg_get_serial_sequence(table.name, "id")))).scalar_one()
        )
