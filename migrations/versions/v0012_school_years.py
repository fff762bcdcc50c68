"""Pupils who move on, and classes of past years."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("classes", sa.Column("archived_at", sa.DateTime()))
    op.add_column("pupils", sa.Column("joined_at", sa.DateTime()))
    op.add_column("pupils", sa.Column("left_at", sa.DateTime()))
