"""A class's place in the course, the teacher's own hands and puzzles, and practice."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _create(table: str, *parts: Any, **parents: str) -> None:
    keys = [
        sa.ForeignKeyConstraint([column], [parent], name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
        for column, parent in parents.items()
    ]
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        *parts,
        *keys,
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
        sqlite_autoincrement=True,
    )
    for column in parents:
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column], unique=False)


def upgrade() -> None:
    _create(
        "lesson_marks",
        sa.Column("class_id", sa.Integer(), nullable=True),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("taught", sa.Boolean(), nullable=False),
        sa.Column("marked_at", sa.DateTime(), nullable=False),
        class_id="classes.id",
    )
    _create(
        "hand_sets",
        sa.Column("name", sa.String(length=60), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
    )
    _create(
        "own_puzzles",
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("solution", sa.Text(), nullable=False),
    )
    _create(
        "assignments",
        sa.Column("code", sa.String(length=8), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=True),
        sa.Column("source", sa.String(length=40), nullable=False),
        sa.Column("name", sa.String(length=60), nullable=True),
        sa.Column("tasks", sa.Text(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("set_at", sa.DateTime(), nullable=False),
        sa.UniqueConstraint("code", name=op.f("uq_assignments_code")),
        class_id="classes.id",
    )
    _create(
        "practice_work",
        sa.Column("assignment_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.Column("task", sa.Integer(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("wrong", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("expression", sa.Text(), nullable=True),
        sa.Column("worked_at", sa.DateTime(), nullable=False),
        assignment_id="assignments.id",
        pupil_id="pupils.id",
    )
