"""Turning what arrives from outside into typed values, or into a refusal that names the field."""

import re
from typing import Annotated, TypeVar

import msgspec

from ..names import NAME_LIMIT as NAME_LIMIT
from ..names import name_key as name_key
from ..names import tidy_name as tidy_name
from ..text import Refusal, Text

T = TypeVar("T")
Id = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


def read(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        detail = str(error).encode(errors="replace").decode()[:200]
        raise Refusal("bad_request", Text("That request cannot be used: {detail}", detail=detail)) from None


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
