"""What the back of the room can read: whole names, in large letters, however many and however long."""

from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import TABLET
from tests.support.names import CLASSES
from tests.support.projector import LONG_TEAMS, assert_legible, projector
from tests.support.sockets import right_answer

LONG_NAME = "Maximiliana Featherstonehaugh"
SPARE_PADDING = """(tag) => {
  const name = document.createRange();
  name.selectNodeContents(tag.querySelector("bdi"));
  const gap = tag.getBoundingClientRect().right - name.getBoundingClientRect().right;
  return gap - parseFloat(getComputedStyle(tag).paddingRight);
}"""


def test_eight_teams_with_the_longest_names_can_be_told_apart_to_the_end(screen, classroom):
    room = classroom("contest", teams=LONG_TEAMS, no_tablets=True, hands=[[1, 2, 3, 4]], seconds=600)
    teacher = projector(screen, room)
    assert_legible(teacher, "lobby", 8, **{".group h2 bdi": 20})
    room.start()
    for team, points in enumerate((-120, 130, 130, 40, 30, 20, 10, -20), 1):
        room.teacher.must("correct", team=team, points=points)
    teacher.shows("−20")
    assert_legible(teacher, "floor", 8, **{".piles bdi": 17, ".piles b": 22, ".call bdi": 32})
    assert teacher.page.locator(".call .name-tag").evaluate(SPARE_PADDING) > -1.5
    room.teacher.sees(phase="answering")
    room.teacher.answer()
    assert_legible(teacher, "reveal", 1, **{".cheer": 36, ".sum": 30, ".steps li": 24})
    room.move_on()
    room.move_on()
    room.teacher.must("end")
    assert_legible(teacher, "final-table", 8, **{".score-table bdi": 22, ".score-table td b": 22})


def test_the_usual_teams_keep_their_names_at_any_score(screen, classroom):
    room = classroom("contest", no_tablets=True).start()
    teacher = projector(screen, room)
    for team, points in enumerate((100, -20, -120, 30), 1):
        room.teacher.must("correct", team=team, points=points)
    teacher.shows("−120")
    assert_legible(teacher, "four-teams", 4, **{".piles bdi": 22, ".piles b": 30})
    room.teacher.must("end")
    assert_legible(teacher, "four-final", 4, **{".score-table bdi": 24, ".podium bdi": 24})


def test_every_winner_is_named_in_full(screen, classroom):
    room = classroom(teams=LONG_TEAMS, hands=[[3, 8, 11, 12]], faces="ten", seconds=600)
    names = [LONG_NAME, *CLASSES["en"][:11]]
    players = [room.server.join(room.code, name)["id"] for name in names]
    teacher = projector(screen, room)
    room.start()
    for player, points in zip(players, [8] * 8 + [4, 4, 1, 1], strict=True):
        room.teacher.must("correct", player=player, points=points)
    room.server.join(room.code, "Last")
    room.move_on()
    room.teacher.must("end")
    assert_legible(teacher, "podium", 8, **{".step-1 bdi": 22, ".piles bdi": 17})
    expect(teacher.page.locator(".step-1 bdi")).to_have_text(names[:8])
    expect(teacher.page.locator(".take-home")).to_contain_text("J, Q and K count as 10.")


def test_a_table_champions_chinese_name_stays_on_one_line(screen, classroom):
    room = classroom("tables", max_hands=1, grace_seconds=0, reveal_seconds=None, seconds=600)
    pupils = [room.seat(f"欧阳晓{last}") for last in "月日星云山川风雨雪花春夏秋冬东南西北金玉"]
    room.teacher.must("arrange_tables")
    teacher = projector(screen, room, "zh-Hans")
    room.start()
    one_a_table = {pupil.view["table"]["number"]: pupil for pupil in pupils}
    for number in range(1, 5):  # The fifth table's hand goes home, and that list takes some of the width.
        one_a_table[number].answer()
    while room.teacher.send("next")["ok"]:
        pass
    teacher.shows("Table champions").resize(TABLET)
    lines = "names => names.map(name => name.offsetHeight / parseFloat(getComputedStyle(name).fontSize))"
    assert [round(count) for count in teacher.page.locator(".leads bdi").evaluate_all(lines)] == [1] * 4


def test_a_reveal_of_many_methods_is_whole_and_names_both_teams(screen, classroom):
    hands = {7: [3, 4, 4, 8], 8: [2, 2, 4, 6], 22: [1, 5, 7, 12]}
    room = classroom("methods", teams=["红队", "黄队"], hands=list(hands.values()), seconds=600)
    pupils = [room.seat(LONG_NAME), room.seat("欧阳晓月")]
    teacher = projector(screen, room, "zh-Hans")
    room.start()
    for count, hand in hands.items():
        assert len(solve(hand)) == count
        for which in range(count - 1):
            for pupil in pupils:
                pupil.answer(right_answer(pupil.view["deal"], which))
        room.move_on()
        assert_legible(teacher, f"methods-{count}", count, **{".methods b": 28 if count < 12 else 18})
        named = teacher.page.locator(".finders bdi").all_inner_texts()
        assert abs(named.count(LONG_NAME) - named.count("欧阳晓月")) <= 1
        room.move_on()
