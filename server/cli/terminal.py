"""Speaking to the person at the terminal, in their language."""

import locale
import os
from typing import NoReturn

import click

from ..locales import best_language, translate
from ..text import Text

STOPPED = Text("Class24 has stopped. Everything is saved.")


def words(text: Text) -> str:
    wanted = [os.environ.get(name) for name in ("LC_ALL", "LANG")] + [locale.getlocale()[0]]
    return translate(text, best_language(filter(None, wanted)))


def say(text: Text) -> None:
    click.echo(words(text))


def fail(reason: Text, status: int = 1) -> NoReturn:
    click.echo(words(reason), err=True)
    raise SystemExit(status)
