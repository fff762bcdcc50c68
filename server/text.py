"""Words for people, kept in English until the reader's language is known."""

from collections.abc import Callable


class Text:
    """A sentence to translate. `english` is its key in the catalogues, and `{names}` mark its gaps."""

    __slots__ = ("english", "values")

    def __init__(self, english: str, /, **values: "str | int | Text") -> None:
        self.english = english
        self.values = values

    def render(self, lookup: Callable[[str], str]) -> str:
        values = {k: v.render(lookup) if isinstance(v, Text) else v for k, v in self.values.items()}
        return lookup(self.english).format_map(values)

    def as_json(self) -> dict[str, object]:
        """For a view that pages in several languages share: each page translates it."""
        values = {k: v.as_json() if isinstance(v, Text) else v for k, v in self.values.items()}
        return {"text": self.english, "values": values}

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.english, self.values) == (other.english, other.values)

    def __hash__(self) -> int:
        return hash(self.english)


class Refusal(Exception):
    """Something that cannot be done, with a code for programs and a reason for people."""

    def __init__(self, code: str, reason: Text) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)
