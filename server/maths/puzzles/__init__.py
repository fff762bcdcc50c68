"""Number puzzles: put in the signs, add the brackets, or fill the blanks."""

from .checker import PuzzleResult, check_puzzle
from .hints import puzzle_hints
from .puzzle import KINDS, Kind, Puzzle, puzzle_view, read_puzzle
from .search import GaveUp
from .solver import solve_puzzle

__all__ = [
    "KINDS",
    "GaveUp",
    "Kind",
    "Puzzle",
    "PuzzleResult",
    "check_puzzle",
    "puzzle_hints",
    "puzzle_view",
    "read_puzzle",
    "solve_puzzle",
]
