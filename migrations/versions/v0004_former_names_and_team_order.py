"""Pupils' former names, and the order of a class's teams."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, owner, parent, longest in (
        ("former_names", "pupil_id", "pupils.id", 80),
        ("team_orders", "class_id", "classes.id", 30),
    ):
        op.create_table(
            table,
            sa.Column("id", sa.Integer(), nullable=False),
            sa.Column(owner, sa.Integer(), nullable=False),
            sa.Column("name", sa.String(length=longest), nullable=False),
            sa.ForeignKeyConstraint([owner], [parent], name=op.f(f"fk_{table}_{owner}"), ondelete="CASCADE"),
            sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
            sqlite_autoincrement=True,
        )
        op.create_index(op.f(f"ix_{table}_{owner}"), table, [owner], unique=False)
