"""Lessons with no tablets: by mouse, by clicker, by keyboard and from the phone, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, TABLET, WIDE_PROJECTOR
from tests.support.paper import printed_pages
from tests.support.projector import LONG_TEAMS, projector

HANDS = [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7]]
FIRST_NAMES = ["Zoë", "Amara", "Ben", "王小明", "Christopher", "Dev", "Elif", "Farida", "Gus", "Hana"]
FORTY = [f"{first} {last}" for last in ("Adeyemi", "Li", "O'Neil", "Kowalczyk") for first in FIRST_NAMES]


def scores(room, *expected):
    return room.teacher.sees(lambda view: tuple(team["score"] for team in view["teams"]) == expected)


def key(teacher, name):
    """Later than a double press."""
    teacher.rest()
    teacher.page.keyboard.press(name)
    return teacher


def click_on(teacher, *stops):
    """With a clicker's two keys alone."""
    for stop in stops:
        stop = teacher.button(stop) if isinstance(stop, str) else stop
        stop.wait_for()
        teacher.page.evaluate("new Promise((done) => setTimeout(done))")
        for _ in range(20):
            if stop.get_attribute("data-pointed") is None:
                teacher.page.keyboard.press("PageUp")
        expect(stop).to_have_attribute("data-pointed", "")
        if stop.get_attribute("data-quick") is None:
            teacher.rest()
        teacher.page.keyboard.press("PageDown")
    return teacher


@pytest.mark.long
def test_a_class_of_forty_races_from_the_first_page_to_the_report(screen, server, classroom):
    listed = {"name": "At the board", "pupils": [{"name": name} for name in FORTY]}
    class_id = server.teacher("POST", "/api/classes", listed).json()["id"]
    teacher = screen(PROJECTOR).sign_in()
    page = teacher.page
    page.get_by_text("At the board, with no tablets").click()
    page.reload()
    expect(page.locator(".format b")).to_have_text(["Race", "Contest", "Most methods"])
    teacher.choose_class(class_id)
    teacher.check("board-home", PHONE).press("Open the room")
    room = classroom(code=teacher.room_code())
    room.teacher.must("new_game", format="race", settings={"hands": HANDS, "seconds": 0.01})
    room.teacher.sees(lambda view: view["settings"]["hands"])
    teacher.shows("Shuffle teams").check("board-ready", WIDE_PROJECTOR).press("Start")
    teacher.shows("Time’s up! Any last hands?").press("Hint")
    expect(page.locator(".hand .hinted")).to_have_count(2)
    expect(page.locator(".banner")).not_to_contain_text(room.code)
    teacher.press("Hint").shows("Start with").press("Hint")
    expect(page.locator(".board-hints > span")).to_have_count(3)

    teacher.check("board-hint", WIDE_PROJECTOR).press("Check a sum").check("board-whose", WIDE_PROJECTOR)
    teacher.press("Ben Li").tap("1 + 2 + 3 + 4").press("Answer")
    expect(page.locator(".dialog .problem")).to_have_text("That makes 10, not 24.")
    teacher.check("board-wrong-sum", axe=False).press("Start again").tap("(1 + 3) × (2 + 4)").press("Answer")
    teacher.shows("{name} wins it!", name="Ben Li").shows("2 + 4 = 6").check("board-won", WIDE_PROJECTOR)
    scores(room, 4, 0, 0, 0)

    teacher.press("Next hand").shows("Hand {hand} of {of}", hand=2, of=3)
    teacher.press("Undo: {name}, hand {n}", name="Ben Li", n=1)
    teacher.press("Give hand {n} to…", n=1).double_tap(teacher.button("Amara Adeyemi"))
    scores(room, 0, 4, 0, 0)
    teacher.double_tap(teacher.button("Award to {name}", name="Spades")).press("Next hand")
    teacher.press("Show the answer").shows("A tough one! It goes on the take-home list.")
    teacher.press("See the winners").shows("The winners").check("board-end", WIDE_PROJECTOR)
    scores(room, 0, 4, 4, 0)
    teacher.double_tap(teacher.button("Undo: {name}, hand {n}", name="Spades", n=2))
    game = scores(room, 0, 4, 0, 0)["game"]

    teacher.press("Next game").check("board-next-game", axe=False).press("Next game")
    teacher.shows("Hands up when you can make {target}", target=24)
    teacher.go(f"/teacher/reports/games/{game}").shows("Amara Adeyemi").check("board-report")
    assert not re.search("Did not join|Usual time|No answers|Away|%", page.locator("main").inner_text())
    expect(teacher.follow("Certificates").page.locator(".ticks li").first).to_have_text("Amara Adeyemi ★")
    teacher.go(f"/teacher/reports/classes/{class_id}").shows("Race").check("board-class", axe=False)


