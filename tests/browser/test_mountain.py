"""The Climb on the projector and on the teacher's phone."""

import re

import pytest
from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import PHONE, PROJECTOR, WIDE_PROJECTOR
from tests.support.names import CLASSES
from tests.support.projector import LONG_TEAMS, assert_legible, choose_format, projector
from tests.support.sockets import values_of

# Counts the notes that are played, in place of the speaker.
SPEAKER = """window.notes = 0;
window.AudioContext = class extends AudioContext {
  get state() { return "running"; }
  createOscillator() { window.notes++; return super.createOscillator(); }
};"""
# Keeps all that the server says to the page.
LISTENER = """window.heard = "";
const parse = JSON.parse;
JSON.parse = (text, ...rest) => ((window.heard += text), parse(text, ...rest));"""
MOVING = "document.getAnimations().filter(each => each.playState === 'running').length"


def solve_a_hand(pupil):
    view = pupil.sees(lambda view: view["deal"], phase="playing")
    deal, rules = view["deal"], view["rules"]
    answer = solve(values_of(deal), target=rules["target"], signs=rules["signs"])[0]
    assert pupil.answer(str(answer))["verdict"] == "correct"
    pupil.sees(lambda view: view["deal"] and view["deal"]["id"] != deal["id"])


def tops(page):
    return page.locator(".leader").evaluate_all("all => all.map(each => parseFloat(each.style.top))")


