"""Which lines of next year's lists are pupils whom the school has. What is not certain becomes a question."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from ..names import name_key
from .cells import is_chinese
from .matching import unaccented

# namesake: several pupils or lines have the name. spelling: accents, order or script differ.
# former: a name that they have since lost. left: a leaver. alone: few of their class are on the lists.
# similar: a letter or a word differs.
Why = Literal["namesake", "spelling", "former", "left", "alone", "similar"]

_MOST_OFFERED = 8
_SHORTEST_MISTYPED = 5  # letters
# Letters that are typed as others, though Unicode gives them no accent.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th"})


class Child(NamedTuple):
    id: int
    class_id: int
    names: Sequence[str]  # as they are now: alone, and with their label
    former: Sequence[str] = ()
    left: bool = False


class Found(NamedTuple):
    """With neither a `pupil` nor a `why`, the line is a new child."""

    pupil: int | None = None
    why: Why | None = None
    maybe: tuple[int, ...] = ()


def carry_over(lines: Sequence[str], children: Sequence[Child]) -> list[Found]:
    """A line is a pupil only if they have its very name, and nobody else could be either of them."""
    by_id = {child.id: child for child in children}
    exact = _looked_up(lines, children, lambda child: child.names, lambda name: [_exactly(name)])
    loose = _looked_up(lines, children, lambda child: child.names, lambda name: [_loosely(name)])
    former = _looked_up(lines, children, lambda child: child.former, lambda name: [_loosely(name)])

    times_named = Counter(pupil for pupils in exact for pupil in pupils)
    taken = {pupils[0] for pupils in exact if len(pupils) == 1 and times_named[pupils[0]] == 1}
    offered = [
        list(dict.fromkeys([*same, *(pupil for pupil in (*alike, *once) if pupil not in taken)]))
        for same, alike, once in zip(exact, loose, former, strict=True)
    ]
    times_offered = Counter(pupil for pupils in offered for pupil in pupils)
    sizes = Counter(child.class_id for child in children if not child.left)
    staying = Counter(by_id[pupil].class_id for pupil in times_offered if not by_id[pupil].left)

    def judge(at: int, pupils: list[int]) -> Found:
        child = by_id[pupils[0]]
        why: Why | None = None
        if len(pupils) > 1 or times_offered[child.id] > 1:
            why = "namesake"
        elif child.left:
            why = "left"
        elif 3 * staying[child.class_id] < sizes[child.class_id]:
            why = "alone"  # A newcomer may well have the name of a child in the class that is leaving.
        elif not exact[at]:
            why = "spelling" if child.id in loose[at] else "former"
        return Found(None, why, tuple(pupils[:_MOST_OFFERED])) if why else Found(child.id)

    found = {at: judge(at, pupils) for at, pupils in enumerate(offered) if pupils}
    settled = {each.pupil for each in found.values()}
    unmatched = [at for at in range(len(lines)) if at not in found]
    rest = [child for child in children if child.id not in settled and child.id not in taken]
    for at, pupils in zip(unmatched, _similar([lines[at] for at in unmatched], rest), strict=True):
        found[at] = Found(None, "similar", tuple(pupils[:_MOST_OFFERED])) if pupils else Found()
    return [found[at] for at in range(len(lines))]


def _looked_up(
    lines: Sequence[str],
    children: Iterable[Child],
    names_of: Callable[[Child], Iterable[str]],
    keys_of: Callable[[str], Iterable[str]],
) -> list[list[int]]:
    """For each line, the pupils with whom it shares a key."""
    index = defaultdict[str, list[int]](list)
    for child in children:
        for key in {key for name in names_of(child) for key in keys_of(name)}:
            index[key].append(child.id)
    return [sorted({pupil for key in keys_of(line) for pupil in index.get(key, ())}) for line in lines]


def _similar(lines: Sequence[str], children: Sequence[Child]) -> list[list[int]]:
    """One letter apart, or with a word more, or with an initial for a word."""
    mistyped = _looked_up(lines, children, lambda child: child.names[:1], _less_a_letter)
    sharing = _looked_up(
        lines, children, lambda child: child.names[:1], lambda n: [w for w in _words(n) if w[1:]]
    )
    words = {child.id: _words(child.names[0]) for child in children}
    return [
        list(dict.fromkeys([*near, *(pupil for pupil in pupils if _is_short_for(ours, words[pupil]))]))
        for ours, near, pupils in zip(map(_words, lines), mistyped, sharing, strict=True)
    ]


def _exactly(name: str) -> str:
    """The comma of "Patel, Maya" says which way round the name is."""
    family, _, given = name.partition(",")
    return name_key(given + family)


def _loosely(name: str) -> str:
    words = _words(name)
    if words and all(map(is_chinese, words)):
        return "".join(sorted("".join(words)))
    return " ".join(sorted(words)) or name_key(name)


def _words(name: str) -> list[str]:
    from chinese_converter import to_simplified  # It reads its tables when imported.

    pieces = re.split(r"[\s,，.·・()（）‐–-]+", name if name.isascii() else to_simplified(name))
    return [word for piece in pieces if (word := unaccented(piece).replace("'", "").translate(_PLAIN))]


def _less_a_letter(name: str) -> set[str]:
    words = _words(name)
    whole = "".join(words)
    if is_chinese(whole):  # In three characters, only the same place may differ.
        return {f"{whole[:at]}?{whole[at + 1 :]}" for at in range(len(whole))} if len(whole) > 2 else set()
    orders = {whole, "".join(sorted(words))}
    if len(whole) < _SHORTEST_MISTYPED:
        return orders
    return orders | {each[:at] + each[at + 1 :] for each in orders for at in range(len(each))}


def _is_short_for(one: list[str], other: list[str]) -> bool:
    def fits(short: list[str], long: list[str]) -> bool:
        return all(any(full.startswith(word) for full in long) for word in short)

    return fits(one, other) or fits(other, one)
