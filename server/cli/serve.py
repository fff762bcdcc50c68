"""`class24 serve`."""

import errno
import os
import re
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import click

from ..text import Refusal, Text
from . import launcher
from .folder import data_option, teacher_key
from .terminal import fail, say


def server_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option("--host", default="0.0.0.0", help="The address to listen on.  [default: all]"),
        click.option("--port", type=click.IntRange(0, 65535), default=2424, show_default=True),
        data_option,
        click.option("--public-url", help="The address that tablets use, if it is not this machine's own."),
        click.option("--behind-proxy", is_flag=True, help="Trust one proxy's X-Forwarded-For and -Proto."),
        click.option(
            "--max-connections",
            type=click.IntRange(1),
            default=launcher.MOST_CONNECTIONS,
            show_default=True,
            help="Refuse connections past this many.",
        ),
        click.option("--no-browser", is_flag=True, help="Do not open the teacher's page."),
        click.option(
            "--engine", type=click.Choice(["eventlet", "gevent"]), default="eventlet", show_default=True
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@server_options
def serve(**options: Any) -> None:
    """Start the server, and open the teacher's page."""
    run(**options)


def run(engine: str, data: Path, **options: Any) -> None:
    try:
        launcher.patch(engine)
        _run_patched(engine, data, **options)
    except Refusal as refusal:
        fail(refusal.reason)
    except OSError as error:
        fail(
            Text("Class24 cannot use the folder {path}: {detail}", path=str(data), detail=str(error.strerror))
        )


def _run_patched(
    engine: str,
    data: Path,
    host: str,
    port: int,
    public_url: str | None,
    behind_proxy: bool,
    max_connections: int,
    no_browser: bool,
    demo: bool = False,
) -> None:
    # These must see the patched standard library.
    import logging
    import time
    import webbrowser
    from threading import Thread

    from filelock import FileLock, Timeout

    from ..limits import UNREAD_BYTES
    from ..runtime.wiring import open_site
    from ..services.rooms import open_rehearsal
    from ..services.school import OWNER
    from ..web import network
    from ..web.site import Options

    terminal = logging.StreamHandler()
    terminal.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger("class24").addHandler(terminal)

    public_url = _checked_url(public_url)
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(data / "class24.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        fail(Text("Class24 is already running with this data folder. Use that window, or close it first."))
    connections = launcher.make_room_for(max_connections, engine)
    try:
        listener = launcher.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                Text(
                    "Port {port} is in use by another program. Close it, or add: --port {other}",
                    port=port,
                    other=port + 1,
                )
            )
        fail(
            Text(
                "Class24 cannot listen on {host}: {detail}", host=f"{host}:{port}", detail=str(error.strerror)
            )
        )

    options = Options(
        teacher_key(data), host, listener.getsockname()[1], public_url, behind_proxy, connections
    )
    app, school = open_site(options, data, engine)
    query = {"key": options.key}
    if demo:
        query["room"] = open_rehearsal(school.desk_of(OWNER))
    here = network.origin_at("127.0.0.1" if host in network.EVERY_INTERFACE else host, options.port)
    teacher_page = f"{here}/teacher?{urlencode(query)}"

    stop: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: stop.append(received))
    serving = engine, listener, app, connections, UNREAD_BYTES
    Thread(target=launcher.serve_forever, args=serving, daemon=True).start()
    _welcome(teacher_page, network.origins(options), data)
    if not no_browser:
        Thread(target=webbrowser.open, args=(teacher_page,), daemon=True).start()
    while not stop:
        time.sleep(0.2)

    school.database.close()
    say(Text("Class24 has stopped. Everything is saved."))
    sys.stdout.flush()
    os._exit(0)  # A pending long poll would hold an orderly exit for half a minute.


def _checked_url(url: str | None) -> str | None:
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?/*", url):
        fail(Text("--public-url must look like https://maths.school.example, with no path."), 2)
    return url and url.rstrip("/")


def _welcome(teacher_page: str, origins: list[str], data: Path) -> None:
    say(Text("Class24 is running. Keep this window open, and press Ctrl-C to stop."))
    say(Text("Teacher’s page (keep this link to yourself): {url}", url=teacher_page))
    for origin in origins:
        say(Text("Tablets: {url}", url=origin))
    if not origins:
        say(Text("Tablets cannot reach this computer: it is not listening on any network."))
    say(Text("Games are saved in: {path}", path=str(data)))
