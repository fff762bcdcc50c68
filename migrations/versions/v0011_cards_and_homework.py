"""Pupils' cards, and homework."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_PARENTS = {
    "assignment_id": "assignments.id",
    "class_id": "classes.id",
    "keycard_id": "keycards.id",
    "pupil_id": "pupils.id",
    "room_code": "rooms.code",
}


def upgrade() -> None:
    _table(
        "keycards",
        _required("pupil_id", sa.Integer()),
        _required("code", sa.String(length=8)),
        _required("secret", sa.String(length=22)),
        unique=("code", "secret"),
    )
    _table(
        "visits",
        _required("keycard_id", sa.Integer()),
        _required("token_hash", sa.String(length=64)),
        _required("touched_at", sa.DateTime()),
        sa.Column("room_code", sa.String(length=6)),
        sa.Column("seat_hash", sa.String(length=64)),
        unique=("token_hash",),
    )
    _table(
        "keycard_seats",
        _required("keycard_id", sa.Integer()),
        _required("room_code", sa.String(length=6)),
        _required("token_hash", sa.String(length=64)),
    )
    _table("keycard_classes", key="class_id")
    _table(
        "homework", sa.Column("due_on", sa.Date()), _required("for_chosen", sa.Boolean()), key="assignment_id"
    )
    _table("chosen_pupils", _required("assignment_id", sa.Integer()), _required("pupil_id", sa.Integer()))
    _table(
        "hand_ins",
        _required("assignment_id", sa.Integer()),
        _required("pupil_id", sa.Integer()),
        _required("at", sa.DateTime()),
    )
    _table(
        "levelled_hands",
        _required("pupil_id", sa.Integer()),
        sa.Column("assignment_id", sa.Integer()),
        _required("follows", sa.String(length=60)),
        _required("task", sa.Text()),
        _required("hints", sa.Integer()),
        _required("wrong", sa.Integer()),
        _required("solved", sa.Boolean()),
        sa.Column("expression", sa.Text()),
        unique=("follows",),
    )


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _table(name: str, *columns: sa.Column[Any], key: str = "id", unique: tuple[str, ...] = ()) -> None:
    links = [each for each in (key, *(column.name for column in columns)) if each in _PARENTS]
    op.create_table(
        name,
        _required(key, sa.Integer()),
        *columns,
        *(
            sa.ForeignKeyConstraint([link], [_PARENTS[link]], op.f(f"fk_{name}_{link}"), ondelete="CASCADE")
            for link in links
        ),
        sa.PrimaryKeyConstraint(key, name=op.f(f"pk_{name}")),
        *(sa.UniqueConstraint(column, name=op.f(f"uq_{name}_{column}")) for column in unique),
        sqlite_autoincrement=key == "id",
    )
    for link in links:
        if link != key:
            op.create_index(op.f(f"ix_{name}_{link}"), name, [link])
