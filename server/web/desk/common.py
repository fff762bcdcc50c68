"""What the desk's routes share."""

from typing import Annotated

from msgspec import Meta, Struct

ID = "int(max=9007199254740991)"  # in a route: a larger number would not fit a query


class Span(Struct):
    days: Annotated[int, Meta(ge=1)] | None = None
