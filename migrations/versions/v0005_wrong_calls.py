"""Wrong calls of "no solution" in practice, and each of the teacher's puzzles only once."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "practice_work", sa.Column("wrong_call", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    # Every wrong answer left its sum behind, so a wrong try with no sum was a call.
    work = sa.table("practice_work", sa.column("wrong"), sa.column("expression"), sa.column("wrong_call"))
    op.execute(
        work.update().where(work.c.wrong > 0, work.c.expression.is_(None)).values(wrong_call=sa.true())
    )
    op.create_index(op.f("ix_own_puzzles_puzzle"), "own_puzzles", ["puzzle"], unique=True)
