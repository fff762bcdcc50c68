import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LOCALES, PROJECTOR, SMALL, TABLET, Projectors
from tests.support.sockets import right_answer, wrong_answer

NAMES = ("Maximiliana Featherstonehaugh", "欧阳晓月", "陳大文")


@pytest.mark.long
def test_three_teams_play_the_whole_contest(screen, classroom):
    room = classroom("contest", teams=3, minutes=15, warm_up=True, floor_seconds=600, buzz_seconds=600,
                     think_seconds=600, seconds=600)  # fmt: skip
    tablets = [screen(TABLET, lang).join(room.code, name) for lang, name in zip(LOCALES, NAMES, strict=True)]
    mates = [room.seat(f"Mate {team}") for team in (1, 2, 3)]
    projectors, game = Projectors(screen, room.code), room.teacher
    teacher = projectors.show("Scan to join", "contest-lobby")
    size = game.sees(lambda view: len(view["players"]) == 6)["size"]

    def move_on(**fields):
        step = game.view["step"]
        expect(teacher.page.locator(".projector")).to_have_attribute("data-step", step)
        teacher.space()
        return game.sees(lambda view: view["step"] != step, **fields)

    move_on(title="warm_up")
    projectors.show("Three hands for everyone.", "contest-title")
    tablets[0].shows("Three hands for everyone.").check("tablet-title", *SMALL)
    for tablet, cards in zip(tablets, ([2, 9, 10, 3], [6, 5, 4, 2], [2, 2, 4, 8]), strict=True):
        move_on(phase="playing")
        assert tablet.cards() == cards
        tablet.solve()
        game.sees(solvers=1)
        move_on(phase="reveal")
    move_on(title="strategies")
    projectors.show("Ways to make 24", "contest-strategies")
    move_on(title="turns")

    # Turns: a teammate suggests, and the pupil with the floor takes it with one tap.
    for tablet, mate, name in zip(tablets, mates, NAMES, strict=True):
        deal = move_on(phase="answering", round=1)["deal"]
        tablet.shows("{name}, you answer for your team! One try.", name=name)
        mate.must("suggest", deal=deal["id"], expression=right_answer(deal))
        tablet.page.locator(".offers button").click()
        tablet.check("tablet-floor", *SMALL, axe=tablet is tablets[0])
        if tablet is tablets[0]:
            projectors.show("to answer", "contest-turn")
            expect(tablets[1].page.locator(".offers")).not_to_contain_text("Mate")
            tablets[1].solve(key="Suggest")
            tablets[1].shows("Sent to your team.").check("tablet-suggesting", *SMALL)
        tablet.press("Answer")
        game.sees(phase="reveal")
        if tablet is tablets[0]:
            projectors.show("{name} wins it!", "contest-reveal", name=name)
            teacher.shows("Also solved: {names}", names=f"Mate 1, {NAMES[1]}")
    while not game.view["next_title"]:
        move_on()
    move_on(title="scores")
    projectors.show("The scores so far", "contest-scores")
    move_on(title="buzzer")

    # Buzzer: the first team misses, and the buzzers reopen for the others.
    move_on(phase="thinking", round=2)
    projectors.show("Think…", "contest-thinking")
    deal = move_on(phase="buzzing")["deal"]
    projectors.show("Go!", "contest-go")
    for tablet in tablets:
        tablet.shows("Buzz!").check("tablet-buzzer", *SMALL, axe=tablet is tablets[0])
    tablets[0].press("Buzz!").tap(wrong_answer(deal).replace("-", "−")).press("Answer")
    teacher.shows("{team} missed.", team="Hearts")
    tablets[0].check("tablet-missed", *SMALL)
    tablets[1].press("Buzz!").solve()
    game.sees(phase="reveal")
    for _ in range(3 * (size["buzzers"] - 1) + 2):
        move_on()

    # Risk: the captain picks a 30 and misses, and another team steals it.
    move_on(phase="picking", round=3)
    projectors.show("picks a tile", "contest-board")
    tablets[0].shows("{name}, pick a tile!", name=NAMES[0]).check("tablet-board", *SMALL)
    tablets[1].shows("is picking…").check("tablet-board", *SMALL, axe=False)
    tablets[0].page.locator(".worth-30").first.click()
    deal = game.sees(phase="answering", floor=mates[0].id)["deal"]
    mates[0].must("answer", deal=deal["id"], expression=wrong_answer(deal))
    projectors.show("Buzz to steal!", "contest-steal")
    tablets[2].press("Buzz!").solve()
    game.sees(phase="reveal")
    while game.view["phase"] != "finished":
        move_on()

    projectors.show("The winners", "contest-podium")
    tablets[2].shows("Well played!").check("tablet-contest-finished", *SMALL)
    expect(teacher.page.locator(".score-table tbody tr")).to_contain_text(
        ["Spades1003040", "Diamonds1020030", "Hearts100−30−20"]
    )
    teacher.page.get_by_role("link", name="Certificates").click()
    expect(teacher.page.locator(".place-1 .name")).to_contain_text([NAMES[2], "Mate 3"])
    teacher.check("certificates")
    pages = re.findall(rb"/Type\s*/Page\b", teacher.page.pdf(prefer_css_page_size=True))
    assert (teacher.page.locator(".certificate").count(), len(pages)) == (6, 3)


