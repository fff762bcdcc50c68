"""Schools. All that there is becomes the first one's."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_OF_A_SCHOOL = (
    "teachers",
    "classes",
    "rooms",
    "tournaments",
    "assignments",
    "hand_sets",
    "own_puzzles",
    "school_years",
)


def upgrade() -> None:
    schools = op.create_table(
        "schools",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(60), nullable=False),
        sa.Column("moved_from", sa.String(64)),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_schools")),
        sa.UniqueConstraint("moved_from", name=op.f("uq_schools_moved_from")),
        sqlite_autoincrement=True,
    )
    op.bulk_insert(schools, [{"name": ""}])  # The first id is 1.
    integer = sa.Integer().compile(op.get_bind().dialect)
    for table in _OF_A_SCHOOL:
        # Alembic would copy each table to add the key on SQLite, which forgets the ids of erased rows.
        op.execute(
            f"ALTER TABLE {table} ADD COLUMN school_id {integer} DEFAULT '1' NOT NULL"
            f" CONSTRAINT fk_{table}_school_id REFERENCES schools (id)"
        )
        op.create_index(op.f(f"ix_{table}_school_id"), table, ["school_id"])
    _unique_in_a_school("teachers", "login")
    _unique_in_a_school("school_years", "preview")
    op.drop_index("ix_own_puzzles_puzzle", "own_puzzles")
    op.create_index(
        "ix_own_puzzles_puzzle", "own_puzzles", ["puzzle", "teacher_id", "school_id"], unique=True
    )

    days = op.get_bind().scalar(sa.text("SELECT days FROM leaver_rule"))
    op.drop_table("leaver_rule")
    rule = op.create_table(
        "leaver_rule",
        sa.Column("school_id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("days", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("school_id", name=op.f("pk_leaver_rule")),
        sa.ForeignKeyConstraint(
            ["school_id"], ["schools.id"], op.f("fk_leaver_rule_school_id"), ondelete="CASCADE"
        ),
    )
    if days is not None:
        op.bulk_insert(rule, [{"school_id": 1, "days": days}])


def _unique_in_a_school(table: str, column: str) -> None:
    db, name = op.get_bind(), op.f(f"uq_{table}_{column}")
    counter = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))
    its = counter.c.name == table
    last_id = db.scalar(sa.select(counter.c.seq).where(its)) if db.dialect.name == "sqlite" else None
    with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.drop_constraint(name, type_="unique")
        batch.create_unique_constraint(name, [column, "school_id"])
    if last_id:  # SQLite has copied the table, and would give a removed teacher's id out again.
        db.execute(counter.update().where(its).values(seq=last_id))
