"""What the desk's routes share."""

from typing import Annotated

from flask import stream_template
from msgspec import Meta, Struct

from ..access import desk

ID = "int(max=9007199254740991)"  # in a route: a larger number would not fit a query


class Span(Struct):
    days: Annotated[int, Meta(ge=1)] | None = None


def draw(template: str, **values: object) -> str:
    """Piece by piece, so that the live rooms go on."""
    return "".join(desk().loop.paced(stream_template(template, **values)))