@pytest.mark.long
def test_a_lesson_of_most_methods_is_taught_with_a_clicker_and_the_phone(screen, classroom):
    teacher = screen(PROJECTOR, "zh-Hans").sign_in().go("/teacher/course/14")
    page = teacher.page
    page.get_by_text(teacher.words("At the board, with no tablets")).click()
    teacher.check("board-lesson", PHONE).follow("Teach it on the big screen").press("Game")
    teacher.shows("Your turn!").check("board-slide", WIDE_PROJECTOR, axe=False)
    room = classroom(code=key(teacher, "PageDown").room_code())
    teacher.shows("Start").check("board-ready-teams", axe=False)
    key(teacher, "PageDown").shows(
        "Methods found: {n} of {total}", n=0, total=room.teacher.sees(phase="playing")["methods_in_all"]
    )

    click_on(teacher, page.locator("#pile-2"))
    cards, signs = page.locator(".card-keys button"), page.locator(".keys .sign")
    pressed = [
        cards.nth(2),
        signs.nth(2),
        cards.nth(3),
        signs.nth(0),
        cards.nth(0),
        signs.nth(1),
        cards.nth(1),
    ]
    teacher.rest()
    click_on(teacher, *pressed, "Answer")
    scores(room, 0, 1, 0, 0)
    key(teacher, "b").shows("Paused")
    key(key(teacher, "Escape"), ".")
    room.teacher.sees(paused=False)

    phone = screen(PHONE, "zh-Hans").sign_in().go(f"/rooms/{room.code}/remote").press("Show me the solutions")
    expect(phone.page.locator(".methods .found")).to_have_count(1)
    expect(phone.page.locator(".methods li").first).to_be_in_viewport(ratio=0.9)
    other = phone.page.locator(".methods li:not(.found) b").first.inner_text()
    phone.check("board-phone").page.locator("#pile-1").click()
    phone.tap("6 × 4 − 2 + 2").check("board-phone-sum", axe=False).press("Answer")
    teacher.shows("Right, and it is the same method as {answer}.", answer="4 × 6 + 2 − 2")
    assert other not in page.content()
    teacher.check("board-methods", WIDE_PROJECTOR)
    phone.page.locator("#pile-1").click()
    phone.tap(other).press("Answer")
    scores(room, 1, 1, 0, 0)
    key(teacher, "PageDown").shows("Nobody found this one").check("board-all-methods", axe=False)
    key(teacher, "F5").page.wait_for_function("document.fullscreenElement")


@pytest.mark.long
def test_the_keyboard_and_a_clicker_rule_on_calls_and_pick_a_pupil(screen, classroom):
    hands = [[1, 1, 1, 1], *HANDS]
    room = classroom("race", pupils=8, teams=LONG_TEAMS, hands=hands, unsolvable="call", no_tablets=True)
    teacher = projector(screen, room.start()).shows("Careful: there may be no solution.")
    page = teacher.page
    key(teacher, "3").check("board-claim", axe=False).press("They made {target}", target=24)
    teacher.shows("Let’s hear the sum, and check it together.").check("board-eight-teams", WIDE_PROJECTOR)
    click_on(teacher, "Whose hand was up?", page.locator(".names").last, "Pupil 8")
    click_on(teacher, "They say there is no solution")
    teacher.shows("{name} is right: there is no solution!", name="Pupil 8").check("board-call", axe=False)
    key(teacher, "PageUp")
    room.teacher.sees(lambda view: view["phase"] == "playing" and not view["at_board"]["won"])

    room.move_on(), room.move_on()
    teacher.shows("Hand {hand} of {of}", hand=2, of=4)
    key(teacher, "s").button("Pupil 2").wait_for()
    key(teacher, "p").page.keyboard.type("upil2")
    key(teacher, "Enter").page.locator(".pad").wait_for()
    key(teacher, "1").page.keyboard.type("*2*3*4\n")
    teacher.shows("{name} wins it!", name="Pupil 2").check("board-eight-won", axe=False)
    screen(TABLET).join(room.code, "Late").shows("This game is played at the board. Put your hand up!")


