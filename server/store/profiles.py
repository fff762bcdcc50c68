"""What is kept for a pupil or a guest beside the ledger: their choices, support and stored standing."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ..game.rating.learner import Support
from .levels_schema import standings
from .schema import classes, players, pupils

_KEEPSAKES = "animal", "card_back"


class StoredProfile(NamedTuple):
    id: int
    animal: str | None
    card_back: str | None
    support: Support = Support()
    age: int | None = None
    rewrites: int = 0
    through: int = 0
    standing: bytes | None = None


class StoredStanding(NamedTuple):
    pupil: int
    rewrites: int
    edition: int
    through: int
    data: bytes


_OF_PUPILS = (
    select(pupils.c.id, pupils.c.animal, pupils.c.card_back, pupils.c.support, classes.c.age)
    .add_columns(pupils.c.rewrites, func.coalesce(standings.c.through, 0), standings.c.data)
    .select_from(pupils.join(classes))
    .outerjoin(
        standings,
        (standings.c.pupil_id == pupils.c.id)
        & (standings.c.rewrites == pupils.c.rewrites)
        & (standings.c.edition == bindparam("edition")),
    )
    .where(pupils.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(pupils.c.id)
)
# From a query, so that nothing is added for a pupil who has been erased meanwhile.
_ADD_STANDING = insert(standings).from_select(
    list(standings.c),
    select(pupils.c.id, *(bindparam(c.name, type_=c.type) for c in list(standings.c)[1:])).where(
        pupils.c.id == bindparam("pupil")
    ),
)


def of_pupils(db: Connection, ids: Collection[int], edition: int) -> list[StoredProfile]:
    rows = db.execute(_OF_PUPILS, {"ids": list(ids), "edition": edition})
    return [StoredProfile(*row)._replace(support=_support(row.support)) for row in rows]


def of_guests(db: Connection, ids: Collection[int]) -> list[StoredProfile]:
    query = select(players.c.id, players.c.animal, players.c.card_back).where(players.c.id.in_(ids))
    return [StoredProfile(*row) for row in db.execute(query)]


def animals_in(db: Connection, class_id: int | None) -> dict[int, str | None]:
    return dict(db.execute(select(pupils.c.id, pupils.c.animal).filter_by(class_id=class_id)).all())


def support_in(db: Connection, class_id: int) -> dict[int, Support]:
    rows = db.execute(select(pupils.c.id, pupils.c.support).filter_by(class_id=class_id))
    return {pupil: _support(stored) for pupil, stored in rows}


def set_support(db: Connection, pupil: int, support: Support) -> None:
    stored = None if support == Support() else msgspec.json.encode(support).decode()
    db.execute(update(pupils).filter_by(id=pupil).values(support=stored))


def choose(db: Connection, player: int, pupil: int | None, chosen: Mapping[str, str]) -> None:
    table, key = (pupils, pupil) if pupil else (players, player)
    db.execute(update(table).filter_by(id=key).values(dict(chosen)))


def inherit_from_pupil(db: Connection, gone: int, kept: int) -> None:
    """Whatever the one who is kept has not chosen, or been given."""
    theirs = db.execute(select(pupils).filter_by(id=gone)).one()._asdict()
    _fill_in(db, kept, {name: theirs[name] for name in (*_KEEPSAKES, "support")})
    db.execute(delete(standings).where(standings.c.pupil_id.in_([gone, kept])))
    rewrite(db, [kept])


def inherit_from_guests(db: Connection, ids: Collection[int], pupil: int) -> None:
    for guest in sorted(of_guests(db, ids), reverse=True):
        _fill_in(db, pupil, {name: getattr(guest, name) for name in _KEEPSAKES})
    rewrite(db, [pupil])


def rewrite(db: Connection, ids: Collection[int]) -> None:
    """These pupils' past has changed, so no standing that was folded before now may be used."""
    db.execute(update(pupils).where(pupils.c.id.in_(ids)).values(rewrites=pupils.c.rewrites + 1))


def rewrite_room(db: Connection, code: str) -> None:
    rewrite(db, db.scalars(select(players.c.pupil_id).filter_by(room_code=code)).all())


def save_standings(db: Connection, made: Sequence[StoredStanding]) -> None:
    db.execute(delete(standings).where(standings.c.pupil_id.in_([each.pupil for each in made])))
    db.execute(_ADD_STANDING, [each._asdict() for each in made])


def _fill_in(db: Connection, pupil: int, values: Mapping[str, object]) -> None:
    filled = {name: func.coalesce(pupils.c[name], value) for name, value in values.items()}
    db.execute(update(pupils).filter_by(id=pupil).values(filled))


def _support(stored: str | None) -> Support:
    return msgspec.json.decode(stored or "{}", type=Support)
