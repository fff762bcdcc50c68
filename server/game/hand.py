"""One deal, from the cards going down to its reveal."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..maths.cards import Card
from .events import Answered, Called, ClockSet, Dealt, Scored

MOST_STORED = 100  # of each sort of answer, for each pupil and hand
FULL_CHANCE = 60  # seconds


class Effort(NamedTuple):
    """What a pupil's first right answer took."""

    hints: int
    wrong: int
    seconds: float


@dataclass
class Hand:
    dealt: Dealt
    dealt_at: float
    players: set[int] = field(default_factory=set)  # there at the deal, or came later and answered
    clock: ClockSet | None = None
    closed: bool = False
    closed_at: float = 0
    stayed: set[int] = field(default_factory=set)  # the players who were still there when it closed
    voided: bool = False
    cut_short: bool = False
    gave_up: bool = False
    returned: tuple[Card, ...] = ()
    solutions: list[Answered] = field(default_factory=list)  # one for each pupil and method
    found_by: dict[int | None, list[Answered]] = field(default_factory=dict)
    suggested: list[Answered] = field(default_factory=list)  # the right suggestions
    call: Called | None = None  # the right one
    awards: list[Scored] = field(default_factory=list)
    wrong: Counter[int | None] = field(default_factory=Counter)
    repeats: Counter[int | None] = field(default_factory=Counter)
    out: set[int] = field(default_factory=set)
    waits: dict[int, float] = field(default_factory=dict)
    hints: dict[int, list[bool]] = field(default_factory=dict)  # for each, whether the teacher sent it
    last_try: dict[int, str] = field(default_factory=dict)  # empty for a call
    acted: dict[int, float] = field(default_factory=dict)  # when each last answered, skipped or took a hint
    efforts: dict[int, Effort] = field(default_factory=dict)

    @property
    def id(self) -> int:
        return self.dealt.deal

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.dealt.cards

    @property
    def ends(self) -> float | None:
        return self.clock.ends if self.clock else None

    def overdue(self, now: float) -> bool:
        return self.ends is not None and now >= self.ends

    def open_for(self, now: float) -> float:
        return (self.closed_at if self.closed else now) - self.dealt_at

    def solution_by(self, player: int) -> Answered | None:
        """Their first, given or suggested."""
        if player not in self.efforts:
            return None
        return next(iter(self.found_by.get(player) or (a for a in self.suggested if a.player == player)))

    def take_up(self, earlier: "Hand") -> None:
        """The same hand, put down unfinished, keeps its hints and wrong answers."""
        self.hints = {player: list(hints) for player, hints in earlier.hints.items()}
        self.wrong = earlier.wrong.copy()

    def has_found(self, player: int | None, method: str | None) -> bool:
        return any(answer.method == method for answer in self.found_by.get(player, ()))

    def is_repeat(self, answer: Answered) -> bool:
        own = self.found_by.get(answer.player, ())
        return any((earlier.method, earlier.team) == (answer.method, answer.team) for earlier in own)

    def has_room_for(self, answer: Answered) -> bool:
        """A flood is judged like any answer, but not stored. No flood keeps out a first right answer."""
        if answer.verdict != "correct":
            return self.wrong[answer.player] < MOST_STORED
        if self.is_repeat(answer):
            return self.repeats[answer.player] < MOST_STORED
        return len(self.found_by.get(answer.player, ())) < MOST_STORED  # A puzzle has endless spellings.

    def note_answer(self, answer: Answered, now: float) -> None:
        if (player := answer.player) is not None:
            self.last_try[player], self.acted[player] = answer.expression, now
            if answer.verdict == "correct":
                effort = Effort(len(self.hints.get(player, ())), self.wrong[player], now - self.dealt_at)
                self.efforts.setdefault(player, effort)
        if answer.verdict != "correct":
            self.wrong[answer.player] += 1
        elif answer.suggestion:
            self.suggested.append(answer)
        elif self.is_repeat(answer):
            self.repeats[answer.player] += 1
        else:
            self.solutions.append(answer)
            self.found_by.setdefault(answer.player, []).append(answer)

    def note_call(self, call: Called, now: float) -> None:
        if call.player is not None:
            self.last_try[call.player], self.acted[call.player] = "", now
        if call.right:
            self.call = call
        elif call.player is not None:
            self.out.add(call.player)
