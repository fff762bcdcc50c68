"""Every four-card hand with its number of methods, counted by an independent enumeration."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"

_ROWS = (line.split("\t") for line in (FIXTURES / "hands.tsv").read_text("utf-8").splitlines()[1:])
METHOD_COUNTS = {tuple(map(int, cards.split())): int(count) for cards, count in _ROWS}
SOLVABLE = [hand for hand, count in METHOD_COUNTS.items() if count]
