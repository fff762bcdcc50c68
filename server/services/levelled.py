"""Hands dealt one at a time at a pupil's level. The caller has checked who the pupil is."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..course.sources import no_such_source
from ..levels import backlog
from ..levels.entries import NOTHING, encode, entry_of_work
from ..levels.profile import Profile
from ..reports.at_level import hands_at_level, next_at_level
from ..reports.practice import Mark, is_done, marks_of, task_of
from ..store import classes, homework, ledger
from ..store.database import utc_now
from ..store.homework import LevelledHand
from ..store.practice import Assignment, Work
from .school import School
from .withheld import withheld


class Run(NamedTuple):
    hand: LevelledHand | None  # none when all that was set is done
    marks: list[Mark]  # of the hands that were set, done or not
    profile: Profile


def carry_on(school: School, assignment: Assignment | None, pupil: int) -> Run:
    """The hand that they are on, dealt now if the last is done. With no assignment there is no end."""
    key, count = (assignment.id, hands_at_level(assignment.source)) if assignment else (None, 0)
    with school.database.reading() as db:
        class_id, dealt = classes.find_pupil(db, pupil).class_id, homework.hands_in(db, key, pupil)[pupil]
    backlog.catch_up(school.keeper, class_id)
    if (profile := school.keeper.pupils([pupil]).get(pupil)) is None:
        raise classes.no_such_pupil()
    if all(is_done(hand.work) for hand in dealt) and (assignment is None or len(dealt) < count):
        task = school.loop.aside(next_at_level, profile, Random(), withheld(school, pupil=pupil).hands)
        last, data = dealt[-1].id if dealt else 0, msgspec.json.encode(task).decode()
        with suppress(IntegrityError):  # Their other device was first.
            school.database.write(f"pupil {pupil}", lambda db: homework.add_hand(db, key, pupil, last, data))
        with school.database.reading() as db:
            dealt = homework.hands_in(db, key, pupil)[pupil]
    dealt = dealt[: count or None]  # A merge can leave more than were set.
    works = [*(hand.work for hand in dealt), *[Work()] * count][:count]
    return Run(next((hand for hand in dealt if not is_done(hand.work)), None), marks_of(works), profile)


def load_hand(db: Connection, assignment: Assignment | None, pupil: int, hand: int) -> LevelledHand:
    if found := homework.find_hand(db, assignment.id if assignment else None, pupil, hand):
        return found
    raise no_such_source()


def ends_with(work: Work, more: Work) -> bool:
    """Whether that wrong answer is already the latest. A right one, or a hint, cannot count twice."""
    return bool(more.wrong) and (work.wrong_call if more.wrong_call else work.expression == more.expression)


def add_work(
    db: Connection, assignment: Assignment | None, pupil: int, hand_id: int, more: Work, again: bool = False
) -> bool:
    """Whether that makes it done. It has one place in the ledger, however often it is answered."""
    hand = load_hand(db, assignment, pupil, hand_id)
    if again and ends_with(hand.work, more):
        return False
    task, after = task_of(hand), hand.work.then(more)
    homework.set_work(db, hand.id, after)
    age = classes.find_class(db, classes.find_pupil(db, pupil).class_id).age
    old, new = entry_of_work(task, hand.work, age), entry_of_work(task, after, age)
    if new != old:
        ledger.adding([ledger.levelled_line(hand.id, pupil, encode(new), utc_now(), old != NOTHING)])(db)
    return is_done(after) and not is_done(hand.work)
