"""What a new school year would do with the new lists, and what must be asked first."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..names import clean, name_key
from ..rosters.carrying import Child, Found, carry_over
from ..store import classes, rooms, teachers, years
from ..store.classes import SchoolClass
from ..store.database import utc_now
from ..store.years import Enrolled
from .school import Desk

_OLDEST = 14


class Snapshot(NamedTuple):
    """All that a preview's answers rest on."""

    classes: list[SchoolClass]  # this year's
    pupils: list[Enrolled]

    @classmethod
    def read(cls, db: Connection, school_id: int) -> "Snapshot":
        return cls(classes.all_classes(db, school_id), years.everybody(db, school_id))

    @property
    def version(self) -> str:
        """A game, a change of team or a change of age leaves it as it is."""
        named = [(p.id, p.class_id, p.name, p.label, left) for p, left in self.pupils]
        return sha256(msgspec.json.encode([[(c.id, c.name) for c in self.classes], named])).hexdigest()


class NewList(NamedTuple):
    name: str
    pupils: Sequence[str]


class Proposal(NamedTuple):
    found: list[Found]  # for each line
    age: int | None
    teachers: list[int]


class OldClass(NamedTuple):
    id: int
    name: str
    ends: bool | None  # None if the lists do not show whether it has left, or was left out
    playing: bool
    open_practice: int


class Preview(NamedTuple):
    version: str
    proposals: list[Proposal]
    old: list[OldClass]
    pupils: list[Enrolled]
    class_names: dict[int, str]  # past years' too


def preview(desk: Desk, lists: Sequence[NewList]) -> Preview:
    desk.require_admin()
    here = desk.teacher.school_id
    with desk.database.reading() as db:
        now, former = Snapshot.read(db, here), years.all_former_names(db, here)
        taught = teachers.teachers_by_class(db, (each.id for each in now.classes))
        playing = years.playing(db, here, utc_now() - rooms.SLEEPS_AFTER)
        practice, past = years.open_practice(db, here), classes.all_classes(db, here, archived=True)
        class_names = {each.id: each.name for each in (*now.classes, *past)}

    def work_out() -> Preview:
        children = [
            Child(p.id, p.class_id, [p.name, p.shown], former[p.id], bool(left)) for p, left in now.pupils
        ]
        found = iter(carry_over([clean(name) for each in lists for name in each.pupils], children))
        class_of = {child.id: child.class_id for child in children if not child.left}
        proposals, on_lists = [], Counter[int]()
        for each in lists:
            lines = [next(found) for _ in each.pupils]
            came_from = Counter(class_of[key] for key in map(_likely, lines) if key in class_of)
            on_lists += came_from
            like, age = _forerunner(each.name, came_from, now.classes)
            theirs = [teacher.id for teacher in taught[like.id]] if like else []
            proposals.append(Proposal(lines, age, theirs or [desk.teacher.id]))
        sizes, new_names = Counter(class_of.values()), {name_key(each.name) for each in lists}
        named_once = Counter(name_key(each.name) for each in now.classes)
        old = [
            OldClass(
                each.id,
                each.name,
                2 * on_lists[each.id] > sizes[each.id]
                or (name_key(each.name) in new_names and named_once[name_key(each.name)] == 1)
                or None,
                each.id in playing,
                practice.get(each.id, 0),
            )
            for each in now.classes
        ]
        return Preview(now.version, proposals, old, now.pupils, class_names)

    return desk.loop.aside(work_out)


def _likely(found: Found) -> int:
    """Only for the suggestions about whole classes."""
    return found.pupil or (found.maybe[0] if found.why == "spelling" else 0)


def _forerunner(
    name: str, came_from: Counter[int], old: Sequence[SchoolClass]
) -> tuple[SchoolClass | None, int | None]:
    """The class whose teachers a new one probably has, and its probable age.

    A name that is used again stays with its room and its year group. Otherwise the children are a year older.
    """
    same = next((each for each in old if name_key(each.name) == name_key(name)), None)
    source = max(
        (each for each in old if came_from[each.id]), key=lambda each: came_from[each.id], default=None
    )
    older = min(source.age + 1, _OLDEST) if source and source.age else None
    if same is None or same == source:
        return source, older
    return same, same.age or older
