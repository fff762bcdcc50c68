"""Words for people, kept in English until the reader's language is known."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

Value: TypeAlias = "str | int | Text | Sequence[str | int | Text]"


class Text:
    """A sentence to translate. `english` is its key in the catalogues, and `{names}` mark its gaps.

    A list in a gap is joined as the reader's language joins lists.
    """

    __slots__ = ("english", "values")

    def __init__(self, english: str, /, **values: Value) -> None:
        self.english = english
        self.values = values

    def in_english(self) -> str:
        """With its gaps still open."""
        return self.english

    def render(self, lookup: "Callable[[Text], str]", join: Callable[[list[str]], str]) -> str:
        def fill(value: Value) -> str:
            if isinstance(value, Text):
                return value.render(lookup, join)
            return join(list(map(fill, value))) if isinstance(value, list | tuple) else str(value)

        return lookup(self).format_map({name: fill(value) for name, value in self.values.items()})

    def as_json(self) -> dict[str, object]:
        """For a view that pages in several languages share: each page translates it."""
        return {"text": self.english, "values": {k: _as_json(v) for k, v in self.values.items()}}

    def __str__(self) -> str:
        return self.render(lambda text: text.in_english(), ", ".join)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.english, self.values) == (other.english, other.values)

    def __hash__(self) -> int:
        return hash(self.english)


class Plural(Text):
    """A sentence whose form depends on the number in its gap `{n}`."""

    __slots__ = ("n", "several")

    def __init__(self, one: str, several: str, /, n: int, **values: Value) -> None:
        super().__init__(one, n=n, **values)
        self.several = several
        self.n = n

    def in_english(self) -> str:
        return self.english if abs(self.n) == 1 else self.several

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"plural": self.several}


def _as_json(value: Value) -> object:
    if isinstance(value, Text):
        return value.as_json()
    return list(map(_as_json, value)) if isinstance(value, list | tuple) else value


class Refusal(Exception):
    """Something that cannot be done, with a code for programs and a reason for people."""

    def __init__(self, code: str, reason: Text, field: str | None = None) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.field = field  # the part of a request that was wrong, such as `hands[2]`

    def as_json(self, message: str) -> dict[str, str]:
        """What a reply says of it, given the reason in the reader's language."""
        return {"error": self.code, "message": message} | ({"field": self.field} if self.field else {})

    def __str__(self) -> str:
        return str(self.reason)
