"""Whether a typed name should wait for the teacher, by glin-profanity's English and Chinese lists.

The library matches whole words, through their disguises. A name is also typed without spaces, or in
traditional characters, so it is offered to the library in a few readings.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from .names import clean

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # capitals and digits part the words of "BigName99"
_ACCENT_OR_NUMBER = re.compile(r"[\u0300-\u036f]|(?<!\S)\d+(?!\S)")
_INITIAL = re.compile(r" \w\.?$")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")


def is_rude(name: str) -> bool:
    """The first call loads the lists, which takes about 0.2 s."""
    return _checker()(_ACCENT_OR_NUMBER.sub("", unicodedata.normalize("NFKD", clean(name))).strip())


@cache
def _checker() -> Callable[[str], bool]:
    from chinese_converter import to_simplified
    from glin_profanity import Filter

    listed = Filter({"languages": ["english", "chinese"], "detect_leetspeak": True})
    glued = _glued({entry for entry in listed.words if re.fullmatch("[a-z ]+", entry)})
    gestures = {entry for entry in listed.words if len(entry) == 1 and not entry.isalnum()}

    def check(name: str) -> bool:
        words = [word.lower() for word in _WORD.findall(name)]
        name = name.lower()
        readings = {name, to_simplified(name), " ".join(words), name.translate(_DIGITS_AS_LETTERS)}
        if not _INITIAL.search(name):  # "Ana L" is a child with an initial
            readings.add(re.sub(r"[\s._-]", "", name))
        return (
            not gestures.isdisjoint(name)
            or any(map(glued.fullmatch, words))
            or any(map(listed.is_profane, readings))
        )

    return check


def _glued(entries: set[str]) -> re.Pattern[str]:
    """A listed word run together with another word, in the ways that real names are not."""
    words = {entry for entry in entries if " " not in entry and len(entry) >= 4}
    fillers = {word for entry in entries if " " in entry for word in entry.split() if len(word) >= 3}
    stems = {word for word in words if sum(other.startswith(word) for other in words) > 4}
    word, filler, stem, long = (
        "|".join(sorted(group)) for group in (words, fillers, stems, {w for w in words if len(w) >= 8})
    )
    return re.compile(
        f"(?:{word})(?:{word}|{filler})|(?:{filler})(?:{word})"
        f"|(?:{stem})[^aeiou].*"  # before a vowel it is part of other syllables: Shi-tal
        f"|.*(?:{long}).*"
    )
