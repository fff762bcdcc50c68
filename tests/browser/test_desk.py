import re

import pytest
from playwright.sync_api import expect

from class24 import solve
from class24.store.database import open_database
from tests.rosters.test_workbooks import workbook
from tests.support.browser import LAPTOP, PHONE, TABLET
from tests.support.lessons import add_class, lesson, simulate
from tests.support.server import PatientServer

LIST = """Class 3C
No\tName\tParent\tTeam
1\tMaya\tMrs Patel\tOwls
2\tMaya\tMr Jones\tWrens
3\t孙悦\t孙先生\tOwls"""
FORTY = [f"{first} {last}" for first in ("Amara", "Finn", "René", "Priya") for last in "ABCDE"] + [
    f"{last}{first}" for last in "王李张刘" for first in ("小明", "思琪", "浩然", "悦", "子轩")
]
STUCK, SILENT = FORTY[3], FORTY[25]


@pytest.fixture(scope="module")
def term(tmp_path_factory, engine):
    """A class of 40 after five races. It is poor at 3 × 8, one pupil is stuck, and one never answers."""

    def skill(name, dealt):
        return {SILENT: 0, STUCK: 0.15}.get(name, 0.85) * (0.3 if dealt.strategy == "3x8" else 1)

    server = PatientServer(tmp_path_factory.mktemp("term"), engine=engine)
    database = open_database(server.data)
    class_id, _ = add_class(database, "Robins", FORTY)
    for week in range(5):
        with lesson(database, FORTY, class_id=class_id, days_ago=7 * (5 - week), seed=week) as play:
            simulate(play, skill, seed=week)
            play.diary[STUCK] = "I look for 4 × 6 now."
    database.close()
    with server:
        yield server


@pytest.mark.long
def test_a_class_from_its_list_through_a_game_to_its_report_and_its_erasing(screen, own_server):
    teacher = screen(LAPTOP, on=own_server).sign_in().follow("Add a class")
    teacher.field("The class’s name").fill("Year 3")
    teacher.field("Paste the names, just as you have them").fill(LIST)
    teacher.shows("Does not look like a pupil").shows("Pupils: {n}", n=3)
    teacher.field("Column with the names").select_option("3")
    expect(teacher.page.locator(".row-name").first).to_have_value("Mrs Patel")
    teacher.field("Column with the names").select_option("2")
    expect(teacher.page.locator(".row-name").first).to_have_value("Maya")
    teacher.check("class-list", PHONE).press("Save the class").press("Maya (2)")
    teacher.field("Label, to tell namesakes apart").fill("J")
    teacher.check("pupil-dialog", PHONE).press("Save").shows("Maya (J)")
    class_page = re.search("/teacher/.*", teacher.page.url)[0]
    teacher.follow("Play with this class")
    expect(teacher.page.get_by_role("radio", name="Year 3")).to_be_checked()
    teacher.press("Open the room").shows("Scan to join")
    code = teacher.room_code()

    # One takes the wrong name, and the teacher frees it. A guest types theirs.
    maya, guest = (screen(TABLET, on=own_server).go(f"/join/{code}") for _ in range(2))
    maya.shows("Tap your name").check("tap-your-name", PHONE).tap_name("Maya (1)").shows("You’re in!")
    teacher.press("Free the seat of {name}", name="Maya (1)")
    maya.shows("Tap your name").tap_name("Maya (J)").shows("You’re in!")
    expect(guest.button("Maya (J)")).to_have_class("taken")
    guest.press("My name is not here").page.get_by_role("textbox").fill("Yue")
    guest.press("Join").shows("You’re in!")
    expect(teacher.page.locator(".group", has_text="Wrens")).to_contain_text("Maya (J)")
    teacher.press("Balance teams").press("Start")
    maya.solve()
    teacher.shows("Solved by {n} of {total}", n=1, total=2).press("Menu").press("End the game").press(
        "End the game"
    )
    teacher.press("Maths diary")
    maya.page.get_by_role("textbox").fill("Brackets come first")
    maya.press("Hand it in")
    teacher.shows("Close the diary ({n} written)", n=1)

    teacher.follow("Report").shows("Did not join:").page.get_by_text("Read what they wrote (1)").click()
    expect(teacher.page.get_by_text("Brackets come first")).to_be_visible()
    expect(teacher.page.locator("tr", has_text="Yue")).to_contain_text("No answers")
    with teacher.page.expect_download() as download:
        teacher.follow("CSV")
    assert "Maya (J)" in download.value.path().read_text(encoding="utf-8-sig")

    teacher.go(class_page).press("Yue")
    teacher.field("Who is this?").select_option(label="孙悦")
    teacher.press("Save")
    expect(teacher.button("Yue")).to_have_count(0)
    teacher.press("Maya (1)").press("Merge")
    teacher.field("The name to keep").select_option(label="Maya (J)")
    teacher.press("Merge").shows("Pupils: {n}", n=2)
    teacher.press("Maya (J)").press("Erase").check("erase").press("Erase for good").shows("Pupils: {n}", n=1)
    teacher.go("/teacher").shows("Past games")
    assert [player["name"] for player in own_server.results(code)["players"]] == ["孙悦"]
    teacher.go(class_page).press("Erase the class").press("Erase for good").shows("Add a class")
    teacher.go("/teacher/reports").shows("No games have been played yet.")


