"""The icon that starts an installed copy, on Linux and macOS. On Windows the installer makes it."""

import plistlib
import re
import shlex
import struct
import sys
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from ..causes import cause_of
from ..text import Refusal, Text
from .config import Config

_PICTURE = Path(str(files("class24.static"))) / "icon.png"


def place(platform: str = sys.platform) -> Path | None:
    if platform == "win32":
        return None
    if platform == "darwin":
        return Path.home() / "Applications" / "Class24.app"
    return user_data_path() / "applications" / "class24.desktop"


def make(config: Config, platform: str = sys.platform) -> Path:
    """It starts this copy, with this data folder, port and engine."""
    if not (path := place(platform)):
        raise Refusal("no_shortcut", Text("On Windows, the installer makes the icon."))
    command = [sys.executable, "-m", "class24", "open", "--data", str(config.data.absolute())]
    command += ["--host", config.host, "--port", str(config.port), "--engine", config.engine]
    try:
        (_write_app if platform == "darwin" else _write_entry)(path, command)
    except OSError as error:
        reason = Text(
            "The icon could not be made in {path}: {detail}", path=str(path), detail=cause_of(error)
        )
        raise Refusal("no_shortcut", reason) from None
    return path


def _write_entry(path: Path, command: list[str]) -> None:
    entry = f"""[Desktop Entry]
Type=Application
Name=Class24
Exec={_escaped(" ".join(map(_quoted, command)))}
Icon={_escaped(str(_PICTURE))}
Terminal=false
Categories=Education;Math;
"""
    _write(path, entry.encode())
    if user_desktop_path().is_dir() and user_desktop_path() != Path.home():
        _write(user_desktop_path() / path.name, entry.encode())


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification has its own rules, which are not the shell's."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def _write_app(path: Path, command: list[str]) -> None:
    about = {
        "CFBundleName": "Class24",
        "CFBundleIdentifier": "class24.icon",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "Class24",
        "CFBundleIconFile": "Class24.icns",
    }
    # The script ends at once, or a second click would only bring it to the front.
    script = f"#!/bin/sh\nnohup {shlex.join(command)} >/dev/null 2>&1 &\n"
    picture = _PICTURE.read_bytes()
    icons = struct.pack(">4sI4sI", b"icns", len(picture) + 16, b"ic08", len(picture) + 8) + picture
    _write(path / "Contents/Info.plist", plistlib.dumps(about))
    _write(path / "Contents/MacOS/Class24", script.encode())
    _write(path / "Contents/Resources/Class24.icns", icons)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    path.chmod(0o755)
