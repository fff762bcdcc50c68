"""What the desk's routes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Annotated

from flask import request
from msgspec import Meta
from sqlalchemy import Connection

from ...game.reading import read
from ...store.database import utc_now
from ...store.erasing import wipe_traces
from ...text import Text
from ..site import site, words

ID = "int(max=9007199254740991)"  # in a route: a larger number would not fit a query


@contextmanager
def changing(class_id: int | None = None) -> Iterator[Connection]:
    """One transaction, of which the live rooms then hear: that class's, or else all of them."""
    with site().engine.begin() as db:
        yield db
    if class_id is None:
        site().school.reload()
    for room in list(site().school.live.values()) if class_id else ():
        if room.state.record.class_id == class_id:
            room.reload()


@contextmanager
def erasing() -> Iterator[Connection]:
    with changing() as db:
        yield db
    wipe_traces(site().engine)


def said(value: str | Text) -> str:
    return words(value) if isinstance(value, Text) else value


def number_asked(name: str) -> int | None:
    """A whole number in the query string."""
    text = request.args.get(name, "")
    if not text:
        return None
    number = int(text) if text.isdecimal() and len(text) < 10 else text
    return int(read(number, Annotated[int, Meta(ge=1)]))  # type: ignore[arg-type]


def since_asked() -> datetime | None:
    days = number_asked("days")
    return None if days is None else utc_now() - timedelta(min(days, 36_500))
