"""What version 1.0.0 offered and stored. See `record.py`."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent / "1.0.0"


def recorded(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
