"""Telling apart the pupils of a class who share a name."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from ..names import labelled, name_key


def labels_for(pupils: Sequence[tuple[str, str | None]]) -> list[str | None]:
    """For each name and label, its new label. Namesakes are numbered until the teacher labels them."""
    sharing = Counter(name_key(name) for name, _ in pupils)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    taken = set[str]()
    labels = [label for _, label in pupils]
    # Those with labels come first, so that nobody takes a number that is in use.
    for at, (name, label) in sorted(enumerate(pupils), key=lambda pupil: pupil[1][1] is None):
        alone = sharing[name_key(name)] == 1
        if alone and (label or "").isdecimal():
            label = None
        while _key(name, label) in taken or not (alone or label):
            label = str(next(numbers[name_key(name)]))
        taken.add(_key(name, label))
        labels[at] = label
    return labels


def _key(name: str, label: str | None) -> str:
    return name_key(labelled(name, label))
