"""The options that say where the data is."""

import os
from pathlib import Path

import click

from ..runtime.config import usual_data_folder
from ..text import Refusal, Text

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=usual_data_folder,
    help="The folder for games, classes and the key.  [default: your data folder]",
)
database_option = click.option(
    "--database",
    metavar="URL",
    envvar="CLASS24_DATABASE",
    help="A district's postgresql:// address, in place of the data folder.",
)


def refuse_in_a_district(reason: Text) -> None:
    """Or the command would act on a data folder that the district's servers never read."""
    if os.environ.get("CLASS24_DATABASE"):
        raise Refusal("in_a_district", reason)
