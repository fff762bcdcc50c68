import pytest
from playwright.sync_api import expect

from class24 import solve
from class24.course import lesson, lessons
from tests.support.browser import LAPTOP, PHONE, PROJECTOR, SMALL, TABLET, WIDE_PROJECTOR
from tests.support.learning import new_class

# Steps through the slides, and lists the words that stick out or lie over others.
_CUT_OFF = """async (count) => {
  const found = [];
  for (let slide = 0; slide < count; slide++) {
    location.replace(`#${slide}`);
    await new Promise((drawn) => (window.onhashchange = () => setTimeout(drawn)));
    for (const part of document.querySelectorAll(".slide > *, .sums li, .banner > *")) {
      const box = part.getBoundingClientRect();
      const frame = part.closest(".stage, .banner").getBoundingClientRect();
      const say = document.querySelector(".say");
      const covered = part.matches("li") && box.bottom > say.getBoundingClientRect().top;
      if (covered || box.top < frame.top || box.bottom > frame.bottom || box.right > frame.right)
        found.push(part.textContent);
    }
  }
  return found;
}"""
_DOUBLE_SPACE = """async () => {
  for (const gap of [150, 150]) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    await new Promise((later) => setTimeout(later, gap));
  }
}"""


@pytest.mark.long
def test_a_lesson_is_taught_from_the_aim_to_its_game_and_the_class_moves_on(screen, own_server):
    new_class(own_server, "Amara", "Bo")
    first = lesson(1)
    teacher = screen(PROJECTOR, on=own_server).sign_in()
    teacher.follow("Teach").page.locator(".page-head").get_by_label("Class").select_option(index=1)
    teacher.shows("Lessons taught: {n} of {of}", n=0, of=17).shows("From age {n}", n=7).check("course", PHONE)

    teacher.follow("Teach it on the big screen").shows(first.aim.english).check("slide-aim", axe=False)
    for question in first.warm_up:
        teacher.rest().page.evaluate(_DOUBLE_SPACE)
        teacher.shows(question.ask.english)
        expect(teacher.page.locator(".answer-card")).to_have_text("?")
        teacher.space().shows(question.answer)
    teacher.check("slide-warm-up").space().shows("How would you start?")
    for count, step in enumerate(first.example.steps, 1):
        teacher.space().shows(step.say.english)
        sums = [each.sum for each in first.example.steps[:count] if each.sum]
        expect(teacher.page.locator(".sums li")).to_have_text(sums)
    teacher.page.reload()
    teacher.shows(first.example.steps[-1].say.english).check("slide-example", WIDE_PROJECTOR)
    teacher.page.keyboard.press("ArrowLeft")
    teacher.shows(first.example.steps[-2].say.english).press("Game").shows("Your turn!").check(
        "slide-game"
    ).space()

    tablet = screen(TABLET, "zh-Hans", on=own_server).go(f"/join/{teacher.room_code()}").tap_name("Amara")
    expect(teacher.page.locator(".awaited")).to_have_text("Not here yet: Bo")
    teacher.space()
    assert tablet.cards() == [2, 2]
    expect(tablet.page.locator(".keys .sign")).to_have_text(["+", "−"])
    tablet.tap("2 + 2").check("lesson-1", *SMALL, axe=False).press("Answer")
    teacher.shows("{name} wins it!", name="Amara").shows("2 + 2 = 4").check("lesson-1-reveal", axe=False)

    # A clicker goes back out of the last slide's dialog, or on through it to the game.
    teacher.go("/teacher/course/2/projector#99").shows("Your turn!")
    for key, dialogs in (("PageDown", 1), ("PageUp", 0), ("PageDown", 1)):
        teacher.rest().page.keyboard.press(key)
        expect(teacher.page.get_by_role("dialog")).to_have_count(dialogs)
    teacher.page.keyboard.press("PageDown")
    teacher.page.wait_for_url("**/rooms/*/projector")

    teacher.go("/teacher/course").shows("Lessons taught: {n} of {of}", n=1, of=17)
    expect(teacher.page.locator(".lesson-lead")).to_contain_text(lesson(2).title.english)
    teacher.page.locator(".page-head").get_by_label("Class").select_option(index=0)
    teacher.shows("Lessons taught: {n} of {of}", n=0, of=17)


