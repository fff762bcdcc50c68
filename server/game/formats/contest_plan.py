"""The running order of a contest: how many hands each round has, and which."""

from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

from ...maths.cards import with_suits
from ...text import Refusal, Text
from ..dealer import Cards, Dealer
from ..settings import Settings

Stage = Literal["warm_up", "turns", "buzzer", "risk", "play_off"]

WARM_UP = ((2, 9, 10, 3), (6, 5, 4, 2), (2, 2, 4, 8))
_CHOICE = 3  # hands looked at for each one needed
# For the estimate: a team uses about two thirds of its clock, and the class talks over each reveal.
_CLOCK_USED, _REVEAL, _PICK, _TITLE = 2 / 3, 20, 10, 30


class Slot(Struct, frozen=True):
    """One hand of the running order. On the risk board, the tile that is picked brings the cards."""

    stage: Stage
    team: int | None = None
    cards: Cards = ()


class Tile(Struct, frozen=True):
    id: int
    points: int
    cards: Cards


class Size(NamedTuple):
    turns: int  # for each team
    buzzers: int
    picks: int  # for each team


def size_of(settings: Settings, teams: int) -> Size:
    """The full contest, or the largest with equal turns that fits the minutes chosen."""
    for twelfths in range(12, 0, -1):
        share = twelfths / 12
        size = Size(max(1, round(2 * share)), max(2, round(8 * share)), max(1, round(twelfths / teams)))
        if settings.minutes is None or minutes_for(size, settings, teams) <= settings.minutes:
            break
    return size


def minutes_for(size: Size, settings: Settings, teams: int) -> int:
    turn = (settings.seconds or 90) * _CLOCK_USED + _REVEAL
    buzzer = settings.think_seconds + settings.floor_seconds + _REVEAL
    risk = _PICK + turn + settings.floor_seconds / 2
    warm_up = len(WARM_UP) * turn + _TITLE if settings.warm_up else 0
    hands = teams * (size.turns * turn + size.picks * risk) + size.buzzers * buzzer
    return round((warm_up + hands + 3 * _TITLE) / 60)


def plan(dealer: Dealer, teams: int, random: Random) -> tuple[list[Slot], list[Tile]]:
    settings, size = dealer.settings, size_of(dealer.settings, teams)
    warm_up = [cards for cards in map(with_suits, WARM_UP) if settings.warm_up and dealer.methods(cards)]
    pool = _pool(dealer, warm_up, teams * (size.turns + size.picks) + size.buzzers, random)
    slots = [Slot("warm_up", cards=cards) for cards in warm_up]

    # Neighbours in the order of difficulty make a fair lap; the first lap is the easier.
    for lap in range(size.turns):
        first = min(len(pool) * (lap + 1) // 6, len(pool) - teams)
        alike = [pool.pop(first) for _ in range(teams)]
        slots += [Slot("turns", team, cards) for team, cards in enumerate(random.sample(alike, teams), 1)]

    count = size.picks * teams
    spread = [pool[(2 * index + 1) * len(pool) // (2 * count)] for index in range(count)]
    points = [10 + 10 * (3 * index // count) for index in range(count)]
    tiles = [Tile(index + 1, points[index], cards) for index, cards in enumerate(spread)]

    buzzers = random.sample([cards for cards in pool if cards not in spread], size.buzzers)
    if settings.unsolvable == "call":
        impossible = _impossible(dealer, max(1, size.buzzers // 5), random)[: size.buzzers]
        buzzers = random.sample(buzzers[len(impossible) :] + impossible, size.buzzers)
    slots += [Slot("buzzer", cards=cards) for cards in buzzers]
    return slots + [Slot("risk", index % teams + 1) for index in range(count)], tiles


def _pool(dealer: Dealer, warm_up: list[Cards], needed: int, random: Random) -> list[Cards]:
    """Different solvable hands, easiest first: the teacher's own, made up from the deck if too few."""
    taken = set(map(dealer.values, warm_up))
    typed = {dealer.values(cards): cards for cards in map(with_suits, dealer.settings.hands)}
    pool = [cards for values, cards in typed.items() if values not in taken and dealer.methods(cards)]
    taken |= set(typed)
    more = max(0, needed - len(pool)) if typed else needed * _CHOICE
    pool += dealer.fresh_hands(more, random, lambda c: dealer.values(c) not in taken and dealer.allows(c))
    if len(pool) < needed:
        reason = Text("A contest needs {n} different hands, and these settings allow fewer.", n=needed)
        raise Refusal("bad_settings", reason)
    return sorted(pool, key=dealer.difficulty)


def _impossible(dealer: Dealer, count: int, random: Random) -> list[Cards]:
    typed = {dealer.values(cards): cards for cards in map(with_suits, dealer.settings.hands)}
    own = [cards for cards in typed.values() if not dealer.methods(cards)]
    return own or dealer.fresh_hands(count, random, lambda cards: not dealer.methods(cards))
