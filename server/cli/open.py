"""`class24 open`, which the icon runs. It has no window, so it speaks through the browser and a log."""

import os
import sys
import time
import traceback
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..runtime.config import Config, teacher_key, teacher_page, unusable_folder
from ..runtime.server import serving
from ..text import Refusal, Text
from .folder import refuse_in_a_district
from .serve import laptop_options, open_browser, watch
from .terminal import STOPPED, fail, words

LOG = "class24.log"
_LOG_BYTES = 1_000_000
_PORTS = 10  # to try before taking any that is free, since there is nowhere to type another
_LOOKS = 200  # for another copy's address: about a minute


@click.command("open")
@laptop_options
def open(**options: Any) -> None:
    """Open the teacher's page, starting the server with no terminal if it is not running."""
    try:
        refuse_in_a_district(Text("CLASS24_DATABASE is set. Start a district’s server with class24 serve."))
    except Refusal as refusal:
        fail(refusal.reason)
    config = Config(from_icon=True, **options)
    try:
        _log_to(config.data)
        _start_or_join(config)
    except Refusal as refusal:
        _tell(refusal.reason, config.data / LOG)
    except Exception:
        with suppress(OSError):
            traceback.print_exc()
        _tell(Text("Something unexpected went wrong. Installing Class24 again may help."), config.data / LOG)
    os._exit(0)  # An orderly exit would wait for a long search on another thread.


def _log_to(data: Path) -> None:
    log = data / LOG
    with suppress(OSError):  # There is none yet, or a running copy has it open.
        if log.stat().st_size > _LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        sys.stdout = sys.stderr = log.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise unusable_folder(data, error) from None


def _note(text: Text) -> None:
    with suppress(OSError):  # A full disk may be the very trouble.
        print(time.strftime("%Y-%m-%d %H:%M:%S"), words(text), file=sys.stderr)


def _start_or_join(config: Config) -> None:
    looks, port = iter(range(_LOOKS)), config.port
    while True:
        try:
            return _serve(replace(config, port=port))
        except Refusal as refusal:
            if refusal.code == "cannot_listen" and port:
                port = port + 1 if port + 1 < min(config.port + _PORTS, 65_536) else 0
            elif refusal.code != "already_running":
                raise
            elif _open_the_other(config.data):
                return None
            elif next(looks, None) is None:
                raise
            else:
                time.sleep(0.3)  # It is starting or stopping.


def _serve(config: Config) -> None:
    with serving(config) as server:
        wait_for_the_end = watch(server)
        _note(Text("Class24 is running at {url}", url=server.url))
        open_browser(server.teacher_page())
        wait_for_the_end()
    if server.failure:
        raise Refusal("stopped", server.failure)
    _note(STOPPED)


def _open_the_other(data: Path) -> bool:
    import webbrowser  # These must see the patched standard library.

    from ..runtime.one_copy import address_in

    if address := address_in(data):
        webbrowser.open(teacher_page(address, teacher_key(data)))
    return bool(address)


def _tell(reason: Text, log: Path) -> None:
    from .notice import show

    _note(reason)
    more = [Text("This was noted in {path}", path=str(log))] if log.is_file() else []
    show(Text("Class24 is not running."), reason, *more)
    os._exit(1)
