"""One deal, from the cards going down to its reveal."""

from dataclasses import dataclass, field

from ..maths.cards import Card
from .events import Answered, Called, ClockSet, Dealt


@dataclass
class Hand:
    dealt: Dealt
    dealt_at: float
    players: set[int] = field(default_factory=set)  # there at the deal, or came later and answered
    clock: ClockSet | None = None
    closed: bool = False
    voided: bool = False
    returned: tuple[Card, ...] = ()
    solutions: list[Answered] = field(default_factory=list)  # one for each pupil and method
    methods_of: dict[int | None, list[Answered]] = field(default_factory=dict)
    suggested: list[Answered] = field(default_factory=list)  # the right suggestions
    call: Called | None = None  # the right one
    out: set[int] = field(default_factory=set)
    waits: dict[int, float] = field(default_factory=dict)

    @property
    def id(self) -> int:
        return self.dealt.deal

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.dealt.cards

    @property
    def ends(self) -> float | None:
        return self.clock.ends if self.clock else None

    @property
    def for_home(self) -> bool:
        unsolved = not (self.solutions or self.suggested)
        return self.closed and unsolved and self.dealt.solvable and not self.voided

    def overdue(self, now: float) -> bool:
        return self.ends is not None and now >= self.ends

    def has_found(self, player: int | None, method: str | None) -> bool:
        return any(answer.method == method for answer in self.methods_of.get(player, ()))

    def note_answer(self, answer: Answered) -> None:
        if answer.player is not None:
            self.players.add(answer.player)
        if answer.verdict != "correct":
            return
        if answer.suggestion:
            self.suggested.append(answer)
        elif (answer.method, answer.team) not in (
            (own.method, own.team) for own in self.methods_of.get(answer.player, ())
        ):
            self.solutions.append(answer)
            self.methods_of.setdefault(answer.player, []).append(answer)

    def note_call(self, call: Called) -> None:
        if call.player is not None:
            self.players.add(call.player)
        if call.right:
            self.call = call
        elif call.player is not None:
            self.out.add(call.player)
