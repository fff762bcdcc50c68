"""`class24 backup`."""

from pathlib import Path

import click

from ..text import Refusal, Text
from .folder import data_option, refuse_in_a_district
from .terminal import fail, say


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Copy the database to FILE, or into the data folder's backups. The server may be running."""
    from ..runtime.offline import back_up  # Listing the commands should not load SQLAlchemy.

    try:
        refuse_in_a_district(
            Text("CLASS24_DATABASE is set, and Class24 takes no backups of PostgreSQL. Use pg_dump.")
        )
        say(Text("Backup saved: {path}", path=str(back_up(data, file))))
    except Refusal as refusal:
        fail(refusal.reason)
