"""How a figure is quoted, and what it is set beside."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Plan:
    runs: int
    beside: str | None  # the Python of another checkout

    @property
    def pythons(self) -> dict[str, str]:
        """By title, with this checkout's first."""
        return {"here": sys.executable} | ({"beside": self.beside} if self.beside else {})


def spread(values: Sequence[float], digits: int = 0) -> str:
    """The median, and the range."""
    return f"{median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"
