"""What a class sees when a district loses a server, and then its database for a while."""

import pytest
from playwright.sync_api import expect

from class24.faults import NOT_READ
from tests.support.browser import PHONE, PROJECTOR, TABLET
from tests.support.district import District

EASY, ANSWER = [9, 8, 8, 3], "(9−8)×8×3"
SAFE = "Your answer is safe."


@pytest.mark.long
def test_the_pages_come_back_by_themselves_and_no_answer_is_lost(screen, tmp_path, engine):
    with District(tmp_path, servers=2, engine=engine) as district:
        code = district.open_room(hands=[EASY] * 3, seconds=None)
        tablet = screen(TABLET, on=district).join(code, "Amara")
        projector = screen(PROJECTOR, on=district).sign_in().go(f"/rooms/{code}/projector").press("Start")
        phone = screen(PHONE, on=district).poll_only().sign_in().go(f"/rooms/{code}/remote")
        pages = {"tablet": tablet, "projector": projector, "phone": phone}

        def look(when):
            for name, page in pages.items():
                page.check(f"district-{when}-{name}", axe=False)

        tablet.tap(ANSWER)
        expect(phone.button("Pause")).to_be_visible()
        district.server_for(code).kill()
        tablet.page.keyboard.press("Enter")
        look("killed")
        tablet.shows("Paused")
        projector.shows("Paused").shows("The game was interrupted. Nothing is lost.")
        look("back")
        phone.press("Carry on")
        tablet.shows("{name} wins it!", name="Amara")

        projector.space()
        tablet.tap(ANSWER)
        district.cluster.stop()
        tablet.press("Answer").shows(SAFE)
        look("no-database")
        phone.page.reload()
        phone.shows(str(NOT_READ)).check("district-waiting", axe=False)
        district.cluster.start()
        expect(phone.page.locator(".controls")).to_be_visible()
        tablet.shows("{name} wins it!", name="Amara")
        look("database-back")
        assert [(each["score"], each["answers"]) for each in district.results(code)["players"]] == [(8, 2)]
        assert "Traceback" not in district.output, district.output
