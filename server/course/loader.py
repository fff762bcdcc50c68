"""The lessons, read from one TOML file each."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from ..locales import translate
from ..maths.cards import Faces
from ..maths.expression import ALL_SIGNS
from ..maths.strategies import Strategy
from ..text import Refusal, Text


class _Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key in a lesson is an error, not a setting that silently does nothing."""


class Wording(Text):
    """A lesson's words, which are translated like any others."""

    __slots__ = ()

    def in_language(self, language: str) -> str:
        return translate(self, language)


class Teaches(_Data, frozen=True):
    """What a lesson is the first to use. A number is the new upper limit, or 0 if that is unchanged."""

    signs: str = ""
    cards: int = 0
    highest_card: int = 0
    strategies: tuple[Strategy, ...] = ()
    brackets: bool = False
    court_cards: bool = False
    alike_and_runs: bool = False
    many_methods: bool = False
    no_solution: bool = False
    fractions: bool = False
    faces_as_ten: bool = False


class ExampleStep(_Data, frozen=True):
    say: Wording
    sum: str | None = None


class Example(_Data, frozen=True):
    """Worked with the target, signs and faces of the lesson's game."""

    cards: tuple[int, ...]
    expression: str
    steps: tuple[ExampleStep, ...]


class Question(_Data, frozen=True):
    ask: Wording
    answer: str


class LessonSettings(_Data, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    seconds: int | None
    target: int = 24
    signs: str = ALL_SIGNS
    faces: Faces = "standard"
    deck: Literal[52, 40] = 52
    unsolvable: Literal["skip", "call"] = "skip"
    fractions: bool = False
    entry: Literal["expression", "steps", "either"] = "either"
    fill_results: bool = False


Format = Literal["race", "methods", "tables", "contest"]


class LessonGame(_Data, frozen=True):
    """`msgspec.to_builtins` turns this into the request that opens a room."""

    format: Format
    settings: LessonSettings


class Lesson(_Data, frozen=True):
    number: int
    grade: int
    title: Wording
    aim: Wording
    note: Wording
    teaches: Teaches
    example: Example
    warm_up: tuple[Question, ...]
    game: LessonGame
    other_formats: tuple[Format, ...] = ("tables", "contest")


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(map(_read, sorted(Path(__file__).with_name("lessons").glob("*.toml"))))


def lesson(number: int) -> Lesson:
    if not 1 <= number <= len(lessons()):
        raise Refusal(
            "no_such_lesson", Text("The lessons are numbered from 1 to {last}.", last=len(lessons()))
        )
    return lessons()[number - 1]


def _read(path: Path) -> Lesson:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    settings = data["game"]["settings"]
    if settings.pop("untimed", False):  # TOML has no null.
        settings["seconds"] = None
    return msgspec.convert(data, Lesson, dec_hook=lambda _, english: Wording(msgspec.convert(english, str)))
