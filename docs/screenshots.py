"""Makes the manual's pictures from a real game: `python docs/screenshots.py`, with the `test` extra."""

import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import PROJECTOR, TABLET, Screen, launch
from tests.support.names import CLASSES
from tests.support.server import Server
from tests.support.sockets import Classroom
from tests.support.staff import owner
from tests.support.tournaments import Cup

IMAGES = Path(__file__).with_name("images")
HANDS = [[4, 6, 1, 1], [2, 9, 10, 3], [6, 5, 4, 2], [3, 8, 12, 11], [2, 2, 4, 8]]
NAMES = {"en": ("3A", "3B", "Spring Cup"), "zh-Hans": ("三年级1班", "三年级2班", "春季杯")}


def keep(screen: Screen, name: str) -> None:
    screen.page.mouse.move(0, 0)
    screen.page.screenshot(path=IMAGES / f"{name}-{screen.language}.jpg", quality=60)


def photograph_desk(browser: Browser, server: Server, language: str) -> None:
    staff, names, (first, second, title) = owner(server), CLASSES[language], NAMES[language]
    ours, pupils = staff.add_class(*names[:12], name=first)
    theirs, _ = staff.add_class(*names[12:24], name=second)
    staff.ask("PATCH", f"/api/classes/{ours}", {"age": 9})
    staff.ask("POST", "/api/laptop/icon", {"wanted": False})
    desk = Screen(browser, server, PROJECTOR, language).sign_in()
    keep(desk.choose_class(ours), "play")
    keep(desk.go(f"/teacher/classes/{ours}").shows("Balance teams"), "class")

    due = date.today() + timedelta(days=7)
    staff.ask("POST", "/api/assignments", {"source": "at-level:10", "class": ours, "due": str(due)})
    keep(desk.go(f"/teacher/classes/{ours}/homework").shows("Not started"), "homework")

    with Cup(staff, [ours, theirs], title, hands=4) as cup:
        cup.play_heat(ours, {pupil: 1 + pupil % 4 for pupil in pupils.values()})
        keep(desk.go(f"/teacher/tournaments/{cup.id}").shows("Class league"), "tournament")


def photograph_race(browser: Browser, server: Server, language: str) -> None:
    room, (own, *others) = Classroom(server, server.open_room(hands=HANDS)), CLASSES[language][:24]
    tablet = Screen(browser, server, TABLET, language).join(room.code, own)
    pupils = [room.seat(name) for name in others]
    projector = Screen(browser, server, PROJECTOR, language).sign_in().go(f"/rooms/{room.code}/projector")
    projector.shows("Scan to join").page.wait_for_load_state("networkidle")
    keep(projector, "lobby")

    room.start()
    for winner in pupils[:3]:
        winner.answer()
        room.teacher.sees(solvers=1)
        room.move_on()
        room.move_on()
    tablet.tap("(12−11)×8")
    if language == "en":
        keep(projector, "projector")
        keep(tablet, "tablet")
    tablet.tap("×3").press("Answer").shows("Right, and first! Is there another method?")
    for pupil in pupils[:16]:
        pupil.answer()
    room.teacher.sees(solvers=17)
    room.move_on()
    keep(projector.shows("Other methods"), "reveal")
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
    keep(projector, "climb")
    room.close()


def photograph_board(browser: Browser, server: Server, language: str) -> None:
    room = Classroom(server, server.open_room(hands=HANDS, no_tablets=True)).start()
    room.teacher.must("award", deal=1, team=2)
    for type in ("next", "show_hint"):
        room.teacher.must(type)
    projector = Screen(browser, server, PROJECTOR, language).sign_in().go(f"/rooms/{room.code}/projector")
    keep(projector.shows("Check a sum"), "board")
    room.close()


if __name__ == "__main__":
    for language in NAMES:
        with (
            TemporaryDirectory() as folder,
            Server(Path(folder), "--public-url", "http://192.168.1.24:2424") as server,
            sync_playwright() as playwright,
        ):
            browser = launch(playwright)
            for photograph in (photograph_desk, photograph_race, photograph_climb, photograph_board):
                photograph(browser, server, language)
                for context in browser.contexts:
                    context.close()
