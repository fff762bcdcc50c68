"""The tables of the course and of practice. They hold no pupil's name, and go with their class or pupil."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Index, Integer, String, Text, false

from .schema import in_a_school, linked_to, numbered, part_of, required

# The teacher's own word on a lesson. A teacher with no class lists has one course, with no `class_id`.
lesson_marks = numbered(
    "lesson_marks",
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), index=True),
    required("lesson", Integer),
    required("taught", Boolean),
    required("marked_at", DateTime),
    Column("teacher_id", ForeignKey("teachers.id", ondelete="CASCADE"), index=True),  # with no class
)

hand_sets = numbered(
    "hand_sets",
    required("name", String(60)),
    required("settings", Text),
    linked_to("teacher_id", "teachers.id"),
    Column("shared", Boolean, nullable=False, server_default=false()),  # with the school
    in_a_school(),
)

own_puzzles = numbered(
    "own_puzzles",
    required("puzzle", Text),
    required("solution", Text),
    linked_to("teacher_id", "teachers.id"),
    Column("shared", Boolean, nullable=False, server_default=false()),
    in_a_school(),
)
Index("ix_own_puzzles_puzzle", *own_puzzles.c["puzzle", "teacher_id", "school_id"], unique=True)

# With no `class_id` it asks for no name and keeps no results.
assignments = numbered(
    "assignments",
    Column("code", String(8), nullable=False, unique=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), index=True),
    required("source", String(40)),
    Column("name", String(60)),  # of the teacher's own set
    required("tasks", Text),  # a copy, so that results outlive a change to the source
    required("closed", Boolean),
    required("set_at", DateTime),
    Column("pupil_id", ForeignKey("pupils.id", ondelete="CASCADE"), index=True),  # if it is for one alone
    linked_to("teacher_id", "teachers.id"),  # who set it
    in_a_school(),
)

# A pupil's work on one task. A merge, or two first answers at once, may leave two rows, read as one.
practice_work = numbered(
    "practice_work",
    part_of("assignment_id", "assignments.id"),
    part_of("pupil_id", "pupils.id"),
    required("task", Integer),  # its place in the assignment
    required("hints", Integer),
    required("wrong", Integer),
    required("solved", Boolean),
    Column("expression", Text),
    required("worked_at", DateTime),
    Column("wrong_call", Boolean, nullable=False, server_default=false()),  # of "no solution"
)