def test_a_workbook_is_uploaded_with_a_choice_of_sheet_and_a_line_unticked(screen, term):
    teacher = screen(LAPTOP, "zh-Hant", on=term).sign_in().go("/teacher/classes")
    content = workbook(甲班=[["姓名"], ["陳怡君"]], 乙班=[["姓名"], ["林志豪"], ["黃雅婷"], ["請假"]])
    upload = teacher.page.locator("input[type=file]")
    upload.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": bytes(3 << 20)})
    teacher.shows("The list is larger than 2 MB. Copy just the names into a new file.")
    upload.set_input_files({"name": "四年級.xlsx", "mimeType": "application/zip", "buffer": content})
    expect(teacher.press("Read it as one class").button("Save the class")).to_be_disabled()
    teacher.field("Sheet").select_option(label="乙班")
    teacher.page.get_by_label("請假").uncheck()
    teacher.check("class-list").press("Save the class")
    expect(teacher.page.locator(".name-chips button")).to_have_text(["林志豪", "黃雅婷"])
    expect(teacher.page.locator("h1")).to_have_text("四年級")


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_the_pages_of_a_class_of_forty(screen, term, language):
    teacher = screen(LAPTOP, language, on=term).sign_in().shows("Past games")
    for name, path, words in (
        ("class", "classes/1", "Balance teams"),
        ("reports", "reports", "Past games"),
        ("game-report", "reports/games/5", "Erase this game"),
        ("class-report", "reports/classes/1", "Past games"),
        ("pupil-report", "reports/pupils/4", "Print"),
    ):
        teacher.go(f"/teacher/{path}").shows(words)
        teacher.check(name, PHONE) if language == "en" else teacher.check(name, axe=False)
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator(".line-chart")).to_be_visible()
    expect(teacher.page.locator(".button:visible, button:visible, nav:visible")).to_have_count(0)


def test_teach_next_finds_what_is_weak_and_one_click_plays_it(screen, term):
    teacher = screen(LAPTOP, on=term).sign_in().go("/teacher/reports/classes/1")
    expect(teacher.page.locator(".topics h3").first).to_have_text("Make 3 × 8")
    expect(teacher.page.locator(".worries b").first).to_have_text(SILENT)
    expect(teacher.page.locator(".worries b").nth(1)).to_have_text(STUCK)
    teacher.page.get_by_role("button", name="Hands solved").click()
    expect(teacher.page.locator("[data-sortable] tbody th").nth(1)).to_have_text(STUCK)

    teacher.page.locator(".topics li").first.get_by_role("button").click()
    teacher.shows("Scan to join")
    pupil = screen(TABLET, on=term).go("/join/" + teacher.page.url.split("/")[-2]).tap_name(STUCK)
    pupil.shows("You’re in!")
    teacher.shows(STUCK).press("Start")
    assert solve(pupil.cards())[0].strategy == "3x8"
