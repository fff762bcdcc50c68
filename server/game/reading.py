"""Turning what arrives from outside into typed values, or into a refusal that names the field."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

import msgspec

from ..bad_requests import explain

T = TypeVar("T")
Id = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


def read(data: object, kind: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(data, kind, strict=strict)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise explain(error, data, kind) from None


def read_query(fields: Mapping[str, str], kind: type[T]) -> T:
    """A query string or a form, where numbers come as text and an empty field is one left out."""
    return read({key: value for key, value in fields.items() if value}, kind, strict=False)
