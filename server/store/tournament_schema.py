"""The tables of tournaments. No standing is stored: each is derived from the games and the rulings."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    FromClause,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    UniqueConstraint,
    select,
)

from .schema import games, in_a_school, linked_to, metadata, numbered, part_of, required, rooms

tournaments = numbered(
    "tournaments",
    required("name", String(60)),
    linked_to("organiser_id", "teachers.id"),
    required("created_at", DateTime),
    Column("semi_finalists", Integer),
    required("each_class", Boolean),
    required("plan", Text),
    in_a_school(),  # the host
)

entered_classes = Table(
    "entered_classes",
    metadata,
    part_of("tournament_id", "tournaments.id", primary_key=True),
    part_of("class_id", "classes.id", primary_key=True),
    required("age_group", Integer),
)

closed_heats = Table(
    "closed_heats",
    metadata,
    part_of("tournament_id", "tournaments.id", primary_key=True),
    Column("age_group", Integer, primary_key=True),
    Column("heat", Integer, primary_key=True),
)

# A room of a tournament. It has one game.
fixtures = Table(
    "fixtures",
    metadata,
    part_of("room_code", "rooms.code", primary_key=True),
    part_of("tournament_id", "tournaments.id"),
    required("stage", String(10)),
    required("age_group", Integer),
    Column("heat", Integer),
    Column("slot", String(40)),  # what it is for, while it is the latest room for that
    Column("marks", LargeBinary),  # derived, and good only while `seq` is that of the game's last event
    Column("seq", Integer),
    UniqueConstraint("tournament_id", "slot"),
)

# The line-up of the semi-finals or the final.
entrants = numbered(
    "entrants",
    part_of("room_code", "fixtures.room_code"),
    part_of("pupil_id", "pupils.id"),
    required("seed", Integer),
    required("table_number", Integer),
    required("heat_points", Integer),
)

rulings = numbered(
    "rulings",
    part_of("tournament_id", "tournaments.id"),
    required("kind", String(10)),
    required("stage", String(10)),
    required("age_group", Integer),
    Column("heat", Integer),
    Column("hand", Integer),
    Column("pupil_id", ForeignKey("pupils.id", ondelete="CASCADE"), index=True),
    linked_to("by_id", "pupils.id"),
    Column("points", Integer),
)

# What a room's game is called, in a query that is `with_billing`.
BILLED = tournaments.c.name.label("tournament"), fixtures.c.stage, fixtures.c.heat
# A tournament's room has no next game, so nobody is offered it once its own is over.
PLAYED_OUT = games.c.finished_at.is_not(None) & rooms.c.code.in_(select(fixtures.c.room_code).correlate(None))


def with_billing(with_rooms: FromClause) -> FromClause:
    billed = with_rooms.outerjoin(fixtures, fixtures.c.room_code == rooms.c.code)
    return billed.outerjoin(tournaments, tournaments.c.id == fixtures.c.tournament_id)
