"""Starting and stopping the server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from . import engines
from .config import Config

if TYPE_CHECKING:
    from .running import Running


@contextmanager
def serving(config: Config) -> Iterator["Running"]:
    """Serves until the block ends, or raises `Refusal` with why it cannot start.

    It patches the standard library for the engine, so call it before Flask or SQLAlchemy is imported.
    """
    engines.patch(config.engine, for_postgresql=bool(config.database))
    from .running import run

    with run(config) as running:
        yield running
