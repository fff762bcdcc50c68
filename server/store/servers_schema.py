"""The tables of what a district's servers would otherwise each keep to themselves."""

from sqlalchemy import Boolean, Column, DateTime, Double, Integer, String, Table, Text

from .schema import metadata, part_of, required

# One row, whose id is 1. SQLite has none: its key is a file.
owner_key = Table(
    "owner_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    required("key_hash", String(64)),
    Column("made", Text),  # the key itself, unless the servers are given it
)

# Limits on guessing, and turns at the chores. SQLite has none: its one server keeps them in memory.
timers = Table(
    "timers",
    metadata,
    Column("name", String(64), primary_key=True),
    required("ends_at", Double),  # seconds since 1970, by the database's clock
)

tablet_tests = Table(
    "tablet_tests",
    metadata,
    Column("code", String(4), primary_key=True),
    part_of("teacher_id", "teachers.id"),
    required("browser", String(16)),  # the cookie of the browser that began it
    required("begun_at", DateTime),
    required("opened_here", Boolean),  # on the teacher's own device, which proves nothing
)

tested_devices = Table(
    "tested_devices",
    metadata,
    part_of("code", "tablet_tests.code", primary_key=True),
    Column("device", String(64), primary_key=True),  # a hash of its address and its browser's name
    required("seen_at", DateTime),
    Column("kind", String(20)),
    Column("socket", String(10)),  # "websocket" or "polling", once one has carried a message
)
