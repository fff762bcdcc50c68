"""Looking after a room in a hurry: letting in, removing, and working from two screens."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.projector import projector


def names(view):
    return [player["name"] for player in view["players"]]


def test_waiting_names_are_numbers_on_the_projector_and_names_on_the_remote(screen, classroom):
    room = classroom()
    room.teacher.must("set_naming", naming="approved")
    typed = ["Amara", "Benedict", "shit head", "Chloé", "Dmitri", "Eun-ji"]
    for name in typed:
        room.server.join(room.code, name)
    waiting = room.teacher.sees(lambda view: len(view["waiting"]) == 6)["waiting"]
    teacher = projector(screen, room).press("Asking to come in: {n}", n=6)
    expect(teacher.page.locator(".request-number")).to_have_text([str(each["number"]) for each in waiting])
    first = teacher.page.locator(".request").first
    first.get_by_role("button", name="Give a name").click()
    teacher.check("requests-projector")
    expect(first.get_by_role("textbox")).to_have_value("")
    assert [name for name in typed if name in teacher.page.content()] == []

    first.get_by_role("textbox").fill("Amy")
    teacher.press("Let in with this name")
    expect(teacher.page.locator(".request")).to_have_count(5)
    teacher.double_tap(first.get_by_role("button", name="Let in"))
    assert names(room.teacher.sees(lambda view: len(view["players"]) > 1)) == ["Amy", "Benedict"]
    teacher.press("Let in all but the marked ones")
    expect(teacher.page.locator(".request")).to_have_count(1)
    assert "shit" not in teacher.page.content()

    phone = screen(PHONE).sign_in().go(f"/rooms/{room.code}/remote").press("Asking to come in: {n}", n=1)
    phone.shows("shit head").shows("The word list flagged this name.").press("Give a name")
    phone.check("requests-remote").press("Generate a name")
    assert "shit head" not in names(room.teacher.sees(lambda view: len(view["players"]) == 6))
    expect(teacher.page.locator(".dialog")).to_have_count(0)


def test_a_double_tap_removes_nobody_and_a_removal_can_be_undone(screen, classroom):
    room = classroom(pupils=12, seconds=600).start()
    room.teacher.must("correct", player=room.pupils[1].id, points=4)
    teacher = projector(screen, room).press("Pupils").double_tap("Pupil 2")
    teacher.press("Remove from the room")
    room.teacher.sees(lambda view: len(view["players"]) == 11)
    teacher.press("Close").check("removed", axe=False).press("Undo the removal")
    players = room.teacher.sees(lambda view: len(view["players"]) == 12)["players"]
    assert {player["name"]: player["score"] for player in players if player["score"]} == {"Pupil 2": 4}
    expect(teacher.button("Undo the removal")).to_have_count(0)


def test_a_dialog_goes_when_another_screen_has_moved_the_game_on(screen, classroom):
    room = classroom(pupils=1).start()
    teacher = projector(screen, room).press("Menu").press("End the game").shows("Cancel")
    dialog = teacher.page.locator(".dialog")
    room.teacher.must("end")
    expect(dialog).to_have_count(0)
    teacher.press("Next game").shows("Go to the lobby")
    room.teacher.must("new_game", format="race")
    expect(dialog).to_have_count(0)
    teacher.press("Settings").shows("Save")
    room.teacher.must("start")
    expect(dialog).to_have_count(0)


def test_a_name_and_a_score_are_put_right_at_once_while_the_winner_stays_a_secret(screen, classroom):
    room = classroom(pupils=3, teams=2, seconds=600, grace_seconds=600).start()
    winner, renamed, _ = room.pupils
    room.teacher.must("correct", player=renamed.id, points=1)
    teacher = projector(screen, room)
    winner.answer()
    teacher.shows("Solved by {n} of {total}", n=1, total=3)
    room.teacher.must("rename", player=renamed.id, name="Ben")
    room.teacher.must("correct", player=renamed.id, points=1)
    expect(teacher.page.locator(".leaders bdi")).to_have_text(["Ben"])
    expect(teacher.page.locator(".piles b")).to_have_text(["0", "2"])


def test_the_reveal_works_out_the_winners_own_sum(screen, classroom):
    room = classroom(pupils=1, hands=[[11, 3, 2, 6]], grace_seconds=0).start()
    teacher = projector(screen, room)
    room.pupils[0].answer("((11-3))/(2/6)")
    expect(teacher.page.locator(".sum")).to_have_text("(11 − 3) ÷ (2 ÷ 6) = 24")
    expect(teacher.page.locator(".steps li")).to_contain_text(["11 − 3 = 8", "2 ÷ 6 = 1/3", "= 24"])


def test_a_move_to_a_full_table_asks_who_changes_places(screen, classroom):
    room = classroom("tables", pupils=8)
    room.teacher.must("arrange_tables")
    one, two = (table["seats"] for table in room.teacher.sees(lambda view: view["tables"])["tables"])
    teacher = projector(screen, room).press("Pupils").press(one[0]["name"])
    teacher.field("Table").select_option("2")
    teacher.shows("Table {n} is full. Who changes places with {name}?", n=2, name=one[0]["name"])
    teacher.check("swap", axe=False).press(two[1]["name"])
    view = room.teacher.sees(lambda view: one[0]["id"] in [seat["id"] for seat in view["tables"][1]["seats"]])
    assert two[1]["id"] in [seat["id"] for seat in view["tables"][0]["seats"]]
