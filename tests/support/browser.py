"""Real pages in Chromium, on a plain-HTTP host name as tablets see them."""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error, expect

from class24 import solve
from class24.locales import translate
from class24.text import Text
from tests.support.server import KEY

HOST = "class.test"
PROJECTOR, WIDE_PROJECTOR, LAPTOP = (1024, 768), (1920, 1080), (1280, 800)
TABLET, TABLET_SIDEWAYS, PHONE, PHONE_SIDEWAYS = (768, 1024), (1024, 768), (320, 568), (568, 320)
SMALL = (PHONE, PHONE_SIDEWAYS, TABLET_SIDEWAYS)
LOCALES = {"en": "en-GB", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW"}
SIGN_NAMES = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "(": "open bracket",
    ")": "close bracket",
}
TYPED_SIGNS = str.maketrans("−×÷", "-*/", " \n")
# Axe-core on every screen, and each walk in every language, which CI has no time for.
THOROUGH = bool(os.environ.get("CLASS24_THOROUGH"))
EITHER_LANGUAGE = ["en", "zh-Hans"] if THOROUGH else ["zh-Hans"]

PATIENCE = 45_000  # milliseconds, which only a test that fails spends
expect.set_options(timeout=PATIENCE)

# What sticks out of the screen or is cut off by the stage, and which of a pupil's targets are too small.
MISFITS = """(targets) => {
  const found = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth + 1) found.push("the page scrolls sideways");
  for (const part of document.querySelectorAll(".projector *, .tablet *, .remote .controls *")) {
    if (part.closest(".flight, .confetti, .burst, .handing-over, .unseen, .dialog")) continue;
    if (part.closest("svg *, .scrolls *, .offers *, .group ul *")) continue;
    const box = part.getBoundingClientRect();
    const within = part.parentElement.closest(".stage, .all-methods, .table") || root;
    const frame = within.getBoundingClientRect();
    const outside = box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1
      || box.bottom > Math.min(frame.bottom, innerHeight) + 1;
    if (box.width && outside) found.push(`${part.outerHTML.slice(0, 90)} does not fit`);
    if (targets && part.matches("button:enabled") && Math.min(part.offsetWidth, part.offsetHeight) < 48)
      found.push(`${part.outerHTML.slice(0, 90)} is under 48 px`);
  }
  return found.slice(0, 5);
}"""

# The later taps are timed by the page's own timers, so a busy machine cannot stretch the gaps between them.
MORE_TAPS = """([x, y, times, gap]) => {
  const tap = () => {
    const how = { clientX: x, clientY: y, bubbles: true, cancelable: true, pointerType: "mouse", detail: 1 };
    for (const type of ["pointerdown", "mousedown", "click"]) {
      const target = document.elementFromPoint(x, y);
      if (type === "pointerdown" || !target.closest(":disabled"))
        target.dispatchEvent(new PointerEvent(type, how));
    }
  };
  window.tapping = new Promise((done) => {
    const again = (left) => (left ? setTimeout(() => (tap(), again(left - 1)), gap) : done());
    addEventListener("click", () => again(times), { once: true, capture: true });
  });
}"""

# While a page is measured, its timers of a second or more stand still, so that no notice goes meanwhile.
HOLDABLE_TIMERS = """{
  const [after, every, cancel] = [setTimeout, setInterval, clearTimeout];
  const now = performance.now.bind(performance);
  const putOff = new Map();
  let [since, before] = [null, 0];
  const held = () => before + (since === null ? 0 : now() - since);
  window.holdTimers = (hold) => ([before, since] = [held(), hold ? now() : null]);
  window.setInterval = (act, gap, ...given) =>
    gap >= 1000 ? every(() => since === null && act(...given), gap) : every(act, gap, ...given);
  window.setTimeout = (act, wait, ...given) => {
    if (!(wait >= 1000)) return after(act, wait, ...given);
    let counted = held();
    const due = () => {
      const owed = held() - counted;
      counted += owed;
      if (owed > 1) return putOff.set(id, after(due, owed));
      putOff.delete(id);
      act(...given);
    };
    const id = after(due, wait);
    return id;
  };
  window.clearTimeout = (id) => (cancel(putOff.get(id)), cancel(id));
}"""

