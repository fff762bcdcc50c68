"""A whole lesson for 36 pupils: three on real pages, one of them on a slow line, and the rest scripted."""

from random import Random

import pytest
from playwright.sync_api import expect

from class24.course import lesson
from tests.support.browser import EITHER_LANGUAGE, PHONE, PROJECTOR, TABLET, TABLET_SIDEWAYS, WIDE_PROJECTOR
from tests.support.names import CLASSES
from tests.support.paper import printed_pages
from tests.support.sockets import right_answer, wrong_answer

SLOW = {"offline": False, "latency": 200, "downloadThroughput": 60_000, "uploadThroughput": 30_000}


class Lesson:
    def __init__(self, screen, classroom, server, language):
        self.classroom, self.server, self.random = classroom, server, Random(24)
        self.names, self.steps = CLASSES[language], 0
        self.teacher = screen(PROJECTOR, language, on=server).sign_in()
        sizes = {0: TABLET, 24: TABLET_SIDEWAYS, 25: PHONE}
        self.tablets = {self.names[n]: screen(size, language, on=server) for n, size in sizes.items()}
        phone = self.tablets[self.names[25]]
        phone.context.new_cdp_session(phone.page).send("Network.emulateNetworkConditions", SLOW)

    def look(self, name, tablets=False):
        self.steps += 1
        self.teacher.check(f"lesson-{self.steps:02}-{name}", WIDE_PROJECTOR, axe=False)
        for tablet in self.tablets.values() if tablets else ():
            tablet.check(f"lesson-{self.steps:02}-{name}-tablet", axe=False)

    def all_show(self, english, **values):
        for tablet in self.tablets.values():
            tablet.shows(english, **values)

    def move_on(self):
        step = self.room.teacher.view["step"]
        expect(self.teacher.page.locator(".projector")).to_have_attribute("data-step", step)
        self.teacher.space()
        return self.room.teacher.sees(lambda view: view["step"] != step)

    def next_game(self, title, **choices):
        self.teacher.press("Next game").page.locator(
            ".format", has_text=self.teacher.words(title)
        ).first.click()
        for label, value in choices.items():
            self.teacher.field(label).select_option(value)
        self.teacher.press("Go to the lobby")
        self.all_show("You’re in!")

    def scripted_pupils_answer(self, share):
        for pupil in self.room.pupils:
            if (deal := pupil.view["deal"]) and self.random.random() < 0.9:
                pupil.answer(right_answer(deal) if self.random.random() < share else wrong_answer(deal))

    def import_the_class(self):
        self.teacher.shows("Open the room")
        self.look("home")
        self.teacher.follow("Add a class").field("The class’s name").fill("3C")
        listed = "\n".join(f"{number}. {name}" for number, name in enumerate(self.names, 1))
        self.teacher.field("Paste the names, just as you have them").fill(listed)
        self.teacher.shows("Pupils: {n}", n=36)
        self.look("class-list")
        self.teacher.press("Save the class").shows("Play with this class")
        self.look("class")

    def teach_brackets(self):
        teacher = self.teacher.follow("Teach").shows("Teach it on the big screen")
        self.look("course")
        teacher.go("/teacher/course/7").follow("Teach it on the big screen").shows("Game")
        self.look("aim")
        teacher.press("Worked example").shows("How would you start?")
        for step in lesson(7).example.steps:
            teacher.space().shows(step.say.in_language(teacher.language))
        self.look("example")
        teacher.space().shows("Your turn!").rest().space().shows("Scan to join")

        self.room = self.classroom(on=self.server, code=teacher.room_code())
        for tablet in self.tablets.values():
            tablet.go(f"/join/{self.room.code}").shows("Tap your name")
        self.look("joining", tablets=True)
        for name, tablet in self.tablets.items():
            tablet.tap_name(name)
        for name in self.names:
            if name not in self.tablets:
                self.room.seat(name)
        self.all_show("You’re in!")
        expect(teacher.page.locator(".group li")).to_have_count(36)
        self.look("lobby", tablets=True)

        for name, tablet in self.tablets.items():
            step = self.move_on()["step"]
            tablet.solve()
            tablet.shows("Right, and first! Is there another method?")
            self.scripted_pupils_answer(0.7)
            if tablet.page.viewport_size["width"] == PHONE[0]:
                self.look("hand", tablets=True)
            self.room.teacher.send("next", step=step)  # unless the grace time has run out
            self.all_show("{name} wins it!", name=name)
            self.room.teacher.sees(phase="reveal")
        self.look("reveal", tablets=True)
        teacher.press("Menu").press("End the game").press("End the game")
        self.all_show("Well played!")
        self.look("podium", tablets=True)

    def hold_the_contest(self):
        self.next_game("Contest", Length="15")
        seen = set()
        while (view := self.room.teacher.view)["phase"] != "finished":
            scene = view["title"] or f"{view['round']}-{view['phase']}"
            if scene not in seen:
                seen.add(scene)
                self.look(f"contest-{scene}", tablets=view["phase"] in ("answering", "picking"))
                if scene == "2-thinking":
                    self.restart()
                    continue
            self.take_a_turn(view)
        self.all_show("Well played!")
        self.look("contest-podium", tablets=True)

    def take_a_turn(self, view):
        if view["phase"] == "buzzing":
            self.room.all_at_once(lambda pupil: pupil.send("buzz", deal=view["deal"]["id"]))
        elif view["phase"] != "answering" or view["progress"]["hand"] == 2:
            self.move_on()
        elif tablet := self.tablets.get(view["turn"]["name"]):
            tablet.shows("{name}, you answer for your team! One try.", name=view["turn"]["name"]).solve()
        else:
            deal = view["deal"]
            self.room.pupil(view["floor"]).send("answer", deal=deal["id"], expression=right_answer(deal))
        self.room.teacher.sees(lambda later: later["step"] != view["step"])

    def restart(self):
        before, results = self.room, self.room.results()
        self.server.restart()
        self.room = self.classroom(on=self.server, code=before.code)
        self.room.pupils += [self.room.connect(pupil.token, pupil.id) for pupil in before.pupils]
        self.all_show("Paused")
        self.teacher.shows("Carry on")
        self.look("restarted", tablets=True)
        self.teacher.space()
        assert self.room.teacher.sees(paused=False)["deal"] == before.teacher.view["deal"]
        assert self.room.results() == results

    def play_tables(self):
        self.next_game("Tables")
        self.teacher.press("Seat like with like").shows("Table {n}", n=9)
        self.look("tables-lobby", tablets=True)
        self.teacher.space()
        next(iter(self.tablets.values())).solve()
        self.scripted_pupils_answer(0.2)
        self.look("tables", tablets=True)
        for _ in range(3):
            self.room.teacher.must("next")
        self.teacher.press("Menu").press("End the game").press("End the game").shows("Table champions")
        self.look("champions", tablets=True)

    def read_the_report_and_print(self):
        teacher = self.teacher.follow("Report")
        for name in self.names:
            expect(teacher.page.locator("tr", has_text=name).first).to_be_visible()
        self.look("report")
        teacher.page.go_back()
        teacher.follow("Take-home worksheet").shows("Print")
        self.look("take-home")
        assert printed_pages(teacher, f"lesson-take-home-{teacher.language}") >= 2
        teacher.go("/teacher/reports").page.get_by_role("link", name="3C").first.click()
        teacher.shows("Teach next")
        self.look("class-report")


@pytest.mark.long
@pytest.mark.parametrize("language", EITHER_LANGUAGE)
def test_a_whole_lesson_with_a_restart_half_way(screen, classroom, own_server, language):
    today = Lesson(screen, classroom, own_server, language)
    today.import_the_class()
    today.teach_brackets()
    today.hold_the_contest()
    today.play_tables()
    today.read_the_report_and_print()
