"""The tags by which events are stored and commands are sent."""

from typing import TypeVar

T = TypeVar("T")


def register(types: dict[str, type[T]], cls: type[T]) -> None:
    """A class states its own `kind`, so that renaming it, or another of its name, breaks nothing stored."""
    kind = vars(cls).get("kind")
    if not isinstance(kind, str):
        raise TypeError(f'{cls.__qualname__} needs a tag of its own, as in kind = "dealt"')
    if kind in types:
        raise TypeError(f"{cls.__qualname__} cannot be {kind!r}, which is {types[kind].__qualname__}")
    types[kind] = cls
