"""Pupils who move on, and classes of past years."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("classes", sa.Column("archived_at", sa.DateTime()))
    op.add_column("pupils", sa.Column("joined_at", sa.DateTime()))
    op.add_column("pupils", sa.Column("left_at", sa.DateTime()))
    _create(
        "stays",
        {"pupil_id": "pupils.id", "class_id": "classes.id"},
        sa.Column("since", sa.DateTime()),
        sa.Column("until", sa.DateTime(), nullable=False),
        sa.Column("label", sa.String(12)),
        sa.Column("team", sa.String(30)),
    )
    _create(
        "kept_work",
        {"pupil_id": "pupils.id"},
        sa.Column("kind", sa.String(10), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
    )
    _create(
        "school_years",
        {},
        sa.Column("preview", sa.String(64), nullable=False),
        sa.Column("plan", sa.String(64), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.UniqueConstraint("preview", name=op.f("uq_school_years_preview")),
    )
    op.create_table(
        "leaver_rule",
        sa.Column("id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("days", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_leaver_rule")),
    )


def _create(table: str, parents: dict[str, str], *rest: Any) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in parents),
        *rest,
        *(
            sa.ForeignKeyConstraint([name], [parent], name=op.f(f"fk_{table}_{name}"), ondelete="CASCADE")
            for name, parent in parents.items()
        ),
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
        sqlite_autoincrement=True,
    )
    for name in parents:
        op.create_index(op.f(f"ix_{table}_{name}"), table, [name])
