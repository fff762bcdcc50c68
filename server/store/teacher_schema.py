"""Who teaches which class, and what is kept of signing in."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, String, Table, Text

from .schema import metadata, part_of, required

# A cover teacher's named classes are here too.
class_teachers = Table(
    "class_teachers",
    metadata,
    part_of("class_id", "classes.id", primary_key=True),
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# Signing out is stored, and signing in is not, so that a full disk keeps no teacher out.
ended_sessions = Table(
    "ended_sessions",
    metadata,
    part_of("teacher_id", "teachers.id", primary_key=True),
    Column("session", String(32), primary_key=True),
)

# A phone on its way to being paired. A teacher has one at a time.
pairings = Table(
    "pairings",
    metadata,
    part_of("teacher_id", "teachers.id", primary_key=True),
    Column("code", String(20), nullable=False, unique=True),
    required("room", Text),
    required("laptop", Text),  # its pass, as JSON
    required("expires_at", DateTime),
    Column("phone", String(64)),  # a secret in the cookie of the phone that claimed the code
    Column("number", Integer),  # shown on both, so that the teacher knows which phone it is
    required("confirmed", Boolean),
)
