"""Teachers' open sockets, each of which is closed as soon as its teacher may no longer be in its room."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock, Thread

from ..services import passes, rooms
from ..services.passes import Pass
from ..services.school import School
from ..text import Refusal

_LOOK_EVERY = 1  # seconds: for a cover link that runs out, and for what another process has changed


@dataclass
class _Host:
    held: Pass
    code: str
    checked: int = -1  # the teacher's revision at the last check


class Hosts:
    def __init__(self, send_away: Callable[[str, str], None]) -> None:
        self._send_away, self._hosts, self._watching = send_away, dict[str, _Host](), Lock()
        self._school: School | None = None

    def __contains__(self, socket: str) -> bool:
        return socket in self._hosts

    def __len__(self) -> int:
        return len(self._hosts)

    def add(self, school: School, socket: str, held: Pass, code: str) -> None:
        self._school, self._hosts[socket] = school, _Host(held, code)
        self._start_watching()

    def drop(self, socket: str) -> None:
        self._hosts.pop(socket, None)

    def check(self, only: str | None = None) -> None:
        """Every socket, or `only` one. It is one query, unless somebody's rights have changed."""
        hosts = [(only, self._hosts[only])] if only else list(self._hosts.items())
        if not (self._school and hosts):
            return
        revisions = passes.revisions(self._school, {host.held.teacher for _, host in hosts})
        for socket, host in hosts:
            revision = revisions.get(host.held.teacher)
            if revision == host.checked:
                continue
            desk = passes.desk_for(self._school, host.held)
            if desk and revision is not None and rooms.may_host(desk, host.code):
                host.checked = revision
            elif self._hosts.pop(socket, None):
                self._send_away(socket, "not_yours" if desk else "signed_out")

    def _start_watching(self) -> None:
        if self._hosts and self._watching.acquire(blocking=False):
            Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        try:
            while self._hosts:
                time.sleep(_LOOK_EVERY)
                with suppress(Refusal):  # The store has logged it.
                    self.check()
        finally:
            self._watching.release()
        self._start_watching()
