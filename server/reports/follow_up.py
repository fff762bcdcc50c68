"""A game on the hands that a topic of "Teach next" calls for."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import median_low

from msgspec.structs import replace

from ..game.dealer import Cards, Dealer
from ..game.formats.climb_events import DealtToClimber
from ..game.settings import Settings
from ..maths.cards import new_deck
from ..maths.methods import Method
from ..maths.strategies import Strategy
from ..text import Refusal, Text

HANDS = 8
_KEPT = ("faces", "deck", "signs", "target", "entry", "fill_results", "no_tablets")

Suits = Callable[[list[Method]], bool]


def _easiest_is(*strategies: Strategy) -> Suits:
    return lambda methods: methods[0].strategy in strategies


# What a hand's methods must be like, easiest first, for it to exercise each topic.
TOPICS: dict[str, Suits] = {
    **{strategy.value: _easiest_is(strategy) for strategy in Strategy},
    "missing_brackets": lambda methods: all("(" in str(m) for m in methods) and not methods[0].needs_fraction,
    "card_left_out": _easiest_is(Strategy.MAKE_0, Strategy.MAKE_1),
}
# The lesson of the course that practises each topic most.
LESSONS = {
    "add_up": 5,
    "overshoot": 5,
    "make_0": 6,
    "card_left_out": 6,
    "missing_brackets": 7,
    "3x8": 8,
    "4x6": 9,
    "2x12": 9,
    "make_1": 10,
    "24x1": 10,
    "divide_down": 11,
    "wrong_call": 15,
    "fraction": 16,
}


def no_such_topic() -> Refusal:
    return Refusal("no_such_topic", Text("There are no hands for that topic."))


def as_climbed(topic: str, settings: Settings, dealt: Sequence[DealtToClimber]) -> Settings:
    """A Climb's settings do not say what it dealt. These give the cards that the topic mostly came with."""
    hands = [each.cards for each in dealt if each.strategy == topic and each.target == 24]
    hands = hands or [each.cards for each in dealt]
    if settings.hands or not hands:
        return settings
    size, highest = median_low(map(len, hands)), median_low(max(cards).rank for cards in hands)
    return replace(settings, target=24, hand_size=max(size, 3), deck=settings.deck if highest > 10 else 40)


def follow_up(topic: str, like: Settings, random: Random) -> dict[str, object]:
    """A race with the cards and signs that the class is used to, from its easiest hand to its hardest."""
    size = max(map(len, like.hands), default=like.hand_size)
    low = like.hands and max(map(max, like.hands)) <= 10
    dealer = Dealer(replace(like, hand_size=size, deck=40 if low else like.deck))

    hands: list[Cards] = []
    spare: list[Cards] = []
    for cards in dealer.different_hands(new_deck(dealer.settings.deck), random) if topic in TOPICS else ():
        methods = dealer.methods(cards)
        if methods and TOPICS[topic](methods):
            hands.append(cards)
        elif any(method.strategy == topic for method in methods):
            spare.append(cards)  # Making a 0 is seldom the easiest way.
        if len(hands) == HANDS:
            break
    hands = sorted((hands + spare)[:HANDS], key=dealer.difficulty)
    if not hands:
        raise no_such_topic()
    settings = {key: getattr(like, key) for key in _KEPT}
    return {
        "format": "race",
        "settings": settings
        | {"hands": [[card.rank for card in cards] for cards in hands], "seconds": 90, "grace_seconds": 45},
    }
