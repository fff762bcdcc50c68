"""Pupils' levels, keepsakes and support, and a class's age. What was played before is only listed here."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("classes", sa.Column("age", sa.Integer()))
    for table in ("pupils", "players"):
        op.add_column(table, sa.Column("animal", sa.String(length=20)))
        op.add_column(table, sa.Column("card_back", sa.String(length=20)))
    op.add_column("pupils", sa.Column("support", sa.Text()))
    op.add_column("pupils", sa.Column("rewrites", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("best_key", sa.String(length=40)))
    op.add_column("games", sa.Column("class_total", sa.Integer()))

    op.create_table(
        "ledger",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer()),
        sa.Column("player_id", sa.Integer()),
        sa.Column("pupil_id", sa.Integer()),
        sa.Column("hand", sa.String(length=60), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("amends", sa.Boolean(), nullable=False),
        sa.Column("recalled", sa.Boolean(), nullable=False),
        *(_part_of("ledger", parent) for parent in ("game", "player", "pupil")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_ledger")),
        sqlite_autoincrement=True,
    )
    practice = sa.text("pupil_id IS NOT NULL")
    op.create_index(
        "ix_ledger_pupil_id", "ledger", ["pupil_id"], sqlite_where=practice, postgresql_where=practice
    )
    op.create_table(
        "standings",
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.Column("rewrites", sa.Integer(), nullable=False),
        sa.Column("edition", sa.Integer(), nullable=False),
        sa.Column("through", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        _part_of("standings", "pupil"),
        sa.PrimaryKeyConstraint("pupil_id", name=op.f("pk_standings")),
    )
    op.create_table(
        "backlog",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer()),
        sa.Column("assignment_id", sa.Integer()),
        *(_part_of("backlog", parent) for parent in ("game", "assignment")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_backlog")),
        sqlite_autoincrement=True,
    )
    for table, columns in (("ledger", ("game_id", "player_id")), ("backlog", ("game_id", "assignment_id"))):
        for column in columns:
            op.create_index(op.f(f"ix_{table}_{column}"), table, [column])

    op.execute(
        "INSERT INTO backlog (game_id) SELECT id FROM games JOIN rooms ON room_code = code"
        " WHERE started_at IS NOT NULL AND NOT demo ORDER BY id"
    )
    op.execute("INSERT INTO backlog (assignment_id) SELECT id FROM assignments WHERE class_id IS NOT NULL")


def _part_of(table: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{parent}_id")
    return sa.ForeignKeyConstraint([f"{parent}_id"], [f"{parent}s.id"], name, ondelete="CASCADE")