@pytest.mark.long
def test_with_no_tablets_the_teacher_gives_the_floor_and_enters_the_answers(screen, classroom):
    room = classroom("contest", teams=["Girls", "Boys"], minutes=15)
    teacher = screen(PROJECTOR).sign_in().go(f"/rooms/{room.code}/projector")
    teacher.press("Play with no tablets")
    room.teacher.sees(lambda view: view["settings"]["no_tablets"] and not view["obstacle"])
    expect(teacher.button("Play with no tablets")).to_have_count(0)
    teacher.press("Start").press("First hand").press("Enter their answer")
    teacher.tap(teacher.answer()).check("contest-by-hand").press("Answer")
    teacher.shows("{name} wins it!", name="Girls").press("Next hand").press("Enter their answer")
    deal = room.teacher.sees(phase="answering", solvers=0)["deal"]
    teacher.tap(wrong_answer(deal).replace("-", "−")).press("Answer")
    expect(teacher.page.locator(".miss")).to_contain_text(re.compile(r"Boys missed\. \d.*24"))
    teacher.check("contest-why-wrong").press("Undo the miss").press("No answer")
    teacher.shows("A tough one! It goes on the take-home list.")
    while room.teacher.view["phase"] != "thinking":
        room.move_on()

    teacher.shows("Think…").check("contest-give-floor")
    teacher.double_tap(teacher.button("Give the floor to {team}", team="Girls"))
    assert room.teacher.sees(phase="answering")["missed"] == []
    teacher.press("Take the floor back").press("Give the floor to {team}", team="Boys")
    teacher.press("Enter their answer").solve()
    teacher.shows("{name} wins it!", name="Boys")
    while room.teacher.view["phase"] != "picking":
        room.move_on()

    teacher.page.locator(".worth-10").first.click()
    teacher.press("Enter their answer").solve()
    teacher.shows("{name} wins it!", name="Girls")
    while not room.teacher.view["tie"]:
        room.move_on()

    teacher.shows("It is a tie for first place!").check("contest-tie").press("Play off the tie")
    teacher.shows("Only the tied teams may answer.").press("Give the floor to {team}", team="Boys")
    teacher.press("Enter their answer").solve()
    teacher.press("See the winners").shows("The winners")
    room.teacher.must("correct", team=1, points=-1)
    expect(teacher.page.locator(".score-table thead th")).to_have_text(
        ["Team", "Turns", "Buzzer", "Risk", "Play-off", "Corrections", "Total"]
    )
    expect(teacher.page.locator(".score-table tbody tr").last.locator("th ~ td")).to_have_text(
        ["10", "0", "10", "0", "−1", "19"]
    )
    assert [(team["name"], team["score"]) for team in room.results()["teams"]] == [
        ("Girls", 19),
        ("Boys", 40),
    ]


def test_with_no_tablets_the_warm_up_is_answered_through_the_teacher(screen, classroom):
    room = classroom("contest", teams=2, no_tablets=True, warm_up=True).start()
    teacher = screen(PROJECTOR, "zh-Hans").sign_in().go(f"/rooms/{room.code}/projector")
    teacher.press("Enter their answer").tap("2 + 9 + 10 − 3").press("Answer")
    expect(teacher.page.locator(".dialog .problem")).to_contain_text("18")
    teacher.check("contest-warm-up-wrong").press("Start again").solve()
    assert not room.teacher.sees(phase="reveal")["reveal"]["for_home"]
    teacher.shows("Here is how it can be done.")