@pytest.mark.long
def test_every_slide_of_every_lesson_fits_the_projector(screen):
    teacher = screen(PROJECTOR).sign_in()
    for each in lessons():
        teacher.go(f"/teacher/course/{each.number}/projector").shows(each.aim.english)
        slides = 2 * len(each.warm_up) + len(each.example.steps) + 3
        assert teacher.page.evaluate(_CUT_OFF, slides) == [], each.number
        teacher.shows("Your turn!")


@pytest.mark.long
def test_the_plan_marks_a_lesson_and_opens_it_in_another_format(screen, own_server):
    teacher = screen(LAPTOP, "zh-Hans", on=own_server).sign_in().go("/teacher/course/5")
    teacher.shows(lesson(5).note.english).press("Mark as taught").shows("Mark as not taught")
    teacher.check("lesson-plan", PHONE).go("/teacher/course").shows("Lesson plan").check("course", axe=False)
    expect(teacher.page.locator(".lesson-lead")).to_contain_text(lesson(6).title.in_language("zh-Hans"))
    teacher.go("/teacher/course/15/projector#13").check("slide-example", axe=False)

    teacher.go("/teacher/course/5").page.get_by_label(teacher.words("Game")).select_option("tables")
    code = teacher.press("Open the room").room_code()
    tablet = screen(PHONE, on=own_server).join(code, "Amara")
    own_server.join(code, "Bo")
    teacher.shows("Bo").press("Seat the tables").press("Start")
    assert tablet.cards() == [1, 5, 5]
    expect(tablet.page.locator(".keys .sign")).to_have_text(["+", "−", "×"])
    tablet.tap("5 × 5 − 1").press("Answer").shows("Right, and first! Is there another method?")


@pytest.mark.long
def test_a_teacher_saves_corrects_plays_and_deletes_a_set_of_hands(screen, own_server):
    teacher = screen(LAPTOP, on=own_server).sign_in().go("/teacher/course").press("New set")
    teacher.page.get_by_label("Name of the set").fill("<Friday>")
    hands = teacher.page.get_by_label("Your own hands, one a line")
    hands.fill("3 3 8 8\n4 6 Z")
    teacher.page.mouse.click(5, 5)
    teacher.press("Save").shows("Line 2: “Z” is not a card.").check("hand-set")
    hands.fill("4 6\nA A A A")
    teacher.press("Save").shows("The hand A A A A has no solution.")
    hands.fill("4 6\n3 3 8 8")
    teacher.press("Save").press("Edit")
    expect(hands).to_have_value("4 6\n3 3 8 8")
    hands.fill("q 2\n3 3 8 8")
    teacher.press("Save")
    expect(teacher.page.locator(".hand-sets li")).to_contain_text("<Friday>Q23388")
    teacher.check("hand-sets", axe=False).page.locator(".hand-sets").get_by_text("Open the room").click()

    tablet = screen(TABLET, on=own_server).join(teacher.room_code(), "Amara")
    teacher.shows("Amara").space()
    assert tablet.cards() == [12, 2]
    teacher.go("/teacher/course").press("Erase").press("Erase").shows("Save hands of your own")


def test_the_solver_shows_every_method_or_none_and_names_a_bad_card(screen):
    teacher = screen(LAPTOP).sign_in().go("/teacher/solver")
    for rank in "3889":
        teacher.press(rank)
    teacher.shows("Methods in all: 3 · Easy").shows("Make a 1").shows("9 − 8 = 1").check("solver", PHONE)
    expect(teacher.page.locator(".sum")).to_have_text([f"{method} = 24" for method in solve([3, 8, 8, 9])])
    for rank in "AAA2":
        teacher.press(rank)
    teacher.shows("These cards cannot make 24.")
    cards = teacher.page.get_by_role("textbox")
    cards.fill("5 5 X 1")
    teacher.press("Solve").shows("“X” is not a card.")
    cards.fill("k 4 4")
    teacher.page.get_by_label("J, Q and K count as").select_option(label="10")
    teacher.shows("(10 − 4) × 4 = 24")
