"""Where a worksheet's or an assignment's tasks come from. A source is named like `lesson:5`."""

from random import Random
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ...course import lesson, lessons, puzzle_sets
from ...course.games import HandSet
from ...course.sets import puzzles_of_level
from ...course.tasks import Task, hand_tasks, puzzle_tasks
from ...course.taught import more_hands
from ...game.dealer import Cards, Dealer
from ...game.play import fold
from ...game.reading import read
from ...game.settings import Settings
from ...maths.cards import with_suits
from ...maths.difficulty import LEVEL_TITLES, LEVELS
from ...reports.pace import breathe
from ...store import games, history, teaching
from ...text import Refusal, Text
from ..site import language, words

OWN_PUZZLES = Text("My puzzles")
DEALT = 12  # hands from a source that deals afresh: one page


class Source(NamedTuple):
    tasks: list[Task]
    name: str | None = None  # the teacher's own


def no_such_source() -> Refusal:
    return Refusal("no_such_source", Text("There are no such hands or puzzles."))


def find_hand_set(db: Connection, set_id: int) -> tuple[str, HandSet]:
    row = teaching.all_hand_sets(db).get(set_id)
    if row is None:
        raise Refusal("no_such_hand_set", Text("There is no such set of hands."))
    return row.name, msgspec.json.decode(row.settings, type=HandSet)


def title_of(source: str, name: str | None = None) -> str:
    kind, _, which = source.partition(":")
    if kind in ("lesson", "like-lesson"):
        title = lesson(int(which)).title.in_language(language())
        return words(Text("Lesson {n}: {title}", n=which, title=title))
    level = next((title for key, title in LEVEL_TITLES.items() if key == which), Text("Mixed"))
    titles = {f"puzzles:{each.id}": each.title for each in puzzle_sets()} | {"puzzles:own": OWN_PUZZLES}
    by_kind = {
        "game": Text("Take-home list"),
        "level": Text("Hands: {level}", level=level),
        "level-to-10": Text("Hands from A to 10: {level}", level=level),
        "puzzles": Text("Puzzles: {level}", level=level),
    }
    return name or words(titles.get(source) or by_kind[kind])


def offered(db: Connection) -> list[dict[str, object]]:
    """The sources to choose from, in groups. A `dealt` one gives other hands each time."""
    own = ["own"] if teaching.all_own_puzzles(db) else []
    names = {f"set:{key}": row.name for key, row in teaching.all_hand_sets(db).items()}
    levels = [f"{kind}:{level}" for kind in ("level-to-10", "level") for level in (*LEVELS, "mixed")]
    groups = [
        (Text("Lessons"), [f"lesson:{each.number}" for each in lessons()], False),
        (Text("More hands like a lesson’s"), [f"like-lesson:{n}" for n in _with_more_hands()], True),
        (Text("Hands by level"), levels, True),
        (
            Text("Puzzles"),
            [f"puzzles:{key}" for key in (*LEVELS, *(s.id for s in puzzle_sets()), *own)],
            False,
        ),
        (Text("My sets of hands"), list(names), False),
    ]
    return [
        {
            "title": words(title),
            "dealt": dealt,
            "sources": [{"id": source, "title": title_of(source, names.get(source))} for source in sources],
        }
        for title, sources, dealt in groups
        if sources
    ]


def find_source(db: Connection, source: str, random: Random, count: int = DEALT) -> Source:
    kind, _, which = source.partition(":")
    number = int(which) if which.isascii() and which.isdecimal() and len(which) < 16 else 0
    found = Source([])
    if kind == "lesson":
        found = Source(_typed(lesson(number).game.settings, lesson=number))
    elif kind == "like-lesson" and number in _with_more_hands():
        rules = read(msgspec.to_builtins(lesson(number).game.settings) | {"lesson": number}, Settings)
        hands = sorted(more_hands(lesson(number), count, random, breathe), key=Dealer(rules).difficulty)
        found = Source(hand_tasks(hands, rules))
    elif kind == "set":
        name, hand_set = find_hand_set(db, number)
        found = Source(_typed(hand_set), name)
    elif kind in ("level", "level-to-10") and which in (*LEVELS, "mixed"):
        chosen = {"levels": LEVELS if which == "mixed" else [which], "deck": 52 if kind == "level" else 40}
        found = Source(_dealt(read(chosen, Settings), count, random))
    elif kind == "puzzles":
        found = Source(_puzzles(db, which))
    elif kind == "game":
        found = Source(_take_home(db, number))
    if not found.tasks:
        raise no_such_source()
    return found


def _with_more_hands() -> list[int]:
    """A contest also needs more hands than a lesson has, so it is offered just where there are plenty."""
    return [each.number for each in lessons() if "contest" in each.other_formats]


def _typed(settings: msgspec.Struct, **more: object) -> list[Task]:
    rules = read(msgspec.to_builtins(settings) | more, Settings)
    return hand_tasks(map(with_suits, rules.hands), rules)


def _dealt(rules: Settings, count: int, random: Random) -> list[Task]:
    dealer = Dealer(rules)

    def wanted(cards: Cards) -> bool:
        breathe()
        return dealer.allows(cards)

    return hand_tasks(sorted(dealer.fresh_hands(count, random, wanted), key=dealer.difficulty), rules)


def _puzzles(db: Connection, which: str) -> list[Task]:
    if which == "own":
        return puzzle_tasks(teaching.all_own_puzzles(db).values())
    sets = {each.id: each.puzzles for each in puzzle_sets()}
    return puzzle_tasks((sets | {level: puzzles_of_level(level) for level in LEVELS}).get(which, ()))


def _take_home(db: Connection, game_id: int) -> list[Task]:
    game = fold(games.read_log(db, history.find_game(db, game_id).id))
    missed = game.take_home()
    if not missed:
        raise Refusal("no_take_home", Text("That game left nothing on the take-home list."))
    puzzles = [game.settings.puzzles[hand.dealt.puzzle] for hand in missed if hand.dealt.puzzle is not None]
    rules = msgspec.structs.replace(game.settings, unsolvable="skip")  # All have a solution.
    return hand_tasks([hand.cards for hand in missed if hand.cards], rules) + puzzle_tasks(puzzles)
