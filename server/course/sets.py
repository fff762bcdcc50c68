"""The puzzle sets. Each puzzle is kept with a solution, so that a room opens without a search."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from ..game.settings import ProvedPuzzle
from ..maths.difficulty import LEVELS, Level
from ..maths.puzzles import KINDS, Puzzle
from ..text import Text

_TITLES = {
    "classics": Text("Classic puzzles"),
    "operators": Text("Put in the signs"),
    "brackets": Text("Add the brackets"),
    "blanks": Text("Fill the blanks"),
}


class PuzzleSet(msgspec.Struct, frozen=True):
    """`puzzles` run from easy to hard, and are what the `puzzles` setting of a game takes."""

    id: str
    title: Text
    puzzles: tuple[ProvedPuzzle, ...]


@cache
def puzzle_sets() -> tuple[PuzzleSet, ...]:
    return tuple(PuzzleSet(name, title, _read(name)) for name, title in _TITLES.items())


def puzzles_of_level(level: Level) -> tuple[ProvedPuzzle, ...]:
    """The first, middle or last third of each kind's own set."""
    third, sets = LEVELS.index(level), [each.puzzles for each in puzzle_sets() if each.id in KINDS]
    return tuple(proved for each in sets for n, proved in enumerate(each) if 3 * n // len(each) == third)


def _read(name: str) -> tuple[ProvedPuzzle, ...]:
    path = Path(__file__).with_name("puzzles") / f"{name}.toml"
    entries = tomllib.loads(path.read_text(encoding="utf-8"))["puzzles"]
    return tuple(ProvedPuzzle(msgspec.convert(entry, Puzzle), entry["solution"]) for entry in entries)
