"""`class24 roster`: the names in a class list."""

from typing import BinaryIO

import click

from ..rosters import MAX_BYTES, Roster, WhichColumn, read_roster
from ..text import Refusal, Text
from .terminal import fail, words


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--column",
    "columns",
    type=click.IntRange(min=1),
    multiple=True,
    metavar="N",
    help="The column with the names, counting from 1. Give it twice for first name, then last name.",
)
def roster(file: BinaryIO, columns: tuple[int, ...]) -> None:
    """Print the pupils' names in a class list (CSV, TSV, text or XLSX)."""
    found = _read(file, columns)
    for row in found.left_out:
        click.echo(words(Text("Left out: {row}", row=row)), err=True)
    click.echo("\n".join(found.names))


def _read(file: BinaryIO, columns: tuple[int, ...]) -> Roster:
    try:
        return read_roster(file.read(MAX_BYTES + 1), columns)
    except WhichColumn as refusal:
        choices = "".join(
            f"\n  --column {column.number}  {', '.join(filter(None, (column.heading, *column.samples)))}"
            for column in refusal.columns
        )
        fail(Text("{reason} The columns are:{columns}", reason=refusal.reason, columns=choices))
    except Refusal as refusal:
        fail(refusal.reason)
