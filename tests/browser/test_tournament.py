"""A tournament from its making to its champion, on real pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, SMALL, TABLET, WIDE_PROJECTOR
from tests.support.staff import invite
from tests.support.tournaments import Cup, work_through

LONG = "Maximiliana Featherstonehaugh"
COUNT_NOTES = """
window.notes = 0;
const make = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () { notes++; return make.call(this); };
"""


@pytest.fixture
def organiser(server):
    staff = invite(server)
    yield staff
    for each in staff.ask("GET", "/api/tournaments")["tournaments"]:
        staff.request("DELETE", f"/api/tournaments/{each['id']}")


def signed_in(screen, staff, size, language="en"):
    return screen(size, language).go(f"/teacher?key={staff.key}")


def take_seat(tablet, code, name):
    tablet.go(f"/join/{code}").page.locator(".name-list button", has_text=name).click()
    return tablet.press("Yes, that’s me")


def open_short_round(teacher, button, **settings):
    """By the page's own button, with fewer hands than it would ask for."""

    def shorten(route):
        route.continue_(post_data=route.request.post_data_json | {"settings": {"seconds": None, **settings}})

    teacher.page.route("**/api/tournaments/*/rooms", shorten, times=1)
    return teacher.press(button).room_code()


@pytest.mark.long
def test_a_teacher_makes_a_tournament_and_runs_its_heats(screen, classroom, organiser):
    _, owls = organiser.add_class("Amara", "Ben", "Chloé", name="Night Owls")
    robins, others = organiser.add_class("Dev", name="Red Robins")
    teacher = signed_in(screen, organiser, LAPTOP).follow("Tournaments")
    page = teacher.page
    teacher.field("Name of the tournament").fill("Spring <Cup>")
    teacher.press("Make the tournament").shows("Tick the classes that will play.")
    page.get_by_role("checkbox", name="Night Owls").check()
    page.get_by_role("checkbox", name="Red Robins").check()
    page.get_by_text("More: age groups").click()
    teacher.field("Hands in a heat").select_option("5")
    expect(page.get_by_text("Where no age is known")).to_be_visible()
    teacher.field("The hands suit age").select_option("10")
    expect(page.get_by_text("Where no age is known")).to_be_hidden()
    teacher.check("tournament-making").press("Make the tournament")
    teacher.shows("Class league").check("tournament-new", PHONE)
    (made,) = organiser.ask("GET", "/api/tournaments")["tournaments"]
    path = f"/api/tournaments/{made['id']}"

    room = classroom(code=organiser.ask("POST", f"{path}/rooms", {"class": robins})["code"])
    dev = room.seat("", pupil=others["Dev"])
    room.start()
    work_through(dev, 5)
    room.teacher.sees(phase="finished")
    teacher.go("/teacher").shows("Hands solved by the class: {n}", n=5)
    teacher.shows("A heat is waiting for {classes}.", classes="Night Owls").check("heat-waiting")
    code = teacher.press("Play the heat").room_code()
    teacher.resize(PROJECTOR)
    tablet = (
        take_seat(screen(TABLET, "zh-Hans"), code, "Amara").shows("You’re in!").check("heat-lobby", PHONE)
    )
    room = classroom(code=code)
    room.seat("", pupil=owls["Ben"])
    expect(page.locator(".awaited bdi")).to_have_text("Chloé")
    teacher.shows("Ben").check("heat-lobby").press("Start the heat")

    worth = tablet.page.locator(".worth i")
    tablet.cards()
    points = worth.count()
    expect(tablet.button("Hint")).to_have_count(0)
    tablet.check("heat-hand", *SMALL).solve()
    expect(teacher.page.locator(".heat-total b")).to_have_text("1")
    expect(page.locator(".stage")).not_to_contain_text("Amara")
    expect(page.locator(".stage .card, .stage .small-hand")).to_have_count(0)
    teacher.check("heat", WIDE_PROJECTOR)
    tablet.shows("Hand {hand} of {of}", hand=2, of=5).press("Skip")
    tablet.shows("Answers stay secret until every class has played.").check("heat-skipped", PHONE, axe=False)
    for hand in (3, 4, 5):
        tablet.page.keyboard.press("Enter")  # For "Next one", unless the next hand has come by itself.
        tablet.shows("Hand {hand} of {of}", hand=hand, of=5).press("Skip")
        expect(tablet.page.get_by_text(tablet.words("Hand {hand} of {of}", hand=hand, of=5))).to_have_count(0)
    tablet.shows("Others are still playing. Wait quietly for the clock.")
    teacher.press("End the game").press("End the game").shows("Well played!").check("heat-over", axe=False)
    expect(tablet.page.locator(".notice .big")).to_have_text(f"你为班级赢得了 {points} 分！")
    tablet.check("heat-over", *SMALL).follow("Join a game")
    expect(tablet.page.locator(".who")).to_have_count(0)

    teacher.press("Back to the tournament").shows("Every class has played")
    heat = organiser.ask("GET", "/api/games")["games"][0]["id"]
    awards = organiser.ask("GET", f"/teacher/reports/games/{heat}/certificates").text
    assert "For taking part" in awards
    assert "in the Climb" not in awards
    page.get_by_text("2 of 3 played").click()
    code = teacher.shows("Chloé").press("Let them sit it now").room_code()
    tablet.go(f"/join/{code}").page.get_by_role("button", name="Amara").click()
    tablet.shows("You have already played this heat.").check("heat-sat", PHONE, axe=False)
    expect(tablet.button("Yes, that’s me")).to_have_count(0)

    teacher.go(f"/teacher/tournaments/{made['id']}").page.get_by_text("Every pupil’s points").click()
    amara = page.locator(".folded tr", has_text="Amara").locator("td b")
    page.get_by_role("button", name="Correct Amara").click()
    expect(page.get_by_role("spinbutton")).to_be_focused()
    page.keyboard.type("9")
    teacher.press("Save")
    expect(amara).to_have_text("9")
    teacher.press("Undo")
    expect(amara).to_have_text(str(points))

    page.get_by_text("The hands and their solutions").click()
    teacher.shows("The cards stay hidden until this round is over for every class.")
    teacher.press("Close the heats").press("Close the heats").shows("Time for the final")
    expect(page.locator(".folded .small-hand")).to_have_count(5)
    page.locator(".folded tr", has_text="Solved by 2").get_by_role("button").click()
    page.locator(".dialog .danger").click()
    expect(amara).to_have_text("0")
    teacher.check("tournament-closed", PHONE).press("Open the heat again").shows("Every class has played")

    teacher.follow("Certificates")
    expect(page.locator(".certificate:visible .name")).to_have_text(["Amara", "Ben"])


