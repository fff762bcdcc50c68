"""Makes the manual's pictures from a real game: `python docs/screenshots.py`, with the `test` extra."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import PROJECTOR, TABLET, Screen, launch
from tests.support.names import CLASSES
from tests.support.server import Server
from tests.support.sockets import Classroom

IMAGES = Path(__file__).with_name("images")
HANDS = [[4, 6, 1, 1], [2, 9, 10, 3], [6, 5, 4, 2], [3, 8, 12, 11], [2, 2, 4, 8]]


def photograph(browser: Browser, server: Server, language: str) -> None:
    room, (own, *others) = Classroom(server, server.open_room(hands=HANDS)), CLASSES[language][:24]
    tablet = Screen(browser, server, TABLET, language).join(room.code, own)
    pupils = [room.seat(name) for name in others]
    projector = Screen(browser, server, PROJECTOR, language).sign_in().go(f"/rooms/{room.code}/projector")
    projector.shows("Scan to join").page.wait_for_load_state("networkidle")
    projector.page.screenshot(path=IMAGES / f"lobby-{language}.jpg")

    room.start()
    for winner in pupils[:3]:
        winner.answer()
        room.teacher.sees(solvers=1)
        room.move_on()
        room.move_on()
    tablet.tap("(12−11)×8")
    if language == "en":
        projector.page.screenshot(path=IMAGES / "projector-en.jpg")
        tablet.page.screenshot(path=IMAGES / "tablet-en.jpg")
    tablet.tap("×3").press("Answer").shows("Right, and first! Can you find another method?")
    for pupil in pupils[:16]:
        pupil.answer()
    room.teacher.sees(solvers=17)
    room.move_on()
    projector.shows("Other methods").page.screenshot(path=IMAGES / f"reveal-{language}.jpg")
    room.close()


def photograph_climb(browser: Browser, server: Server, language: str) -> None:
    room = Classroom(server, server.open_room("climb", hands=HANDS + HANDS[:3], reveal_seconds=0.01))
    pupils = [room.seat(name) for name in CLASSES[language][:12]]
    room.start()
    for pupil, solves in zip(pupils, [3, 5, 2, 4] * 3, strict=True):
        for _ in range(solves):
            deal = pupil.sees(phase="playing")["deal"]
            pupil.answer()
            pupil.sees(lambda view, done=deal: view["deal"] not in (None, done))
    projector = Screen(browser, server, PROJECTOR, language).sign_in().go(f"/rooms/{room.code}/projector")
    projector.shows("Solved together").page.wait_for_load_state("networkidle")
    projector.page.screenshot(path=IMAGES / f"climb-{language}.jpg")
    room.close()


def photograph_board(browser: Browser, server: Server) -> None:
    room = Classroom(server, server.open_room(hands=HANDS, no_tablets=True)).start()
    room.teacher.must("award", deal=1, team=2)
    for type in ("next", "show_hint"):
        room.teacher.must(type)
    projector = Screen(browser, server, PROJECTOR).sign_in().go(f"/rooms/{room.code}/projector")
    projector.shows("Check a sum").page.screenshot(path=IMAGES / "board-en.jpg")
    room.close()


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), "--public-url", "http://192.168.1.24:2424") as server,
        sync_playwright() as playwright,
    ):
        for language in ("en", "zh-Hans"):
            browser = launch(playwright)
            photograph(browser, server, language)
            photograph_climb(browser, server, language)
        photograph_board(browser, server)
