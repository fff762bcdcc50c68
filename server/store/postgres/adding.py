"""The rooms' usual commit, which only adds rows, as one statement that commits by itself.

A server with few rooms has a commit for nearly every answer. In a transaction, its six round trips would
cost more than judging the answer does.
"""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import starmap
from typing import Any

import msgspec
import psycopg
from sqlalchemy import ColumnClause, Insert, column, select, text

from ...faults import MaybeSaved
from .connecting import GIVING_WAY, Address, Link
from .dialect import Class24Dialect

# The lock makes a takeover wait for the commit.
_FENCE = """fence AS (
    SELECT count(*) = cardinality($1::text[]) AS held
    FROM (SELECT FROM leases WHERE tenure = ANY($1::text[]) FOR KEY SHARE) AS leased)"""


class Adder:
    """For one task at a time."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._link: Link | None = None

    def add(self, added: Mapping[Insert, list[dict[str, object]]], tenures: Collection[str]) -> bool:
        """False if nothing was saved, for whatever reason. A transaction will find out which."""
        sql = _statement(tuple((statement, tuple(rows[0])) for statement, rows in added.items()))
        values = [msgspec.json.encode(rows).decode() for rows in added.values()]
        try:
            link = self._connected()
        except psycopg.Error:
            return False
        try:
            cursor = psycopg.RawCursor(link).execute(
                sql, ["{" + ",".join(tenures) + "}", *values], prepare=True
            )
        except psycopg.Error:
            if not link.closed:
                return False
            raise MaybeSaved from None
        return cursor.fetchone() == (True,)

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    def _connected(self) -> Link:
        if self._link is None or self._link.closed or self._link.has_ended():
            self.close()
            self._link = self._address.connect(lock_timeout=GIVING_WAY)
            self._link.autocommit = True
        return self._link


@cache
def _statement(inserts: tuple[tuple[Insert, tuple[str, ...]], ...]) -> str:
    def part(number: int, insert: tuple[Insert, tuple[str, ...]]) -> str:
        statement, names = insert
        rows = text(f"json_populate_recordset(CAST(NULL AS {statement.table.name}), ${number})")
        columns: list[ColumnClause[Any]] = [column(name) for name in names]
        chosen = select(*columns).select_from(rows).where(text("(SELECT held FROM fence)"))
        adding = statement.from_select(names, chosen).compile(dialect=Class24Dialect())  # type: ignore[no-untyped-call]
        return f"added_{number} AS ({adding})"

    return f"WITH {', '.join([_FENCE, *starmap(part, enumerate(inserts, 2))])} SELECT held FROM fence"
