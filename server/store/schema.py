"""The tables. A change here needs a migration, and a test holds the two together."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def numbered(name: str, *columns: Column[Any] | UniqueConstraint) -> Table:
    """Ids are never used twice: events go on naming a pupil who has been erased."""
    return Table(name, metadata, Column("id", Integer, primary_key=True), *columns, sqlite_autoincrement=True)


def part_of(name: str, parent: str, primary_key: bool = False) -> Column[Any]:
    key = ForeignKey(parent, ondelete="CASCADE")
    return Column(name, key, nullable=False, primary_key=primary_key, index=not primary_key)


def linked_to(name: str, parent: str) -> Column[Any]:
    return Column(name, ForeignKey(parent, ondelete="SET NULL"), index=True)


def required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def in_a_school() -> Column[Any]:
    """For whatever can be without a class, or outlive its teacher. A school that has any cannot go."""
    key = ForeignKey("schools.id")
    return Column("school_id", key, nullable=False, index=True, server_default=str(FIRST_SCHOOL))


def _keepsakes() -> list[Column[Any]]:
    """Empty until they have chosen."""
    return [Column("animal", String(20)), Column("card_back", String(20))]


OWNER_ID = 1
FIRST_SCHOOL = 1  # the only one, outside a district

schools = numbered(
    "schools",
    required("name", String(60)),  # empty for a first school that has been given none
    Column("moved_from", String(64), unique=True),  # marks what `class24 move` copied
)

teachers = numbered(
    "teachers",
    required("name", String(60)),
    required("role", String(10)),
    Column("login", Text),  # the `name_key` of their name, once they have chosen a password
    Column("password_hash", Text),
    Column("key_hash", String(64), unique=True),
    Column("link_hash", String(64), unique=True),  # of an invitation that is waiting, or a cover link
    Column("link_expires_at", DateTime),
    Column("expires_at", DateTime),  # a cover teacher's
    required("stamp", String(32)),  # in each of their cookies: a new one signs them out everywhere
    Column("revision", Integer, nullable=False, server_default="0"),  # times that their rights have changed
    in_a_school(),  # the owner is of the first, and sees all
    UniqueConstraint("login", "school_id"),
)

classes = numbered(
    "classes",
    required("name", String(60)),
    Column("age", Integer),
    Column("archived_at", DateTime),  # when its year ended
    in_a_school(),
)

pupils = numbered(
    "pupils",
    part_of("class_id", "classes.id"),
    required("name", String(80)),
    Column("label", String(12)),  # tells namesakes apart
    Column("team", String(30)),  # their usual one
    *_keepsakes(),
    Column("support", Text),
    Column("rewrites", Integer, nullable=False, server_default="0"),  # times that their past has changed
    Column("joined_at", DateTime),  # this class, if they came from another
    Column("left_at", DateTime),  # the school. A leaver stays with their last class, and is off its list.
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(6), primary_key=True),
    linked_to("class_id", "classes.id"),
    required("naming", String(10)),
    required("locked", Boolean),
    required("demo", Boolean),
    required("closed", Boolean),
    Column("used_at", DateTime, nullable=False, index=True),  # by its teacher
    linked_to("teacher_id", "teachers.id"),  # who opened it
    in_a_school(),  # its class's, if it has one
)

# A pupil as they appear in one room. A guest has no `pupil_id`.
players = numbered(
    "players",
    part_of("room_code", "rooms.code"),
    required("name", String(100)),
    linked_to("pupil_id", "pupils.id"),
    *_keepsakes(),  # a guest's
)

# A tablet's right to play as one player.
seats = numbered(
    "seats",
    part_of("player_id", "players.id"),
    required("token_hash", String(64)),
    Column("tablet", Integer),  # the first seat taken on the same tablet
    required("waiting", Boolean),  # for the teacher's approval
)

games = numbered(
    "games",
    part_of("room_code", "rooms.code"),
    required("format", String(20)),
    Column("lesson", Integer),
    Column("started_at", DateTime, index=True),
    Column("finished_at", DateTime),
    required("clock", Float),  # game time when last seen running
    required("diary_open", Boolean),
    Column("last_pupil", Integer),  # the highest id of any pupil when it was played
    Column("best_key", String(40)),  # which games it is compared with, once it has finished
    Column("class_total", Integer),  # hands solved
)

events = Table(
    "events",
    metadata,
    part_of("game_id", "games.id", primary_key=True),
    Column("seq", Integer, primary_key=True),  # counts on through a room's games
    required("at", Float),
    required("type", String(30)),
    required("version", Integer),
    required("data", Text),
    sqlite_with_rowid=False,
)

_NUMBERED = text("number IS NOT NULL")

# The first result of each command, for when it is sent again.
receipts = Table(
    "receipts",
    metadata,
    part_of("room_code", "rooms.code", primary_key=True),
    Column("command_id", String(100), primary_key=True),
    Column("sender", Integer, primary_key=True),  # a player, or 0 for the teacher
    required("reply", Text),
    Column("number", Integer),  # counts a sender's commands that made no event, of which the oldest go
    Column("names_pupil", Boolean, nullable=False, server_default=false()),
    Index(
        "ix_receipts_number",
        "room_code",
        "sender",
        "number",
        sqlite_where=_NUMBERED,
        postgresql_where=_NUMBERED,
    ),
    sqlite_with_rowid=False,
)

team_scores = Table(
    "team_scores",
    metadata,
    part_of("game_id", "games.id", primary_key=True),
    Column("team", Integer, primary_key=True),
    required("name", String(30)),
    required("score", Integer),
)

scores = Table(
    "scores",
    metadata,
    part_of("game_id", "games.id", primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("team", Integer),
    required("score", Integer),
    required("stars", Integer),
    required("answers", Integer),
    required("hands", Integer),  # played in the game, or at their table
)

diary = Table(
    "diary",
    metadata,
    part_of("game_id", "games.id", primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    required("text", Text),
)
