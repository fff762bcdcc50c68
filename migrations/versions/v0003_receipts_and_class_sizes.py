"""Which receipts may be dropped or name a pupil, and who was on the class list at each game."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("last_pupil", sa.Integer()))
    op.add_column("receipts", sa.Column("number", sa.Integer()))
    op.add_column(
        "receipts", sa.Column("names_pupil", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    numbered = sa.text("number IS NOT NULL")
    op.create_index(
        "ix_receipts_number",
        "receipts",
        ["room_code", "sender", "number"],
        sqlite_where=numbered,
        postgresql_where=numbered,
    )
    # Two replies could name a pupil: a teammate's method, and a name that is taken.
    receipts = sa.table("receipts", sa.column("reply", sa.Text), sa.column("names_pupil", sa.Boolean))
    naming = (receipts.c.reply.contains(mark, autoescape=True) for mark in ('"same_as"', '"name_taken"'))
    op.execute(receipts.update().where(sa.or_(*naming)).values(names_pupil=True))
