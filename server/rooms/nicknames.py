"""Generated names, for a class that cannot be trusted with a name field."""

from collections.abc import Callable
from itertools import count
from random import Random

from ..locales import translate
from ..text import Text

_MOODS = (
    *(Text("Brave"), Text("Bright"), Text("Calm"), Text("Clever"), Text("Happy"), Text("Kind")),
    *(Text("Lucky"), Text("Mighty"), Text("Speedy"), Text("Sunny")),
)
_ANIMALS = (
    *(Text("Panda"), Text("Otter"), Text("Tiger"), Text("Koala"), Text("Dolphin"), Text("Fox")),
    *(Text("Owl"), Text("Penguin"), Text("Rabbit"), Text("Squirrel"), Text("Whale"), Text("Zebra")),
)


def nickname(random: Random, language: str, taken: Callable[[str], bool]) -> str:
    pairs = [Text("{mood} {animal}", mood=mood, animal=animal) for mood in _MOODS for animal in _ANIMALS]
    random.shuffle(pairs)
    names = (translate(pair, language) + (f" {lap}" if lap > 1 else "") for lap in count(1) for pair in pairs)
    return next(name for name in names if not taken(name))
