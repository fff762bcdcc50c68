"""Turning what arrives from outside into typed values, or into a refusal that names the field."""

import re
import unicodedata
from typing import Annotated, TypeVar

import msgspec

from ..text import Refusal, Text

T = TypeVar("T")
Id = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
NAME_LIMIT = 30

# Letters and symbols that Unicode counts as printable but that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"))
_JOINERS = "\u200c\u200d"


def read(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        detail = str(error).encode(errors="replace").decode()[:200]
        raise Refusal("bad_request", Text("That request cannot be used: {detail}", detail=detail)) from None


def tidy_name(typed: str) -> str:
    """A name as it will be shown: no control characters, single spaces, and something to see."""
    spaced = re.sub(r"\s+", " ", unicodedata.normalize("NFC", typed).translate(_BLANKS))
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join(kept.split()).strip(_JOINERS + " ")
    if not any(unicodedata.category(c)[0] in "LNSP" for c in name):
        raise Refusal("bad_name", Text("Type a name with at least one letter."))
    if len(name) > NAME_LIMIT:
        raise Refusal("bad_name", Text("A name can have at most {n} characters.", n=NAME_LIMIT))
    return name


def name_key(name: str) -> str:
    """Equal for names that a class would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _JOINERS and not c.isspace())


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
