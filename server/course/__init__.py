"""The course of lessons and the puzzle sets, kept as data."""

from .loader import Lesson, Wording, lesson, lessons
from .sets import PuzzleSet, puzzle_sets

__all__ = ["Lesson", "PuzzleSet", "Wording", "lesson", "lessons", "puzzle_sets"]