def test_two_teams_climb_to_the_summit_and_the_next_climb_has_a_best_to_beat(screen, classroom):
    room = classroom("climb", pupils=2, teams=2, shared_seconds=300, reveal_seconds=0.01)
    teacher, (first, second) = projector(screen, room, reduced_motion="no-preference"), room.pupils
    page, summit = teacher.page, room.teacher.view["mountain"]["summit"]
    teacher.shows("Every solve lifts you. The summit is at {n} m.", n=summit).page.evaluate(
        f"() => {{{SPEAKER}}}"
    )
    teacher.press("Start").shows("Let’s set a record!")
    foot = tops(page)
    assert page.evaluate(MOVING) > 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MOVING) == 0

    notes = page.evaluate("notes")
    solve_a_hand(first)
    expect(page.locator(".solved")).to_have_text("1")
    assert tops(page)[0] < foot[0]
    assert tops(page)[1] == foot[1]
    page.wait_for_function("before => notes > before", arg=notes)
    solve_a_hand(first)
    expect(page.locator(".climb-news")).to_have_text("HeartsCamp 1!")
    expect(page.locator(".flag")).to_have_count(1)
    teacher.check("climb-two", WIDE_PROJECTOR)

    teacher.press("Mute").press("+1 min")
    notes = page.evaluate("notes")
    room.teacher.sees(lambda view: view["shared_clock"]["seconds"] == 360)
    teacher.press("Pause").shows("Paused").check("climb-paused", axe=False).press("Carry on")
    first.sees(paused=False)
    for _ in range(summit // 100 - 2):
        solve_a_hand(first)
    solve_a_hand(second)
    expect(page.locator(".on-top .summit .flag")).to_have_count(1)
    assert page.evaluate("notes") == notes
    assert "Pupil" not in page.locator(".stage").inner_text()

    teacher.press("End the game").press("End the game").shows("Highest on the mountain: {n} m", n=summit)
    expect(page.locator(".stage .name-tag")).to_have_text(["Hearts"])
    expect(page.locator(".campfire .climber")).to_have_count(2)
    teacher.check("climb-end", WIDE_PROJECTOR, axe=False).press("Maths diary")
    room.teacher.sees(lambda view: view["diary"]["open"])
    teacher.press("Next game").press("Go to the lobby")
    teacher.shows(f"Our best is {summit // 100 + 1} solves.").check("climb-lobby-again", axe=False).press(
        "Start"
    )
    teacher.shows("Our best: {n}", n=summit // 100 + 1)


def test_eight_long_names_and_a_whole_class_can_be_read_from_the_back(screen, classroom):
    room = classroom("climb", teams=LONG_TEAMS)
    for name in CLASSES["en"][:30]:
        room.server.join(room.code, name)
    teacher = projector(screen, room).shows("Scan to join").check("climb-lobby", axe=False)
    room.start()
    summit = room.teacher.view["mountain"]["summit"]
    for team, share in enumerate((0, 0.3, 0.55, 1, 1, 0.8, 0.1, 1), 1):
        for _ in range(round(share * summit / 100)):
            room.teacher.must("correct", team=team, points=100)
    expect(teacher.page.locator(".on-top")).to_have_count(3)
    assert_legible(teacher, "climb-eight", 8, **{".signs bdi": 17, ".against": 20, ".solved b": 60})
    expect(teacher.page.locator(".signs bdi")).to_have_text(LONG_TEAMS)
    room.teacher.must("end")
    assert_legible(teacher, "climb-eight-end", 3, **{".feat bdi": 20, ".feat h1": 34})


def test_a_rehearsal_shows_one_class_against_the_summit(screen):
    teacher = choose_format(screen(PROJECTOR, "zh-Hans").sign_in(), "The Climb")
    teacher.field("Length").select_option("300")
    teacher.field("Teams").select_option(label=teacher.words("One class against the summit"))
    teacher.press("Rehearse with simulated pupils").shows("🤖").press("Start")
    expect(teacher.page.locator(".leader")).to_be_visible()
    expect(teacher.page.locator(".route")).to_have_count(1)
    assert_legible(teacher, "climb-together", 1, **{".altitude": 36})
    teacher.press("End the game").press("End the game")
    expect(teacher.page.locator(".campfire .climber").first).to_be_visible()
    expect(teacher.page.locator(".stage .name-tag")).to_have_count(0)


@pytest.mark.long
def test_only_the_phone_shows_who_is_guessing_and_a_double_tap_helps_once(screen, classroom):
    room = classroom("climb", pupils=2, age=12, wrong_pause_seconds=0).start()
    big = screen(PROJECTOR).sign_in()
    big.page.add_init_script(LISTENER)
    big.go(f"/rooms/{room.code}/projector").shows("Solved together")
    phone = screen(PHONE).sign_in().go(f"/rooms/{room.code}/remote").shows("Nobody, just now.")
    for pupil in room.pupils:
        deal, target = pupil.view["deal"], pupil.view["rules"]["target"]
        values = values_of(deal)
        wrong = "-".join(map(str, values)) if sum(values) == target else "+".join(map(str, values))
        for _ in range(3):
            pupil.answer(wrong)
    rows, (first, second) = phone.page.locator(".need"), room.pupils
    expect(rows).to_have_text([re.compile(rf"Pupil {n}\s*Guessing.*Last try: \d") for n in (1, 2)])
    expect(rows.locator(".animal")).to_have_count(2)
    phone.check("remote-needs")

    phone.double_tap(rows.last.get_by_role("button", name="Send a hint"))
    expect(rows.last).to_contain_text("1 hint")
    assert len(second.me["players"][0]["hints"]) == 1
    theirs, others = first.view["deal"]["id"], second.view["deal"]["id"]
    phone.double_tap(rows.first.get_by_role("button", name="Easier"), times=3)
    first.sees(lambda view: view["deal"] and view["deal"]["id"] != theirs)
    expect(rows).to_have_text([re.compile("Pupil 2")])
    assert second.view["deal"]["id"] == others

    expect(big.page.locator(".needs")).to_have_count(0)
    heard = big.page.evaluate("heard")
    assert '"mountain"' in heard
    assert "guessing" not in heard


def test_hands_that_fit_a_table_stay_off_the_projector(screen, classroom):
    room = classroom("tables", pupils=4)
    teacher = projector(screen, room).press("Seat like with like").shows("Table 1").press("Start")
    expect(teacher.page.locator(".table")).to_contain_text("Cards left")
    expect(teacher.page.locator(".table .small-hand")).to_have_count(0)
