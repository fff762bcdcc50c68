"""What the teacher has chosen is kept, and can be seen."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from class24.course import lesson
from tests.support.browser import LAPTOP, PHONE
from tests.support.projector import choose_format, projector, settings_after
from tests.support.sockets import values_of


def test_a_lesson_stays_when_its_format_is_changed(screen, classroom, server):
    game = server.teacher("GET", "/api/lessons/7").json()["games"][0]
    room, hands = classroom(game["format"], **game["settings"]), len(lesson(7).game.settings.hands)
    teacher = choose_format(projector(screen, room).press("Settings"), "Contest").check("lesson-settings")
    contest = settings_after(room, lambda: teacher.press("Save"))
    assert (contest["lesson"], contest["minutes"]) == (7, 15)
    assert contest["hands"] > hands

    tables = settings_after(room, lambda: choose_format(teacher.press("Settings"), "Tables").press("Save"))
    assert (tables["lesson"], tables["hands"], tables["reveal_seconds"]) == (7, hands, 8)
    teacher.press("Settings").shows("These are the games of lesson {n}.", n=7)
    expect(teacher.page.locator(".format-methods")).to_have_count(0)
    choose_format(teacher.press("Leave the lesson"), "Most methods")
    expect(teacher.page.get_by_role("alert")).to_contain_text("Lesson 7 has no “Most methods”")


def test_typed_hands_are_counted_and_can_be_kept_changed_or_dropped(screen, classroom):
    room = classroom(pupils=1, hands=[[3, 3, 8, 9], [1, 2, 3, 4]])
    teacher = projector(screen, room).press("Settings")
    expect(teacher.field("Hands to play").locator(":checked")).to_have_text("Your own hands (2)")
    assert settings_after(room, lambda: choose_format(teacher, "Tables").press("Save"))["hands"] == 2

    choose_format(teacher.press("Settings"), "Race").field("Hands to play").select_option('"typed"')
    teacher.field("Your own hands, one a line").fill("6 6 6 6")
    settings_after(room, lambda: teacher.press("Save"))
    assert values_of(room.start().teacher.view["deal"]) == [6, 6, 6, 6]
    room.teacher.must("end")
    assert settings_after(room, lambda: teacher.press("Next game").press("Go to the lobby"))["hands"] == 0


def test_the_next_game_keeps_every_choice_that_it_offers(screen, classroom):
    chosen = {"seconds": 30, "target": 18, "teams": ["Tom, Jerry", "Spike"], "deck": 40, "max_hands": 3}
    room = classroom(pupils=1, grace_seconds=5, **chosen).start()
    room.teacher.must("end")
    teacher = projector(screen, room, "zh-Hans").press("Next game")
    expect(teacher.page.locator("summary")).to_contain_text(teacher.words("{n} seconds", n=30))
    teacher.check("next-game-kept")
    race = settings_after(room, lambda: teacher.press("Go to the lobby"))
    assert race.items() >= (chosen | {"grace_seconds": 5}).items()

    choose_format(teacher.press("Settings"), "Most methods")
    methods = settings_after(room, lambda: teacher.press("Save"))
    assert methods.items() >= (chosen | {"wrong_pause_seconds": 0}).items()

    choose_format(teacher.press("Settings"), "Race").field("Time for a hand").select_option("null")
    assert settings_after(room, lambda: teacher.press("Save"))["grace_seconds"] is None


def test_team_names_are_parted_however_they_are_typed_and_wear_their_colours(screen):
    red, blue, green, yellow, pink, white = (1, 3, 9, 10, 8, 12)
    lines = {
        "红队；蓝队": {"红队": red, "蓝队": blue},
        "粉红队　黄队": {"粉红队": pink, "黄队": yellow},
        "綠隊和白隊": {"綠隊": green, "白隊": white},
        "Blue Whales / Fred’s Team / Reds": {"Blue Whales": blue, "Fred’s Team": 2, "Reds": red},
        "Owls and Red Foxes": {"Owls": 2, "Red Foxes": red},
        "Salt and Pepper, Red, Dark red,": {"Salt and Pepper": 2, "Red": red, "Dark red": blue},
        "Los Azules; Les Verts; Die Gelben": {"Los Azules": blue, "Les Verts": green, "Die Gelben": yellow},
        "Brancos | Rossi | Зелёные": {"Brancos": white, "Rossi": red, "Зелёные": green},
    }
    teacher = screen(LAPTOP).sign_in()
    teacher.page.get_by_text("More", exact=True).click()
    field, tags = teacher.field("Your own team names"), teacher.page.locator(".team-names .name-tag")
    for line, teams in lines.items():
        field.fill(line)
        expect(tags).to_have_text(list(teams))
        expect(tags).to_have_class([f"name-tag team-{colour}" for colour in teams.values()])
    assert field.evaluate("field => [field.spellcheck, field.getAttribute('autocorrect')]") == [False, "off"]

    teacher.press("Open the room")
    expect(teacher.page.locator(".group")).to_have_class([f"group team-{n}" for n in (white, red, green)])
    teacher.check("team-colours")


def test_going_back_in_on_a_phone_opens_the_remote(screen, classroom):
    room = classroom(pupils=1).start()
    phone = screen(PHONE).sign_in()
    phone.page.locator("li", has_text=room.code).get_by_role("link", name="Go back in").click()
    expect(phone.page.locator(".remote")).to_contain_text("Hand 1 of")


def test_a_sleeping_room_stays_on_the_list_and_wakes_with_its_pupils(screen, own_server):
    code = own_server.open_room()
    own_server.join(code, "Amara")
    own_server.kill()
    with closing(sqlite3.connect(next(own_server.data.glob("*.sqlite3")))) as db, db:
        db.execute("UPDATE rooms SET used_at = datetime('now', '-13 hours')")
    teacher = screen(LAPTOP, on=own_server.start()).sign_in()
    teacher.shows("Asleep: its code works again once you go back in.").check("home-asleep", axe=False)
    assert own_server.request("GET", f"/api/rooms/{code}").status_code == 404
    teacher.follow("Go back in").shows("Amara")
    assert own_server.request("GET", f"/api/rooms/{code}").status_code == 200
