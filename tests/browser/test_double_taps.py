"""A hurried class taps everything twice, and each tap acts once."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, TABLET
from tests.support.sockets import right_answer

COUNT_PRESSES = """() => {
  const count = (event) => event.target.closest("button, a, label") && presses.push(event.target.textContent);
  if (!window.presses) document.addEventListener("click", count, true);
  window.presses = [];
}"""
UNHURRIED = {"seconds": 600, "think_seconds": 600, "buzz_seconds": 600, "floor_seconds": 600}


def twice(screen, control, times=2):
    """Whatever the later taps land on, they press nothing."""
    screen.page.evaluate(COUNT_PRESSES)
    screen.double_tap(control, times)
    assert len(presses := screen.page.evaluate("presses")) == 1, presses
    return screen


class HurriedLesson:
    def __init__(self, screen, classroom, server):
        pupils = [{"name": name} for name in ("Amara", "Ben", "Chloé")]
        listed = server.teacher("POST", "/api/classes", {"name": "In a hurry", "pupils": pupils}).json()
        opening = {"class": listed["id"], "naming": "approved", "settings": {"teams": 2, "seconds": None}}
        self.room = classroom(code=server.teacher("POST", "/api/rooms", opening).json()["code"])
        self.server, self.game = server, self.room.teacher
        self.tablet = screen(TABLET).go(f"/join/{self.room.code}")
        self.teacher = screen(PROJECTOR).sign_in().go(f"/rooms/{self.room.code}/projector")

    def begin(self, format, **settings):
        self.game.must("new_game", format=format, settings=settings)
        self.game.sees(format=format, phase="lobby")
        self.game.must("start")
        return self.game.sees(lambda view: view["phase"] != "lobby")

    def move_on_to(self, **fields):
        while any(self.game.view[field] != value for field, value in fields.items()):
            self.room.move_on()

    def join(self):
        twice(twice(self.tablet, "Amara"), "Yes, that’s me").shows("You’re in!")
        self.room.seat("Ben")
        for name in ("Dev", "Elif"):
            self.server.join(self.room.code, name)
        self.teacher.press("Asking to come in: {n}", n=2)
        twice(self.teacher, self.teacher.button("Let in").first, times=4)
        self.game.sees(lambda view: [each["name"] for each in view["waiting"]] == ["Elif"])
        twice(self.teacher, "Refuse")

        twice(self.teacher, "Pupils")
        twice(self.teacher, self.teacher.page.locator(".pupil-list button", has_text="Dev"))
        twice(self.teacher, "Remove from the room").press("Close")
        assert [player["name"] for player in self.room.results()["players"]] == ["Amara", "Ben"]

    def race(self):
        twice(self.teacher, "Start", times=4)
        twice(self.tablet.tap(self.tablet.answer()), "Answer")
        twice(self.teacher, "Show the answer", times=4).shows("{name} wins it!", name="Amara")
        assert self.room.results()["players"][0]["answers"] == 1

    def contest(self):
        self.begin("contest", teams=2, minutes=15, **UNHURRIED)
        self.move_on_to(phase="buzzing")
        self.tablet.shows("Buzz!").tap(right_answer(self.game.view["deal"])).double_tap("Buzz!", times=5)
        self.tablet.shows("{name}, you answer for your team! One try.", name="Amara")
        assert self.game.sees(phase="answering")["missed"] == []
        twice(self.tablet, "Answer").shows("{name} wins it!", name="Amara")

    def contest_with_no_tablets(self):
        self.begin("contest", teams=2, minutes=15, no_tablets=True, **UNHURRIED)
        self.move_on_to(phase="thinking")
        twice(self.teacher, self.teacher.button("Give the floor to {team}", team="Hearts"), times=3)
        assert self.game.sees(phase="answering")["missed"] == []
        twice(self.teacher, "No answer", times=3)
        assert self.game.sees(phase="buzzing")["missed"] == [1]

    def tables(self):
        self.begin("tables", seconds=600, grace_seconds=0, reveal_seconds=None)
        self.tablet.page.locator(".seats").wait_for()
        twice(self.tablet.tap(self.tablet.answer()), "Answer").shows("{name} wins it!", name="Amara")
        twice(self.teacher, "Move the tables on", times=4)
        expect(self.tablet.page.locator(".card-keys")).to_be_visible()
        expect(self.teacher.page.get_by_role("dialog")).to_have_count(0)

    def practise(self):
        self.tablet.go("/practice").follow("Deal me a hand")
        twice(self.tablet, "Hint", times=3)
        expect(self.tablet.page.locator(".hints li")).to_have_count(1)
        twice(self.tablet, "Skip")


@pytest.mark.long
def test_a_double_tap_acts_once_on_every_screen(screen, classroom, server):
    lesson = HurriedLesson(screen, classroom, server)
    lesson.join()
    lesson.race()
    lesson.contest()
    lesson.contest_with_no_tablets()
    lesson.tables()
    lesson.practise()
