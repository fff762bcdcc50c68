"""Speaking to the person at the terminal, in their language."""

import locale
import os
import sys
from typing import NoReturn

import click

from ..locales import best_language, translate
from ..text import Text

STOPPED = Text("Class24 has stopped. Everything is saved.")


def words(text: Text) -> str:
    # This only asks. `getlocale` would raise at a name that it does not know, such as Windows' `en-DE`.
    wanted = [os.environ.get("LC_ALL"), os.environ.get("LANG"), locale.setlocale(locale.LC_CTYPE)]
    return translate(text, best_language(filter(None, wanted)))


def say(text: Text) -> None:
    click.echo(words(text))


def fail(reason: Text, status: int = 1) -> NoReturn:
    click.echo(words(reason), err=True)
    raise SystemExit(status)


def exit_at_once(status: int) -> NoReturn:
    """An orderly exit would wait for a long search on another thread."""
    if sys.platform == "win32":
        import _winapi

        # There even `os._exit` unloads each library, and can wait for ever for a killed thread's lock.
        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), status)
    os._exit(status)
