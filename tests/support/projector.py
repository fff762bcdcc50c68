from tests.support.browser import PROJECTOR


def projector(screen, room, language="en"):
    return screen(PROJECTOR, language).sign_in().go(f"/rooms/{room.code}/projector")
