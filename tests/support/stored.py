"""What is stored, read and changed directly. A `place` is a data folder or a URL of PostgreSQL."""

from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, inspect, make_url, text

from class24.store.sqlite import FILE_NAME


@contextmanager
def connected(place):
    if isinstance(place, Path):
        url = URL.create("sqlite", database=str(place / FILE_NAME if place.is_dir() else place))
    else:
        url = make_url(place).set(drivername="postgresql+psycopg")
    with create_engine(url, poolclass=NullPool).begin() as db:
        yield db


def query(place, sql, **values):
    """Its rows. Values are written `:name`. The place may also be an SQLite file."""
    with connected(place) as db:
        result = db.execute(text(sql), values)
        return [tuple(row) for row in result] if result.returns_rows else []


def everything(place):
    """All the bytes that erasing answers for: SQLite's files, or PostgreSQL's rows."""
    if isinstance(place, Path):
        return b"".join(path.read_bytes() for path in place.glob(f"{FILE_NAME}*"))
    with connected(place) as db:
        tables = [
            db.exec_driver_sql(f'SELECT * FROM "{name}"').all() for name in inspect(db).get_table_names()
        ]
    values = (value for rows in tables for row in rows for value in row)
    return b" ".join(value if isinstance(value, bytes) else str(value).encode() for value in values)
