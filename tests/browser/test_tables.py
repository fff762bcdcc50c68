import pytest
from playwright.sync_api import expect

from tests.support.browser import LOCALES, SMALL, TABLET, Projectors

NAMES = ("Maximiliana Featherstonehaugh", "欧阳晓月", "陳大文")


@pytest.mark.long
def test_ten_tables_play_at_their_own_pace_and_crown_their_champions(screen, classroom):
    room = classroom("tables", pupils=37, max_hands=2, grace_seconds=0, reveal_seconds=None, seconds=600)
    tablets = [screen(TABLET, lang).join(room.code, name) for lang, name in zip(LOCALES, NAMES, strict=True)]
    projectors = Projectors(screen, room.code)
    projectors.teacher.press("Seat the tables")
    projectors.show("Table {n}", "tables-lobby", n=10).space()

    first = tablets[0]
    expect(first.page.locator(".seats li")).to_have_count(4)
    for tablet in tablets:
        tablet.cards()
        tablet.check("tablet-table", *SMALL, axe=tablet is first)
    first.solve()
    first.shows("{name} wins it!", name=NAMES[0]).check("tablet-table-reveal", *SMALL)
    expect(first.page.locator(".seats .mine.winner")).to_contain_text("Cards won 4")
    assert sum(pupil.view["phase"] == "playing" for pupil in room.pupils) >= 34
    for pupil in room.pupils[:12]:
        pupil.answer()
    projectors.show("Cards left: {n}", "tables", n=48)

    projectors.teacher.double_tap("Move the tables on")
    room.teacher.sees(lambda view: {table["phase"] for table in view["tables"]} == {"playing"})
    projectors.teacher.press("Show the answers").shows("Every table’s hand ends now, solved or not.")
    projectors.teacher.press("Cancel")
    first.solve()
    first.shows("{name} wins it!", name=NAMES[0])
    projectors.teacher.press("Move the tables on")
    first.shows("Table champion: {name}", name=NAMES[0]).check("tablet-champion", *SMALL)
    while room.teacher.send("next")["ok"]:
        pass
    projectors.show("Table champions", "tables-champions")
    expect(projectors.teacher.page.locator(".table", has_text=NAMES[0])).to_contain_text("Cards won 8")


def test_four_pupils_play_round_one_tablet_with_a_slap_button_each(screen, classroom):
    room = classroom("tables", max_hands=2, grace_seconds=0, reveal_seconds=0)
    tablet = screen(TABLET).join(room.code, "Amara")
    for name in ("Ben", "Chloé", NAMES[0]):
        tablet.press("Add a pupil to this tablet").page.get_by_role("textbox").fill(name)
        tablet.press("Join")
        expect(tablet.page.locator(".who")).to_contain_text(name)
    room.teacher.must("start")

    tablet.shows("Got it? Slap your name!").check("tablet-slaps", *SMALL)
    worn = {f"team-{team['id']}" for team in room.teacher.view["teams"]}
    colours = set(tablet.page.locator(".slap").evaluate_all("all => all.map(one => one.classList[1])"))
    assert (len(worn), len(colours - worn)) == (4, 4)
    tablet.press("Chloé").check("tablet-slapped", *SMALL).solve()
    tablet.page.reload()
    tablet.press("Ben").solve()
    tablet.shows("Well played!").check("tablet-shared-finished", *SMALL)
    assert [player["score"] for player in room.results()["players"]] == [0, 4, 4, 0]

    tablet.press("Menu").check("tablet-menu", *SMALL).press("Change pupils").press("Change pupils")
    tablet.shows("What is your name?")
    room.teacher.sees(players=[])
