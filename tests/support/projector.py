"""Opening a projector, and measuring what the back of the room can read on it."""

from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, WIDE_PROJECTOR

LONG_TEAMS = [f"The Magnificent Multipliers #{number}" for number in range(1, 9)]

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


def projector(screen, room, language="en", **options):
    return screen(PROJECTOR, language, **options).sign_in().go(f"/rooms/{room.code}/projector")


def choose_format(teacher, title):
    teacher.page.locator(".format b", has_text=teacher.words(title)).click()
    return teacher


def settings_after(room, press):
    game = room.teacher.view["game"]
    press()
    return room.teacher.sees(lambda view: view["game"] != game)["settings"]
