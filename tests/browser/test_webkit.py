"""The pupil's page in WebKit, the engine of every browser on an iPad."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support.browser import MISFITS, give_up
from tests.support.driven import Driven
from tests.support.sockets import right_answer


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        give_up("NO WEBKIT TEST RAN: install Debian's webkit2gtk-driver and xvfb.")
    display = ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(display, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            own = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": str(tmp_path), "LANG": "C.UTF-8"}
            service = webdriver.WebKitGTKService(env={"PATH": os.environ["PATH"], **own})
            with webdriver.WebKitGTK(service=service) as driver:
                yield Tablet(driver)
        finally:
            xvfb.terminate()


class Tablet(Driven):
    def __init__(self, driver):
        super().__init__(driver)
        self.misfits = []

    def check(self, name):
        for width, height in ((768, 1024), (1024, 768), (480, 640)):
            self.driver.set_window_size(width, height)
            self.until(lambda d, width=width: abs(d.execute_script("return innerWidth") - width) < 20)
            self.settle()
            self.misfits += [
                (name, width, m) for m in self.driver.execute_script(f"return ({MISFITS})(true)")
            ]
            if folder := os.environ.get("CLASS24_SCREENSHOTS"):
                self.driver.save_screenshot(Path(folder) / f"webkit-{name}-{width}x{height}.png")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
@pytest.mark.long
def test_a_pupil_plays_every_format_in_webkit(webkit, classroom, server):
    room = classroom(teams=2, seconds=None, grace_seconds=0)
    teacher = room.teacher
    webkit.driver.get(f"{server.url}/join/{room.code}")
    webkit.until(lambda driver: driver.find_element("id", "name")).send_keys("Amara", webdriver.Keys.RETURN)
    webkit.shows("You’re in!")
    room.seat("Ben")

    def play(name, deal, outcome):
        webkit.shows("Tap cards and signs")
        webkit.tap(right_answer(deal))
        webkit.check(name)
        webkit.driver.refresh()
        webkit.shows(right_answer(deal))
        webkit.press(".send")
        webkit.shows(outcome)

    def begin(format, **settings):
        teacher.must("new_game", format=format, settings={"seconds": None, **settings})
        webkit.shows("You’re in!")
        teacher.must("start")
        return teacher.sees(lambda view: view["phase"] != "lobby", format=format)

    teacher.must("start")
    play("race", teacher.sees(phase="playing")["deal"], "Amara wins it!")
    webkit.check("reveal")
    play("tables", begin("tables", grace_seconds=0)["tables"][0]["deal"], "Amara wins it!")
    play("methods", begin("methods")["deal"], "A new method!")
    begin("climb", hands=[[3, 8, 8, 9]] * 2, reveal_seconds=60)
    play("climb", {"cards": [{"value": value} for value in (3, 8, 8, 9)]}, "Next one")
    webkit.check("climbed")

    begin("contest", minutes=15, buzz_seconds=600, floor_seconds=600)
    while teacher.view["phase"] != "buzzing":
        room.move_on()
    webkit.shows("Buzz!")
    webkit.check("buzzer")
    webkit.press(".buzzer")
    play("floor", teacher.sees(phase="answering")["deal"], "Amara wins it!")
    assert (webkit.misfits, room.results()["teams"][0]["score"]) == ([], 20)
