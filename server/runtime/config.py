"""How a server is set up. It loads no library that the engine must patch first."""

import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

from platformdirs import user_data_path

from ..causes import cause_of
from ..text import Refusal, Text

Engine = Literal["eventlet", "gevent"]
MOST_CONNECTIONS = 10_000


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = "0.0.0.0"
    port: int = 2424  # 0 for any that is free
    public_url: str | None = None
    behind_proxy: bool = False
    max_connections: int = MOST_CONNECTIONS
    engine: Engine = "eventlet"
    from_icon: bool = False  # so there is no window in which to stop it
    database: str | None = None  # a district's `postgresql://` address

    def __post_init__(self) -> None:
        url = self.public_url
        if url and not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?/*", url):
            reason = Text("--public-url must look like https://maths.school.example, with no path.")
            raise Refusal("bad_option", reason)


def usual_data_folder() -> Path:
    return user_data_path("class24", appauthor=False)


def given_key() -> str | None:
    return os.environ.get("CLASS24_TEACHER_KEY") or None


def teacher_key(folder: Path, new: bool = False) -> str:
    if given := given_key():
        return given
    path = folder / "teacher-key.txt"
    path.touch(mode=0o600)
    if new or not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(18))
    return path.read_text().strip()


def teacher_page(url: str, key: str, room: str | None = None) -> str:
    query = {"key": key} | ({"room": room} if room else {})
    return f"{url}/teacher?{urlencode(query)}"


def unusable_folder(folder: Path, error: OSError) -> Refusal:
    reason = Text("Class24 cannot use the folder {path}: {detail}", path=str(folder), detail=cause_of(error))
    return Refusal("unusable_folder", reason)
