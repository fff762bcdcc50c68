"""Named timers that all of a district's servers see. They run by PostgreSQL's clock, and no server's."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, Double, cast, delete, extract, func, select
from sqlalchemy.dialects.postgresql import Insert, insert

from .servers_schema import timers

_NOW = cast(extract("epoch", func.statement_timestamp()), Double)
_LEFT = timers.c.name, timers.c.ends_at - _NOW


def left(db: Connection, names: Collection[str]) -> dict[str, float]:
    """Seconds, of those that are running."""
    running = select(*_LEFT).where(timers.c.name.in_(names), timers.c.ends_at > _NOW)
    return dict(db.execute(running).all())


def extend(db: Connection, seconds: Mapping[str, float]) -> dict[str, float]:
    """Starts those that are not running. Gives the seconds that each then has left."""
    new = _starting(seconds)
    longer = new.excluded.ends_at + func.greatest(timers.c.ends_at - _NOW, 0)
    extending = new.on_conflict_do_update(index_elements=["name"], set_={"ends_at": longer})
    return dict(db.execute(extending.returning(*_LEFT)).all())


def start(db: Connection, seconds: Mapping[str, float]) -> set[str]:
    """Those that were not running, and now are. Of servers that ask at once, only one is given each."""
    new = _starting(seconds)
    starting = new.on_conflict_do_update(
        index_elements=["name"], set_={"ends_at": new.excluded.ends_at}, where=timers.c.ends_at <= _NOW
    )
    return set(db.scalars(starting.returning(timers.c.name)))


def restart(db: Connection, seconds: Mapping[str, float]) -> None:
    new = _starting(seconds)
    db.execute(new.on_conflict_do_update(index_elements=["name"], set_={"ends_at": new.excluded.ends_at}))


def sweep(db: Connection) -> None:
    over = select(timers.c.name).where(timers.c.ends_at <= _NOW).with_for_update(skip_locked=True)
    db.execute(delete(timers).where(timers.c.name.in_(over)))


def _starting(seconds: Mapping[str, float]) -> Insert:
    """In order of name, so that two servers never wait for each other's rows."""
    return insert(timers).values(
        [{"name": name, "ends_at": _NOW + seconds[name]} for name in sorted(seconds)]
    )
