"""The pages when a request is lost, slow or overtaken."""

import re

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, TABLET

# The reply to the next request for a path waits for `letGo[path]()`.
HOLD_REPLY = """(path) => {
  const real = fetch;
  const letGo = (window.letGo = window.letGo || {});
  window.fetch = async (url, how) => {
    const reply = await real(url, how);
    if (url === path && !letGo[path]) await new Promise((go) => (letGo[path] = go));
    return reply;
  };
}"""


def new_class(server, name):
    return server.teacher("POST", "/api/classes", {"name": name, "pupils": [{"name": "Amara"}]}).json()["id"]


def test_what_a_page_could_not_fetch_comes_by_itself_and_a_lost_choice_is_told(screen, server):
    new_class(server, "Late to load")
    teacher = screen(LAPTOP)
    teacher.page.route(re.compile("/api/(formats|classes|language)$"), lambda route: route.abort())
    expect(teacher.sign_in().page.get_by_role("alert")).to_have_count(2)
    teacher.open_menu().page.locator("select.language").select_option("zh-Hans")
    expect(teacher.page.locator(".desk-menu").get_by_role("alert")).to_be_visible()
    expect(teacher.page.locator("select.language")).to_have_value("en")
    teacher.check("unreachable", axe=False).page.unroute_all()
    expect(teacher.page.locator(".setup")).to_contain_text("Late to load")
    expect(teacher.page.locator("main").get_by_role("alert")).to_have_count(0)


def test_a_slow_reply_neither_replaces_a_later_one_nor_wipes_the_next_name(screen, server):
    class_id = new_class(server, "Slow")
    teacher = screen(LAPTOP).sign_in().go(f"/teacher/classes/{class_id}")
    page, names = teacher.page, teacher.page.locator(".name-chips button")
    teacher.field("A new pupil").fill("Ben")
    adding, reading = f"/api/classes/{class_id}/pupils", f"/api/classes/{class_id}"
    for path in (adding, reading):
        page.evaluate(HOLD_REPLY, path)
    page.keyboard.type("\nChlo")
    page.wait_for_function("path => path in letGo", arg=adding)
    page.evaluate("path => letGo[path]()", adding)
    page.wait_for_function("path => path in letGo", arg=reading)
    page.keyboard.type("e\n")
    expect(names).to_have_text(["Amara", "Ben", "Chloe"])
    page.evaluate("path => letGo[path]()", reading)
    teacher.rest()
    expect(names).to_have_count(3)


def test_a_second_press_while_the_next_page_loads_opens_no_second_room(screen):
    teacher = screen(LAPTOP).sign_in()
    # With no content, the browser stays on the page, as it does while the next is on its way.
    teacher.page.route("**/projector", lambda route: route.fulfill(status=204))
    with teacher.page.expect_response("**/projector"):
        teacher.press("Open the room")
    expect(teacher.rest().button("Open the room")).to_be_disabled()


LOSE_A_JOIN = """() => {
  const real = fetch;
  window.fetch = async (url, how) => {
    const reply = await real(url, how);
    if (!url.endsWith("/players")) return reply;
    window.fetch = real;
    throw new TypeError("lost");
  };
}"""


def test_a_join_whose_reply_was_lost_counts_once_and_seats_no_other_child(screen, classroom):
    room = classroom()
    tablet = screen(TABLET).go(f"/join/{room.code}")
    for name in ("Amara", "Ben"):
        tablet.page.evaluate(LOSE_A_JOIN)
        tablet.page.get_by_role("textbox").fill(name)
        with tablet.page.expect_response("**/players"):
            tablet.press("Join")
        expect(tablet.page.get_by_role("alert")).to_be_visible()
    tablet.join(room.code, "Ben")
    room.teacher.sees(lambda view: [player["name"] for player in view["players"]] == ["Amara", "Ben"])


def test_a_hint_that_comes_late_does_not_bring_a_skipped_hand_back(screen):
    tablet, hints = screen(TABLET).go("/practice#cards"), "/api/practice/hints"
    page, kept = tablet.page, "JSON.parse(localStorage['class24:practice'])"
    tablet.cards()
    skipped = page.evaluate(kept)
    page.evaluate(HOLD_REPLY, hints)
    tablet.press("Hint").press("Skip")
    page.wait_for_function(f"([path, id]) => path in letGo && {kept}.id > id", arg=[hints, skipped["id"]])
    dealt = page.evaluate(kept)
    page.evaluate("path => letGo[path]()", hints)
    assert tablet.rest().page.evaluate(kept) == dealt
