"""What the routes share, and the small things that every route does."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, TypeVar

from flask import current_app, request

from ..game.reading import read, read_query
from ..locales import LANGUAGES, best_language, translate
from ..services.health import Health
from ..services.school import School
from ..services.timers import shared_timers
from ..text import Text
from .guesses import Guesses, Rate
from .password_tries import PasswordTries
from .wire import decode

T = TypeVar("T")
Json = dict[str, Any]
LANGUAGE_COOKIE = "class24_language"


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


class Site:
    def __init__(self, options: Options, school: School) -> None:
        self.options, self.school, self.health = options, school, Health(school)
        timers = shared_timers(school.database, options.key)
        self.codes = Guesses(a_second=1, burst=100, at="codes", timers=timers)
        self.cards = Guesses(a_second=0.5, burst=300, at="cards", timers=timers, a_tablet=Rate(0.05, 10))
        self.keys = Guesses(a_second=0.2, burst=20, at="keys", timers=timers)
        # Any socket's token may be a guess at the key, but old tablets must not lock the teacher out.
        self.tokens = Guesses(a_second=0.2, burst=20, at="tokens", timers=timers)
        self.passwords = PasswordTries(timers)

    @property
    def is_district(self) -> bool:
        return self.school.database.store.is_shared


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
