"""Starting a new school year: a backup, if Class24 takes them, and then one transaction."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..levels import backlog
from ..names import name_key
from ..rooms.commands import CloseRoom
from ..store import classes, keycards, rolls, years
from ..store.classes import Pupil
from ..store.database import utc_now
from ..store.years import Formed, StartedYear
from ..text import Refusal, Text
from . import backups
from . import class_steps as steps
from .class_steps import Line
from .pupil_moves import has_own_label
from .school import Desk, School
from .several_classes import add_classes, form_class
from .year_preview import Snapshot


class Placed(NamedTuple):
    line: Line
    pupil: int | None  # None for a child who is new to the school


class NewClass(NamedTuple):
    name: str
    pupils: Sequence[Placed]
    age: int | None = None
    teachers: Sequence[int] = ()


class Plan(NamedTuple):
    version: str  # of the preview
    classes: Sequence[NewClass]
    ending: Sequence[int]  # the classes to archive. Their pupils who are on no list leave.


class Outcome(msgspec.Struct):
    classes: list[int]
    carried: int
    new: int
    left: int
    archived: int


def start(desk: Desk, plan: Plan) -> Outcome:
    """The same plan, sent again, changes nothing and has the same outcome."""
    desk.require_admin()
    here, fingerprint = desk.teacher.school_id, sha256(msgspec.json.encode(plan)).hexdigest()
    with desk.database.reading() as db:
        before, former = Snapshot.read(db, here), years.all_former_names(db, here)
        if done := _already_done(db, here, plan, fingerprint):
            return done
    desk.loop.aside(_require_fresh, plan, before)
    formed = desk.loop.aside(_form_all, desk, plan, before, former)
    backlog.catch_up(desk.keeper, None)  # A class looks only for its own games that levels still lack.
    if backups.are_taken(desk):
        backups.take(desk, "new-year")
    with desk.database.writing(lengthy=True) as db:
        if done := _already_done(db, here, plan, fingerprint):
            return done
        _require_fresh(plan, Snapshot.read(db, here))
        now = utc_now()
        outcome = _carry_out(db, here, set(plan.ending), before, formed, now)
        years.add_year(
            db, here, StartedYear(plan.version, fingerprint, now, msgspec.json.encode(outcome).decode())
        )
    desk.rooms.rooms_changed(desk.rooms.live_codes())
    close_past_rooms(desk)
    return outcome


def close_past_rooms(school: School) -> None:
    """A room ends its own game, so that the scores are kept. One that cannot is tried again by a chore."""
    with school.database.reading() as db:
        codes = years.open_rooms_of_past_years(db)
    for code in school.loop.paced(codes):
        with suppress(Refusal):
            school.rooms.ask(code, CloseRoom(), "en")


def last_started_at(desk: Desk) -> datetime | None:
    desk.require_admin()
    with desk.database.reading() as db:
        return years.last_started_at(db, desk.teacher.school_id)


def _already_done(db: Connection, school_id: int, plan: Plan, fingerprint: str) -> Outcome | None:
    year = years.started_from(db, school_id, plan.version)
    return msgspec.json.decode(year.outcome, type=Outcome) if year and year.plan == fingerprint else None


def _require_fresh(plan: Plan, now: Snapshot) -> None:
    if plan.version != now.version:
        reason = Text("Classes or pupils have changed since this preview. Nothing was done. Check it again.")
        raise Refusal("stale_preview", reason)


def _form_all(desk: Desk, plan: Plan, school: Snapshot, former: dict[int, list[str]]) -> list[Formed]:
    known = {pupil.id: pupil for pupil, _ in school.pupils}
    if not (plan.classes or plan.ending):
        raise Refusal("no_names", Text("There are no names in the list."))
    if not set(plan.ending) <= {each.id for each in school.classes}:
        raise classes.no_such_class()
    for key, times in Counter(key for each in plan.classes for _, key in each.pupils if key).items():
        if key not in known:
            raise classes.no_such_pupil()
        if times > 1:
            reason = Text("{name} is matched to more than one line. Choose one.", name=known[key].shown)
            raise Refusal("matched_twice", reason)
    return [
        form_class(
            desk, new.name, (_as_listed(each, known, former) for each in new.pupils), new.teachers, new.age
        )
        for new in plan.classes
    ]


def _as_listed(placed: Placed, known: dict[int, Pupil], former: dict[int, list[str]]) -> Pupil:
    """The list's spelling wins, unless it is one that a teacher has already put right."""
    name, team, _ = steps.tidied(placed.line)
    if placed.pupil is None:
        return Pupil(0, 0, name, None, team)
    old = known[placed.pupil]
    if name_key(name) in map(name_key, (old.shown, old.name, *former.get(old.id, ()))):
        name = old.name
    return old._replace(name=name, label=old.label if has_own_label(old) else None, team=team)


def _carry_out(
    db: Connection, school_id: int, ending: set[int], before: Snapshot, formed: list[Formed], now: datetime
) -> Outcome:
    """In a few statements, however many pupils there are."""
    carried = {pupil.id: pupil for each in formed for pupil in each.pupils if pupil.id}
    as_they_were = [pupil for pupil, _ in before.pupils if pupil.id in carried]
    going_on = {each.id for each in before.classes} - ending
    losing = {
        key: (classes.pupils_of(db, key), steps.team_names(db, key))
        for key in going_on & {pupil.class_id for pupil in as_they_were}
    }
    carded = years.requiring_cards(db, school_id)
    carded_names = {name_key(each.name) for each in before.classes if each.id in carded}

    years.archive(db, ending, now)  # first, so that their names are free
    added = dict(zip(add_classes(db, school_id, formed), formed, strict=True))
    for key, each in added.items():
        if name_key(each.name) in carded_names or any(pupil.class_id in carded for pupil in each.pupils):
            keycards.require(db, key, True)  # or names that were hidden would show
    moved = [
        Pupil(p.id, key, p.name, p.label, p.team) for key, each in added.items() for p in each.pupils if p.id
    ]
    rolls.move(db, moved, now)
    years.remember_names(db, [pupil for pupil in as_they_were if pupil.name != carried[pupil.id].name])
    left = years.mark_leavers(db, ending, now)
    for key, (listed, teams) in losing.items():
        steps.settle_names(db, key, listed)
        steps.settle_teams(db, key, teams)
    newcomers = sum(len(each.pupils) for each in formed) - len(carried)
    return Outcome(list(added), len(carried), newcomers, left, len(ending))
