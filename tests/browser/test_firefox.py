"""A game in Firefox, as the teacher and as a pupil."""

import os
import shutil

import pytest
from selenium import webdriver

from tests.support.browser import HOST, MISFITS, give_up
from tests.support.driven import Driven
from tests.support.server import KEY, eventually
from tests.support.sockets import right_answer

# Firefox must ask nothing of the internet. As a last resort, every name is this machine.
QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.dns.forceResolve": "127.0.0.1",
    "network.dns.native_https_query": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@pytest.fixture
def firefox(tmp_path):
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (binary and driver):
        give_up("NO FIREFOX TEST RAN: install Firefox, and put geckodriver on the PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    for name, value in {**QUIET, "ui.prefersReducedMotion": 1}.items():
        options.set_preference(name, value)
    own = {"HOME": str(tmp_path), "LANG": "C.UTF-8", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(driver, env={"PATH": os.environ["PATH"], **own})
    with webdriver.Firefox(options, service) as opened:
        yield Driven(opened)


@pytest.mark.long
def test_a_teacher_and_a_pupil_play_a_game_in_firefox(firefox, classroom, server):
    driver, misfits = firefox.driver, []

    def go_to(window, text):
        driver.switch_to.window(window)
        firefox.shows(text)
        firefox.settle()
        misfits.extend(driver.execute_script(f"return ({MISFITS})(arguments[0])", window == pupil))

    def press(words):
        button = f"//button[starts-with(normalize-space(), '{words}') and not(@aria-disabled='true')]"
        firefox.press(button, by="xpath")

    driver.set_window_size(1280, 900)
    driver.get(f"{server.url}/teacher?key={KEY}")
    press("Open the room")
    eventually(lambda: driver.current_url.endswith("/projector"))
    teacher, room = driver.current_window_handle, classroom(code=driver.current_url.split("/")[-2])
    room.teacher.must("new_game", format="race", settings={"seconds": None, "hands": [[3, 8, 8, 9]] * 2})

    driver.switch_to.new_window("window")
    pupil = driver.current_window_handle
    driver.set_window_size(768, 1024)
    driver.get(f"http://{HOST}:{server.port}/join/{room.code}")  # plain HTTP, as a tablet has it
    firefox.until(lambda _: driver.find_element("id", "name")).send_keys("Amara")
    press("Join")
    go_to(pupil, "You’re in!")
    go_to(teacher, "Amara")
    press("Start")

    for hand, onward in ((1, "Next hand"), (2, "See the winners")):
        go_to(teacher, f"Hand {hand} of 2")
        go_to(pupil, "Tap cards and signs")
        firefox.tap(right_answer(room.teacher.sees(phase="playing")["deal"]))
        firefox.press(".send")
        go_to(teacher, "Amara wins it!")
        press(onward)
    go_to(teacher, "Next game")
    (amara,) = room.results()["players"]
    assert (misfits, amara["name"], amara["score"]) == ([], "Amara", 8)
