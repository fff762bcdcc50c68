"""The checkout, and a copy of its package that a test may add a language to."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_package(folder):
    """Laid out as it is when installed, so that `folder` can go on PYTHONPATH."""
    ignore = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(ROOT / "server", folder / "class24", ignore=ignore)
    for part in ("static", "templates", "migrations", "docs"):
        shutil.copytree(ROOT / part, package / part, ignore=ignore)
    return package
