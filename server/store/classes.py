"""Classes, their pupils and their usual teams."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, delete, func, insert, select, update

from ..game.reading import name_key
from ..game.scoreboard import TEAM_NAMES
from ..text import Refusal, Text
from .schema import classes, players, pupils, rooms, scores

MOST_PUPILS = 2000
_CLASS_NAME, _NAME, _LABEL, _TEAM = 60, 80, 12, 30  # characters
_RECENT_SCORES = 20
_OUR_TEAMS = {name.english: name for name in TEAM_NAMES}


class SchoolClass(NamedTuple):
    id: int
    name: str


class Pupil(NamedTuple):
    id: int
    class_id: int
    name: str
    label: str | None  # tells namesakes apart
    team: str | None

    @property
    def shown(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name


def all_classes(db: Connection) -> list[SchoolClass]:
    return [SchoolClass(*row) for row in db.execute(select(classes).order_by(classes.c.name))]


def find_class(db: Connection, class_id: int) -> SchoolClass:
    row = db.execute(select(classes).filter_by(id=class_id)).first()
    if row is None:
        raise Refusal("no_such_class", Text("There is no such class."))
    return SchoolClass(*row)


def class_named(db: Connection, name: str) -> SchoolClass | None:
    return next((found for found in all_classes(db) if name_key(found.name) == name_key(name)), None)


def add_class(db: Connection, name: str) -> SchoolClass:
    statement = insert(classes).values(name=_free_class_name(db, name, None)).returning(classes)
    return SchoolClass._make(db.execute(statement).one())


def rename_class(db: Connection, class_id: int, name: str) -> None:
    find_class(db, class_id)
    db.execute(update(classes).filter_by(id=class_id).values(name=_free_class_name(db, name, class_id)))


def pupils_of(db: Connection, class_id: int | None) -> list[Pupil]:
    """In the order of the class list."""
    return [Pupil(*row) for row in db.execute(select(pupils).filter_by(class_id=class_id).order_by("id"))]


def find_pupil(db: Connection, pupil_id: int) -> Pupil:
    row = db.execute(select(pupils).filter_by(id=pupil_id)).first()
    if row is None:
        raise Refusal("no_such_pupil", Text("That name is not on the class list."))
    return Pupil(*row)


def add_pupils(
    db: Connection, class_id: int, listed: Iterable[tuple[str, str | None]], namesakes: bool = False
) -> list[int]:
    """The ids of those added. Unless `namesakes`, a name that the class already has is that same pupil."""
    before = pupils_of(db, find_class(db, class_id).id)
    known: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in () if namesakes else before:
        known[name_key(pupil.name)].append(pupil)
    rows = []
    for typed, team in listed:
        name = _required(typed, _NAME)
        if same := known[name_key(name)]:
            pupil = same.pop(0)
            set_teams(db, {pupil.id: team or pupil.team})
        else:
            rows.append({"class_id": class_id, "name": name, "team": _tidy(team, _TEAM)})
    if len(before) + len(rows) > MOST_PUPILS:
        raise Refusal("class_full", Text("A class can have at most {n} pupils.", n=MOST_PUPILS))
    added = sorted(db.scalars(insert(pupils).returning(pupils.c.id), rows)) if rows else []
    settle_names(db, class_id, before)
    return added


def change_pupil(db: Connection, pupil_id: int, name: str, label: str | None, team: str | None) -> None:
    old = find_pupil(db, pupil_id)
    new = Pupil(old.id, old.class_id, _required(name, _NAME), _tidy(label, _LABEL), _tidy(team, _TEAM))
    before = pupils_of(db, old.class_id)
    if new.label and any(p.id != new.id and name_key(p.shown) == name_key(new.shown) for p in before):
        raise Refusal(
            "name_taken", Text("The class already has {name}. Choose another label.", name=new.shown)
        )
    db.execute(update(pupils).filter_by(id=pupil_id).values(new._asdict()))
    settle_names(db, old.class_id, before)


def merge_pupils(db: Connection, pupil_id: int, into: int) -> None:
    """Whatever points at one pupil comes to point at the other, in any table."""
    gone, kept = find_pupil(db, pupil_id), find_pupil(db, into)
    if gone.id == kept.id or gone.class_id != kept.class_id:
        raise Refusal("bad_merge", Text("Choose another pupil of the same class."))
    before = pupils_of(db, kept.class_id)
    db.execute(update(players).where(players.c.id.in_(players_named_for(db, gone))).values(name=kept.shown))
    stored = MetaData()
    stored.reflect(db)
    for table in stored.tables.values():
        for key in table.foreign_keys:
            if key.column is stored.tables[pupils.name].c.id:
                # Where a table allows a pupil one row and both have it, the kept pupil's stands.
                repoint = update(table).prefix_with("OR IGNORE", dialect="sqlite")
                db.execute(repoint.where(key.parent == gone.id).values({key.parent: kept.id}))
    db.execute(delete(pupils).filter_by(id=gone.id))
    set_teams(db, {kept.id: kept.team or gone.team})
    settle_names(db, kept.class_id, before)


def settle_names(db: Connection, class_id: int, before: list[Pupil]) -> None:
    """Namesakes are numbered until the teacher gives them labels, and past games follow a new name."""
    now = pupils_of(db, class_id)
    groups: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in now:
        groups[name_key(pupil.name)].append(pupil)
    taken, labelled, numbers = set[str](), list[Pupil](), {key: count(1) for key in groups}
    # Those with labels come first, so that nobody takes a number that is in use.
    for pupil in sorted(now, key=lambda pupil: pupil.label is None):
        alone = len(groups[name_key(pupil.name)]) == 1
        wanted = None if alone and (pupil.label or "").isdecimal() else pupil.label
        chosen = pupil._replace(label=wanted)
        while name_key(chosen.shown) in taken or not (alone or chosen.label):
            chosen = pupil._replace(label=str(next(numbers[name_key(pupil.name)])))
        taken.add(name_key(chosen.shown))
        labelled.append(chosen)
        if chosen != pupil:
            db.execute(update(pupils).filter_by(id=pupil.id).values(label=chosen.label))
    old = {pupil.id: pupil for pupil in before}
    for pupil in labelled:
        if pupil.id in old and old[pupil.id].shown != pupil.shown:
            theirs = players_named_for(db, old[pupil.id])
            db.execute(update(players).where(players.c.id.in_(theirs)).values(name=pupil.shown))


def players_named_for(db: Connection, pupil: Pupil) -> list[int]:
    """The pupil in each room, and whoever else bore their name there, as on a seat that was freed."""
    same = [
        p for name, ids in guests_of(db, pupil.class_id).items() if _alike(name, pupil.shown) for p in ids
    ]
    return [*db.scalars(select(players.c.id).filter_by(pupil_id=pupil.id)), *same]


def guests_of(db: Connection, class_id: int) -> dict[str, list[int]]:
    """The players in the class's rooms who are none of its pupils, by name."""
    query = (
        select(players.c.name, players.c.id).join(rooms).where(rooms.c.class_id == class_id, ~rooms.c.demo)
    )
    guests = defaultdict(list)
    for name, player in db.execute(query.where(players.c.pupil_id.is_(None)).order_by(players.c.name)):
        guests[name].append(player)
    return dict(guests)


