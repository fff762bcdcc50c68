"""Due dates, chosen pupils, when work was finished, and the hands dealt at a pupil's level."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from .homework_schema import chosen_pupils, hand_ins, homework, levelled_hands
from .practice import Work

_OF_WORK = "hints", "wrong", "solved", "expression"


class LevelledHand(NamedTuple):
    id: int
    task: str  # JSON
    work: Work


def set_terms(db: Connection, assignment: int, due_on: date | None, chosen: Collection[int] | None) -> None:
    db.execute(
        insert(homework).values(assignment_id=assignment, due_on=due_on, for_chosen=chosen is not None)
    )
    if chosen:
        db.execute(
            insert(chosen_pupils), [{"assignment_id": assignment, "pupil_id": each} for each in chosen]
        )


def set_due(db: Connection, assignment: int, due_on: date | None) -> None:
    if not db.execute(update(homework).filter_by(assignment_id=assignment).values(due_on=due_on)).rowcount:
        set_terms(db, assignment, due_on, None)


def hand_in(db: Connection, assignment: int, pupil: int, now: datetime) -> None:
    db.execute(insert(hand_ins).values(assignment_id=assignment, pupil_id=pupil, at=now))


def handed_in(db: Connection, assignment: int) -> dict[int, datetime]:
    query = select(hand_ins.c.pupil_id, func.min(hand_ins.c.at)).filter_by(assignment_id=assignment)
    return dict(db.execute(query.group_by(hand_ins.c.pupil_id)).all())


def hands_in(
    db: Connection, assignment: int | None, pupil: int | None
) -> defaultdict[int, list[LevelledHand]]:
    """By pupil, in the order dealt."""
    query = select(levelled_hands).filter_by(assignment_id=assignment).order_by(levelled_hands.c.id)
    found = defaultdict[int, list[LevelledHand]](list)
    for row in db.execute(query if pupil is None else query.filter_by(pupil_id=pupil)):
        found[row.pupil_id].append(_hand(row))
    return found


def find_hand(db: Connection, assignment: int | None, pupil: int, hand: int) -> LevelledHand | None:
    """In a transaction it is held, so that two answers at once count one after the other."""
    query = select(levelled_hands).filter_by(id=hand, assignment_id=assignment, pupil_id=pupil)
    row = db.execute(query.with_for_update()).first()
    return _hand(row) if row else None


def add_hand(db: Connection, assignment: int | None, pupil: int, after: int, task: str) -> None:
    """Raises IntegrityError if a hand has been dealt after that one. Own practice keeps only two."""
    whose = {"assignment_id": assignment, "pupil_id": pupil}
    new = {"follows": f"{assignment or 0}/{pupil}/{after}", "task": task, **_columns(Work())}
    db.execute(insert(levelled_hands).values(whose | new))
    if assignment is None:
        db.execute(delete(levelled_hands).filter_by(**whose).where(levelled_hands.c.id < after))


def set_work(db: Connection, hand: int, work: Work) -> None:
    db.execute(update(levelled_hands).filter_by(id=hand).values(_columns(work)))


def _columns(work: Work) -> dict[str, object]:
    return {name: getattr(work, name) for name in _OF_WORK}


def _hand(row: Row[Any]) -> LevelledHand:
    return LevelledHand(row.id, row.task, Work(row.hints, row.wrong, row.solved, row.expression))
