"""Names of pupils, teams, classes and sets, made fit to store and show."""

import re
import unicodedata

from .text import Refusal, Text

NAME_LIMIT = 30

# Letters and symbols that Unicode counts as printable but that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"))
# Invisible, but Persian and Indian spelling and many emoji need them.
_JOINERS = "\u200c\u200d"
# The flags of England, Scotland and Wales are a black flag and invisible letters.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f|.")
# Accents that go on a letter of any script. No spelling piles up more than two that do not merge with it.
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
# Tablets and word processors curl an apostrophe and stretch a hyphen as they are typed.
_AS_TYPED = str.maketrans("’‘ʼ`‐–—", "''''---")
_MOST_ACCENTS = 2
_MOST_MARKS = 5  # a Tibetan or Burmese syllable's worth
# Chinese classes are numbered 一, 二, 三 or 甲, 乙, 丙, which Unicode has in another order.
_UNITS, _STEMS = "一二三四五六七八九", "甲乙丙丁戊己庚辛"
_NUMBER = re.compile(rf"(\d+|[{_UNITS[1:]}]?十[{_UNITS}]?|[{_UNITS}{_STEMS}])")


def clean(typed: str) -> str:
    """One line with single spaces, no control characters and no tower of marks. It may be empty."""
    spaced = " ".join(typed.translate(_BLANKS).split())
    if not (spaced.isascii() and spaced.isprintable()):
        visible = "".join(filter(_is_visible, _FLAG_OR_CHARACTER.findall(spaced)))
        spaced = " ".join(_unstacked(unicodedata.normalize("NFC", visible)).split())
    return spaced.strip(_JOINERS + " ")


def optional_name(typed: str | None, longest: int = NAME_LIMIT) -> str | None:
    """The clean text, or None if there is none. Refuses one of over `longest` characters."""
    name = clean(typed or "")
    if len(name) > longest:
        reason = Text("“{text}…” is too long. The limit is {n} characters.", text=name[:longest], n=longest)
        raise Refusal("bad_name", reason)
    return name or None


def tidy_name(typed: str, longest: int = NAME_LIMIT) -> str:
    """A name as it will be shown. Refuses one that is too long or has nothing to see."""
    name = optional_name(typed, longest)
    if not (name and any(unicodedata.category(c)[0] in "LNSP" for c in name)):
        raise Refusal("bad_name", Text("Type a name with at least one letter."))
    return name


def name_key(name: str) -> str:
    """Equal for names that a class would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_AS_TYPED)
    return "".join(c for c in folded if c not in _JOINERS and not c.isspace())


def counting_order(name: str) -> list[str | int]:
    """Sorts classes as a school lists them: Year 2 before Year 10, and 二年级 before 三年级."""
    return [_value(part) if at % 2 else part for at, part in enumerate(_NUMBER.split(name_key(name)))]


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    if number in _STEMS:
        return _STEMS.index(number) + 1
    tens, ten, units = number.rpartition("十")
    return (10 * _value(tens or "一") if ten else 0) + (_UNITS.index(units) + 1 if units else 0)


def _is_visible(piece: str) -> bool:
    return piece in _JOINERS or unicodedata.category(piece[0]) not in ("Cc", "Cf", "Cs")


def _unstacked(text: str) -> str:
    kept = []
    marks = accents = 0
    for character in text:
        if unicodedata.category(character) in ("Mn", "Me"):
            is_accent = _ACCENT.match(character) is not None
            if marks == _MOST_MARKS or (is_accent and accents == _MOST_ACCENTS):
                continue
            marks, accents = marks + 1, accents + is_accent
        elif character not in _JOINERS:
            marks = accents = 0
        kept.append(character)
    return "".join(kept)


def labelled(name: str, label: str | None) -> str:
    """A label tells namesakes apart."""
    return f"{name} ({label})" if label else name
