"""All that is particular to PostgreSQL. It needs psycopg, so a laptop never imports it."""

from .store import Postgres

__all__ = ["Postgres"]
