"""Correcting a list in its preview, and adding one to a class that has changed since."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

PASTE = "Paste the names, just as you have them"


def row(teacher, words, n):
    return teacher.page.get_by_label(teacher.words(words, n=n), exact=True)


def stored(server, class_id):
    pupils = server.teacher("GET", f"/api/classes/{class_id}").json()["pupils"]
    return [(pupil["shown"], pupil["team"]) for pupil in pupils]


def test_a_misread_list_is_put_right_in_the_preview(screen, server):
    teacher = screen(LAPTOP).sign_in().go("/teacher/classes")
    content = "Name;Team\r\nŁucja Wójcik;Green\r\nMichal;Yellow\r\n#REF!;Green\r\nBoys: 1;Girls: 2".encode(
        "cp1250"
    )
    upload = {"name": "Klasa 3a.csv", "mimeType": "text/csv", "buffer": content}
    teacher.page.locator("input[type=file]").set_input_files(upload)
    teacher.shows("Pupils: {n}", n=2)
    expect(teacher.page.get_by_role("checkbox", name="Boys: 1 Girls: 2")).not_to_be_checked()
    row(teacher, "Name in row {n}", 2).fill("Michał Żak")
    teacher.field("Letters look wrong?").select_option(label="Central European")
    expect(row(teacher, "Name in row {n}", 1)).to_have_value("Łucja Wójcik")
    row(teacher, "Name in row {n}", 3).fill("Ola")
    row(teacher, "Team in row {n}", 3).fill("Yellow")
    teacher.press("Add a row").page.keyboard.type("Jan\n")
    assert row(teacher, "Name in row {n}", 5).get_attribute("autocorrect") == "off"
    teacher.shows("Pupils: {n}", n=4).check("list-corrected", PHONE).press("Save the class")
    expect(teacher.page.locator(".usual-team.team-9 li")).to_have_text(["Łucja Wójcik"])
    expect(teacher.page.locator(".usual-team li")).to_have_text(["Łucja Wójcik", "Michał Żak", "Ola", "Jan"])
    teacher.check("class-of-colours")


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_adding_from_a_list_changes_only_what_is_ticked(screen, server, language):
    listed = [{"name": name, "team": "Owls"} for name in ("Ada", "Ben", "Cy", "Di")] + [{"name": "Ed"}]
    made = server.teacher("POST", "/api/classes", {"name": f"Robins {language}", "pupils": listed}).json()
    server.teacher("PATCH", f"/api/pupils/{made['pupils'][0]['id']}", {"name": "Ada Obi"})
    teacher = screen(LAPTOP, language).sign_in().go(f"/teacher/classes/{made['id']}").press("Add from a list")
    teacher.field(PASTE).fill("Ada\nBen")
    teacher.shows("Already here, as {name}", name="Ada Obi")
    expect(teacher.button("Save")).to_be_disabled()
    teacher.field(PASTE).fill("Owls: Ada, Di, Flo\nWrens: Ben, Cy, Ed, Gus")
    teacher.shows("Stays in {team}", team="Owls").shows("Joins this team")
    for name in ("Cy", "Di", "Gus"):
        teacher.page.get_by_role("checkbox", name=name).click()
    teacher.shows("Moves from {team}", team="Owls").check("add-from-a-list", PHONE)
    teacher.double_tap("Save").shows("Pupils: {n}", n=7)
    assert stored(server, made["id"]) == [
        ("Ada Obi", "Owls"),
        ("Ben", "Owls"),
        ("Cy", "Wrens"),
        ("Di (1)", "Owls"),
        ("Ed", "Wrens"),
        ("Di (2)", "Owls"),
        ("Flo", "Owls"),
    ]


def test_names_from_a_room_that_never_started_can_be_erased(screen, own_server, classroom):
    room = classroom(on=own_server)
    for name in ("Ada", "Ben", "Cy"):
        room.seat(name)
    own_server.teacher("DELETE", f"/api/rooms/{room.code}")
    teacher = screen(LAPTOP, on=own_server).sign_in().go("/teacher/classes")
    teacher.page.get_by_text("Names that are in no game").click()
    teacher.check("stray-names", PHONE).press("Erase {name}", name="Ben").press("Erase for good")
    expect(teacher.page.locator(".stray-names bdi")).to_have_text(["Ada", "Cy"])
    teacher.press("Erase them all").press("Erase for good")
    expect(teacher.page.locator(".stray-names")).to_have_count(0)
    assert own_server.teacher("GET", "/api/stray-names").json()["names"] == []


def test_a_name_without_its_accents_is_not_added_until_it_is_ticked(screen, server):
    made = server.teacher(
        "POST", "/api/classes", {"name": "Accents", "pupils": [{"name": "Chloé Roy"}]}
    ).json()
    teacher = screen(LAPTOP).sign_in().go(f"/teacher/classes/{made['id']}").press("Add from a list")
    teacher.field(PASTE).fill("chloe roy\nBen Lee")
    tick = teacher.shows("May be {name}", name="Chloé Roy").page.get_by_role("checkbox", name="chloe roy")
    expect(tick).not_to_be_checked()
    tick.check()
    teacher.shows("May be Chloé Roy · New")
