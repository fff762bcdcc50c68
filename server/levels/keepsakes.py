"""The animals that a pupil chooses from, and the card backs that stars earn."""

from ..text import Refusal, Text

# These ids are stored, and each names a picture in static/art/.
ANIMALS = (
    "panda", "otter", "tiger", "koala", "dolphin", "fox",
    "owl", "penguin", "rabbit", "squirrel", "whale", "zebra",
)  # fmt: skip
FIRST_BACK = "classic"
CARD_BACKS = {FIRST_BACK: 0, "waves": 10, "meadow": 40, "mountain": 100, "night": 250, "dragon": 500}
TITLES = {
    "panda": Text("Panda"), "otter": Text("Otter"), "tiger": Text("Tiger"), "koala": Text("Koala"),
    "dolphin": Text("Dolphin"), "fox": Text("Fox"), "owl": Text("Owl"), "penguin": Text("Penguin"),
    "rabbit": Text("Rabbit"), "squirrel": Text("Squirrel"), "whale": Text("Whale"), "zebra": Text("Zebra"),
    FIRST_BACK: Text("Classic"), "waves": Text("Waves"), "meadow": Text("Meadow"),
    "mountain": Text("Mountain"), "night": Text("Night sky"), "dragon": Text("Dragon"),
}  # fmt: skip


def animal_of(number: int, chosen: str | None) -> str:
    """Until they choose, it goes by their id, so that neighbours on a list differ."""
    return chosen or ANIMALS[number % len(ANIMALS)]


def require_animal(animal: str) -> str:
    if animal not in ANIMALS:
        raise Refusal("no_such_animal", Text("Choose one of the animals on the screen."))
    return animal


def require_earned(card_back: str, stars: int) -> str:
    if card_back not in CARD_BACKS or stars < CARD_BACKS[card_back]:
        raise Refusal("not_earned", Text("Win more stars to use that card back."))
    return card_back
