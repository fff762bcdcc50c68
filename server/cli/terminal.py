"""Speaking to the person at the terminal, in their language."""

import locale
import os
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
