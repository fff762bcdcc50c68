"""The data folder: where it is, and the teacher's key that it keeps."""

import os
import secrets
from pathlib import Path

import click
from platformdirs import user_data_path

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: user_data_path("class24", appauthor=False),
    help="The folder for games, classes and the key.  [default: your data folder]",
)


def teacher_key(folder: Path) -> str:
    if given := os.environ.get("CLASS24_TEACHER_KEY"):
        return given
    path = folder / "teacher-key.txt"
    path.touch(mode=0o600)
    if not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(18))
    return path.read_text().strip()
