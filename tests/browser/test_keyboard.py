"""Every format by keyboard alone, as teacher and as pupil, from the first page to the winners."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, TABLET
from tests.support.keyboard import Keyboard
from tests.support.learning import ok
from tests.support.staff import owner

pytestmark = pytest.mark.long

EASY, OTHER = [3, 8, 8, 9], [1, 2, 3, 4]


class Lesson:
    def __init__(self, screen, classroom, server):
        self.server, self._classroom = server, classroom
        self.teacher = Keyboard(screen(PROJECTOR, on=server).sign_in())
        self.pupil = Keyboard(screen(TABLET, on=server))

    def open(self, format, at_board=False, **settings):
        """The room is opened by keys. Its game is then cut short, and its hands are fixed."""
        page = self.teacher.screen.go("/teacher").page
        if at_board:
            self.teacher.tab_to(page.locator(".setup [name=devices]:checked")).press("ArrowRight")
        self.teacher.tab_to(page.locator("[name=format]:checked"))
        for _ in range(page.locator("[name=format]").count()):
            if not page.locator(f".format-{format} :checked").count():
                self.teacher.press("ArrowRight")
        self.teacher.use("Open the room")
        self.enter()
        assert self.game.view["format"] == format
        self.change(format, no_tablets=at_board, **settings)

    def enter(self):
        self.room = self._classroom(code=self.teacher.screen.room_code(), on=self.server)
        self.game = self.room.teacher

    def change(self, format, **settings):
        before = self.game.view["game"]
        self.game.must("new_game", format=format, settings=settings)
        self.game.sees(lambda view: view["game"] != before)

    def type_code(self):
        expect(self.pupil.screen.go("/").page.get_by_role("textbox")).to_be_focused()
        return self.pupil.type(f"{self.room.code}\n")

    def join(self):
        expect(self.type_code().page.get_by_label("What is your name?")).to_be_focused()
        self.pupil.type("Amara\n").is_at("You’re in!")
        self.teacher.screen.shows("Amara")

    def move_on(self):
        """The teacher's Space."""
        step = self.game.view["step"]
        expect(self.teacher.page.locator(".projector")).to_have_attribute("data-step", step)
        self.teacher.press().screen.space()
        return self.game.sees(lambda view: view["step"] != step)

    def ends(self):
        self.teacher.hears("The game is over.")
        self.pupil.hears("The game is over.").is_at("Well played!")


@pytest.fixture
def lesson(screen, classroom, own_server):
    return Lesson(screen, classroom, own_server)


def test_a_race_and_its_dialogs(lesson):
    teacher, pupil = lesson.teacher, lesson.pupil
    lesson.open("race", hands=[EASY, OTHER], wrong_pause_seconds=0)
    lesson.join()
    for keys in (teacher, pupil):
        keys.use("Menu").tab_to("Close").press("Shift+Tab").tab_to("Close").press("Escape")
        expect(keys.screen.button("Menu")).to_be_focused()
    teacher.use("Start")
    lesson.game.sees(phase="playing")

    # The pupil's focus is still on Menu, yet Enter sends what they type.
    pupil.hears("New hand: 3, 8, 8, 9.").type("3+8+8+9\n").hears("That makes 28, not 24.").press("Enter")
    expect(pupil.page.locator("#announcer p", has_text="That makes 28")).to_have_count(2)
    teacher.use("Pause", key="Shift+Tab")
    pupil.is_at("Paused")
    expect(teacher.page.locator(".controls :focus")).to_have_count(1)
    teacher.screen.space()
    pupil.is_at("Make 24").press("Escape").answer().is_at("Amara wins it!")
    teacher.hears("Amara wins it!")
    lesson.move_on()

    # With Tab and Enter alone, though each card is disabled as it is taken.
    for name in ("A (1)", "times", "2", "times", "3", "times", "4"):
        pupil.use(pupil.page.locator(".pad").get_by_label(name, exact=True))
        expect(pupil.page.locator(".pad :focus")).to_be_enabled()
    pupil.use("Answer").is_at("Amara wins it!")
    lesson.game.sees(phase="reveal")
    lesson.move_on()
    lesson.ends()
    teacher.hears("First place:").use("Maths diary", key="Shift+Tab")
    pupil.tab_to(pupil.page.get_by_role("textbox")).type("Three eights")
    pupil.use("Hand it in").hears("Amara, your diary is handed in.").is_at("Well played!")


def test_the_climb_tables_and_most_methods(lesson):
    teacher, pupil = lesson.teacher, lesson.pupil
    lesson.open("climb", hands=[EASY, OTHER, EASY], teams=0, reveal_seconds=600)
    lesson.join()
    lesson.move_on()
    pupil.use("Hint").hears(pupil.page.locator(".verdict.hint").inner_text())
    pupil.answer().hears("Amara").page.locator(".hand-over.solved h1:focus").wait_for()
    pupil.press("Enter").hears("New hand: A (1), 2, 3, 4.").is_at("Make 24")
    pupil.use("Skip").is_at("Here is how it can be done.").press("Enter").is_at("Make 24")
    teacher.use("Menu").use("End the game").use("End the game")
    lesson.ends()

    # Two pupils share the tablet, and slap by keyboard.
    lesson.open("tables", max_hands=1, hands=[EASY], grace_seconds=0, reveal_seconds=None)
    lesson.join()
    expect(pupil.use("Add a pupil to this tablet").page.get_by_role("textbox")).to_be_focused()
    pupil.type("Ben\n").is_at("Add a pupil to this tablet")
    teacher.screen.shows("Ben").shows("Seat the tables").space().button("Start").wait_for()
    lesson.move_on()
    pupil.use("Ben").answer().hears("Ben wins it!")
    teacher.screen.shows("Move the tables on").space()
    lesson.ends()

    lesson.open("methods", hands=[EASY], teams=2, seconds=600)
    lesson.join()
    lesson.room.seat("Ben")
    lesson.move_on()
    pupil.answer().hears("A new method! One point.")
    while lesson.game.view["phase"] != "finished":
        lesson.move_on()
    lesson.ends()


