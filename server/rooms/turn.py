"""What a command is carried out with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..game.moment import Decision, Json, Moment
from ..levels.keeper import Keeper
from ..store.database import Database
from ..text import Refusal
from .state import RoomState

Aside = Callable[[Callable[[], Any]], Any]  # runs pure work off the loop


@dataclass(slots=True)
class Turn:
    state: RoomState
    moment: Moment
    language: str
    database: Database  # for reading and for ids: writes go through `state.write`
    aside: Aside
    has_gone: Callable[[int], bool]  # of a tablet
    by_cover: bool = False

    @property
    def keeper(self) -> Keeper:
        return Keeper(self.database, self.aside)

    def play(self, decision: Decision) -> Json | Refusal | None:
        return self.state.play(decision, self.moment)
