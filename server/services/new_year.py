"""Starting a new school year: a backup, and then one transaction."""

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
from ..rosters.namesakes import labels_for
from ..rosters.teams import teams_in_order
from ..store import classes, keycards, rolls, years
from ..store.classes import Pupil
from ..store.database import utc_now
from ..store.years import StartedYear
from ..text import Refusal, Text
from . import backups
from . import class_steps as steps
from .class_steps import Line
from .school import Desk, School
from .several_classes import require_teachers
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


class _Seated(NamedTuple):
    """A new class as it is to be stored. A newcomer's id is 0."""

    pupils: list[Pupil]
    teams: list[str]
    renamed: list[Pupil]  # as they were


def start(desk: Desk, plan: Plan) -> Outcome:
    """The same plan, sent again, changes nothing and has the same outcome."""
    desk.require_admin()
    fingerprint = sha256(msgspec.json.encode(plan)).hexdigest()
    with desk.database.reading() as db:
        before, former = Snapshot.read(db), years.all_former_names(db)
        if done := _already_done(db, plan, fingerprint):
            return done
    _require_fresh(plan, before)
    seated = desk.loop.aside(_seat_all, plan, before, former)
    backlog.catch_up(desk.keeper, None)  # A class looks only for its own games that levels still lack.
    backups.take(desk, "new-year")
    with desk.database.writing() as db:
        if done := _already_done(db, plan, fingerprint):
            return done
        _require_fresh(plan, Snapshot.read(db))
        now = utc_now()
        outcome = _carry_out(desk, db, plan, seated, now)
        years.add_year(db, StartedYear(plan.version, fingerprint, now, msgspec.json.encode(outcome).decode()))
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
        return years.last_started_at(db)


def _already_done(db: Connection, plan: Plan, fingerprint: str) -> Outcome | None:
    year = years.started_from(db, plan.version)
    return msgspec.json.decode(year.outcome, type=Outcome) if year and year.plan == fingerprint else None


def _require_fresh(plan: Plan, now: Snapshot) -> None:
    if plan.version != now.version:
        reason = Text("Classes or pupils have changed since this preview. Nothing was done. Check it again.")
        raise Refusal("stale_preview", reason)


def _seat_all(plan: Plan, school: Snapshot, former: dict[int, list[str]]) -> list[_Seated]:
    known = {pupil.id: pupil for pupil, _ in school.pupils}
    if not (plan.classes or plan.ending):
        raise Refusal("no_names", Text("There are no names in the list."))
    if not set(plan.ending) <= {each.id for each in school.classes}:
        raise Refusal("no_such_class", Text("There is no such class."))
    for key, times in Counter(key for each in plan.classes for _, key in each.pupils if key).items():
        if key not in known:
            raise classes.no_such_pupil()
        if times > 1:
            reason = Text("{name} is matched to more than one line. Choose one.", name=known[key].shown)
            raise Refusal("matched_twice", reason)
    return [_seat(each, known, former) for each in plan.classes]


def _seat(new: NewClass, known: dict[int, Pupil], former: dict[int, list[str]]) -> _Seated:
    """The list's spelling wins, unless it is one that a teacher has already put right."""
    steps.require_room(len(new.pupils))
    pupils, renamed = [], []
    for line, key in new.pupils:
        name, team, _ = steps.tidied(line)
        label = None
        if key:
            old = known[key]
            label = None if (old.label or "").isdecimal() else old.label
            if name_key(name) in map(name_key, (old.shown, old.name, *former.get(key, ()))):
                name = old.name
            else:
                renamed.append(old)
        pupils.append(Pupil(key or 0, 0, name, label, team))
    labels = labels_for([(pupil.name, pupil.label) for pupil in pupils])
    teams = [pupil.team for pupil in pupils]
    return _Seated(
        [pupil._replace(label=label) for pupil, label in zip(pupils, labels, strict=True)],
        teams_in_order(teams, [team for team in teams if team]),
        renamed,
    )


def _carry_out(desk: Desk, db: Connection, plan: Plan, seated: list[_Seated], now: datetime) -> Outcome:
    """In a few statements, however many pupils there are."""
    going_on = [each.id for each in classes.all_classes(db) if each.id not in plan.ending]
    moving = {pupil.id for each in seated for pupil in each.pupils}
    lists = {key: classes.pupils_of(db, key) for key in going_on}
    losing = {key: listed for key, listed in lists.items() if any(pupil.id in moving for pupil in listed)}
    orders = {key: steps.team_names(db, key) for key in losing}

    carded = keycards.required_of(db, moving)
    names_carded = {name_key(c.name) for c in classes.all_classes(db) if keycards.are_required(db, c.id)}

    years.archive(db, plan.ending, now)  # first, so that their names are free
    added, placed = [], list[Pupil]()
    for new, each in zip(plan.classes, seated, strict=True):
        class_id = steps.add_class(db, new.name, require_teachers(desk, db, new.teachers)).id
        classes.set_class_age(db, class_id, new.age)
        classes.set_team_order(db, class_id, each.teams)
        if name_key(new.name) in names_carded or any(pupil.id in carded for pupil in each.pupils):
            keycards.require(db, class_id, True)  # or names that were hidden would show
        added.append(class_id)
        placed += [pupil._replace(class_id=class_id) for pupil in each.pupils]
    carried, newcomers = [p for p in placed if p.id], [p for p in placed if not p.id]
    rolls.move(db, carried, now)
    years.remember_names(db, [pupil for each in seated for pupil in each.renamed])
    years.add_newcomers(db, newcomers)
    left = years.mark_leavers(db, plan.ending, now)
    for key, listed in losing.items():
        steps.settle_names(db, key, listed)
        steps.settle_teams(db, key, orders[key])
    return Outcome(added, len(carried), len(newcomers), left, len(set(plan.ending)))
