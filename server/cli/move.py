"""`class24 move`."""

import signal
import sys
from pathlib import Path

import click

from ..text import Refusal
from .folder import data_option
from .terminal import fail, say, words


@click.command()
@click.option("--to", metavar="URL", required=True, help="The district's postgresql:// address.")
@click.option("--name", help="What the district calls the school.  [default: after the data folder]")
@click.option("--again", is_flag=True, help="Add it as another school, though it was moved there before.")
@data_option
def move(to: str, name: str | None, again: bool, data: Path) -> None:
    """Copy this school into a district, and check the copy. The data folder is left as it is."""
    from ..runtime.move import move_school  # Listing the commands should not load SQLAlchemy.

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the private copy is removed
    try:
        for line in move_school(data, to, name, again, words):
            say(line)
    except Refusal as refusal:
        fail(refusal.reason)
