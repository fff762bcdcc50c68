"""The tables of pupils who move on, and of the school's years."""

from sqlalchemy import Column, DateTime, Integer, String, Table, Text, UniqueConstraint

from .schema import in_a_school, metadata, numbered, part_of, required

# A pupil's time in a class that they have since left, with their label and team as they were.
stays = numbered(
    "stays",
    part_of("pupil_id", "pupils.id"),
    part_of("class_id", "classes.id"),
    Column("since", DateTime),  # empty for their first class
    required("until", DateTime),
    Column("label", String(12)),
    Column("team", String(30)),
)

# A pupil's own part of a game or a practice whose class was erased after they had left it.
kept_work = numbered(
    "kept_work", part_of("pupil_id", "pupils.id"), required("kind", String(10)), required("data", Text)
)

# Each new school year. Two cannot start from one preview.
school_years = numbered(
    "school_years",
    required("preview", String(64)),
    required("plan", String(64)),  # a hash, by which the same request is known when it comes again
    required("started_at", DateTime),
    required("outcome", Text),
    in_a_school(),
    UniqueConstraint("preview", "school_id"),
)

# A school has no row while it keeps its leavers.
leaver_rule = Table(
    "leaver_rule",
    metadata,
    part_of("school_id", "schools.id", primary_key=True),
    required("days", Integer),
)
