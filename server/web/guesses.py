"""How often a room's code, a card's code or the key may be guessed.

Each server counts in its memory. In a district a wrong guess also adds to a timer that they all see, and
is paid off as that runs down. It is added even past the limit, so many guesses at once gain nothing for long.
"""

import time
from typing import NamedTuple

from flask import request

from ..limits import REMEMBERED, Allowance
from ..services.timers import Name, Timers
from ..text import Refusal, Text

_TOO_MANY = Text("Too many wrong tries. Wait a minute, then try again.")
_DAY = 86_400
_PROOF_LASTS = 7 * _DAY


class Rate(NamedTuple):
    a_second: float
    burst: int

    @property
    def cost(self) -> float:
        """Of a wrong guess, in seconds."""
        return 1 / self.a_second

    def tries_left(self, seconds_owed: float) -> float:
        return self.burst - seconds_owed * self.a_second


class Guesses:
    """Caps wrong guesses from an address. A school may share one, so what it has had right stays open.

    A `tablet` runs out long before its address does, so a child who hammers the keys stops nobody else.
    """

    def __init__(
        self,
        a_second: float,
        burst: int,
        at: str = "",
        timers: Timers | None = None,
        a_tablet: Rate | None = None,
    ) -> None:
        self._at, self._timers = at, timers
        self._an_address = Rate(a_second, burst)
        self._a_tablet = a_tablet or self._an_address
        self._of_address = Allowance(*self._an_address, time.monotonic)
        self._of_tablet = Allowance(*self._a_tablet, time.monotonic)
        self._proved: dict[Name, float] = {}  # and when the other servers were last told

    def check(self, about: str, tablet: str | None = None) -> None:
        address, own, proof = self._name(), self._name("tablet", tablet or ""), self._name("right", about)
        is_proved = proof in self._proved
        tablets, addresses = self._of_tablet.left(own), self._of_address.left(address)
        if self._timers and not (is_proved and tablet is None):
            tablet_owes, address_owes, proof_lasts = self._timers.left(own, address, proof)
            tablets = min(tablets, self._a_tablet.tries_left(tablet_owes))
            addresses = min(addresses, self._an_address.tries_left(address_owes))
            if proof_lasts and not is_proved:
                is_proved = True
                self._remember(proof, time.monotonic() - (_PROOF_LASTS - proof_lasts))
        if tablets < 1 or (addresses < 1 and not is_proved):
            raise Refusal("too_many_tries", _TOO_MANY)

    def right(self, about: str) -> None:
        proof, now = self._name("right", about), time.monotonic()
        if proof not in self._proved or now - self._proved[proof] > _DAY:
            self._remember(proof, now)
            if self._timers:
                self._timers.restart_soon(proof, _PROOF_LASTS)

    def wrong(self, about: str, tablet: str | None = None) -> None:
        address, own = self._name(), self._name("tablet", tablet or "")
        rates = {address: self._an_address}
        if tablet is not None:
            self._of_tablet.take(own)
            rates[own] = self._a_tablet
        is_allowed = self._of_address.take(address)
        # What has been proved passes every check, so its guesses would be written without end.
        if self._timers and (is_allowed or self._name("right", about) not in self._proved):
            address_owes, *_ = self._timers.extend({name: rate.cost for name, rate in rates.items()})
            is_allowed = is_allowed and self._an_address.tries_left(address_owes) >= 0
        if not is_allowed:
            raise Refusal("too_many_tries", _TOO_MANY)

    def _name(self, *more: str) -> Name:
        return self._at, request.remote_addr or "", *more

    def _remember(self, proof: Name, told_at: float) -> None:
        self._proved[proof] = told_at
        if len(self._proved) > REMEMBERED:
            del self._proved[next(iter(self._proved))]
