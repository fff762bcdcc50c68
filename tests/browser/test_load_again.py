"""A tablet that met a full server comes to its page with no help."""

import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOST, TABLET
from tests.support.server import Server


@pytest.mark.parametrize("lost", ["**/js/lib/connection.js", "**/css/tablet.css"])
def test_a_page_that_lost_a_file_loads_again(screen, server, lost):
    tablet = screen(TABLET)
    tablet.page.route(lost, lambda route: route.fulfill(status=503), times=1)
    with tablet.page.expect_response(lambda reply: reply.url.endswith(lost.removeprefix("**")) and reply.ok):
        tablet.page.goto(f"http://{HOST}:{server.port}/join/{server.open_room()}", wait_until="commit")
    expect(tablet.page.get_by_role("textbox")).to_be_visible()


ADDED = """(tag) => new Promise((failed) => {
  const element = Object.assign(document.createElement(tag), { rel: "stylesheet", onerror: failed });
  element.src = element.href = "/of-a-web-filter";
  document.head.append(element);
}).then(() => null)"""


def test_a_lost_file_that_a_web_filter_added_is_no_reason_to_load_again(screen, server):
    page = screen(TABLET).go(f"/join/{server.open_room()}").page
    expect(page.get_by_role("textbox")).to_be_visible()
    page.route("**/of-a-web-filter", lambda route: route.fulfill(status=503))
    page.evaluate("() => { window.waits = 0; Math.random = () => ++window.waits / 100; }")
    for tag in ("script", "link"):
        page.evaluate(ADDED, tag)
    assert page.evaluate("window.waits") == 0


def test_a_page_that_was_refused_whole_loads_again(screen, tmp_path):
    with Server(tmp_path, "--max-connections", "8") as server:
        tablet, code = screen(TABLET, on=server), server.open_room()
        with ExitStack() as busy:
            for _ in range(8):
                half_sent = busy.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                half_sent.sendall(b"GET /healthz HTTP/1.1\r\n")
            expect(tablet.go(f"/join/{code}").page.locator("body")).to_contain_text("too many connections")
        expect(tablet.page.get_by_role("textbox")).to_be_visible(timeout=60_000)
