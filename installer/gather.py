"""Takes what Class24 needs from conda-forge's Python for Windows: `gather.py CONDA_PREFIX FOLDER`."""

import json
import shutil
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parent.parent
# Windows 10 has the C runtime that starts with `api-ms` or `ucrt`.
UNUSED = ("api-ms-*", "ucrtbase.dll", "tcl*", "tk*", "_tkinter*", "_test*", "*.pdb", "__pycache__")
UNUSED_MODULES = ("site-packages", "test", "idlelib", "turtledemo", "ensurepip", "venv", "pydoc_data")


def gather_python(conda: Path, python: Path) -> None:
    shutil.copytree(conda / "DLLs", python / "DLLs", ignore=shutil.ignore_patterns(*UNUSED))
    shutil.copytree(conda / "Lib", python / "Lib", ignore=shutil.ignore_patterns(*UNUSED, *UNUSED_MODULES))
    # Beside python.exe they are found with no change to PATH, which conda would make.
    for file in (*conda.glob("Library/bin/*.dll"), *conda.glob("*.dll"), *conda.glob("python*.exe")):
        if not any(map(file.match, UNUSED)):
            shutil.copy(file, python)


def gather_licences(conda: Path, licences: Path) -> None:
    """Those of the wheels are in their own folders."""
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (own := Path(package["extracted_package_dir"]) / "info" / "licenses").is_dir():
            shutil.copytree(own, licences / package["name"])
    shutil.copy(ROOT / "LICENSE", licences / "Class24.txt")


if __name__ == "__main__":
    prefix, folder = map(Path, sys.argv[1:])
    gather_python(prefix, folder / "python")
    gather_licences(prefix, folder / "licences")
    Image.open(ROOT / "static" / "icon.png").save(folder / "Class24.ico")
