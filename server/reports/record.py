"""What happened at each hand of a game: who was dealt it, and what they answered."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec import Struct

from ..game import events
from ..game.formats.climb_events import DealtToClimber
from ..game.formats.contest_events import DealtInRound, MissTakenBack, PlayOffCalled
from ..game.formats.puzzles import PuzzleDealt
from ..game.formats.tables_state import DealtAtTable, Seated
from ..game.racing import LEAST_GRACE, LEAST_SHOWN
from ..game.settings import ProvedPuzzle, Settings
from ..maths.expression import ALL_SIGNS

# All that a record needs. A long report reads no others.
KINDS = tuple(
    kind.kind
    for kind in (
        events.Opened,
        events.Joined,
        events.Left,
        events.Dealt,
        DealtInRound,
        DealtAtTable,
        PuzzleDealt,
        DealtToClimber,
        events.Hinted,
        events.GaveUp,
        events.Answered,
        events.Called,
        events.Closed,
        events.Voided,
        Seated,
        PlayOffCalled,
        MissTakenBack,
    )
)

# A call, and a puzzle's answer, have a verdict but name no mistake.
_BY_VERDICT = {
    "correct": None,
    "wrong_value": "wrong_value",
    "divide_by_zero": "divide_by_zero",
    "wrong_cards": "broke_rule",
    "unreadable": "wrong_value",
    "wrong_call": "wrong_call",
}


class Try(Struct, frozen=True, gc=False):
    """A judged answer, or a call of "no solution", which has no expression."""

    player: int | None
    team: int | None
    seconds: float | None  # since the deal; none in a contest, where pupils wait their turn
    expression: str
    method: str | None
    strategy: str | None
    mistake: str | None  # none when right


@dataclass(slots=True)
class Deal:
    dealt: events.Dealt
    at: float
    players: set[int]
    round: int | None = None  # of a contest; its warm-up has none
    play_off: bool = False
    table: int | None = None
    puzzle: ProvedPuzzle | None = None
    target: int = 24
    signs: str = ALL_SIGNS
    tries: list[Try] = field(default_factory=list)
    closed: bool = False
    skipped: bool = False
    fair: bool = False  # everybody had time to solve it, so not solving it says something
    found: set[tuple[int | None, str | None]] = field(default_factory=set)
    hints: Counter[int] = field(default_factory=Counter)
    gave_up: bool = False
    secret: bool = False  # its game showed no solutions, and a wrong answer can be as good as one

    @property
    def climbed(self) -> bool:
        return isinstance(self.dealt, DealtToClimber)

    @property
    def counted(self) -> set[int]:
        """A hand in a contest's rounds, or one that was skipped, counts only for those who answer."""
        if self.climbed:  # One that was left unfinished is no miss.
            return self.players if self.found or self.gave_up else set()
        if self.round is None and not self.skipped:
            return self.players
        return {attempt.player for attempt in self.tries if attempt.player is not None}

    def note(self, answer: events.Answered, at: float) -> None:
        player, mistake = answer.player, answer.mistake or _BY_VERDICT[answer.verdict]
        if player:
            self.players.add(player)  # who may have come after the deal
        if mistake is None:
            if (player, answer.method) in self.found:
                return  # The same method again is not another right answer.
            self.found.add((player, answer.method))
        elif answer.suggestion and mistake == "card_left_out":
            return  # A suggestion may be only the start of an idea.
        seconds = at - self.at if self.round is None else None
        self.tries.append(
            Try(player, answer.team, seconds, answer.expression, answer.method, answer.strategy, mistake)
        )

    def reopen(self, team: int, entered: str | None) -> None:
        """The teacher took back a miss, and with it any answer that they had entered by mistake."""
        self.closed = False
        if mistaken := [each for each in self.tries if (each.team, each.expression) == (team, entered)]:
            self.tries.remove(mistaken[-1])


def deals_in(log: Iterable[tuple[float, events.Event]]) -> list[Deal]:
    """In the order dealt, without those that were voided."""
    deals: dict[int, Deal] = {}
    table_of: dict[int, int | None] = {}
    settings, play_off = Settings(), False
    for at, event in log:
        match event:
            case events.Answered():
                deals[event.deal].note(event, at)
            case events.Called(number, player, team, right):
                deals[number].note(
                    events.Answered(number, player, team, "", "correct" if right else "wrong_call"), at
                )
            case events.Dealt():
                table = event.table if isinstance(event, DealtAtTable) else None
                seated = (player for player, theirs in table_of.items() if theirs == table)
                deals[event.deal] = Deal(
                    event,
                    at,
                    set(seated if event.players is None else event.players),
                    event.round if isinstance(event, DealtInRound) else None,
                    play_off,
                    table,
                    settings.puzzles[event.puzzle] if isinstance(event, PuzzleDealt) else None,
                    *(
                        (event.target, event.signs)
                        if isinstance(event, DealtToClimber)
                        else (settings.target, settings.signs)
                    ),
                )
                deals[event.deal].secret = not settings.solutions
            case events.Hinted(number, player):
                deals[number].hints[player] += 1
            case events.GaveUp(number):
                deals[number].gave_up = True
            case MissTakenBack(number, team, entered):
                deals[number].reopen(team, entered)
            case PlayOffCalled():
                play_off = True
            case events.Closed(number) if deals[number].climbed:
                deal = deals[number]
                deal.closed, deal.fair = True, bool(deal.counted)
                deal.skipped = not deal.fair
            case events.Closed(number):
                deal = deals[number]
                deal.skipped = not deal.tries and at - deal.at < LEAST_SHOWN
                grace = settings.grace_seconds
                raced = deal.round is None and (grace is None or grace >= LEAST_GRACE)
                deal.closed, deal.fair = True, raced and not deal.skipped and deal.dealt.level is not None
            case events.Voided(number):
                del deals[number]
            case events.Joined(player):
                table_of[player] = None
            case Seated():
                table_of[event.player] = event.table
            case events.Left(player):
                table_of.pop(player, None)
            case events.Opened():
                settings = event.settings
    return list(deals.values())
