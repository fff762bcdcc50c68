"""A district's owner adds a school, and holds a tournament across two."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR
from tests.support.server import Server
from tests.support.sockets import Classroom
from tests.support.staff import Staff, invite, owner
from tests.support.tournaments import work_through


@pytest.mark.long
def test_the_owner_adds_a_school_and_runs_a_tournament_across_two(screen, tmp_path, engine):
    with Server(tmp_path, engine=engine) as server:
        head = owner(server)
        ours, here = head.add_class("Hana", "Hugo", "Hilda", "Hector", name="3B")
        chief = screen(LAPTOP, on=server).sign_in().go("/teacher/school/teachers")
        page = chief.shows("Invite a teacher").page
        expect(page.get_by_role("link", name=chief.words("All schools"))).to_have_count(
            1 if server.database else 0
        )

        def press_beside(english, school):
            page.locator(".rows li", has_text=school).get_by_text(chief.words(english)).click()

        chief.go("/teacher/school/all")
        press_beside("Rename", chief.words("The first school"))
        chief.field("Name of the school").fill("Hill Primary")
        chief.press("Save").shows("Hill Primary").press("Add a school")
        chief.field("Name of the school").fill("Vale <School>")
        chief.press("Add")
        press_beside("Invite its admin", "Vale <School>")
        chief.field("Their name").fill("Ms Lee")
        chief.check("schools-invite").press("Make the link")
        vale = Staff(server, page.get_by_label(chief.words("Their key, for scripts")).input_value())
        chief.press("Done").shows("{name} (has not joined yet)", name="Ms Lee")
        theirs, there = vale.add_class("Vera", "Vince", "Violet", name="3B")
        chief.go("/teacher/school/all").shows("You are here").check("schools", PHONE)

        # A page that was opened in one school stays there, though another tab has gone into the next.
        press_beside("Work here", "Vale <School>")
        expect(page.locator(".school-here")).to_contain_text("Vale <School>")
        chief.check("school-overview").follow("Teachers").shows("Ms Lee")
        page.evaluate("fetch('/teacher?school=1')")
        chief.press("Invite a teacher").field("Their name").fill("Mr Tan")
        chief.press("Make the link").press("Done")
        assert "Mr Tan" in str(vale.ask("GET", "/api/teachers"))

        chief.go("/teacher/tournaments").field("Name of the tournament").fill("District Cup")
        for place in (0, 1):
            page.get_by_role("checkbox", name="3B").nth(place).check()
        chief.field("Host school").select_option(label="Vale <School>")
        page.locator(".making > details summary").click()
        chief.field("Hands in a heat").select_option("5")
        chief.check("district-making", PHONE).press("Make the tournament").shows("3B · Vale <School>")
        home = page.url[page.url.index("/teacher") :]
        # A hand is worth 1 to 3 points, so any four beat any one.
        for class_id, pupils, solves in ((ours, here, (5, 4, 0)), (theirs, there, (4, 1, 0))):
            code = head.ask("POST", home.replace("/teacher", "/api") + "/rooms", {"class": class_id})["code"]
            room = Classroom(server, code)
            solving = {
                room.seat("", pupil=pupil): n for pupil, n in zip(pupils.values(), solves, strict=False)
            }
            room.start().all_at_once(lambda pupil, solving=solving: work_through(pupil, solving[pupil]))
            room.teacher.sees(phase="finished")
            room.close()

        late, _ = head.add_class("Lena", name="4C")
        head.ask("PUT", f"{home.replace('/teacher', '/api')}/classes/{late}", {})
        teacher = screen(LAPTOP, on=server).go(f"/teacher?key={invite(server, classes=[late]).key}")
        teacher.go(home).page.locator("summary", has_text=teacher.words("Settings")).click()
        teacher.check("withdrawing").press("Withdraw this class").press("Withdraw this class")
        teacher.shows("New tournament")

        host = screen(LAPTOP, on=server).go(f"/teacher?key={vale.key}").go(home)
        host.page.get_by_text(host.words("Every pupil’s points")).click()
        host.shows("{n} of {total} played", n=3, total=4).shows("Pupil {n}", n=1).shows("Vera").check(
            "district-heats"
        )
        expect(host.page.locator("body")).not_to_contain_text("Hana")
        hall = screen(PROJECTOR, on=server).sign_in().go(f"{home}/display")
        hall.shows("3B · Hill Primary").shows("Pupil {n}", n=2).check("district-display")
        expect(hall.page.locator("body")).not_to_contain_text("Vera")

        host.press("Close the heats").press("Close the heats").shows("Hugo")
        host.page.locator(".round-tables li", has_text="Hugo").get_by_role("button").click()
        host.check("district-replacing").page.locator(".dialog button", has_text="Vince").click()
        expect(host.page.locator(".round-tables")).to_contain_text("Vince")
        expect(host.page.locator("body")).not_to_contain_text("Hilda")
        host.check("district-final").press("Open the final").room_code()
        host.shows("Vince").check("district-lobby", axe=False)