def guest_names(db: Connection, class_id: int) -> list[str]:
    """Of those who are in a game's results. A seat that was freed before it was used is nobody."""
    query = select(players.c.name).distinct().select_from(scores.join(players).join(rooms))
    query = query.where(rooms.c.class_id == class_id, ~rooms.c.demo, players.c.pupil_id.is_(None))
    return list(db.scalars(query.order_by(players.c.name)))


def enrol(db: Connection, player_ids: list[int], pupil: Pupil) -> None:
    """Players who typed a name become that pupil, with all that they have played."""
    db.execute(
        update(players).where(players.c.id.in_(player_ids)).values(pupil_id=pupil.id, name=pupil.shown)
    )


def adopt_room(db: Connection, code: str, class_id: int) -> None:
    """Give a room with no class to one. Its players become the pupils of the same name."""
    db.execute(update(rooms).filter_by(code=code).values(class_id=find_class(db, class_id).id))
    named = db.execute(select(players.c.id, players.c.name).filter_by(room_code=code)).all()
    for pupil in pupils_of(db, class_id):
        enrol(db, [player for player, name in named if _alike(name, pupil.shown)], pupil)


def set_teams(db: Connection, teams: Mapping[int, str | None]) -> None:
    for pupil, team in teams.items():
        db.execute(update(pupils).filter_by(id=pupil).values(team=_tidy(team, _TEAM)))


