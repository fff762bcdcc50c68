"""The schema's types, meaning on PostgreSQL what they mean on SQLite.

An integer has 64 bits. Text has no limit of length, and sorts by code point whatever the database's locale.
"""

from collections.abc import Callable
from typing import Any, ClassVar

from sqlalchemy import BigInteger, Dialect, Integer, String
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

DRIVER = "postgresql+class24"


class _Integer(BigInteger):
    """Its parameters are not cast, since many of PostgreSQL's functions take only 32 bits."""


class _String(String):
    render_bind_cast = True

    def bind_processor(self, dialect: Dialect) -> Callable[[Any], Any]:
        return storable


def storable(value: Any) -> Any:
    """PostgreSQL's text cannot hold a NUL."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


class _Types(PGTypeCompiler):
    def visit_integer(self, type_: Any, **kw: Any) -> str:
        return "BIGINT"

    def visit_TEXT(self, type_: Any, **kw: Any) -> str:
        return 'TEXT COLLATE "C"' if "type_expression" in kw else "TEXT"

    visit_string = visit_TEXT


class Class24Dialect(PGDialect_psycopg):
    supports_statement_cache = True
    use_insertmanyvalues_wo_returning = True
    type_compiler_cls = _Types
    colspecs: ClassVar = {**PGDialect_psycopg.colspecs, Integer: _Integer, String: _String}  # type: ignore[misc]

    def do_executemany(self, cursor: Any, statement: str, parameters: Any, context: Any = None) -> None:
        """Not in psycopg's pipeline: frozen in one, a server is not "idle", and would keep its locks."""
        changed = 0
        for each in parameters:
            changed += cursor.execute(statement, each).rowcount
        if context:
            context._rowcount = changed


registry.register(DRIVER.replace("+", "."), __name__, Class24Dialect.__name__)
