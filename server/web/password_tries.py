"""How often a password may be guessed."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from typing import TYPE_CHECKING

from flask import request

from ..services.timers import Name, Timers
from ..text import Refusal, Text
from .guesses import Rate

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

_AN_ADDRESS = "60/minute"  # A school may share one.
_A_NAME_AT_AN_ADDRESS = "10/10 minutes"
_A_NAME = (
    "100/hour"  # more than one address can reach, so that one pupil cannot lock a teacher out everywhere
)


class PasswordTries:
    """The library is imported at the first try: it would add a seventh of a second to every start."""

    def __init__(self, timers: Timers | None) -> None:
        self._timers = timers

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits.storage import MemoryStorage
        from limits.strategies import MovingWindowRateLimiter

        return MovingWindowRateLimiter(MemoryStorage())

    @contextmanager
    def trying(self, login: str) -> Iterator[None]:
        """A try is counted before it is hashed, so that many at once gain nothing."""
        from limits import parse

        address = request.remote_addr or ""
        both = ("name at address", address, login)
        limits = {
            ("address", address): parse(_AN_ADDRESS),
            both: parse(_A_NAME_AT_AN_ADDRESS),
            ("name", login): parse(_A_NAME),
        }
        if not all(self._limiter.hit(limit, *name) for name, limit in limits.items()):
            raise _too_many()
        rates = {name: Rate(each.amount / each.get_expiry(), each.amount) for name, each in limits.items()}
        with _across_servers(self._timers, rates, both) if self._timers else nullcontext():
            yield
        self._limiter.clear(limits[both], *both)


@contextmanager
def _across_servers(timers: Timers, rates: dict[Name, Rate], forgiven: Name) -> Iterator[None]:
    """Only a wrong password is written."""
    owed = dict(zip(rates, timers.left(*rates), strict=True))
    if any(rate.tries_left(owed[name]) < 1 for name, rate in rates.items()):
        raise _too_many()
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "wrong_password":
            timers.extend({name: rate.cost for name, rate in rates.items()})
        raise
    if owed[forgiven]:
        timers.restart_soon(forgiven, 0)


def _too_many() -> Refusal:
    return Refusal("too_many_tries", Text("Too many wrong tries. Wait ten minutes, then try again."))
