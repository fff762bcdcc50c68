"""How often a password may be guessed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from flask import request

from ..text import Refusal, Text

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

_AN_ADDRESS = "60/minute"  # A school may share one.
_A_NAME_AT_AN_ADDRESS = "10/10 minutes"
_A_NAME = (
    "100/hour"  # more than one address can reach, so that one pupil cannot lock a teacher out everywhere
)


class PasswordTries:
    """The library is imported at the first try: it would add a seventh of a second to every start."""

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
        by_name = (parse(_A_NAME_AT_AN_ADDRESS), address, login), (parse(_A_NAME), login)
        if not all(self._limiter.hit(*limit) for limit in ((parse(_AN_ADDRESS), address), *by_name)):
            raise Refusal("too_many_tries", Text("Too many wrong tries. Wait ten minutes, then try again."))
        yield
        self._limiter.clear(*by_name[0])
