"""Which server has which room."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("name", sa.String(40), nullable=False),
        sa.Column("until", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_servers")),
    )
    op.create_table(
        "leases",
        sa.Column("code", sa.String(6), nullable=False),
        sa.Column("server", sa.String(40)),
        sa.Column("tenure", sa.String(32)),
        sa.Column("left_at", _TIME),
        sa.Column("wanted_at", _TIME),
        sa.Column("changes", sa.Integer(), nullable=False),
        sa.Column("heard", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_leases")),
        sa.UniqueConstraint("tenure", name=op.f("uq_leases_tenure")),
    )
    op.create_index(op.f("ix_leases_server"), "leases", ["server"])
    op.create_table(
        "open_hands",
        sa.Column("code", sa.String(6), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code"], ["leases.code"], name=op.f("fk_open_hands_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_open_hands")),
    )
    op.create_table(
        "errands",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server", sa.String(40), nullable=False),
        sa.Column("code", sa.String(6), nullable=False),
        sa.Column("sent_at", _TIME, nullable=False),
        sa.Column("taken", sa.Boolean(), nullable=False),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("reply", sa.Text()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_errands")),
        sqlite_autoincrement=True,
    )
    # Names and tokens pass through, and must reach no archive.
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE errands SET UNLOGGED")
