"""`class24 stop`."""

from pathlib import Path

import click

from ..runtime.config import unusable_folder
from ..runtime.one_copy import stop_copy_in
from ..text import Refusal, Text
from .folder import data_option, refuse_in_a_district
from .terminal import STOPPED, fail, say


@click.command()
@data_option
def stop(data: Path) -> None:
    """Stop the server that is running on this computer."""
    try:
        refuse_in_a_district(
            Text("CLASS24_DATABASE is set. Stop a district’s server with its service manager, or Ctrl-C.")
        )
        say(STOPPED if stop_copy_in(data) else Text("Class24 is not running."))
    except OSError as error:
        fail(unusable_folder(data, error).reason)
    except Refusal as refusal:
        fail(refusal.reason)
