"""The reports of an untidy lesson, and its certificates."""

import pytest
from playwright.sync_api import expect

from class24.store.database import open_database
from tests.support.browser import EITHER_LANGUAGE, LAPTOP, PHONE
from tests.support.lessons import add_class, lesson
from tests.support.server import Server

NAMES = ["Ada", "Ben", "王小明", "Dev", "Alexandria Featherstonehaugh", "Finn"]
CONTEST, TABLES = "/teacher/reports/games/1", "/teacher/reports/games/2"


@pytest.fixture(scope="module")
def untidy(tmp_path_factory, engine):
    """Finn is away, Eve never joins, a guest is removed, and somebody else taps Dev's name."""
    server = Server(tmp_path_factory.mktemp("untidy"), engine=engine)
    database = open_database(server.data)
    class_id, _ = add_class(database, "Robins", [*NAMES, "Eve"])
    teams = ["Green", "Yellow"]
    with lesson(database, [*NAMES, "Smelly"], "contest", class_id, away=["Finn"], teams=teams) as play:
        for name in ("Smelly", "Dev"):
            play.must(play[name], "suggest", **play.right())
        while not play.game.tie():
            play.teacher("next")
        play.teacher("play_off").teacher("give_floor", team=2).must(None, "answer", **play.right())
        play.leave(play["Smelly"], removed=True)
        play.free_seat("Dev").teacher("correct", team=1, points=5).teacher("end")
        play.diary["Ada"] = "I looked for 3 × 8."
    hands = [[1, 2, 3, 4], [12, 13, 2, 2]]
    with lesson(database, NAMES, "tables", class_id, faces="ten", hands=hands) as play:
        for table in play.game.tables.values():
            play.solve(table.seats[0])
        for _ in range(3):
            play.wait(60)
        play.teacher("end")
    database.close()
    with server:
        yield server


@pytest.mark.parametrize("language", EITHER_LANGUAGE)
@pytest.mark.long
def test_the_reports_say_who_was_away_who_won_and_what_the_cards_are_worth(screen, untidy, language):
    teacher = screen(LAPTOP, language, on=untidy).sign_in().go(CONTEST)
    teacher.shows("Erase this game").shows("Away").shows("Somebody else tapped this name")
    expect(teacher.page.locator("[data-colours='2'] td")).to_have_text(["1", "0", "0", "0", "20", "0", "20"])
    expect(teacher.page.locator("[data-colours='1']")).to_have_class("team-9")  # green
    teacher.check("contest-report", PHONE).go(TABLES).shows("J, Q and K count as 10.")
    expect(teacher.page.locator(".champions li")).to_have_count(2)
    teacher.check("tables-report", axe=False).go(f"{CONTEST}/certificates").shows("Print")
    teacher.check("certificate-ticks")


def test_a_pupils_diary_is_folded_until_it_is_asked_for(screen, untidy):
    page = screen(LAPTOP, on=untidy).sign_in().go("/teacher/reports/pupils/1").page
    expect(page.get_by_text("I looked for 3 × 8.")).to_be_hidden()
    page.get_by_text("Read what they wrote (1)").click()
    expect(page.get_by_text("I looked for 3 × 8.")).to_be_visible()


def test_the_teacher_chooses_who_gets_a_certificate(screen, untidy):
    page = screen(LAPTOP, on=untidy).sign_in().go(f"{CONTEST}/certificates").shows("Print").page

    def printed():
        return set(page.locator(".certificate:visible .name").all_inner_texts())

    assert printed() == set(NAMES) - {"Dev"}
    expect(page.get_by_text("Smelly").locator("visible=true")).to_have_count(0)
    page.get_by_label("Finn").uncheck()
    page.get_by_text("Removed from the game").click()
    page.get_by_label("Dev").check()
    page.emulate_media(media="print")
    assert printed() == set(NAMES) - {"Finn"}
    expect(page.locator(".ticks")).to_be_hidden()
