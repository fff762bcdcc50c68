"""Which server has which room. Every time is the database's, and every statement commits by itself."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, text

LASTS = 4  # seconds from a renewal
FORGOTTEN_AFTER = 15  # seconds, for what a silent server has left behind

_LONG_AGO = f"now() - interval '{FORGOTTEN_AFTER} s'"
_RENEW = text(f"""
    INSERT INTO servers VALUES (:server, now() + interval '{LASTS} s')
    ON CONFLICT (name) DO UPDATE SET until = excluded.until""")
_OWN = text("""
    SELECT tenure, changes, heard, wanted_at > now() - interval '1 s' FROM leases WHERE server = :server""")
_HOLDER = text("""
    SELECT server, tenure, until > now() FROM leases LEFT JOIN servers ON name = server WHERE code = :code""")
_TAKE_NEW = text("""
    INSERT INTO leases (code, server, tenure, changes, heard) VALUES (:code, :server, :tenure, 0, 0)
    ON CONFLICT DO NOTHING""")
# A row that is locked has a commit under way, and is left for the next try.
_TAKE_OVER = text("""
    UPDATE leases SET server = :server, tenure = :tenure, left_at = NULL, wanted_at = NULL, heard = changes
    WHERE code = (SELECT code FROM leases WHERE code = :code AND tenure IS NOT DISTINCT FROM :former
                  FOR UPDATE SKIP LOCKED)""")
_GIVE_UP = text("""
    UPDATE leases SET server = NULL, tenure = NULL, left_at = now()
    WHERE code IN (SELECT code FROM leases WHERE tenure = ANY(:tenures) FOR UPDATE SKIP LOCKED)""")
_CUT_OFF = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = :server AND backend_xid IS NOT NULL
      AND NOT EXISTS (SELECT FROM servers WHERE name = :server AND until > now())""")
_WANT = text("""
    WITH wanted AS (UPDATE leases SET wanted_at = now() WHERE tenure = :tenure RETURNING server)
    SELECT pg_notify(server, '') FROM wanted""")
_CHANGE = text("""
    WITH changed AS (
        UPDATE leases SET changes = changes + 1
        WHERE code IN (SELECT code FROM leases WHERE server IS NOT NULL AND server <> :but
                       AND (:all OR code = ANY(:codes)) ORDER BY code FOR NO KEY UPDATE)
        RETURNING server, tenure, changes)
    SELECT tenure, changes, pg_notify(server, '') FROM changed""")
_UNHEARD = text("""
    SELECT server, tenure, until > now(), heard FROM leases LEFT JOIN servers ON name = server
    WHERE tenure = ANY(:tenures)""")
_SWEEP = text(f"""
    WITH old_errands AS (DELETE FROM errands WHERE sent_at < {_LONG_AGO}),
    old_leases AS (
        DELETE FROM leases WHERE code IN (
            SELECT code FROM leases
            WHERE left_at < {_LONG_AGO} OR server IS NOT NULL AND server NOT IN (SELECT name FROM servers)
            FOR UPDATE SKIP LOCKED))
    DELETE FROM servers WHERE until < {_LONG_AGO}""")


class Holder(NamedTuple):
    server: str | None
    tenure: str | None
    alive: bool | None  # None if it was given up, or its server has been swept away


class Own(NamedTuple):
    tenure: str
    changes: int
    heard: int
    wanted: bool | None


def renew(db: Connection, server: str) -> None:
    db.execute(_RENEW, {"server": server})


def retire(db: Connection, server: str) -> None:
    db.execute(text("DELETE FROM servers WHERE name = :server"), {"server": server})


def is_alive(db: Connection, server: str | None) -> bool:
    return bool(db.scalar(text("SELECT until > now() FROM servers WHERE name = :server"), {"server": server}))


def own(db: Connection, server: str) -> list[Own]:
    return [Own(*row) for row in db.execute(_OWN, {"server": server})]


def holder(db: Connection, code: str) -> Holder | None:
    row = db.execute(_HOLDER, {"code": code}).first()
    return Holder(*row) if row else None


def take(db: Connection, code: str, server: str, tenure: str, former: Holder | None) -> bool:
    """False if the lease is no longer as `former` says, or a commit under it has yet to end."""
    new = {"code": code, "server": server, "tenure": tenure}
    if former is None:
        return bool(db.execute(_TAKE_NEW, new).rowcount)
    return bool(db.execute(_TAKE_OVER, new | {"former": former.tenure}).rowcount)


def give_up(db: Connection, tenures: Collection[str]) -> int:
    return db.execute(_GIVE_UP, {"tenures": list(tenures)}).rowcount


def cut_off(db: Connection, server: str | None) -> None:
    """Ends the transactions of a server whose lease has run out. A frozen one would hold their locks."""
    db.execute(_CUT_OFF, {"server": server})


def want(db: Connection, tenure: str | None) -> None:
    db.execute(_WANT, {"tenure": tenure})


def begin_afresh(db: Connection, first: str, new: str) -> bool:
    """False unless the room has an earlier tenure in that series. It waits for a commit that is under way."""
    query = text("UPDATE leases SET tenure = :new WHERE tenure >= :first AND tenure < :new")
    return bool(db.execute(query, {"first": first, "new": new}).rowcount)


def live_codes(db: Connection) -> list[str]:
    return list(db.scalars(text("SELECT code FROM leases WHERE server IS NOT NULL")))


def note_change(db: Connection, codes: Collection[str] | None, but: str = "") -> dict[str, int]:
    """With no codes, to every room. Gives the count that each must hear of, by tenure."""
    rows = db.execute(_CHANGE, {"all": codes is None, "codes": list(codes or ()), "but": but})
    return {tenure: changes for tenure, changes, _ in rows}


def note_heard(db: Connection, tenure: str, changes: int) -> None:
    query = text("UPDATE leases SET heard = greatest(heard, :changes) WHERE tenure = :tenure")
    db.execute(query, {"tenure": tenure, "changes": changes})


def yet_to_hear(db: Connection, changes: dict[str, int]) -> list[Holder]:
    rows = db.execute(_UNHEARD, {"tenures": list(changes)})
    return [Holder(server, tenure, alive) for server, tenure, alive, heard in rows if heard < changes[tenure]]


def sweep(db: Connection) -> bool:
    """Whether a server was found dead."""
    return bool(db.execute(_SWEEP).rowcount)
