"""What is fixed when a tournament is made, and the settings of each of its games."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct

from ..game.formats.climb import Climb
from ..game.moment import Moment
from ..game.play import open_game
from ..game.reading import read
from ..game.settings import Settings, answering_at
from ..maths.cards import with_suits
from ..maths.routes import Values
from ..text import Refusal, Text
from .hands import Ranks, choose_hands

Stage = Literal["heat", "semi", "final"]
Knockout = Literal["semi", "final"]

USUAL_HEATS, USUAL_HANDS = 1, 20
FORMATS: dict[Stage, str] = {"heat": "climb", "semi": "tables", "final": "race"}
PLAY_OFF_HANDS = 5

_FAIR = {"teams": 0, "hints": False, "unsolvable": "skip", "collect": "all", "puzzles": (), "lesson": None}
_FAIR |= {"no_tablets": False}
_HEAT = _FAIR | {"solutions": False, "shuffle": True, "points_by_level": True, "max_hands": None}
_KNOCKOUTS: dict[Knockout, dict[str, object]] = {
    "semi": {"max_hands": 8, "seconds": 60, "grace_seconds": 5, "reveal_seconds": 6},
    "final": {"max_hands": 10, "seconds": 60, "grace_seconds": 0, "reveal_seconds": None},
}
_THROUGHOUT = (
    "age", "deck", "faces", "target", "signs", "hand_size", "levels", "fractions",
    "entry", "fill_results", "wrong_pause_seconds",
)  # fmt: skip


class Group(Struct, frozen=True):
    name: str
    settings: dict[str, Any]  # of its heats, but for the hands
    heats: tuple[tuple[Ranks, ...], ...]

    @property
    def rules(self) -> Settings:
        return read({**Climb.defaults, **self.settings}, Settings)

    def values_in(self, heat: int) -> set[Values]:
        rules = self.rules
        return {rules.values_of(with_suits(ranks)) for ranks in self.heats[heat - 1]}


class Plan(Struct, frozen=True):
    """It is stored as JSON: add fields with defaults, never rename."""

    groups: tuple[Group, ...]
    lot: int  # decides a tie that nothing else does
    renumbered: int = 0  # what a move to a district has added to its pupils' ids, by which lots are drawn

    @property
    def heats(self) -> range:
        return range(1, len(self.groups[0].heats) + 1)

    @property
    def hands(self) -> int:
        return len(self.groups[0].heats[0])

    def group(self, number: int) -> Group:
        return self.groups[number - 1]


def plan_group(
    name: str,
    age: int | None,
    chosen: Mapping[str, object],
    heats: int,
    hands: int | None,
    random: Random,
    avoid: Collection[Values] = (),
) -> Group:
    """Typed `hands` among the settings are shared out between the heats, in their order."""
    settings = {**_suited_to(age), **chosen, "age": age}
    rules = _checked("heat", settings)
    settings.pop("hands", None)
    hands = hands or rules.max_hands
    if typed := list(dict.fromkeys(rules.hands)):
        each = hands or max(len(typed) // heats, 1)
        if len(typed) < each * heats:
            raise _too_few_hands(each * heats)
        return Group(name, settings, tuple(tuple(typed[n * each : (n + 1) * each]) for n in range(heats)))
    each = hands or USUAL_HANDS
    found = _enough(rules, each * heats, random, avoid)
    return Group(name, settings, tuple(tuple(found[n::heats]) for n in range(heats)))


def heat_settings(group: Group, heat: int, class_age: int | None) -> dict[str, object]:
    """A room tells its class how old it is, so it has the class's own age and not the group's."""
    return {**group.settings, **_HEAT, "hands": group.heats[heat - 1], "age": class_age}


def knockout_settings(
    group: Group, stage: Knockout, chosen: Mapping[str, object], random: Random, avoid: Collection[Values]
) -> dict[str, object]:
    """New hands, from the easiest to the hardest, and some of every kind kept back for a play-off."""
    kept = {key: value for key, value in group.settings.items() if key in _THROUGHOUT}
    settings = {**kept, **_KNOCKOUTS[stage], **chosen, **_FAIR}
    settings |= {"play_off": True, "fixed_tables": stage == "semi", "shared_seconds": None}
    rules = _checked(stage, settings)
    count = min(rules.max_hands or USUAL_HANDS, 100 - PLAY_OFF_HANDS)
    if rules.hands:
        return settings | {"hands": list(dict.fromkeys(rules.hands))}
    found = _enough(rules, count + PLAY_OFF_HANDS, random, avoid)
    spare = random.sample(found, PLAY_OFF_HANDS)
    return settings | {"max_hands": count, "hands": [*(h for h in found if h not in spare), *spare]}


def _enough(rules: Settings, count: int, random: Random, avoid: Collection[Values]) -> Sequence[Ranks]:
    for left_out in (avoid, ()):
        if len(found := choose_hands(rules, count, random, left_out)) == count:
            return found
    raise _too_few_hands(count)


def _too_few_hands(count: int) -> Refusal:
    reason = Text("These settings do not give {n} different hands. Use fewer heats or hands.", n=count)
    return Refusal("bad_settings", reason)


def _checked(stage: Stage, settings: Mapping[str, object]) -> Settings:
    return open_game(FORMATS[stage], {**settings, **_FAIR}, Moment(0, Random(0))).settings


def _suited_to(age: int | None) -> dict[str, object]:
    """As the first page chooses for a race."""
    if age is None:
        return {"fractions": False}
    return {"deck": 40 if age <= 9 else 52, "fractions": age >= 12, **answering_at(age)}
