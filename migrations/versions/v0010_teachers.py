"""Teachers, and what is whose. All that there is becomes the owner's."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_OWNED = {
    "rooms": "SET NULL",
    "assignments": "SET NULL",
    "hand_sets": "SET NULL",
    "own_puzzles": "SET NULL",
    "lesson_marks": "CASCADE",
}


def _part_of(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE"
    )


def upgrade() -> None:
    _add_teachers()
    for table, on_delete in _OWNED.items():
        with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": table != "rooms"}) as batch:
            batch.add_column(sa.Column("teacher_id", sa.Integer()))
            batch.create_foreign_key(
                op.f(f"fk_{table}_teacher_id"), "teachers", ["teacher_id"], ["id"], ondelete=on_delete
            )
            batch.create_index(op.f(f"ix_{table}_teacher_id"), ["teacher_id"])
            if table in ("hand_sets", "own_puzzles"):
                batch.add_column(sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false()))
        op.execute(sa.table(table, sa.column("teacher_id")).update().values(teacher_id=1))
    op.drop_index("ix_own_puzzles_puzzle", "own_puzzles")
    op.create_index("ix_own_puzzles_puzzle", "own_puzzles", ["puzzle", "teacher_id"], unique=True)

    op.create_table(
        "class_teachers",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("class_id", "teacher_id", name=op.f("pk_class_teachers")),
        _part_of("class_teachers", "class_id", "classes"),
        _part_of("class_teachers", "teacher_id", "teachers"),
    )
    op.create_index(op.f("ix_class_teachers_teacher_id"), "class_teachers", ["teacher_id"])
    op.execute("INSERT INTO class_teachers (class_id, teacher_id) SELECT id, 1 FROM classes")

    op.create_table(
        "ended_sessions",
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("session", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("teacher_id", "session", name=op.f("pk_ended_sessions")),
        _part_of("ended_sessions", "teacher_id", "teachers"),
    )
    op.create_table(
        "pairings",
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("code", sa.String(20), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("laptop", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("phone", sa.String(64)),
        sa.Column("number", sa.Integer()),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("teacher_id", name=op.f("pk_pairings")),
        sa.UniqueConstraint("code", name=op.f("uq_pairings_code")),
        _part_of("pairings", "teacher_id", "teachers"),
    )


def _add_teachers() -> None:
    teachers = op.create_table(
        "teachers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(60), nullable=False),
        sa.Column("role", sa.String(10), nullable=False),
        sa.Column("login", sa.Text()),
        sa.Column("password_hash", sa.Text()),
        sa.Column("key_hash", sa.String(64)),
        sa.Column("link_hash", sa.String(64)),
        sa.Column("link_expires_at", sa.DateTime()),
        sa.Column("expires_at", sa.DateTime()),
        sa.Column("stamp", sa.String(32), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_teachers")),
        *(
            sa.UniqueConstraint(column, name=op.f(f"uq_teachers_{column}"))
            for column in ("login", "key_hash", "link_hash")
        ),
        sqlite_autoincrement=True,
    )
    op.bulk_insert(teachers, [{"name": "", "role": "owner", "stamp": ""}])  # The first id is 1.