@pytest.mark.long
def test_a_rehearsal_puts_hands_up_and_a_class_with_no_teams_plays_together(screen, server, classroom):
    new = {"settings": {"no_tablets": True, "hands": HANDS}, "demo": True}
    room = classroom(code=server.teacher("POST", "/api/rooms", new).json()["code"]).start()
    projector(screen, room).shows("has a hand up:").check("board-rehearsal", axe=False)

    room = classroom("race", teams=0, hands=HANDS[:1])
    teacher = projector(screen, room, "zh-Hant").press("Play with no tablets")
    expect(teacher.button("Play with no tablets")).to_have_count(0)
    teacher.press("Start").press("We solved it!")
    teacher.shows("The class wins it!").press("Enter their answer").tap("4 × 3 × 2 × 1").press("Answer")
    teacher.shows("4 × 3 × 2 × 1 = 24").check("board-together", axe=False).press("See the winners")
    teacher.shows("We solved {n} of {total} together!", n=1, total=1).check("board-together-end", axe=False)


@pytest.mark.long
def test_a_kill_and_a_reload_lose_neither_the_half_entered_sum_nor_the_undo(screen, own_server, classroom):
    room = classroom("methods", on=own_server, teams=2, hands=HANDS, no_tablets=True).start()
    teacher = projector(screen, room, on=own_server).press("Award to {name}", name="Hearts")
    teacher.tap("1 × 2 × 3").page.reload()
    teacher.press("Award to {name}", name="Hearts").tap("× 4").press("Answer")
    expect(teacher.page.get_by_role("dialog")).to_have_count(0)
    teacher.shows("1 × 2 × 3 × 4").shows("Undo: {name}, hand {n}", name="Hearts", n=1)
    own_server.restart()
    teacher.shows("Paused").press("Undo: {name}, hand {n}", name="Hearts", n=1).press("Give that point to…")
    teacher.press("Diamonds").press("Carry on").shows("1 × 2 × 3 × 4")
    assert [team["score"] for team in room.results()["teams"]] == [0, 1]


def test_the_deck_has_true_cards_and_the_rules_take_one_page(screen):
    teacher = screen(LAPTOP).sign_in().go("/teacher/worksheets").follow("Print a deck of cards")
    cards = teacher.page.locator(".deck-page > div")
    expect(cards).to_have_count(52)
    assert len(set(cards.evaluate_all("cards => cards.map((card) => card.innerHTML)"))) == 52
    box = cards.last.bounding_box()
    assert [box[side] * 25.4 / 96 for side in ("width", "height")] == pytest.approx([63, 88], abs=0.1)
    assert printed_pages(teacher.check("deck"), "deck-52") == 6
    teacher.follow("A to 10, for beginners").press("Black ink only")
    assert (cards.count(), printed_pages(teacher, "deck-40")) == (40, 5)

    teacher.follow("Table rules and score sheet").shows("Cards won: 4 for each tick").check("table-rules")
    assert (teacher.page.locator("tbody tr").count(), printed_pages(teacher, "table-rules-40")) == (10, 1)
    assert (
        printed_pages(
            teacher.follow("All 52 cards").shows("J counts as 11, Q as 12 and K as 13."), "table-rules"
        )
        == 1
    )
    chinese = screen(LAPTOP, "zh-Hans").sign_in().go("/teacher/worksheets/table-rules")
    assert printed_pages(chinese, "table-rules-zh") == 1
