"""Class24: a classroom server for the card game of making 24."""

from .maths.check import check
from .maths.difficulty import difficulty
from .maths.solver import solve

__all__ = ["check", "difficulty", "solve"]
