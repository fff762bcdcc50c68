"""`class24 serve`."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, get_args

import click

from ..runtime.config import MOST_CONNECTIONS, Config, Engine, teacher_page
from ..runtime.server import serving
from ..text import Refusal, Text
from .folder import data_option, database_option
from .terminal import STOPPED, fail, say, words

if TYPE_CHECKING:
    from ..runtime.running import Running

Command = Callable[..., None]


def _with(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


laptop_options = _with(
    click.option("--host", default="0.0.0.0", help="The address to listen on.  [default: all]"),
    click.option("--port", type=click.IntRange(0, 65535), default=2424, show_default=True),
    data_option,
    click.option("--engine", type=click.Choice(get_args(Engine)), default="eventlet", show_default=True),
)
server_options = _with(
    laptop_options,
    database_option,
    click.option("--public-url", help="The address that tablets use, if it is not this machine's own."),
    click.option("--behind-proxy", is_flag=True, help="Trust one proxy's X-Forwarded-For and -Proto."),
    click.option(
        "--max-connections",
        type=click.IntRange(1),
        default=MOST_CONNECTIONS,
        show_default=True,
        help="Refuse connections past this many.",
    ),
    click.option("--no-browser", is_flag=True, help="Do not open the teacher's page."),
)


@click.command()
@server_options
def serve(**options: Any) -> None:
    """Start the server, and open the teacher's page."""
    run(**options)


def run(no_browser: bool, demo: bool = False, **options: Any) -> None:
    try:
        config = Config(**options)
    except Refusal as refusal:
        fail(refusal.reason, 2)
    try:
        with serving(config) as server:
            wait_for_the_end = watch(server)
            room = server.open_rehearsal() if demo else None
            _welcome(server, room)
            if not no_browser:
                open_browser(server.teacher_page(room))
            wait_for_the_end()
    except Refusal as refusal:
        fail(refusal.reason)
    with suppress(OSError):  # The window may have gone.
        click.echo(words(server.failure or STOPPED), err=bool(server.failure))
    os._exit(1 if server.failure else 0)  # An orderly exit would wait for a long search on another thread.


def watch(server: "Running") -> Callable[[], None]:
    """From now on faults are printed, and signals are heard. Gives a way to wait until it should stop."""
    _log_to_the_terminal()
    signals = _stop_signals()

    def wait_for_the_end() -> None:
        while not (signals or server.should_stop()):
            time.sleep(0.2)

    return wait_for_the_end


def _log_to_the_terminal() -> None:
    import logging  # Its locks must be the engine's.

    terminal = logging.StreamHandler()
    terminal.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger("class24").addHandler(terminal)


def _stop_signals() -> list[int]:
    """Fills as they come. A handler can run in the engine's own loop, where nothing may wait."""
    received: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda each, _: received.append(each))
    return received


def open_browser(url: str) -> None:
    import webbrowser  # These must see the patched standard library.
    from threading import Thread

    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _welcome(server: "Running", room: str | None) -> None:
    origins = server.tablet_urls()
    say(Text("Class24 is running. Keep this window open, and press Ctrl-C to stop."))
    if server.laptop or sys.stdout.isatty():
        say(Text("Teacher’s page (keep this link to yourself): {url}", url=server.teacher_page(room)))
    else:  # A district's key must reach no journal.
        link = teacher_page(server.url, "KEY", room)
        say(Text("Teacher’s page (for KEY, run class24 key): {url}", url=link))
    for origin in origins or ():
        say(Text("Tablets: {url}", url=origin))
    if origins == []:
        say(Text("Tablets cannot reach this computer: it is not listening on any network."))
    say(Text("Games are saved in: {path}", path=server.saved_in))