@pytest.mark.long
def test_the_semi_finals_and_the_final_are_played_in_a_hall(screen, classroom, organiser):
    lists = [
        organiser.add_class(LONG, "Ben", "Chloé", "Dev", "Eve", name="Kingfishers of Year 4"),
        organiser.add_class("欧阳晓月", "Finn", "Gus", "Hana", "Ivo", name="五年级二班"),
    ]
    ids = lists[0][1] | lists[1][1]
    solved = dict(
        zip([LONG, "欧阳晓月", "Ben", "Finn", "Chloé", "Gus", "Dev", "Hana"], [2, 2, *[1] * 6], strict=True)
    )
    with Cup(organiser, [class_id for class_id, _ in lists], hands=2, semi_finalists=8) as cup:
        for class_id, pupils in lists:
            cup.play_heat(class_id, {pupil: solved.get(name, 0) for name, pupil in pupils.items()})
        cup.ask("POST", "/close", force=False)
        home = f"/teacher/tournaments/{cup.id}"
        teacher = signed_in(screen, organiser, PROJECTOR).go(home).shows("Time for the semi-finals")
        page = teacher.check("tournament-semis").page
        page.add_init_script(COUNT_NOTES)
        display = (
            signed_in(screen, organiser, PROJECTOR, "zh-Hant").go(f"{home}/display").shows("Semi-finals")
        )
        expect(display.page.locator(".semis li")).to_have_count(8)
        expect(display.page.locator("main")).not_to_contain_text("Ivo")

        code = open_short_round(
            teacher, "Open the semi-finals", max_hands=1, reveal_seconds=0, grace_seconds=0
        )
        tablets = {LONG: screen(TABLET), "欧阳晓月": screen(TABLET, "zh-Hans")}
        first, second = tablets.values()
        first.go(f"/join/{code}").shows("Tap your name").check("semi-names", PHONE)
        for name, tablet in tablets.items():
            take_seat(tablet, code, name).shows("You’re in!")
        room = classroom(code=code)
        for name in ("Ben", "Finn", "Chloé", "Gus", "Dev"):
            room.seat("", pupil=ids[name])
        expect(page.locator(".missing")).to_contain_text("Hana")
        teacher.check("semi-lobby", WIDE_PROJECTOR).press("Start the semi-finals")
        teacher.shows("Not here yet: {names}. Once it has started, nobody can be replaced.", names="Hana")
        teacher.press("Cancel").page.locator(".missing button").click()
        teacher.press("Call the next in line")
        expect(page.locator(".missing")).not_to_contain_text("Hana")
        room.seat("", pupil=ids[page.locator(".missing bdi").first.inner_text()])
        teacher.shows("Everybody is here!").press("Start the semi-finals")

        assert first.cards() == second.cards()
        teacher.shows("Hand {hand} of {of}", hand=1, of=1)
        first.check("semi-table", PHONE, axe=False).solve()
        expect(page.locator(".hall-table .lit")).to_contain_text(LONG)
        teacher.check("semi", WIDE_PROJECTOR)
        second.solve()
        second.shows("You won your table!").check("semi-won", *SMALL, axe=False)
        teacher.shows("Through to the final!").check("semi-over", WIDE_PROJECTOR, axe=False)
        expect(page.locator(".line-up li")).to_have_count(2)

        teacher.press("Back to the tournament")
        code = open_short_round(teacher, "Open the final", max_hands=2)
        for name, tablet in tablets.items():
            take_seat(tablet, code, name)
        teacher.shows("Everybody is here!").check("final-lobby", axe=False).space()
        introduced = []
        for _ in tablets:
            expect(page.locator(".wings .animal")).to_have_count(len(introduced))
            introduced.append(page.locator(".introduction h1").inner_text())
            teacher.check(f"final-introduction-{len(introduced)}", WIDE_PROJECTOR, axe=False).space()
        assert set(introduced) == set(tablets)
        teacher.shows("Audience: not a word!").check("final-line-up", axe=False).page.keyboard.press("PageUp")
        expect(page.locator(".introduction h1")).to_have_text(introduced[-1])
        teacher.space().shows("Audience: not a word!")
        page.wait_for_function("() => notes > 0")
        teacher.press("Mute").page.evaluate("notes = 0")
        teacher.space()

        first.solve()
        teacher.shows("{name} wins it!", name=LONG).check("final-reveal", WIDE_PROJECTOR).press("Next hand")
        second.solve()
        expect(page.locator(".desk-score b")).to_have_text(["4", "4"])
        teacher.press("It is a tie: play on").shows("Play-off").check("final-play-off", WIDE_PROJECTOR)
        second.shows("Play-off").solve()
        teacher.press("Crown the champion")
        expect(page.locator(".crowning h1")).to_have_text("欧阳晓月")
        teacher.check("final-champion", WIDE_PROJECTOR)
        first.shows("You played in the final. Be proud!")
        second.shows("You won the final!")
        expect(display.page.locator(".is-won")).to_contain_text("欧阳晓月")
        display.check("display-done", WIDE_PROJECTOR)
        expect(page.locator("#announcer > :last-child")).to_have_text("Champion: 欧阳晓月")
        assert page.evaluate("notes") == 0

        teacher.press("Back to the tournament").shows("Print the certificates").check(
            "tournament-done", axe=False
        )
        teacher.follow("Print the certificates").check("tournament-certificates", PHONE)
        expect(page.locator(".certificate.place-1").first).to_contain_text("欧阳晓月 Tournament champion")
        expect(page.locator(".certificate", has_text=LONG)).to_contain_text("Second place")
