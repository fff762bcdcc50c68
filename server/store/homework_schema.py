"""The tables of homework, and of hands dealt at a pupil's level. They go with their pupil or assignment."""

from sqlalchemy import Boolean, Column, Date, DateTime, ForeignKey, Integer, String, Table, Text

from .schema import metadata, numbered, part_of, required

# An assignment that has no row here has no date, and is for its class or its one pupil.
homework = Table(
    "homework",
    metadata,
    part_of("assignment_id", "assignments.id", primary_key=True),
    Column("due_on", Date),  # the school's day
    required("for_chosen", Boolean),  # and so for nobody, once they have all been erased
)

chosen_pupils = numbered(
    "chosen_pupils", part_of("assignment_id", "assignments.id"), part_of("pupil_id", "pupils.id")
)

# When a pupil finished. A merge may leave two rows, of which the earlier counts.
hand_ins = numbered(
    "hand_ins",
    part_of("assignment_id", "assignments.id"),
    part_of("pupil_id", "pupils.id"),
    required("at", DateTime),
)

# A hand dealt to one pupil, and their work on it. With no assignment it is their own practice.
levelled_hands = numbered(
    "levelled_hands",
    part_of("pupil_id", "pupils.id"),
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), index=True),
    Column("follows", String(60), nullable=False, unique=True),  # so that two devices are dealt one hand
    required("task", Text),
    required("hints", Integer),
    required("wrong", Integer),
    required("solved", Boolean),
    Column("expression", Text),
)