# Only these cross to the test: all of axe's results take longer to send than to find.
FINDINGS = """async (strict) => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => strict || impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)"""

# As a browser's translator does: each text node is swapped for a <font>, now and whenever more appear.
TRANSLATOR = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, svg, select, textarea, [translate=no]"))
        continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
      node.replaceWith(font);
    }
  };
  translate();
  setInterval(translate, 30);
}"""


def give_up(why):
    """A missing browser skips its tests loudly, and in CI fails them."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def launch(playwright):
    """An installed Chromium or Chrome, or none."""
    arguments = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
        "--disable-background-networking",
        "--no-proxy-server",
    ]
    names = ("chromium-headless-shell", "chromium", "chromium-browser")  # The first takes far less CPU.
    path = os.environ.get("CLASS24_BROWSER") or next(filter(None, map(shutil.which, names)), None)
    try:
        return playwright.chromium.launch(
            executable_path=path, channel=None if path else "chrome", args=arguments
        )
    except Error:
        return None


class Screen:
    """One device. Buttons and text are named in English, and found in the device's language."""

    def __init__(self, browser, server, size, language="en", **options):
        self.language, self.problems, self.server = language, [], server
        self.strict = THOROUGH  # axe-core's lesser findings count too
        options = {"reduced_motion": "reduce", **options}
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, locale=LOCALES[language], **options)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(HOLDABLE_TIMERS)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._heed)
        self.page = self.context.new_page()

    def _heed(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def go(self, path):
        self.page.goto(f"http://{HOST}:{self.server.port}{path}")
        return self

    def sign_in(self):
        return self.go(f"/teacher?key={KEY}")

    def join(self, code, name):
        self.go(f"/join/{code}").page.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".who")).to_contain_text(name)
        return self

    def share_with(self, name):
        """Adds a pupil to this tablet, or asks to."""
        self.press("Menu").press("Add a pupil to this tablet").page.get_by_role("textbox").fill(name)
        self.press("Join")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        return self

    def tap_name(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.press("Yes, that’s me")

    def cut_off(self):
        """Until `reconnect`. Only a page that has called `poll_only` can be cut off."""
        self.page.route(re.compile("/socket.io/"), lambda route: route.abort())
        self.page.evaluate("dispatchEvent(new Event('offline'))")
        expect(self.page.locator(".offline")).to_be_visible()
        return self

    def reconnect(self):
        self.page.unroute_all()
        self.page.evaluate("dispatchEvent(new Event('online'))")
        return self

    def poll_only(self):
        self.page.route_web_socket(re.compile("socket.io"), lambda socket: socket.close())
        return self

    def room_code(self):
        self.page.wait_for_url(re.compile(r"/rooms/\d{6}/projector"))
        return self.page.url.split("/")[-2]

    def words(self, english, **values):
        return translate(Text(english, **values), self.language)

    def button(self, english, **values):
        """The one in the dialog, if a dialog is open. The space bar's hint is no part of a name."""
        on_top = self.page.locator(".dialog *, body:not(:has(.dialog)) *")
        name = re.compile(
            rf"^{re.escape(self.words(english, **values))} ?({self.words('space')})?$".replace("/", r"\/")
        )
        return self.page.get_by_role("button", name=name).and_(on_top)

    def press(self, english, **values):
        self.button(english, **values).click()
        return self

    def double_tap(self, control, times=2, gap=200):
        """Taps one spot again and again, whatever comes to be there. `control` is a locator or a name."""
        control = self.button(control) if isinstance(control, str) else control
        control.click(trial=True)
        box = control.bounding_box()
        spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        self.page.evaluate(MORE_TAPS, [*spot, times - 1, gap])
        control.click()
        self.page.evaluate("window.tapping")
        return self

    def translate_page(self):
        """The browser's own translation, into capitals."""
        self.page.evaluate(TRANSLATOR)
        return self

    def follow(self, english):
        self.page.get_by_role("link", name=self.words(english), exact=True).first.click()
        return self

    def open_menu(self):
        """The bar's."""
        self.page.locator(".desk-menu summary").click()
        return self

    def choose_class(self, class_id):
        """On the first page, where few classes are buttons and many are a list."""
        self.page.locator(".which-class, .setup > .fields select").first.wait_for()
        if self.page.locator(".which-class").count():
            self.page.locator(f".which-class label:has([value='{class_id or ''}'])").click()
        else:
            self.field("Class").select_option(str(class_id or "null"))
        return self

    def field(self, english):
        top = self.page.locator(".dialog, main:not(:has(.dialog))").last
        return top.locator("label", has_text=self.words(english)).locator("input, select, textarea").first

    def shows(self, english, **values):
        expect(self.page.locator("#app, main").first).to_contain_text(self.words(english, **values))
        return self

    def cards(self):
        """The values on the pad, read from the page."""
        keys = self.page.locator(".card-keys button")
        expect(keys.first).to_be_visible()
        labels = keys.evaluate_all("keys => keys.map(key => key.getAttribute('aria-label'))")
        return [int(re.findall(r"\d+", label)[-1]) for label in labels]

    def tap_card(self, value):
        name = re.compile(rf"^({value}|[AJQK] \({value}\))$".replace("/", r"\/"))
        self.page.locator(".card-keys button:enabled:not(.chosen)").and_(
            self.page.get_by_label(name)
        ).first.click()

    def tap(self, expression):
        for word in re.findall(r"\d+|\S", expression):
            if word.isdigit():
                self.tap_card(word)
            else:
                self.page.locator(".keys").get_by_label(self.words(SIGN_NAMES[word]), exact=True).click()
        return self

    def answer(self, which=0):
        """A right one, for the cards on the pad."""
        return str(solve(self.cards())[which])

    def tap_answer(self):
        """Taps a right answer to a hand that has a target and signs of its own. It is not sent."""
        cards, target = (
            self.cards(),
            int(self.page.locator(".goal b, .verdict").first.inner_text().split()[-1]),
        )
        signs = "".join(self.page.locator(".keys .sign").all_inner_texts()).translate(TYPED_SIGNS)
        return self.tap(str(solve(cards, target=target, signs=signs)[0]))

    def solve(self, which=0, key="Answer"):
        self.tap(answer := self.answer(which)).press(key)
        return answer

    def space(self):
        """Once the guard against a double press has let go."""
        expect(self.page.locator(".next[aria-disabled=true]")).to_have_count(0)
        self.page.keyboard.press("Space")
        return self

    def rest(self):
        """Longer than a double press, by the page's own timers."""
        self.page.evaluate("new Promise((done) => setTimeout(done, 500))")
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        if self.page.locator(".fit").count():  # It is told of the new size with the next frame.
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def check(self, name, *other_sizes, axe=True):
        """It fits at each size and axe-core finds no fault. CLASS24_SCREENSHOTS keeps pictures."""
        self.page.evaluate("holdTimers(true)")
        own = tuple(self.page.viewport_size.values())
        for size in (*other_sizes, own):
            self.resize(size)
            if folder := os.environ.get("CLASS24_SCREENSHOTS"):
                path = Path(folder) / f"{name}-{self.language}-{size[0]}x{size[1]}.png"
                self.page.screenshot(path=path, full_page=self.page.locator(".desk").count() > 0)
            misfits = self.page.evaluate(MISFITS, self.page.locator(".tablet").count() > 0)
            self.problems += [f"{name} at {size}: {misfit}" for misfit in misfits]
        if axe or THOROUGH:
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
            self.problems += [f"{name}: {finding}" for finding in self.page.evaluate(FINDINGS, self.strict)]
        self.page.evaluate("holdTimers(false)")
        return self


class Projectors:
    """One room on a projector in each alphabet. The first is the one that the teacher works."""

    def __init__(self, screen, code, **options):
        languages = LOCALES if THOROUGH else ("en", "zh-Hant")
        self.all = [screen(PROJECTOR, language, **options) for language in languages]
        self.teacher = self.all[0]
        for each in self.all:
            each.sign_in().go(f"/rooms/{code}/projector")

    def show(self, english, check_as=None, **values):
        for each in self.all:
            each.shows(english, **values)
            if check_as:
                each.check(check_as, *[WIDE_PROJECTOR] * (each is self.teacher), axe=each is self.teacher)
        return self.teacher
