"""A device that is worked by its keys alone, and heard through a screen reader."""

from playwright.sync_api import expect

from class24 import solve
from tests.support.browser import TYPED_SIGNS

MOST_STOPS = 60

# Whether Tab has come to the control, and what is wrong with where it is.
STOP = """(wanted) => {
  const at = document.activeElement;
  const face = at.matches("input.unseen") ? at.nextElementSibling : at;
  const { outlineStyle, outlineWidth } = getComputedStyle(face);
  const { top, bottom, width } = face.getBoundingClientRect();
  const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  let fault = !(ringed && width > 8 && bottom > 0 && top < innerHeight) && "has the focus unseen";
  if (at === document.body) fault = false;  // Tab has gone to the browser's own bar.
  if (document.querySelector(".dialog") && !at.closest(".dialog")) fault = "has the focus behind a dialog";
  return [at === wanted, fault && `${at.outerHTML.slice(0, 90)} ${fault}`];
}"""


class Keyboard:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page

    def _ready(self):
        """A part that has just been drawn listens for keys from the next frame."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def press(self, *keys):
        self._ready()
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def type(self, text):
        self._ready()
        self.page.keyboard.type(text)
        return self

    def tab_to(self, control, key="Tab", **values):
        """Every stop on the way must show its ring. `control` is a locator, or a button's name."""
        control = self.screen.button(control, **values) if isinstance(control, str) else control
        expect(control).to_be_enabled()
        arrived = control.evaluate("wanted => wanted === document.activeElement")
        for _ in range(MOST_STOPS):
            if arrived:
                return self
            self.page.keyboard.press(key)
            arrived, fault = control.evaluate(STOP)
            assert not fault, fault
        raise AssertionError(f"{key} never comes to {control}")

    def use(self, control, **values):
        return self.tab_to(control, **values).press("Enter")

    def follow(self, name):
        return self.use(self.page.get_by_role("link", name=name).first)

    def answer(self):
        """Types a right answer to the hand on the pad, and sends it."""
        cards, target = self.screen.cards(), int(self.page.locator("main h1").text_content().split()[-1])
        signs = "".join(self.page.locator(".keys .sign").all_inner_texts()).translate(TYPED_SIGNS)
        return self.type(str(solve(cards, target=target, signs=signs)[0]).translate(TYPED_SIGNS) + "\n")

    def hears(self, text):
        expect(self.page.locator("#announcer")).to_contain_text(text)
        return self

    def is_at(self, text):
        """The focus is on something that says this, and has not been dropped."""
        expect(self.page.locator("body :focus")).to_contain_text(text)
        return self
