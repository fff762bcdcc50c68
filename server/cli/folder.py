"""The option that names the data folder."""

from pathlib import Path

import click

from ..runtime.config import usual_data_folder

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=usual_data_folder,
    help="The folder for games, classes and the key.  [default: your data folder]",
)
