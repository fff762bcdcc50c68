"""Number puzzles, raced as hands are: the first right answer scores, and each solver has a star."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import asdict

from ...maths.hints import Pointer
from ...maths.puzzles import check_puzzle, puzzle_hints, read_puzzle
from ...text import Refusal, Text
from .. import events
from ..hand import Hand
from ..moment import Events, Moment
from ..settings import ProvedPuzzle
from .race import Race


class PuzzleDealt(events.Dealt, frozen=True, kw_only=True):
    kind = "puzzle_dealt"
    puzzle: int  # its place in the settings


@dataclass
class PuzzleRace(Race):
    title = Text("Puzzle race")
    defaults = {"seconds": 120}  # noqa: RUF012

    def check_settings(self, moment: Moment) -> None:
        """Each puzzle comes with a solution, so proving it here takes no search."""
        if not self.settings.puzzles:
            raise Refusal("bad_settings", Text("Choose at least one puzzle."))
        for proved in self.settings.puzzles:
            if read_puzzle(**asdict(proved.puzzle)) != proved.puzzle:
                reason = Text("Write {puzzle} as the puzzle lists give it.", puzzle=proved.puzzle.given[:60])
                raise Refusal("bad_settings", reason)
            if check_puzzle(proved.puzzle, proved.solution).verdict != "correct":
                reason = Text("The solution given for {puzzle} is not right.", puzzle=proved.puzzle.given)
                raise Refusal("bad_settings", reason)

    def takes_calls(self) -> bool:
        return False

    def puzzle_of(self, hand: Hand) -> ProvedPuzzle:
        assert isinstance(hand.dealt, PuzzleDealt)
        return self.settings.puzzles[hand.dealt.puzzle]

    def hints_for(self, hand: Hand) -> list[Pointer]:
        proved = self.puzzle_of(hand)
        return [Pointer(text) for text in puzzle_hints(proved.puzzle, proved.solution)[:-1]]

    def plan(self, random: Random) -> None:
        return None

    def hands_left(self) -> int:
        return len(self.settings.puzzles) - len(self.hands)

    def draw(self, moment: Moment) -> events.Dealt:
        return PuzzleDealt(
            self.next_deal, (), puzzle=len(self.hands), players=moment.here(self.scores.seated())
        )

    def judge(
        self, hand: Hand, player: int | None, team: int | None, expression: str
    ) -> tuple[events.Answered, Text]:
        result = check_puzzle(self.puzzle_of(hand).puzzle, expression)
        method = result.expression if result.verdict == "correct" else None
        answer = events.Answered(hand.id, player, team, result.expression, result.verdict, method)
        return answer, result.reason

    def reward(self, hand: Hand, player: int | None, won: bool) -> Events:
        yield events.Scored(hand.id, player, points=int(won), stars=1)
