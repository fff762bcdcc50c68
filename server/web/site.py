"""What the routes share, and the small things that every route does."""

import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol, TypeVar

from flask import current_app, request

from ..game.reading import read, read_query
from ..limits import REMEMBERED, Allowance
from ..locales import LANGUAGES, best_language, translate
from ..services.school import School
from ..text import Refusal, Text
from .password_tries import PasswordTries
from .wire import decode

T = TypeVar("T")
LANGUAGE_COOKIE = "class24_language"
_TOO_MANY = Text("Too many wrong tries. Wait a minute, then try again.")


class Laptop(Protocol):
    """The computer that the server runs on, where a teacher may be sitting."""

    @property
    def can_quit(self) -> bool: ...

    def quit(self) -> None: ...

    def offers_icon(self) -> bool: ...

    def answer_offer(self, wanted: bool) -> None: ...


@dataclass(frozen=True)
class Options:
    key: str
    host: str = "0.0.0.0"
    port: int = 2424
    public_url: str | None = None
    behind_proxy: bool = False
    connections: int = 10_000
    laptop: Laptop | None = None


class Guesses:
    """Caps wrong guesses from an address. A school may share one, so what it has had right stays open."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._wrong = Allowance(a_second, burst, time.monotonic)
        self._proved: dict[Hashable, None] = {}

    def check(self, about: Hashable) -> None:
        if (request.remote_addr, about) not in self._proved and self._wrong.left(request.remote_addr) < 1:
            raise Refusal("too_many_tries", _TOO_MANY)

    def right(self, about: Hashable) -> None:
        self._proved[request.remote_addr, about] = None
        if len(self._proved) > REMEMBERED:
            del self._proved[next(iter(self._proved))]

    def wrong(self) -> None:
        if not self._wrong.take(request.remote_addr):
            raise Refusal("too_many_tries", _TOO_MANY)


@dataclass
class Site:
    options: Options
    school: School
    codes: Guesses = field(default_factory=lambda: Guesses(a_second=1, burst=100))
    keys: Guesses = field(default_factory=lambda: Guesses(a_second=0.2, burst=20))
    passwords: PasswordTries = field(default_factory=PasswordTries)
    # Any socket's token may be a guess at the key, but old tablets must not lock the teacher out.
    tokens: Guesses = field(default_factory=lambda: Guesses(a_second=0.2, burst=20))


def school() -> School:
    return site().school


def site() -> Site:
    found: Site = current_app.extensions["class24"]
    return found


def language() -> str:
    chosen = request.cookies.get(LANGUAGE_COOKIE, "")
    return chosen if chosen in LANGUAGES else best_language(request.accept_languages.values())


def words(text: Text | str) -> str:
    """Ours are translated, and a user's own are left as they are."""
    return translate(text, language()) if isinstance(text, Text) else text


def body(kind: type[T]) -> T:
    return read(decode(request.get_data() or b"{}"), kind)


def query(kind: type[T]) -> T:
    return read_query(request.args, kind)


def timestamp(utc: datetime) -> str:
    return f"{utc.isoformat(timespec='seconds')}Z"
