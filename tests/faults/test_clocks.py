"""A laptop that sleeps, or whose time of day is changed."""

import time

import psutil
import pytest
import requests

from tests.faults.faulty_server import SHIFT
from tests.support.server import KEY, eventually


def shift(server, seconds):
    (server.folder / "next-shift").write_text(str(seconds))
    (server.folder / "next-shift").replace(server.folder / SHIFT)


def test_sleep_takes_no_time_off_the_clock_and_tablets_are_told(faulty, classroom):
    room, process = classroom(pupils=1, on=faulty, seconds=600), psutil.Process(faulty.process.pid)
    began = time.monotonic()
    pupil = room.start().pupils[0]
    before, seen = pupil.view, len(pupil.views)
    process.suspend()
    try:
        time.sleep(3)
    finally:
        process.resume()
    eventually(lambda: len(pupil.views) > seen)
    assert pupil.view["now"] < time.monotonic() - began - 3
    assert (pupil.view["phase"], pupil.view["clock"]) == ("playing", before["clock"])
    assert pupil.answer()["won"]


@pytest.mark.parametrize("hours", [9, -9])
def test_a_new_time_of_day_ends_no_hand_and_signs_nobody_out(faulty, classroom, hours):
    shift(faulty, 0)
    browser = requests.Session()
    browser.get(f"{faulty.url}/teacher?key={KEY}")
    room = classroom(pupils=1, on=faulty, seconds=600).start()
    shift(faulty, hours * 3600)

    pupil = room.connect(room.pupils[0].token)
    assert pupil.view["phase"] == "playing"
    assert 500 < pupil.view["clock"]["ends"] - pupil.view["now"] <= 600
    assert pupil.answer()["won"]
    assert browser.get(f"{faulty.url}/api/rooms").status_code == 200


def test_a_hand_still_ends_on_time_after_the_clock_is_put_back(faulty, classroom):
    shift(faulty, 0)
    room = classroom(pupils=1, on=faulty, seconds=0.5).start()
    shift(faulty, -3600)
    assert room.teacher.sees(phase="reveal")["reveal"]["for_home"]


def test_a_sign_in_lasts_thirty_days(faulty):
    shift(faulty, 0)
    cookies = faulty.request("GET", f"/teacher?key={KEY}", allow_redirects=False).cookies
    for days, status in ((29, 200), (31, 401)):
        shift(faulty, days * 86_400)
        assert faulty.request("GET", "/api/rooms", cookies=cookies).status_code == status
