"""A few words in the browser. They are served from memory, since the trouble may be the disk."""

import html
import socket
import time
from contextlib import suppress

from ..text import Text
from .serve import open_browser
from .terminal import words

_FIRST_LOOK, _RELOAD = 60, 2  # seconds to wait for the browser
_HEAD = b"HTTP/1.0 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n"
_TOP = (
    '<!doctype html><title>Class24</title><body style="font:1.3em sans-serif;max-width:36em;margin:3em auto">'
)


def show(heading: Text, *paragraphs: Text) -> None:
    page = f"{_TOP}<h1>{html.escape(words(heading))}</h1>"
    page += "".join(f"<p>{html.escape(words(each))}</p>" for each in paragraphs)
    with socket.create_server(("127.0.0.1", 0)) as listener, suppress(TimeoutError):
        open_browser(f"http://127.0.0.1:{listener.getsockname()[1]}/")
        give_up = time.monotonic() + _FIRST_LOOK
        while (left := give_up - time.monotonic()) > 0:
            listener.settimeout(left)
            if _answer(listener.accept()[0], page):
                give_up = time.monotonic() + _RELOAD


def _answer(browser: socket.socket, page: str) -> bool:
    with browser, suppress(OSError):  # A browser opens some connections that it never uses.
        browser.settimeout(_RELOAD)
        if browser.recv(65_536):
            browser.sendall(_HEAD + page.encode())
            return True
    return False
