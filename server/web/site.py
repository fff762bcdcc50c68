"""What the routes share, and the small things that every route does."""

import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from flask import current_app, request
from sqlalchemy import Engine

from ..game.reading import read
from ..locales import LANGUAGES, best_language, translate
from ..rooms.limits import Allowance
from ..rooms.school import School
from ..text import Refusal, Text
from .wire import decode

T = TypeVar("T")
LANGUAGE_COOKIE = "class24_language"
_TOO_MANY = Text("Too many wrong tries. Wait a minute, then try again.")


@dataclass(frozen=True)
class Options:
    key: str
    host: str = "0.0.0.0"
    port: int = 2424
    public_url: str | None = None
    behind_proxy: bool = False
    connections: int = 10_000


class Guesses:
    """Caps wrong guesses from an address. A school may share one, so what it has had right stays open."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._wrong = Allowance(a_second, burst, time.monotonic)
        # A bucket of one that takes a day to refill: a bounded memory of what was right.
        self._unproved = Allowance(1 / 86_400, 1, time.monotonic)

    def check(self, about: Hashable) -> None:
        if self._unproved.left((request.remote_addr, about)) >= 1 > self._wrong.left(request.remote_addr):
            raise Refusal("too_many_tries", _TOO_MANY)

    def right(self, about: Hashable) -> None:
        self._unproved.take((request.remote_addr, about))

    def wrong(self) -> None:
        if not self._wrong.take(request.remote_addr):
            raise Refusal("too_many_tries", _TOO_MANY)


@dataclass
class Site:
    options: Options
    engine: Engine
    school: School
    codes: Guesses = field(default_factory=lambda: Guesses(a_second=1, burst=100))
    keys: Guesses = field(default_factory=lambda: Guesses(a_second=0.2, burst=20))


def site() -> Site:
    found: Site = current_app.extensions["class24"]
    return found


def language() -> str:
    chosen = request.cookies.get(LANGUAGE_COOKIE, "")
    return chosen if chosen in LANGUAGES else best_language(request.accept_languages.values())


def words(text: Text) -> str:
    return translate(text, language())


def body(kind: type[T]) -> T:
    return read(decode(request.get_data() or b"{}"), kind)
