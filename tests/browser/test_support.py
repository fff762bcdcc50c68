"""Support that follows a pupil, help after a slip, and the race's late hint."""

import re
from fractions import Fraction

from playwright.sync_api import expect

from tests.support.browser import PHONE, PHONE_SIDEWAYS, SMALL, TABLET
from tests.support.learning import assign, new_class, ok, pupils, save_hands

EASY, FRACTION = [3, 8, 8, 9], [3, 3, 8, 8]
EVERYTHING = dict.fromkeys(("hide_timer", "fill_results", "plain_numerals", "read_aloud"), True)

VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-GB", localService: false },
    { name: "French", lang: "fr-FR", localService: true },
    { name: "near", lang: "en_US", localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.name}: ${text.trim()}`);
"""

PICTURES = """async (numbers) => {
  const pad = document.querySelector("script[src*='/pages/']").src.replace(/pages.*/, "pad/picturing.js");
  const { pictureOf } = await import(pad);
  const values = numbers.map(([top, bottom]) => ({ top, bottom }));
  return values.flatMap((a) => values.flatMap((b) => [..."+-*/"]
    .filter((sign) => sign !== "/" || b.top)
    .map((sign) => [[a.top, a.bottom], sign, [b.top, b.bottom], pictureOf(a, sign, b)])));
}"""


def supported_class(server):
    """Amara has every support and Ben has none. Returns the class, and a practice code for it."""
    class_id = new_class(server, "Amara", "Ben")
    code = assign(server, save_hands(server, "4 6 11 11", name=f"For {class_id}"), class_id)
    ok(server.teacher("PATCH", f"/api/pupils/{pupils(server, code)[0]}", {"support": EVERYTHING}))
    return class_id, code


def hears(tablet, words):
    tablet.page.wait_for_function("words => spoken.some(said => said.includes(words))", arg=words)


def test_support_applies_on_that_pupils_turn_alone(screen, classroom, server):
    settings = {"hands": [EASY, EASY], "teams": 0, "reveal_seconds": 0.01, "entry": "expression"}
    body = {"format": "climb", "settings": settings, "class": supported_class(server)[0]}
    room = classroom(code=ok(server.teacher("POST", "/api/rooms", body))["code"])
    tablet = screen(PHONE)
    tablet.page.add_init_script(VOICES)
    tablet.go(f"/join/{room.code}").tap_name("Amara").press("Add a pupil to this tablet").tap_name("Ben")
    expect(tablet.page.locator(".who")).to_contain_text("Ben")
    plain, timer = tablet.page.locator(".card-keys .plain"), tablet.page.get_by_role("timer")

    room.start()
    hears(tablet, "near: Amara, your turn!")
    expect(plain).to_have_count(4)
    expect(timer).to_have_count(0)
    tablet.check("support-climb", PHONE_SIDEWAYS).tap("9−8×8×3").press("Answer")
    expect(tablet.page.locator(".whose-turn")).to_have_text("Ben")
    expect(timer).to_be_visible()
    expect(plain.or_(tablet.button("Read it to me")).or_(tablet.button("In one line"))).to_have_count(0)
    assert "Ben, your turn" not in str(tablet.page.evaluate("spoken"))

    room.teacher.must("end")
    room.teacher.must("new_game", format="race", settings={"hands": [EASY], "seconds": 600})
    room.start()
    tablet.press("Ben").shows("In steps")
    expect(timer).to_be_visible()
    expect(plain).to_have_count(0)
    tablet.page.locator(".holder").click()
    tablet.press("Amara").shows("In one line").check("support-race", PHONE_SIDEWAYS, axe=False)
    expect(plain).to_have_count(4)
    expect(timer).to_have_count(0)


def test_support_follows_a_pupil_into_practice_and_needs_no_voice(screen, server):
    pupil = screen(PHONE, "zh-Hans")
    pupil.page.add_init_script("delete window.speechSynthesis")
    pupil.go(f"/practice/{supported_class(server)[1]}").tap_name("Amara").press("Start")
    assert (
        sorted(pupil.page.locator(".card-keys .plain").all_text_contents(), key=str.strip)[0].strip() == "11"
    )
    expect(pupil.page.locator(".who .animal")).to_be_visible()
    expect(pupil.button("Read it to me")).to_have_count(0)
    pupil.tap("11÷11×4×6").check("support-practice", axe=False).press("Answer").shows(
        "Solved, all by yourself!"
    )


def test_a_slip_in_a_step_is_drawn_until_it_is_mended(screen, classroom):
    room = classroom(hands=[FRACTION], entry="steps", seconds=None)
    tablet = screen(PHONE).join(room.code, "Amara")
    picture = tablet.page.locator(".slip")
    room.start()

    def give(result):
        for key in result:
            tablet.page.locator(".keys").get_by_text(key, exact=True).click()
        return tablet.press("Done")

    tablet.tap("3×8")
    give("21").shows("How many dots?").check("slip-array", TABLET, *SMALL)
    expect(picture.locator("circle")).to_have_count(24)
    expect(picture.locator("text")).to_have_text(["8", "16", "?"])
    give("24")
    expect(picture).to_have_count(0)
    tablet.tap("−8")
    give("15").shows("Where do the hops end?").check("slip-line", PHONE_SIDEWAYS, axe=False)
    expect(picture.locator("path.hop")).to_have_count(8)
    picture.click()
    assert sorted(tablet.cards()) == [3, 8, 24]


def test_every_picture_of_a_sum_leads_to_its_result(screen):
    numbers = [(n, 1) for n in (0, 1, 3, 7, 9, 10, 13, 24, 169, 2197, -5)] + [
        (1, 3),
        (8, 3),
        (-3, 4),
        (25, 13),
    ]
    pictures = screen(PHONE).go("/").page.evaluate(PICTURES, numbers)
    assert len(pictures) > 800

    def value(label):
        parts = [Fraction(part) for part in label.replace("−", "-").split(" × ")]
        return parts[0] * parts[1] if len(parts) > 1 else parts[0]

    for a, sign, b, picture in pictures:
        a, b, stops = Fraction(*a), Fraction(*b), picture["stops"]
        result = {"+": a + b, "-": a - b, "*": a * b, "/": b and a / b}[sign]
        if "columns" in picture:
            moves, reached = [picture["columns"]] * len(stops), [0]
            stops = ["0", *stops]
        else:
            moves, reached = list(map(value, picture["hops"])), [value(stops[0])]
        for move in moves:
            reached.append(reached[-1] + move)
        case = (a, sign, b, picture)
        assert len(moves) <= 13, case
        assert all(stop == "?" or value(stop) == at for stop, at in zip(stops, reached, strict=True)), case
        if picture.get("counting"):
            assert (reached[-1], sum(moves) / b) == (a, result), case
        else:
            assert (reached[-1], stops[-1] == "?") == (result, bool(moves)), case


def test_in_a_race_a_hint_comes_once_the_cards_are_won_and_nobody_ends_on_two_zeros(screen, classroom):
    room = classroom(pupils=1, hands=[EASY], seconds=None, grace_seconds=600, late_hints=True)
    tablet, quiet = screen(PHONE).join(room.code, "Amara"), screen(PHONE, "zh-Hans").join(room.code, "李华")
    room.start()
    tablet.shows("Make {target}", target=24)
    expect(tablet.button("Hint")).to_have_count(0)
    room.pupils[0].answer()
    expect(tablet.press("Hint").page.locator(".verdict.hint")).to_be_visible()
    expect(tablet.press("Hint").page.locator(".hinted").first).to_be_visible()
    tablet.check("race-hint", PHONE_SIDEWAYS, axe=False).solve()
    expect(tablet.page.locator(".top")).to_contain_text("Stars 1")

    room.teacher.must("end")
    expect(quiet.page.locator(".praise").first).to_contain_text(re.compile("[一-鿿]"))
    expect(quiet.page.locator(".count")).to_have_count(0)
    quiet.check("race-nothing-solved", axe=False)
