"""Where the tasks of a worksheet or an assignment come from. A source is named like `lesson:5`."""

from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..game.dealer import Dealer
from ..game.game import Game
from ..game.reading import read
from ..game.settings import Settings
from ..maths.cards import with_suits
from ..maths.difficulty import LEVEL_TITLES, LEVELS
from ..text import Refusal, Text
from .loader import lesson, lessons
from .sets import puzzle_sets, puzzles_of_level
from .tasks import Task, hand_tasks, puzzle_tasks
from .taught import lesson_settings, more_hands

OWN_PUZZLES = Text("My puzzles")
SCHOOLS_PUZZLES = Text("Other teachers’ puzzles")
_DECKS = {"level-to-10": 40, "level": 52}
_LEVELS = (*LEVELS, "mixed")


class Source(NamedTuple):
    kind: str
    which: str

    @classmethod
    def named(cls, name: str) -> "Source":
        kind, _, which = name.partition(":")
        return cls(kind, which)

    @property
    def number(self) -> int:
        """Of a lesson, a set or a game; 0, which none has, if it is no number."""
        return (
            int(self.which) if self.which.isascii() and self.which.isdecimal() and len(self.which) < 16 else 0
        )

    @property
    def deals(self) -> bool:
        """It gives other hands each time."""
        return self.kind in (*_DECKS, "like-lesson")


class Offer(Struct):
    id: str
    title: Text | str


class Group(Struct):
    title: Text | str
    sources: list[Offer]
    dealt: bool = False


def no_such_source() -> Refusal:
    return Refusal("no_such_source", Text("There are no such hands or puzzles."))


def title_of(name: str, own_title: str | None = None) -> Text | str:
    """`own_title` is what the teacher called a set of hands."""
    source = Source.named(name)
    if own_title:
        return own_title
    if source.kind in ("lesson", "like-lesson"):
        return Text("Lesson {n}: {title}", n=source.number, title=lesson(source.number).title)
    level = next((title for key, title in LEVEL_TITLES.items() if key == source.which), Text("Mixed"))
    sets = {each.id: each.title for each in puzzle_sets()} | {"own": OWN_PUZZLES, "school": SCHOOLS_PUZZLES}
    return {
        "game": Text("Take-home list"),
        "level": Text("Hands: {level}", level=level),
        "level-to-10": Text("Hands from A to 10: {level}", level=level),
        "puzzles": sets.get(source.which) or Text("Puzzles: {level}", level=level),
    }[source.kind]


def groups_on_offer(own_sets: dict[int, str], others_sets: dict[int, str], shelves: list[str]) -> list[Group]:
    """Sets of hands are titles, by id. `shelves` are those of `own` and `school` that have puzzles."""

    def offers(kind: str, choices: list[int] | tuple[str, ...]) -> list[Offer]:
        return [Offer(f"{kind}:{which}", title_of(f"{kind}:{which}")) for which in choices]

    puzzles = (*LEVELS, *(each.id for each in puzzle_sets()), *shelves)
    groups = [
        Group(Text("Lessons"), offers("lesson", [each.number for each in lessons()])),
        Group(Text("More hands like a lesson’s"), offers("like-lesson", _with_more_hands()), dealt=True),
        Group(
            Text("Hands by difficulty"),
            [each for kind in _DECKS for each in offers(kind, _LEVELS)],
            dealt=True,
        ),
        Group(Text("Puzzles"), offers("puzzles", puzzles)),
        Group(Text("My sets of hands"), [Offer(f"set:{key}", title) for key, title in own_sets.items()]),
        Group(
            Text("Other teachers’ sets"), [Offer(f"set:{key}", title) for key, title in others_sets.items()]
        ),
    ]
    return [group for group in groups if group.sources]


def shipped_tasks(source: Source, seed: int | None, count: int) -> list[Task]:
    """From a source that needs nothing stored, or none. One that deals gives up to `count`, easiest first."""
    random = Random(seed)
    if source.kind == "lesson":
        return typed_tasks(lesson_settings(source.number))
    if source.kind == "puzzles":
        sets = {each.id: each.puzzles for each in puzzle_sets()}
        return puzzle_tasks(
            (sets | {level: puzzles_of_level(level) for level in LEVELS}).get(source.which, ())
        )
    if source.kind == "like-lesson" and source.number in _with_more_hands():
        dealer = Dealer(lesson_settings(source.number))
        hands = more_hands(lesson(source.number), count, random)
    elif source.kind in _DECKS and source.which in _LEVELS:
        levels = LEVELS if source.which == "mixed" else [source.which]
        dealer = Dealer(read({"levels": levels, "deck": _DECKS[source.kind]}, Settings))
        hands = dealer.fresh_hands(count, random, dealer.allows)
    else:
        return []
    return hand_tasks(sorted(hands, key=dealer.difficulty), dealer.settings)


def typed_tasks(settings: Settings) -> list[Task]:
    return hand_tasks(map(with_suits, settings.hands), settings)


def take_home_tasks(game: Game) -> list[Task]:
    missed = game.take_home()
    if not missed:
        raise Refusal("no_take_home", Text("That game left nothing on the take-home list."))
    puzzles = filter(None, map(game.puzzle_of, missed))
    settings = replace(game.settings, unsolvable="skip")  # All have a solution.
    return hand_tasks([hand.cards for hand in missed if hand.cards], settings) + puzzle_tasks(puzzles)


def _with_more_hands() -> list[int]:
    """The lessons with plenty of hands besides their own, which are those that can be played as a contest."""
    return [each.number for each in lessons() if "contest" in each.other_formats]
