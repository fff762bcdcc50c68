"""Loading the work on an assignment, whether its hands are fixed or dealt at each pupil's level."""

from collections.abc import Mapping

from sqlalchemy import Connection

from ..reports.at_level import hands_at_level
from ..reports.practice import Results, levelled_results_of, results_of
from ..store import homework, practice
from ..store.practice import Assignment


def load_results(
    db: Connection, assignment: Assignment, names: Mapping[int, str], pupil: int | None = None
) -> Results:
    """`pupil` is the only one in `names`, if only one is wanted."""
    handed_in = homework.handed_in(db, assignment.id)
    if hands_at_level(assignment.source):
        return levelled_results_of(assignment, names, homework.hands_in(db, assignment.id, pupil), handed_in)
    return results_of(assignment, names, practice.work_on(db, assignment.id, pupil), handed_in)


def has_finished(db: Connection, assignment: Assignment, pupil: int) -> bool:
    return load_results(db, assignment, {pupil: ""}, pupil).finished > 0
