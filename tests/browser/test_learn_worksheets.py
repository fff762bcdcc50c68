from playwright.sync_api import expect

from class24 import check
from tests.support.browser import LAPTOP
from tests.support.learning import game_with_take_home
from tests.support.paper import printed_pages


def test_a_worksheet_by_level_has_a_key_of_its_own_that_is_right(screen):
    teacher = screen(LAPTOP).sign_in().go("/teacher/worksheets")
    page = teacher.page
    page.get_by_label("What to print").select_option(label="Hands: Medium")
    page.get_by_label("Pages of 12 hands").select_option("2")
    teacher.check("worksheets").press("Make the worksheet").shows("Print").check("worksheet")
    assert printed_pages(teacher, "level") == 4
    ranks = page.locator(".paper-cards").evaluate_all(
        "hands => hands.map(hand => [...hand.querySelectorAll('b')].map(rank => rank.textContent))"
    )
    assert len({tuple(sorted(hand)) for hand in ranks}) == 24

    page.get_by_role("link", name="Answers only").click()
    expect(page.locator(".sheet")).to_have_count(0)
    for hand, answer in zip(ranks, page.locator(".key span b").all_inner_texts(), strict=True):
        values = [{"A": 1, "J": 11, "Q": 12, "K": 13}.get(rank) or int(rank) for rank in hand]
        assert check(values, answer).verdict == "correct"


def test_lessons_puzzles_and_the_take_home_list_fit_a4_and_letter(screen, server, classroom):
    game = game_with_take_home(classroom, server, hands=[[2, 2, 10, 11], [3, 3, 8, 8]])
    english, chinese = screen(LAPTOP).sign_in(), screen(LAPTOP, "zh-Hans").sign_in()
    for teacher, name, path, pages in (
        (english, "puzzles", "sheet?source=puzzles:classics", 3 + 2),
        (chinese, "puzzles-zh", "sheet?source=puzzles:hard&parts=sheet", 2),
        (english, "lesson-15", "sheet?source=lesson:15", 1 + 1),
        (chinese, "lesson-2-zh", "sheet?source=lesson:2", 1 + 1),
        (english, "lesson-17", "sheet?source=lesson:17", 3 + 2),
        (english, "take-home", f"take-home/{game}", 1 + 1),
    ):
        assert printed_pages(teacher.go(f"/teacher/worksheets/{path}"), name) == pages, name
    english.shows("Answers · Take-home list").shows("8 ÷ (3 − 8 ÷ 3) = 24")
