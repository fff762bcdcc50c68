"""What the address of any worksheet holds."""

from random import randrange
from typing import Annotated, Literal

from msgspec import Meta, Struct

_DEALS = 10_000


class Sheets(Struct):
    parts: Literal["both", "sheet", "key"] = "both"
    deal: Annotated[int, Meta(ge=1, lt=_DEALS)] | None = None  # the same number deals the same hands


def new_deal() -> int:
    return randrange(1, _DEALS)
