"""`class24 backup`."""

import sqlite3
from pathlib import Path

import click

from ..text import Refusal, Text
from .folder import data_option
from .terminal import fail, say


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Copy the database to FILE, or into the data folder's backups. The server may be running."""
    from ..store.database import FILE_NAME, back_up  # Listing the commands should not load SQLAlchemy.

    if not (data / FILE_NAME).exists():
        fail(Text("There are no saved games in {path}.", path=str(data)))
    if file and file.exists():
        fail(Text("{path} exists already. Choose another name.", path=str(file)))
    try:
        say(Text("Backup saved: {path}", path=str(back_up(data, to=file))))
    except Refusal as refusal:
        fail(refusal.reason)
    except (OSError, sqlite3.Error) as error:
        fail(Text("The backup failed: {detail}", detail=str(error)))
