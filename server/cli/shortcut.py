"""`class24 shortcut`."""

from typing import Any

import click

from ..runtime import shortcuts
from ..runtime.config import Config
from ..text import Refusal, Text
from .serve import laptop_options
from .terminal import fail, say


@click.command()
@laptop_options
def shortcut(**options: Any) -> None:
    """Make an icon that starts Class24, on Linux or macOS."""
    try:
        say(Text("The icon is made: {path}", path=str(shortcuts.make(Config(**options)))))
    except Refusal as refusal:
        fail(refusal.reason)
