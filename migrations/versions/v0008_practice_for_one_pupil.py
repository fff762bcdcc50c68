"""Practice that is set for one pupil."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    with op.batch_alter_table("assignments", table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.add_column(sa.Column("pupil_id", sa.Integer()))
        batch.create_foreign_key(
            op.f("fk_assignments_pupil_id"), "pupils", ["pupil_id"], ["id"], ondelete="CASCADE"
        )
        batch.create_index(op.f("ix_assignments_pupil_id"), ["pupil_id"])
