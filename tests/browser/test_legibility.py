"""What the back of the room can read: whole names, in large letters, however many and however long."""

from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import PROJECTOR, WIDE_PROJECTOR
from tests.support.names import CLASSES
from tests.support.projector import projector
from tests.support.sockets import right_answer

LONG_TEAMS = [f"The Magnificent Multipliers #{number}" for number in range(1, 9)]
LONG_NAME = "Maximiliana Featherstonehaugh"

# The size of each text, and whether any of it lies outside a box that it is in.
MEASURE = """(parts) => parts.map((part) => {
  const range = document.createRange();
  range.selectNodeContents(part);
  const [text, size] = [range.getBoundingClientRect(), parseFloat(getComputedStyle(part).fontSize)];
  let cut = false;
  for (let box = part; box.id !== "app"; box = box.parentElement) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const slack = size / 3;  // a font's box is taller than its letters
    const outside = text.left < left - 1 || text.right > right + 1
      || text.top < top - slack || text.bottom > bottom + slack;
    cut = cut || (outside && !box.matches(".on-floor"));
  }
  return { text: part.textContent, size, cut };
})"""


def assert_legible(teacher, name, count, **least):
    """`least` gives pixels on a screen 768 high, and `count` how many there are of the first selector."""
    page = teacher.page
    expect(page.locator(next(iter(least)))).to_have_count(count)
    for size in (WIDE_PROJECTOR, PROJECTOR):
        teacher.resize(size)
        page.evaluate("new Promise(requestAnimationFrame)")
        for selector, pixels in least.items():
            parts = page.locator(selector).evaluate_all(MEASURE)
            assert parts, selector
            faults = [part for part in parts if part["cut"] or part["size"] < pixels * size[1] / 768]
            teacher.problems += [f"{name} at {size}: {fault}" for fault in faults[:1]]
    teacher.check(f"legible-{name}", axe=False)


def test_eight_teams_with_the_longest_names_can_be_told_apart_to_the_end(screen, classroom):
    room = classroom("contest", teams=LONG_TEAMS, no_tablets=True, hands=[[1, 2, 3, 4]], seconds=600)
    teacher = projector(screen, room)
    assert_legible(teacher, "lobby", 8, **{".group h2 bdi": 20})
    room.start()
    for team, points in enumerate((-120, 130, 130, 40, 30, 20, 10, -20), 1):
        room.teacher.must("correct", team=team, points=points)
    teacher.shows("−20")
    assert_legible(teacher, "floor", 8, **{".piles bdi": 17, ".piles b": 22, ".call bdi": 32})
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
