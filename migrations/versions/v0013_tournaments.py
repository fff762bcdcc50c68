"""Tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_PARENTS = {
    "tournament_id": ("tournaments.id", "CASCADE"),
    "class_id": ("classes.id", "CASCADE"),
    "pupil_id": ("pupils.id", "CASCADE"),
    "by_id": ("pupils.id", "SET NULL"),
    "organiser_id": ("teachers.id", "SET NULL"),
}


def upgrade() -> None:
    _create(
        "tournaments",
        ["id"],
        _required("id"),
        _required("name", sa.String(60)),
        sa.Column("organiser_id", sa.Integer()),
        _required("created_at", sa.DateTime()),
        sa.Column("semi_finalists", sa.Integer()),
        _required("each_class", sa.Boolean()),
        _required("plan", sa.Text()),
    )
    _create(
        "entered_classes",
        ["tournament_id", "class_id"],
        *map(_required, ("tournament_id", "class_id", "age_group")),
    )
    key = ["tournament_id", "age_group", "heat"]
    _create("closed_heats", key, *map(_required, key))
    _create(
        "fixtures",
        ["room_code"],
        _required("room_code", sa.String(6)),
        _required("tournament_id"),
        _required("stage", sa.String(10)),
        _required("age_group"),
        sa.Column("heat", sa.Integer()),
        sa.Column("slot", sa.String(40)),
        sa.Column("marks", sa.LargeBinary()),
        sa.Column("seq", sa.Integer()),
        sa.UniqueConstraint("tournament_id", "slot", name=op.f("uq_fixtures_tournament_id")),
        room="rooms.code",
    )
    _create(
        "entrants",
        ["id"],
        _required("id"),
        _required("room_code", sa.String(6)),
        *map(_required, ("pupil_id", "seed", "table_number", "heat_points")),
        room="fixtures.room_code",
    )
    _create(
        "rulings",
        ["id"],
        _required("id"),
        _required("tournament_id"),
        _required("kind", sa.String(10)),
        _required("stage", sa.String(10)),
        _required("age_group"),
        *(sa.Column(name, sa.Integer()) for name in ("heat", "hand", "pupil_id", "by_id", "points")),
    )


def _required(name: str, kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _create(table: str, key: list[str], *items: Any, room: str = "") -> None:
    parents = _PARENTS | {"room_code": (room, "CASCADE")}
    links = [item.name for item in items if item.name in parents]
    op.create_table(
        table,
        *items,
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")),
        *(
            sa.ForeignKeyConstraint([c], [parents[c][0]], op.f(f"fk_{table}_{c}"), ondelete=parents[c][1])
            for c in links
        ),
        sqlite_autoincrement=key == ["id"],
    )
    for column in links:
        if column not in key:
            op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
