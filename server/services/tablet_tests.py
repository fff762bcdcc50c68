"""Test a tablet. It is stored, since in a district the teacher and the tablet meet different servers."""

import re
import secrets
from contextlib import suppress
from datetime import timedelta

from sqlalchemy.exc import IntegrityError

from ..store import tablet_tests, teachers
from ..store.database import utc_now
from ..store.tablet_tests import Device as Device
from ..store.tablet_tests import Test as Test
from ..text import Refusal, Text
from .school import Desk, School

MOST_TESTS = 1000  # of 9,000 codes, so a free one is soon drawn
MOST_DEVICES = 60
_KEPT = timedelta(days=1)


def begin(desk: Desk, browser: str) -> str:
    while True:
        test = Test(str(1000 + secrets.randbelow(9000)), desk.teacher.id, browser, utc_now())
        with suppress(IntegrityError), desk.database.writing("tablet tests") as db:
            if teachers.find_account(db, id=desk.teacher.id) is None:  # or no code would ever do
                raise _over()
            tablet_tests.drop_old(db, test.begun_at - _KEPT, keeping=MOST_TESTS - 1)
            tablet_tests.add_test(db, test)
            return test.code


def find(school: School, code: str) -> Test:
    if re.fullmatch("[0-9]{4}", code):
        with school.database.reading() as db:
            if test := tablet_tests.find_test(db, code):
                return test
    raise _over()


def watch(desk: Desk, code: str) -> tuple[Test, list[Device]]:
    if (test := find(desk, code)).teacher_id != desk.teacher.id:
        raise _over()
    with desk.database.reading() as db:
        return test, list(tablet_tests.devices_of(db, code).values())


def note_own_device(school: School, test: Test) -> None:
    if not test.opened_here:
        with school.database.writing(None) as db:
            tablet_tests.mark_opened_here(db, test.code)


def note_device(school: School, test: Test, key: str, device: Device) -> None:
    """Anybody may call on it, so only news is written."""

    def is_news(seen: dict[str, Device]) -> bool:
        return device.socket not in (None, seen[key].socket) if key in seen else len(seen) < MOST_DEVICES

    with school.database.reading() as db:
        if not is_news(tablet_tests.devices_of(db, test.code)):
            return
    with school.database.writing(None) as db:
        if tablet_tests.hold(db, test.code) and is_news(seen := tablet_tests.devices_of(db, test.code)):
            if key in seen:
                tablet_tests.change_device(db, test.code, key, device)
            else:
                tablet_tests.add_device(db, test.code, key, device, utc_now())


def _over() -> Refusal:
    return Refusal("no_such_test", Text("That test is over. Scan the code on the teacher’s screen again."))
