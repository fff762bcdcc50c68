"""From the office's list to the next year, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.staff import invite, owner

THIS_YEAR = """Class,Name
3A,Ada Obi
3A,Maya Patel
3A,René Dubois
3A,陈伟
3B,Maya Patel
3B,Sam Lee
3B,Ben Fox
6A,Old Hand
,Nobody Yet"""
NEXT_YEAR = {
    "4A": "Ada Obi\nRene Dubois\n陳偉\nMaya Patel\nBenedict Wolf",
    "4B": "Maya Patel\nSamuel Lee\nIvy New",
}


def upload(screen, **files):
    chosen = [
        {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()}
        for name, text in files.items()
    ]
    screen.page.locator("input[type=file]").set_input_files(chosen)


def pupils_by_class(server):
    ask = owner(server).ask
    return {
        each["name"]: {p["shown"]: p["id"] for p in ask("GET", f"/api/classes/{each['id']}")["pupils"]}
        for each in ask("GET", "/api/classes")["classes"]
    }


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_a_school_is_imported_and_goes_on_to_its_next_year(screen, own_server, language):
    colleague = invite(own_server, name="林老师") if language != "en" else None
    head = screen(LAPTOP, language, on=own_server).sign_in().go("/teacher/classes")
    page = head.page

    def answer(line, button):
        page.get_by_role("group", name=line, exact=True).get_by_role("button", name=button).click()

    upload(head, school=THIS_YEAR)
    head.shows("The list gives these pupils no class.").shows("Classes: {n}", n=3)
    page.locator(".class-names").first.click()
    head.check("several-classes", PHONE)
    page.locator("form .primary").click()
    page.get_by_role("link", name="3B").click()
    before = pupils_by_class(own_server)
    assert {name: len(pupils) for name, pupils in before.items()} == {"3A": 4, "3B": 3, "6A": 1}

    head.press("Ben Fox").press("Move").field("To which class?").select_option(index=1)
    head.check("move-a-pupil").press("Move").shows("Pupils: {n}", n=2)

    head.go("/teacher/classes").follow("New school year")
    upload(head, **NEXT_YEAR)
    head.shows("Classes: {n}", n=2).check("year-lists").press("Match the names").shows("Who is who?")
    expect(head.button("Start the new year")).to_be_disabled()
    head.check("year-questions", PHONE).press("Each of the rest is the same pupil")
    answer("Maya Patel, 4B", "3A")
    answer("Maya Patel, 4A", "3A")  # That opens the other Maya's question again.
    answer("Maya Patel, 4B", "3B")
    answer("Samuel Lee, 4B", "Sam Lee")
    answer("4A", head.words("Check the names"))
    answer("4A", "Benedict Wolf")
    head.field("Look for a name or a class").fill("fox")
    head.check("year-who-is").page.get_by_role("dialog").get_by_role("button", name="Ben Fox").click()
    for name in ("3B", "6A"):
        answer(head.words("{name}, this year", name=name), head.words("Its year ends"))
    if colleague:
        head.field("Taught by").first.select_option(label=colleague.name)

    late = {"pupils": [{"name": "Late Comer"}]}
    owner(own_server).ask("POST", "/api/classes/3/pupils", late)
    head.press("Start the new year").press("Start it now")
    head.shows("Classes or pupils have changed since this preview. Nothing was done. Check it again.")
    expect(page.get_by_text("Late Comer")).to_be_visible()
    head.check("year-answered").press("Start the new year").double_tap("Start it now")
    head.shows("The new year has started")
    after = pupils_by_class(own_server)
    assert after["4A"] == {
        "Ada Obi": before["3A"]["Ada Obi"],
        "Rene Dubois": before["3A"]["René Dubois"],
        "陳偉": before["3A"]["陈伟"],
        "Maya Patel": before["3A"]["Maya Patel"],
        "Benedict Wolf": before["3B"]["Ben Fox"],
    }
    assert list(after["4B"].values())[:2] == [before["3B"]["Maya Patel"], before["3B"]["Sam Lee"]]
    if colleague:
        assert [each["name"] for each in colleague.ask("GET", "/api/classes")["classes"]] == ["4A"]

    head.field("Erase leavers automatically").select_option(index=1)
    page.locator(".leavers summary").click()
    expect(page.locator(".leavers summary")).to_contain_text(
        head.words("To be erased on {date}", date="|").split("|")[0]
    )
    head.check("year-started", PHONE).press("Old Hand").field("Comes back to which class?").select_option(
        index=2
    )
    head.press("Bring back")
    expect(page.locator(".leavers li")).to_have_text(["Late Comer"])

    head.go("/teacher/reports").page.locator(".past-classes summary").click()
    head.check("past-years").page.get_by_role("link", name="6A").click()
    head.shows("This class belongs to a past year. Its pupils are shown as they were when it ended.")
    head.follow("Class list").shows("Pupils who have moved on: {n}", n=1).check("past-class")
