"""What pupils keep of a class that is erased after they have left it."""

from collections.abc import Collection, Mapping
from typing import Literal

from sqlalchemy import Connection, String, cast, insert, select, update

from . import profiles
from .levels_schema import ledger
from .schema import players, pupils
from .year_schema import kept_work

Kind = Literal["game", "practice"]


def add(db: Connection, kind: Kind, by_pupil: Mapping[int, str]) -> None:
    """But for anybody who has been erased meanwhile."""
    if known := db.scalars(select(pupils.c.id).where(pupils.c.id.in_(by_pupil))).all():
        db.execute(
            insert(kept_work), [{"pupil_id": key, "kind": kind, "data": by_pupil[key]} for key in known]
        )


def of_pupil(db: Connection, pupil_id: int, kind: Kind) -> list[str]:
    query = select(kept_work.c.data).filter_by(pupil_id=pupil_id, kind=kind)
    return list(db.scalars(query.order_by(kept_work.c.id)))


def keep_ledger(db: Connection, game_id: int, pupil_ids: Collection[int]) -> None:
    """Their lines become their own, as those of practice are, and so outlive the game."""
    pupil = select(players.c.pupil_id).where(players.c.id == ledger.c.player_id).scalar_subquery()
    hand = "g" + cast(ledger.c.game_id, String) + "/" + cast(ledger.c.player_id, String) + "/" + ledger.c.hand
    theirs = update(ledger).where(ledger.c.game_id == game_id, pupil.in_(pupil_ids))
    db.execute(theirs.values(pupil_id=pupil, hand=hand, game_id=None, player_id=None))
    profiles.rewrite(db, pupil_ids)
