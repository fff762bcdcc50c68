"""What the desk's routes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import Connection

from ...store.database import utc_now
from ...store.erasing import wipe_traces
from ..site import query, site

ID = "int(max=9007199254740991)"  # in a route: a larger number would not fit a query


class Span(Struct):
    days: Annotated[int, Meta(ge=1)] | None = None


@contextmanager
def changing(class_id: int | None = None) -> Iterator[Connection]:
    """One transaction, of which the live rooms then hear: that class's, or else all of them."""
    with site().engine.begin() as db:
        yield db
    site().served.rooms.rooms_changed(site().served.rooms.live_codes())


@contextmanager
def erasing() -> Iterator[Connection]:
    with changing() as db:
        yield db
    wipe_traces(site().engine.store.engine)


def since_asked() -> datetime | None:
    days = query(Span).days
    return None if days is None else utc_now() - timedelta(min(days, 36_500))
