"""The erasures that are not finished."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    erasures = op.create_table(
        "erasures",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer()),
        sa.Column("rooms", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_erasures")),
        sqlite_autoincrement=True,
    )
    # An earlier version kept no such list, and may have been killed before it had wiped the files.
    op.bulk_insert(erasures, [{"rooms": ""}])
