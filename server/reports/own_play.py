"""One pupil's part in a game, from its events. Nothing of any other player's is read into it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ..game import events
from ..game.formats.board_events import Awarded, AwardUndone, SumAdded
from ..game.formats.contest_events import Buzzed, BuzzedEarly, Suggested
from ..game.formats.puzzles import PuzzleDealt
from ..game.settings import Settings
from ..maths.cards import show_hand
from ..maths.puzzles import puzzle_view
from ..text import Text

# All that `own_play` needs, with their subclasses.
READ = (
    *(events.Opened, events.Joined, events.Left, events.Dealt, events.Voided),
    *(events.Answered, events.Called, events.Hinted, events.GaveUp, Suggested, Buzzed, BuzzedEarly),
    *(events.Corrected, events.CorrectionUndone, Awarded, SumAdded, AwardUndone),
)


class OwnHand(NamedTuple):
    cards: str
    target: int
    did: list[Text]


class OwnPlay(NamedTuple):
    players: set[int]  # without a seat that the teacher freed, where another child had taken the name
    hands: list[OwnHand]
    corrections: list[int]


def own_play(log: Iterable[tuple[float, events.Event]], players: Collection[int]) -> OwnPlay:
    happened, theirs = list(log), set(players)
    for _, event in happened:
        if isinstance(event, events.Left) and event.wrong_pupil:
            theirs.discard(event.player)
        elif isinstance(event, events.Joined) and event.player in players:
            theirs.add(event.player)

    hands, dealt_at, dealt_to_them = dict[int, OwnHand](), dict[int, float](), set[int]()
    settings, corrections = Settings(), list[events.Corrected]()
    for at, event in happened:
        match event:
            case events.Opened():
                settings = event.settings
            case events.Dealt(deal):
                hands[deal], dealt_at[deal] = _hand(event, settings), at
                if theirs.intersection(event.players or ()):
                    dealt_to_them.add(deal)
            case events.Corrected():
                corrections.append(event)
            case events.CorrectionUndone():
                corrections.pop()
            case events.Voided(deal) if hands[deal].did or deal in dealt_to_them:
                hands[deal].did.append(Text("The teacher voided this hand."))
            case events.Answered(deal) | events.Called(deal) | events.Hinted(deal) | events.GaveUp(deal):
                if event.player in theirs:
                    hands[deal].did.append(_deed(event, round(at - dealt_at[deal])))
            case Suggested(player, expression=expression) if player in theirs:
                hands[max(hands)].did.append(Text("Suggested to their team: {answer}", answer=expression))
            case Buzzed(player) | BuzzedEarly(player) if player in theirs:
                hands[max(hands)].did.append(Text("Pressed the buzzer"))
    for award in _standing_awards(event for _, event in happened):
        if award.player in theirs:
            said = Text("Right, at the board: {answer}", answer=award.expression)
            hands[award.deal].did.insert(0, said if award.expression else Text("Right, at the board"))
    return OwnPlay(
        theirs,
        [hand for deal, hand in hands.items() if hand.did or deal in dealt_to_them],
        [each.points for each in corrections if each.player in theirs],
    )


def _standing_awards(happened: Iterable[events.Event]) -> list[Awarded]:
    by_deal = defaultdict[int, list[Awarded]](list)
    for event in happened:
        match event:
            case Awarded(deal):
                by_deal[deal].append(event)
            case SumAdded(deal, expression):
                by_deal[deal][-1] = replace(by_deal[deal][-1], expression=expression)
            case AwardUndone(deal):
                by_deal[deal].pop()
    return [award for awards in by_deal.values() for award in awards]


def _hand(dealt: events.Dealt, settings: Settings) -> OwnHand:
    if isinstance(dealt, PuzzleDealt):
        puzzle = settings.puzzles[dealt.puzzle].puzzle
        return OwnHand(str(puzzle_view(puzzle)["text"]), puzzle.target, [])
    cards = show_hand(card.rank for card in dealt.cards)
    return OwnHand(cards, getattr(dealt, "target", settings.target), [])


def _deed(event: events.Answered | events.Called | events.Hinted | events.GaveUp, seconds: int) -> Text:
    match event:
        case events.Answered(verdict="correct"):
            return Text("Right after {n} s: {answer}", n=seconds, answer=event.expression)
        case events.Answered():
            return Text("Not right after {n} s: {answer}", n=seconds, answer=event.expression)
        case events.Called(right=True):
            return Text("Right after {n} s: {answer}", n=seconds, answer=Text("No solution"))
        case events.Called():
            return Text("Not right after {n} s: {answer}", n=seconds, answer=Text("No solution"))
        case events.Hinted():
            return Text("Had a hint")
    return Text("Skipped it")
