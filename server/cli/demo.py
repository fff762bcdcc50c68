"""`class24 demo`."""

from typing import Any

import click

from .serve import run, server_options


@click.command()
@server_options
def demo(**options: Any) -> None:
    """Start the server with a room of simulated pupils, to rehearse alone."""
    run(demo=True, **options)