def test_the_contest(lesson):
    pupil = lesson.pupil
    clocks = dict.fromkeys(("floor_seconds", "buzz_seconds", "think_seconds"), 600)
    lesson.open("contest", teams=2, minutes=15, warm_up=False, **clocks)
    lesson.join()
    lesson.room.seat("Ben")
    lesson.game.sees(lambda view: len(view["players"]) == 2)
    lesson.move_on()
    pupil.hears("Round 1: Turns. Teams take turns.")
    done = set()
    while (view := lesson.game.view)["phase"] != "finished":
        phase, mine = view["phase"], (view.get("turn") or {}).get("name") == "Amara"
        if phase == "buzzing" and view["stage"] == "buzzer":
            pupil.hears("Go!").screen.button("Buzz!").wait_for()
            pupil.press("Space")
        elif phase == "answering" and mine:
            pupil.screen.shows("{name}, you answer for your team! One try.", name="Amara")
            pupil.hears("Amara has the floor.").answer().is_at("Amara wins it!")
        elif phase == "picking" and mine:
            pupil.is_at("Amara, pick a tile!").use(pupil.page.locator(".tile").first)
        else:
            lesson.move_on()
            continue
        done.add(phase)
        lesson.game.sees(lambda now, step=view["step"]: now["step"] != step)
    assert done == {"buzzing", "answering", "picking"}
    lesson.ends()


def test_a_heat_and_a_game_at_the_board(lesson):
    teacher, pupil, head = lesson.teacher, lesson.pupil, owner(lesson.server)
    lesson.open("race", at_board=True, hands=[EASY, OTHER], teams=2)
    lesson.move_on()
    teacher.hears("New hand: 3, 8, 8, 9.").press("h")
    expect(teacher.page.get_by_role("status")).to_contain_text("Look at 9 and 8")
    teacher.use("Check a sum").press("2").page.locator(".dialog .pad").wait_for()
    teacher.type("3+8+8+9\n")
    expect(teacher.page.get_by_role("alert")).to_have_text("That makes 28, not 24.")
    teacher.press("Delete").type("(9-8)*8*3\n").hears("wins it!")
    expect(teacher.page.locator("body :focus")).to_have_count(1)
    teacher.use("Next hand").hears("New hand: A (1), 2, 3, 4.").screen.rest()
    teacher.press("2").screen.button("See the winners").wait_for()
    lesson.game.sees(phase="reveal")
    lesson.move_on()
    teacher.hears("The game is over. First place:")
    assert [team["score"] for team in lesson.room.results()["teams"]] == [0, 8]

    cup = {"name": "Cup", "classes": [head.add_class("Amara")[0]], "heats": 1, "hands": 2}
    head.ask("POST", "/api/tournaments", cup | {"settings": {"reveal_seconds": 600}})
    teacher.screen.go("/teacher")
    teacher.use("Play the heat")
    lesson.enter()
    lesson.type_code().use("Amara").is_at("Is this you?").use("Yes, that’s me").is_at("You’re in!")
    lesson.game.sees(lambda view: view["players"])
    lesson.move_on()
    pupil.hears("New hand:").answer().is_at("You solved it!").press("Enter").is_at("Make 24").answer()
    pupil.is_at("Well played!")
    teacher.screen.space()
    teacher.use("End the game")
    lesson.ends()


def test_practice_and_puzzles(lesson):
    teacher, pupil = lesson.teacher, lesson.pupil
    pupil.screen.go("/")
    pupil.follow("Practise on your own").follow("Deal me a hand").is_at("Make")
    pupil.use("Hint").hears(pupil.page.locator(".hints li").inner_text())
    pupil.answer().is_at("Solved!").press("Enter").is_at("Make")
    pupil.use("Back", key="Shift+Tab").follow("Classic puzzles")
    pupil.use(pupil.page.get_by_role("button", name="1 1 1 2 1 3 1 4 1 5 = 100")).is_at("Make 100")
    pupil.type("*jj-j-j+j\n").is_at("Solved, all by yourself!")

    teacher.follow("Teach").follow("Puzzles").use("Race the ticked puzzles ({n})", n=5)
    lesson.enter()
    typed = {"kind": "brackets", "given": "1+2*3", "target": 9}
    lesson.change("puzzles", puzzles=[ok(lesson.server.teacher("POST", "/api/puzzles", typed))["proved"]])
    lesson.join()
    lesson.move_on()
    pupil.use("1").use("2").press("=").is_at("Amara wins it!")
    lesson.game.sees(phase="reveal")
    lesson.move_on()
    lesson.ends()
