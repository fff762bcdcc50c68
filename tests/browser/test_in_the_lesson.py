"""A screen that stays on, tablets that can reach it, help, and old Safari."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, TABLET
from tests.support.server import KEY, Server

# A headless browser has no screen to keep on. `hide` does what a real one does to a hidden page's lock.
WAKE_LOCK = """
window.locks = [];
WakeLock.prototype.request = async (kind) => {
  const lock = { kind, released: false, release: async () => void (lock.released = true) };
  return locks.push(lock), lock;
};
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) locks.forEach((lock) => lock.release());
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
};
"""
OLD_SAFARI = """
window.notes = 0;
window.webkitAudioContext = class extends AudioContext {
  createOscillator() { return notes++, super.createOscillator(); }
};
delete window.AudioContext;
delete Element.prototype.requestFullscreen;
for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"])
  delete Document.prototype[name];
"""


def holds(screen, count):
    held = "locks.filter((lock) => lock.kind === 'screen' && !lock.released).length"
    screen.page.wait_for_function(f"() => {held} === {count}")


def test_the_projector_stays_awake_and_has_sound_full_screen_and_help(screen, classroom, server):
    room, teacher = classroom(pupils=1, seconds=None), screen(PROJECTOR, "zh-Hant")
    page = teacher.page
    page.add_init_script(WAKE_LOCK + OLD_SAFARI)
    page.goto(f"{server.url}/teacher?key={KEY}&room={room.code}")  # 127.0.0.1, where the wake lock exists
    holds(teacher, 1)
    page.evaluate("hide(true)")
    holds(teacher, 0)
    page.evaluate("hide(false)")
    holds(teacher, 1)

    assert page.evaluate("[window.AudioContext, document.fullscreenEnabled]") == [None, None]
    for full in ("true", "false"):
        teacher.press("Menu").press("Full screen")
        page.wait_for_function(f"() => Boolean(document.webkitFullscreenElement) === {full}")
    room.start()
    page.wait_for_function("() => notes > 0")

    with teacher.context.expect_page() as opened:
        teacher.press("Menu").check("menu-with-help").follow("Help")
    expect(opened.value.locator("section:target h2")).to_have_text("遊戲進行中")
    expect(opened.value.locator("section:target")).to_be_in_viewport()
    assert page.evaluate("locks.length") == 2

    server.teacher("DELETE", f"/api/rooms/{room.code}")
    teacher.shows("This room is closed.")
    holds(teacher, 0)
    page.goto(f"{server.url}/teacher/course/1/projector")
    holds(teacher, 1)
    teacher.check("slides-with-help", axe=False)
    page.goto(f"{server.url}/teacher/help")
    teacher.check("help", PHONE)


@pytest.mark.long
@pytest.mark.sqlite_only("a district is given no advice about the laptop")
def test_a_teacher_finds_out_whether_tablets_can_join(screen, tmp_path):
    """The laptop's addresses are made up, and nothing connects to them. A proxy's header gives a tablet's."""
    with Server(tmp_path, "--behind-proxy") as server:
        origins = ["http://192.0.2.7:2424", "http://198.51.100.1:2424"]
        teacher = screen(LAPTOP, on=server, user_agent="Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
        teacher.page.route("**/api/network", lambda route: route.fulfill(json={"origins": origins}))
        ticks, qr = teacher.page.locator(".ticks-so-far .done"), teacher.page.locator(".dialog .qr")

        def path():
            return unquote(qr.get_attribute("src")).rpartition(":2424")[2]

        def tablet(last, language="en"):
            return screen(TABLET, language, server, extra_http_headers={"X-Forwarded-For": f"192.0.2.{last}"})

        teacher.sign_in().check("home-with-test", PHONE, axe=False).press("Test a tablet")
        screen(LAPTOP, on=server).go(path()).shows("This is the teacher’s own screen.")
        teacher.shows("That was this computer, which proves nothing.").press("It does not work")
        for cause in ("another Wi-Fi", "client isolation", "Public network", "VPN", "addresses", "hotspot"):
            expect(teacher.page.locator(".cause")).to_contain_text(cause)
            if cause == "Public network":
                teacher.check("test-causes", PHONE)
            teacher.press("Still no tick")
        teacher.shows("tablets must reach 192.0.2.7 on TCP port 2424")
        expect(ticks).to_have_count(0)

        filtered = tablet(20).poll_only()
        filtered.page.route("**/socket.io/**", lambda route: route.abort())
        filtered.go(path())
        expect(ticks).to_have_count(1)
        filtered.reconnect().shows("This tablet is ready to play!")
        teacher.shows("It works! 1 device is ready to play.").shows("long polling").check("test-works")
        expect(ticks).to_have_count(2)

        teacher.page.evaluate("fetch('/api/language', {method: 'POST', body: '{\"language\": \"zh-Hans\"}'})")
        teacher.language, code = "zh-Hans", server.open_room()
        teacher.go(f"/rooms/{code}/projector").resize(PROJECTOR)
        teacher.shows("Scan to join").check("lobby-with-test", axe=False).press("Test a tablet")
        teacher.press("It does not work").press("Still no tick").press("Still no tick")
        teacher.check("test-in-lobby")
        tablet(21, "zh-Hans").go(path()).shows("This tablet is ready to play!").check("test-tablet", PHONE)
        expect(ticks).to_have_count(2)
        expect(teacher.page.locator(".works p")).to_have_count(0)

        origins[:] = ["http://203.0.113.5:2424"]
        invitation = teacher.press("Close").page.locator(".invitation")
        expect(invitation.locator(".address")).to_have_text("203.0.113.5:2424")
        assert invitation.locator(".qr").get_attribute("src").endswith(f"203.0.113.5%3A2424%2Fjoin%2F{code}")
