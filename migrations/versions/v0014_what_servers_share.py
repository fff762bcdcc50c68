"""What a district's servers would otherwise each keep to themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "owner_key",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("made", sa.Text()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_owner_key")),
    )
    op.create_table(
        "timers",
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_timers")),
    )
    op.create_table(
        "tablet_tests",
        sa.Column("code", sa.String(4), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("browser", sa.String(16), nullable=False),
        sa.Column("begun_at", sa.DateTime(), nullable=False),
        sa.Column("opened_here", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teachers.id"], name=op.f("fk_tablet_tests_teacher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_tablet_tests")),
    )
    op.create_index(op.f("ix_tablet_tests_teacher_id"), "tablet_tests", ["teacher_id"])
    op.create_table(
        "tested_devices",
        sa.Column("code", sa.String(4), nullable=False),
        sa.Column("device", sa.String(64), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.Column("kind", sa.String(20)),
        sa.Column("socket", sa.String(10)),
        sa.ForeignKeyConstraint(
            ["code"], ["tablet_tests.code"], name=op.f("fk_tested_devices_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", "device", name=op.f("pk_tested_devices")),
    )
