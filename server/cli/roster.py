"""`class24 roster`: the names in a class list."""

from pathlib import Path
from typing import BinaryIO

import click

from ..rosters import MAX_BYTES, Roster, WhichColumn, WhichSheet, read_roster
from ..text import Refusal, Text
from .folder import data_option, database_option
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
@click.option("--sheet", metavar="NAME", help="The sheet to read, in a workbook with several lists.")
@click.option(
    "--encoding",
    metavar="NAME",
    help="A text file's encoding, such as cp1250, if its letters come out wrong.",
)
@click.option("--save", metavar="CLASS", help="Store the pupils in this class, which is made if it is new.")
@click.option("--update-teams", is_flag=True, help="With --save, move pupils who have a team to the list's.")
@data_option
@database_option
def roster(
    file: BinaryIO,
    columns: tuple[int, ...],
    sheet: str | None,
    encoding: str | None,
    save: str | None,
    update_teams: bool,
    data: Path,
    database: str | None,
) -> None:
    """Print the pupils' names in a class list (CSV, TSV, text or XLSX)."""
    found = _read(file, columns, sheet, encoding)
    for row in found.left_out:
        click.echo(words(Text("Left out: {row}", row=row)), err=True)
    if save is not None:
        _save(found, save, update_teams, database or data)
    click.echo("\n".join(found.names))


def _save(found: Roster, name: str, update_teams: bool, place: Path | str) -> None:
    # Printing a list should not load the server.
    from ..runtime.offline import open_desk
    from ..services.class_lists import save_list

    try:
        with open_desk(place) as desk:
            saved = save_list(desk, name, found, update_teams)
    except Refusal as refusal:
        fail(refusal.reason)
    report = Text(
        "Saved in {name}. New pupils: {added}. Already there: {known}.",
        name=saved.class_name,
        added=saved.added,
        known=len(found.pupils) - saved.added,
    )
    click.echo(words(report), err=True)
    if saved.teams_kept:
        hint = Text("Kept in their usual team: {n}. To move them, add --update-teams.", n=saved.teams_kept)
        click.echo(words(hint), err=True)


def _read(file: BinaryIO, columns: tuple[int, ...], sheet: str | None, encoding: str | None) -> Roster:
    try:
        return read_roster(file.read(MAX_BYTES + 1), columns, sheet, encoding)
    except WhichColumn as refusal:
        choices = "".join(
            f"\n  --column {column.number}  {', '.join(filter(None, (column.heading, *column.samples)))}"
            for column in refusal.columns
        )
        fail(Text("{reason} The columns are:{columns}", reason=refusal.reason, columns=choices))
    except WhichSheet as refusal:
        choices = "".join(f'\n  --sheet "{title}"' for title in refusal.sheets)
        fail(Text("{reason} The sheets are:{sheets}", reason=refusal.reason, sheets=choices))
    except Refusal as refusal:
        fail(refusal.reason)
