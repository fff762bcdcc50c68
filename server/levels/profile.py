"""All that is known of one pupil or guest, and what a child may be shown of it."""

from typing import NamedTuple, TypedDict

from ..game.rating.learner import Learner
from ..game.rating.scale import Level, LevelView, level_at, level_view
from .keepsakes import CARD_BACKS, FIRST_BACK, animal_of


class SupportView(TypedDict):
    hide_timer: bool
    fill_results: bool
    plain_numerals: bool
    read_aloud: bool


class EarnedBack(TypedDict):
    id: str
    stars: int
    earned: bool


class OwnView(TypedDict):
    """Only a pupil's own tablet is told this."""

    animal: str
    chose_animal: bool
    card_back: str
    card_backs: list[EarnedBack]
    level: LevelView
    stars: int
    badges: list[str]
    bests: dict[str, int]
    support: SupportView


class Profile(NamedTuple):
    id: int  # a pupil's, or a guest's as a player
    learner: Learner
    stars: int = 0
    chosen_animal: str | None = None
    chosen_back: str | None = None
    age: int | None = None  # their class's

    @property
    def animal(self) -> str:
        return animal_of(self.id, self.chosen_animal)

    @property
    def chose_animal(self) -> bool:
        return self.chosen_animal is not None

    @property
    def card_back(self) -> str:
        return self.chosen_back or FIRST_BACK

    @property
    def has_record(self) -> bool:
        return self.learner.rating is not None

    @property
    def is_placed(self) -> bool:
        """Their own play or their teacher has said how strong they are."""
        return self.has_record or self.learner.support.start_level is not None

    @property
    def rating(self) -> float:
        return self.learner.rating_for(self.age)

    @property
    def level(self) -> Level:
        return level_at(self.learner.working_rating(self.age))

    def support_view(self) -> SupportView:
        """Without the starting and highest level, which are the teacher's business."""
        support = self.learner.support
        return {
            "hide_timer": support.hide_timer,
            "fill_results": support.fill_results,
            "plain_numerals": support.plain_numerals,
            "read_aloud": support.read_aloud,
        }

    def own_view(self, shown_rating: float) -> OwnView:
        return {
            "animal": self.animal,
            "chose_animal": self.chose_animal,
            "card_back": self.card_back,
            "card_backs": [
                {"id": back, "stars": needs, "earned": self.stars >= needs}
                for back, needs in CARD_BACKS.items()
            ],
            "level": level_view(shown_rating),
            "stars": self.stars,
            "badges": self.learner.badges(),
            "bests": self.learner.bests,
            "support": self.support_view(),
        }
