"""`class24 roster`: the names in a class list."""

from pathlib import Path
from typing import BinaryIO

import click

from ..rosters import MAX_BYTES, Roster, WhichColumn, WhichSheet, read_roster
from ..text import Refusal, Text
from .folder import data_option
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
@data_option
def roster(
    file: BinaryIO,
    columns: tuple[int, ...],
    sheet: str | None,
    encoding: str | None,
    save: str | None,
    data: Path,
) -> None:
    """Print the pupils' names in a class list (CSV, TSV, text or XLSX)."""
    found = _read(file, columns, sheet, encoding)
    for row in found.left_out:
        click.echo(words(Text("Left out: {row}", row=row)), err=True)
    if save is not None:
        click.echo(words(_save(found, save, data)), err=True)
    click.echo("\n".join(found.names))


def _save(found: Roster, name: str, data: Path) -> Text:
    # Printing a list should not load SQLAlchemy.
    from sqlalchemy.exc import DBAPIError

    from ..store import classes
    from ..store.database import open_database

    try:
        engine = open_database(data)
        try:
            with engine.begin() as db:
                saved = classes.class_named(db, name) or classes.add_class(db, name)
                added = classes.add_pupils(db, saved.id, [(pupil.name, pupil.team) for pupil in found.pupils])
        finally:
            engine.dispose()
    except Refusal as refusal:
        fail(refusal.reason)
    except (OSError, DBAPIError) as error:
        fail(Text("The class was not saved: {detail}", detail=str(getattr(error, "orig", error))))
    return Text(
        "Saved in {name}. New pupils: {added}. Already there: {known}.",
        name=saved.name,
        added=len(added),
        known=len(found.pupils) - len(added),
    )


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
