"""A format and an age are all that the first page asks."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.projector import choose_format, projector, settings_after


def choose_age(teacher, label):
    teacher.page.locator(".ages label", has_text=label).click()
    return teacher


def assert_the_button_is_in_sight_and_covers_nothing(teacher):
    teacher.page.evaluate("scrollTo(0, 0)")
    expect(teacher.button("Open the room")).to_be_in_viewport(ratio=1)
    buttons = teacher.page.locator(".setup > .buttons").bounding_box()
    for choices in teacher.page.locator(".setup > :not(.buttons):visible").all():
        box = choices.bounding_box()
        assert box["x"] + box["width"] <= buttons["x"] or box["y"] + box["height"] <= buttons["y"]


def test_an_age_is_remembered_for_each_class_and_suits_the_hands(screen, own_server, classroom):
    young, old = (
        own_server.teacher("POST", "/api/classes", json={"name": name}).json()["id"] for name in "AB"
    )
    teacher = screen(LAPTOP, on=own_server).sign_in()
    chosen = teacher.page.locator(".ages label:has(:checked)")
    expect(teacher.shows("No class list").page.locator(".setup select:visible")).to_have_count(0)
    choose_age(teacher, "10").choose_class(young)
    expect(chosen).to_have_count(0)
    with teacher.page.expect_response(f"**/api/classes/{young}"):
        choose_age(teacher, "7 or under").check("first-page", PHONE)
    teacher.resize((1024, 640))
    for title in ("The Climb", "Race"):
        assert_the_button_is_in_sight_and_covers_nothing(choose_format(teacher, title))
    teacher.choose_class(old)
    expect(chosen).to_have_count(0)
    teacher.choose_class(None)
    teacher.page.reload()
    expect(chosen).to_have_text("10")

    own_server.teacher("PATCH", f"/api/classes/{old}", json={"age": 14})
    age = teacher.go(f"/teacher/classes/{old}").field("The pupils’ age")
    expect(age.locator(":checked")).to_have_text("12 or over")

    elsewhere = screen(LAPTOP, on=own_server).sign_in()
    elsewhere.choose_class(young)
    elsewhere.shows("Easy hands from A to 10, in steps, with each result filled in.")
    room = classroom(on=own_server, code=elsewhere.press("Open the room").room_code())
    easy = {"age": 7, "deck": 40, "levels": ["easy"], "entry": "steps", "fill_results": True}
    assert room.teacher.view["settings"].items() >= easy.items()

    choose_format(elsewhere.press("Settings"), "The Climb")
    climb = settings_after(room, lambda: elsewhere.press("Save"))
    assert climb.items() >= {"age": 7, "deck": 52, "entry": "steps", "shared_seconds": 600}.items()
    choose_age(choose_format(elsewhere.press("Settings"), "Tables"), "11")
    tables = settings_after(room, lambda: elsewhere.press("Save"))
    assert (
        tables.items() >= {"age": 11, "entry": "either", "fractions": False, "shared_seconds": None}.items()
    )


def test_every_setting_of_a_format_has_its_place_under_more(screen, server):
    teacher = screen(LAPTOP, "zh-Hant").sign_in()
    teacher.page.locator(".setup summary").click()
    for title, menus in {
        "The Climb": 8,
        "Contest": 17,
        "Tables": 20,
        "Most methods": 13,
        "Race": 19,
    }.items():
        choose_format(teacher, title)
        expect(teacher.page.locator(".setup fieldset select")).to_have_count(menus)
    teacher.check("first-page-more")


def test_a_lesson_can_be_climbed_and_raced_again(screen, classroom, server):
    game = server.teacher("GET", "/api/lessons/7").json()["games"][0]
    room = classroom(game["format"], **game["settings"])
    teacher = choose_format(projector(screen, room).press("Settings"), "The Climb")
    climb = settings_after(room, lambda: teacher.press("Save"))
    assert (climb["lesson"], climb["hands"]) == (7, 0)
    choose_format(teacher.press("Settings"), "Race").field("Hints once the cards are won").select_option(
        "true"
    )
    race = settings_after(room, lambda: teacher.press("Save"))
    assert (race["lesson"], race["hands"], race["late_hints"]) == (7, len(game["settings"]["hands"]), True)


def test_a_game_whose_page_was_closed_is_offered_without_scrolling(screen, own_server, classroom):
    room = classroom(pupils=1, on=own_server, seconds=None).start()
    teacher = screen(LAPTOP, on=own_server).sign_in()
    expect(teacher.page.get_by_role("link", name="Back to the game")).to_be_in_viewport()
    teacher.resize((1024, 640))
    assert_the_button_is_in_sight_and_covers_nothing(teacher)
    assert teacher.check("first-page-in-play", PHONE).follow("Back to the game").room_code() == room.code