def team_title(name: str) -> str | Text:
    """Our own team names are stored in English, and shown in the reader's language."""
    return _OUR_TEAMS.get(name, name)


def team_names(listed: Iterable[Pupil]) -> list[str]:
    """Ours come in their own order, which gives each its symbol."""
    order = {name: place for place, name in enumerate(_OUR_TEAMS)}
    names = {name_key(pupil.team): pupil.team for pupil in listed if pupil.team}
    return sorted(names.values(), key=lambda name: (order.get(name, len(order)), name_key(name)))


def usual_teams(db: Connection, class_id: int | None) -> int | list[str] | None:
    """As a game's `teams` setting, or none if the class has no teams that a game could have."""
    names = team_names(pupils_of(db, class_id))
    if not 2 <= len(names) <= len(TEAM_NAMES):
        return None
    return len(names) if names == list(_OUR_TEAMS)[: len(names)] else names


def balance_teams(db: Connection, class_id: int, teams: int) -> None:
    """The strongest are placed first, each in the smallest and then the weakest team so far."""
    listed = pupils_of(db, find_class(db, class_id).id)
    names = team_names(listed)
    filled = dict.fromkeys(names if len(names) == teams else list(_OUR_TEAMS)[:teams], (0, 0.0))
    known = _strengths(db, class_id)
    average = sum(known.values()) / len(known) if known else 0
    for strength, pupil in sorted(((known.get(p.id, average), p.id) for p in listed), key=lambda p: -p[0]):
        team = min(filled, key=filled.__getitem__)
        filled[team] = filled[team][0] + 1, filled[team][1] + strength
        set_teams(db, {pupil: team})


def class_sizes(db: Connection) -> dict[int, int]:
    query = select(pupils.c.class_id, func.count()).group_by(pupils.c.class_id)
    return dict(db.execute(query).all())


def _strengths(db: Connection, class_id: int) -> dict[int, float]:
    """Stars a hand over each pupil's latest games, as a room reckons them."""
    query = select(pupils.c.id, scores.c.stars, scores.c.hands).select_from(scores.join(players).join(pupils))
    rates = defaultdict(list)
    for pupil, stars, hands in db.execute(
        query.where(pupils.c.class_id == class_id, scores.c.hands > 0).order_by(scores.c.game_id.desc())
    ):
        rates[pupil].append(min(1, stars / hands))
    return {p: sum(r[:_RECENT_SCORES]) / len(r[:_RECENT_SCORES]) for p, r in rates.items()}


def _alike(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def _free_class_name(db: Connection, typed: str, class_id: int | None) -> str:
    name = _required(typed, _CLASS_NAME)
    if (other := class_named(db, name)) and other.id != class_id:
        raise Refusal("name_taken", Text("There is already a class called {name}.", name=other.name))
    return name


def _required(typed: str, longest: int) -> str:
    name = _tidy(typed, longest)
    if not (name and name_key(name)):
        raise Refusal("bad_name", Text("Type a name with at least one letter."))
    return name


def _tidy(typed: str | None, longest: int) -> str | None:
    words = unicodedata.normalize("NFC", typed or "").split()
    text = " ".join("".join(c for c in " ".join(words) if c.isprintable() or c in "\u200c\u200d").split())
    if len(text) > longest:
        reason = Text("“{text}…” is too long. The limit is {n} characters.", text=text[:longest], n=longest)
        raise Refusal("bad_name", reason)
    return text or None
