"""`class24 key`."""

from pathlib import Path

import click

from ..text import Refusal, Text
from .folder import data_option, database_option
from .terminal import fail, words


@click.command()
@click.option("--new", is_flag=True, help="Change it first: to CLASS24_TEACHER_KEY, or else to a random one.")
@data_option
@database_option
def key(new: bool, data: Path, database: str | None) -> None:
    """Print the owner's key, for /teacher?key=KEY."""
    from ..runtime.offline import owners_key  # Listing the commands should not load SQLAlchemy.

    try:
        click.echo(owners_key(database or data, new))
    except Refusal as refusal:
        fail(refusal.reason)
    if new:
        click.echo(words(Text("A server that is running keeps the old key until it is restarted.")), err=True)
