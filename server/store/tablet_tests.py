"""Tests of whether a tablet can reach the server, and the devices that each has seen."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .servers_schema import tablet_tests, tested_devices


class Test(NamedTuple):
    code: str
    teacher_id: int
    browser: str
    begun_at: datetime
    opened_here: bool = False


class Device(NamedTuple):
    kind: str | None
    socket: str | None = None


def add_test(db: Connection, test: Test) -> None:
    """Raises IntegrityError if the code is taken."""
    db.execute(insert(tablet_tests).values(test._asdict()))


def drop_old(db: Connection, before: datetime, keeping: int) -> None:
    newest = select(tablet_tests.c.code).order_by(tablet_tests.c.begun_at.desc()).limit(keeping)
    db.execute(
        delete(tablet_tests).where((tablet_tests.c.begun_at < before) | tablet_tests.c.code.not_in(newest))
    )


def find_test(db: Connection, code: str) -> Test | None:
    row = db.execute(select(tablet_tests).filter_by(code=code)).first()
    return Test._make(row) if row else None


def hold(db: Connection, code: str) -> bool:
    """Until the transaction ends, no other server notes a device of it. False if it has gone."""
    return bool(db.scalar(select(tablet_tests.c.code).filter_by(code=code).with_for_update()))


def mark_opened_here(db: Connection, code: str) -> None:
    db.execute(update(tablet_tests).filter_by(code=code).values(opened_here=True))


def devices_of(db: Connection, code: str) -> dict[str, Device]:
    """In the order in which they came."""
    query = select(*tested_devices.c["device", "kind", "socket"]).filter_by(code=code)
    return {key: Device(*rest) for key, *rest in db.execute(query.order_by(tested_devices.c.seen_at))}


def add_device(db: Connection, code: str, key: str, device: Device, now: datetime) -> None:
    db.execute(insert(tested_devices).values(code=code, device=key, seen_at=now, **device._asdict()))


def change_device(db: Connection, code: str, key: str, device: Device) -> None:
    db.execute(update(tested_devices).filter_by(code=code, device=key).values(device._asdict()))
